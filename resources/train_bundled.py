"""Train bundled models again: python resources/train_bundled.py DATA_FOLDER OUT_FOLDER [NAME...] [--longer X]

DATA_FOLDER holds open/ and benchmark/. Only the training parts of open/ are learned from. A killed run resumes.
"""

import argparse
import subprocess
import sys
from pathlib import Path

STEPS = {"fast": 60_000, "unet-dwta": 1_800, "centernet": 6_000}
LABELLED = ("crack_bphdr/train", "sdnet_deck_masks/train")
CRACK_FREE = ("metu", "scenes/train", "sdnet_walls/train", "textures")
RESNET = "timm/resnet18.a1_in1k"
ENCODERS = {
    "fast": "MobileNetV4-Conv-Small, ImageNet weights by Ross Wightman (timm/mobilenetv4_conv_small.e2400_r224_in1k)",
    "centernet": f"ResNet-18, ImageNet weights by Ross Wightman ({RESNET})",
}


def resnet_file() -> Path:
    """Needs huggingface_hub and a network."""
    from huggingface_hub import hf_hub_download

    return Path(hf_hub_download(RESNET, "model.safetensors"))


def credits_of(name: str) -> str:
    encoder = f"Encoder: {ENCODERS[name]}. Apache-2.0.\n" if name in ENCODERS else ""
    return encoder + Path(__file__).with_name("data_credits.txt").read_text("utf-8")


def train(name: str, data: Path, out: Path, longer: float) -> None:
    out.mkdir(parents=True, exist_ok=True)
    (credits := out / f"{name}.txt").write_text(credits_of(name), "utf-8")
    options = [f"--arch={name}", f"--steps={round(STEPS[name] * longer)}", f"--credits={credits}"]
    options += [f"--crack-free={data}/open/negatives/{each}" for each in CRACK_FREE]
    options += [f"--validation={data}/open/crack_bphdr/val"]
    if name == "fast":
        options += [f"--validation={data}/benchmark/{each}/train" for each in ("crackforest", "uav75")]
        options += [f"--unlabelled={data}/open/unlabelled/{each}" for each in ("metu_cracked", "sdnet_deck_cracked")]
    if name == "centernet":
        options += [f"--encoder={resnet_file()}"]
    command = [sys.executable, "-m", "cracklab_app", "train", *(f"{data}/open/{each}" for each in LABELLED)]
    subprocess.run([*command, f"--out={out / name}.safetensors", *options], check=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("names", nargs="*", default=list(STEPS))
    parser.add_argument("--longer", type=float, default=1, help="multiplies the number of steps")
    arguments = parser.parse_args()
    for each in arguments.names:
        train(each, arguments.data, arguments.out, arguments.longer)
