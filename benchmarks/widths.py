"""How right widths and lengths are: python benchmarks/widths.py [width_profiles.csv ...]"""

import csv
import math
import sys
from pathlib import Path

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.labels.regions import RegionFinder
from cracklab.labels.sparse import SparseMask
from cracklab.measure.measurement import Measurement, measure
from cracklab.rendering.noise import Ink, blurred, field, walk_through, wave

WIDTHS_PX = (0.3, 0.5, 0.8, 1.2, 2, 3, 5, 8, 14, 25, 40, 60)
REPEATS = 20
SIDE = 900
FLOOR = 20  # grey level


def measured(grey: Array, mask: Array) -> Measurement:
    region = RegionFinder().find(SparseMask.from_dense(mask.astype(np.uint8)))[0]
    return measure(region, Photo(cv2.cvtColor(cv2.convertScaleAbs(grey), cv2.COLOR_GRAY2RGB)))


def real(table: Path) -> None:
    """Each profile is repeated into a photo of a straight crack, under a mask 3 px wide."""
    rows = list(csv.DictReader(table.read_text("utf-8").splitlines()))
    true = np.array([float(row["width_mm"]) / float(row["mm_per_px"]) for row in rows])
    photos = (np.tile(np.array(row["grey_levels"].split(), np.float32), (24, 1)) for row in rows)
    found = [measured(grey, np.abs(np.indices(grey.shape)[1] - grey.shape[1] // 2) <= 1) for grey in photos]
    errors = np.array([each.max_width_px or 0 for each in found]) - true
    print(f"{table.name}: mean error {np.abs(errors).mean():.3f} px, bias {errors.mean():+.3f} px")
    print(f"  from 2 px up {np.abs(errors[true >= 2]).mean():.3f} px; no width for {sum(not f.widest for f in found)}")
    print(f"  inside the stated uncertainty {np.mean([holds(*each) for each in zip(found, true, strict=True)]):.1%}")


def holds(found: Measurement, true_px: float) -> bool:
    return bool(found.widest and abs(found.widest.width_px - true_px) <= found.widest.uncertainty_px)


def rendered_crack(rng: np.random.Generator, width_px: float, floor: float) -> tuple[Measurement, float]:
    """A winding crack at any angle, with blur, noise and a mask that is too fat. Also returns its true length."""
    steps = 760
    line = walk_through(np.array([SIDE / 2] * 2), rng.uniform(0, math.pi) + 0.3 * wave(rng, steps, 60 + 3 * width_px))
    ink, side = Ink((SIDE, SIDE)), np.full(steps, width_px / 2)
    ink.ribbon(line, *[np.maximum(side, 0.5)] * 2)
    opening = ink.coverage() * min(width_px, 1)
    surface = rng.uniform(120, 200) + 4 * field(rng, opening.shape, 40)
    grey = blurred((surface * (1 - opening) + floor * opening).astype(np.float32), rng.uniform(0.5, 1.2))
    ink.ribbon(line, *[side + rng.uniform(0.9, 2.5)] * 2)
    return measured(grey + rng.normal(0, rng.uniform(1, 4), grey.shape), ink.coverage() >= 0.5), steps - 1


def rendered() -> None:
    rng, covered = np.random.default_rng(0), []
    print("width px  worst mean-width error  allowed  worst length error")
    for width_px in WIDTHS_PX:
        found = [rendered_crack(rng, width_px, FLOOR) for _ in range(REPEATS)]
        width_error = max(abs((each.mean_width_px or 0) - width_px) for each, _ in found)
        length_error = max(abs(each.length_px / length - 1) for each, length in found)
        print(f"{width_px:8} {width_error:23.2f} {max(0.3, 0.08 * width_px):8.2f} {length_error:19.2%}")
        unknown_floor = (rendered_crack(rng, width_px, rng.uniform(0, 40))[0] for _ in range(REPEATS))
        covered += [holds(each, width_px) for each in unknown_floor]
    print(f"with floors from 0 to 40, the truth is inside the stated 95% uncertainty in {np.mean(covered):.1%}")


if __name__ == "__main__":
    for name in sys.argv[1:]:
        real(Path(name))
    rendered()
