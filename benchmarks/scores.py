"""Every test set, by an outside scorer: python benchmarks/scores.py DATA_FOLDER score.py [MODEL]"""

import csv
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import cv2

SETS = (
    "open/crack_bphdr",
    *(f"benchmark/{name}" for name in ("crackforest", "deepcrack", "uav75", "masonry", "quay_boxes")),
    "open/negatives/sdnet_walls",
    "open/negatives/scenes",
)
ENLARGED = SETS[:5]
TILE_PX, MIN_TILE_PIXELS = 256, 30


def analyse(folder: Path, model: str, out: Path) -> Path:
    photos = folder / "images" if (folder / "images").is_dir() else folder
    command = [sys.executable, "-m", "cracklab_app", "analyze", str(photos), "--model", model, "--out", str(out)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return out / "results.json"


def score(folder: Path, scorer: Path, model: str, *options: str) -> str:
    with tempfile.TemporaryDirectory() as out:
        return subprocess.check_output(
            [sys.executable, scorer, analyse(folder, model, Path(out)), folder, *options], text=True
        ).strip()


def enlarge(folder: Path, zoom: int, out: Path) -> Path:
    for file in (*folder.glob("images/*"), *folder.glob("masks/*")):
        (target := out / file.relative_to(folder)).parent.mkdir(parents=True, exist_ok=True)
        picture = cv2.imread(str(file))
        assert picture is not None
        cv2.imwrite(str(target), cv2.resize(picture, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC))
    return out


def tile_scores(folder: Path, model: str) -> str:
    """A tile counts as found if the mask has a few pixels in it."""
    rows = csv.reader((folder / "cracked_tiles.csv").read_text("utf-8").splitlines()[1:])
    true, found = {(Path(name).stem, int(row), int(column)) for name, row, column in rows}, set()
    with tempfile.TemporaryDirectory() as out:
        for photo in json.loads(analyse(folder, model, Path(out)).read_bytes())["photos"]:
            mask = cv2.imread(f"{out}/{photo['mask']}", cv2.IMREAD_GRAYSCALE)
            assert mask is not None
            counts = (mask > 0).reshape(-1, TILE_PX, photo["width"] // TILE_PX, TILE_PX).sum(axis=(1, 3))
            found |= {
                (Path(photo["path"]).stem, *place) for place in zip(*(counts >= MIN_TILE_PIXELS).nonzero(), strict=True)
            }
    return f"tile precision {len(true & found) / len(found):.2f}, tile recall {len(true & found) / len(true):.2f}"


if __name__ == "__main__":
    data, scorer, model = Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3] if len(sys.argv) > 3 else "fast"
    for name in SETS:
        print(name, score(data / name / "test", scorer, model), flush=True)
    print("benchmark/sdnet_walls_16mp", tile_scores(data / "benchmark/sdnet_walls_16mp", model), flush=True)
    for name, zoom in ((name, zoom) for name in ENLARGED for zoom in (2, 4)):
        with tempfile.TemporaryDirectory() as scratch:
            enlarged = enlarge(data / name / "test", zoom, Path(scratch))
            print(f"{name} x{zoom}", score(enlarged, scorer, model, f"--tolerance={4 * zoom}"), flush=True)
