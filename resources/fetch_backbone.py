"""Rebuild the bundled ImageNet encoder from its publisher's file. Needs huggingface_hub and a network."""

from huggingface_hub import hf_hub_download
from safetensors.torch import load_file, save_file

from cracklab.networks.mobilenet import IMAGENET_WEIGHTS, MobileNetEncoder

SOURCE = "timm/mobilenetv4_conv_small.e2400_r224_in1k"


def our_name(name: str) -> str:
    return name.replace("conv_stem.", "stem.conv.").replace(".bn1.", ".bn.").replace("bn1.", "stem.bn.")


if __name__ == "__main__":
    published = {our_name(k): v for k, v in load_file(hf_hub_download(SOURCE, "model.safetensors")).items()}
    kept = {name: published[name] for name in MobileNetEncoder().state_dict()}
    save_file(
        {name: value.half() if value.is_floating_point() else value for name, value in kept.items()},
        IMAGENET_WEIGHTS,
        metadata={"source": SOURCE, "author": "Ross Wightman", "licence": "Apache-2.0", "changes": "cut short, fp16"},
    )
