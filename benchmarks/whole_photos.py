"""Whole labelled photos, by an outside scorer: python benchmarks/whole_photos.py FOLDER score.py [MODEL]

Also how often a finding with a given score is a labelled crack, and how steady a photo's total length is.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np

from cracklab.arrays import Array
from scores import analyse

SLACK_SHARE, REAL_SHARE = 0.003, 0.25  # as the scorer has them
SCORE_BANDS = (0.5, 0.8, 0.95, 1.001)
CHANGES: dict[str, Callable[[Array], Array]] = {
    "rotated": lambda picture: cv2.rotate(picture, cv2.ROTATE_90_CLOCKWISE),
    "mirrored": lambda picture: cv2.flip(picture, 1),
    "cropped": lambda picture: picture[3:, 5:],
    "on a larger canvas": lambda picture: cv2.copyMakeBorder(
        picture, 500, 500, 700, 700, cv2.BORDER_CONSTANT, value=(128, 128, 128)
    ),
}


def read(path: Path, flags: int = cv2.IMREAD_COLOR) -> Array:
    picture = cv2.imread(str(path), flags)
    assert picture is not None
    return picture


def calibration(folder: Path, results: Path) -> list[str]:
    findings = []
    for photo in json.loads(results.read_bytes())["photos"]:
        label = read(folder / "masks" / f"{Path(photo['path']).stem}.png", cv2.IMREAD_GRAYSCALE)
        is_near = cv2.distanceTransform((label == 0).view(np.uint8), cv2.DIST_L2, 3) <= SLACK_SHARE * max(label.shape)
        for crack in photo["cracks"]:
            lines = [np.array(line, np.int32) for line in crack["centrelines"]]
            drawn = cv2.polylines(np.zeros_like(label), lines, False, (1,)).view(bool)
            findings.append((crack["score"], is_near[drawn].mean() >= REAL_SHARE))
    scores, is_real = np.array(findings).T
    bands = ((scores >= low) & (scores < high) for low, high in pairwise(SCORE_BANDS))
    return [f"{own.sum()} near {scores[own].mean():.2f}: {is_real[own].mean():.0%} real" for own in bands if own.any()]


def lengths(results: Path) -> Array:
    return np.array([photo["totals"]["length_px"] for photo in json.loads(results.read_bytes())["photos"]])


if __name__ == "__main__":
    folder, scorer, model = Path(sys.argv[1]), sys.argv[2], sys.argv[3] if len(sys.argv) > 3 else "fast"
    with tempfile.TemporaryDirectory() as scratch:
        results = analyse(folder, model, Path(scratch, "results"))
        subprocess.run([sys.executable, scorer, results, folder, "--findings"], check=True)
        print("scores:", "; ".join(calibration(folder, results)), flush=True)
        for name, change in CHANGES.items():
            (changed := Path(scratch, name)).mkdir()
            for path in (folder / "images").iterdir():
                cv2.imwrite(f"{changed / path.stem}.bmp", change(read(path)))
            shifts = np.abs(lengths(analyse(changed, model, Path(scratch, f"{name} results"))) / lengths(results) - 1)
            print(f"{name}: median {np.median(shifts):.1%}, worst {shifts.max():.1%}, {(shifts > 0.05).sum()} over 5%")
