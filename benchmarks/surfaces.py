"""How well photos are placed, and whether each crack is then counted once. All goes through a project, as for users.

    python benchmarks/surfaces.py STUDY [PART...]

STUDY holds `bridges` (with `images` and `masks`), `beam` and `oxford`. The parts are `study`, `oxford` and `wall`.
"""

import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from itertools import combinations
from pathlib import Path

import cv2
import numpy as np
from msgspec.structs import replace

from cracklab.arrays import Array
from cracklab.defects.counting import take_inventory
from cracklab.defects.inventory import Inventory
from cracklab.files import HOME_VARIABLE
from cracklab.imaging.photo import open_photo
from cracklab.labels.regions import RegionFinder
from cracklab.labels.sparse import SparseMask
from cracklab.measure.centreline import centreline
from cracklab.measure.scale import Scale
from cracklab.project.location import open_paths
from cracklab.project.reviews import Reviews
from cracklab.project.scaling import set_scales
from cracklab.review.figures import MeasuredCrack
from cracklab.review.predictions import ImportedLabels
from cracklab.surfaces.layout import Surface
from cracklab.surfaces.placing import Placer
from cracklab.surfaces.plane import mapped, scaling, zoom_at
from flights import Flight

# The photos that show one place, by the ends of their names. The rest show places of their own.
PLACES = ("390 422 473", "447 499 393 408 529", "626 639 644 650 654 612", "2051 2099 1341 1351 1352 1353")
OXFORD = {"wall": 4, "graf": 4, "bikes": 6, "leuven": 6}
JOINED_PX = 8  # labels of one crack lie up to this far apart in the coarser photo


def project_of(photos: Iterable[Path], folder: Path) -> Reviews:
    folder.mkdir(parents=True)
    for path in photos:
        shutil.copy(path, folder)
    return Reviews(open_paths([folder]))


def label(reviews: Reviews, photo_id: int, mask: Array) -> None:
    photo = open_photo(reviews.project.photo(photo_id).path)
    document = reviews.open(photo_id, photo)
    document.take_labels(ImportedLabels(SparseMask.from_dense(mask.view(np.uint8))), photo, overwrite=True)
    reviews.save(document)


def length_px(mask: Array) -> float:
    regions = RegionFinder().find(SparseMask.from_dense(mask.view(np.uint8)))
    return sum(branch.length_px for region in regions for branch in centreline(region))


def cracks_on(inventory: Inventory, surface: Surface) -> list[MeasuredCrack]:
    return [each.figures for each in inventory.on(surface.id) if isinstance(each.figures, MeasuredCrack)]


def union_px(surface: Surface, masks: dict[int, Array]) -> float:
    """By pictures, with none of the counting code: each label adds what lies clear of the labels before it."""
    covered, total = np.zeros(surface.size[::-1], np.uint8), 0.0
    joined_px = JOINED_PX * max(zoom_at(each.matrix, np.array([each.size]) / 2)[0] for each in surface.photos)
    for each in sorted(surface.photos, key=lambda each: zoom_at(each.matrix, np.array([each.size]) / 2)[0]):
        matrix = scaling(1, -0.5, -0.5) @ each.matrix @ scaling(1, 0.5, 0.5)
        regions = RegionFinder().find(SparseMask.from_dense(masks[each.picture_id].view(np.uint8)))
        lines = [mapped(matrix, branch.points) for region in regions for branch in centreline(region)]
        for line in lines:
            x, y = line[1:].clip(0, np.array(surface.size) - 1).astype(int).T
            total += np.hypot(*np.diff(line, axis=0).T)[covered[y, x] == 0].sum()
        cv2.polylines(covered, [line.round().astype(np.int32) for line in lines], False, (1,), round(2 * joined_px))
    return total


def study(source: Path, scratch: Path) -> None:
    reviews = project_of([*(source / "bridges/images").iterdir(), *(source / "beam").rglob("*.jpg")], scratch)
    records, began = reviews.project.photos(), time.perf_counter()
    layout = Placer(reviews).place()
    print(f"Placed {len(records)} study photos in {time.perf_counter() - began:.0f} s")
    stems = {each.id: each.path.stem.removesuffix("_cropped") for each in records}
    true = {e: next((p for p in PLACES if stem.endswith(tuple(p.split()))), stem) for e, stem in stems.items()}
    found = {each: layout.placed[each][0].id if each in layout.placed else -each for each in stems}
    pairs = np.array([(true[a] == true[b], found[a] == found[b]) for a, b in combinations(stems, 2)])
    print(f"{pairs.all(axis=1).sum()} of {pairs[:, 0].sum()} pairs of one place are on one surface;", end=" ")
    print(f"{(pairs[:, 1] & ~pairs[:, 0]).sum()} pairs of different places are")
    masks = {}
    for photo_id in (each for each in layout.placed if (source / f"bridges/masks/{stems[each]}.png").exists()):
        masks[photo_id] = open_photo(source / f"bridges/masks/{stems[photo_id]}.png").read_all()[..., 0] > 127
        label(reviews, photo_id, masks[photo_id])
    inventory = take_inventory(reviews, reviews.project.photos())
    for surface in (each for each in layout.surfaces if each.photos[0].picture_id in masks):
        once, union = sum(each.length_px or 0 for each in cracks_on(inventory, surface)), union_px(surface, masks)
        added = sum(union_px(replace(surface, photos=(each,)), masks) for each in surface.photos)
        names = " ".join(stems[each.picture_id][-3:] for each in surface.photos)
        print(f"{names}: counted once, {once / union:.3f} of the labels' union; added up, {added / union:.2f}")


def oxford(source: Path, scratch: Path) -> None:
    for name, last in OXFORD.items():
        reviews = project_of(sorted((source / "oxford" / name).glob("*.png")), scratch / name)
        placed, errors = Placer(reviews).place().placed, []
        for view in range(2, last + 1):
            (face, first), (other_face, other) = placed[1], placed[view]
            assert face is other_face
            grid = np.stack(np.meshgrid(*(np.linspace(0, side, 30) for side in first.size)), axis=-1).reshape(-1, 2)
            true = mapped(np.loadtxt(source / "oxford" / name / f"H1to{view}p"), grid - 0.5) + 0.5
            is_shown = ((true > 0) & (true < other.size)).all(axis=1)
            errors.append(np.hypot(*(mapped(other.inverse @ first.matrix, grid) - true)[is_shown].T).mean())
        print(f"Oxford {name}, from the first view: {' '.join(f'{each:.2f}' for each in errors)} px")


def wall(source: Path, scratch: Path) -> None:
    flight = Flight(20, 5, (1200, 900))
    flight.write(scratch)
    reviews = Reviews(open_paths([scratch]))
    records = reviews.project.photos()
    for number, record in enumerate(records):
        label(reviews, record.id, flight.mask(number))
    ends = flight.on_wall(0, clicks := np.array([(300.0, 450), (900, 450)]))
    scale = Scale.from_length(
        (300, 450), (900, 450), float(np.hypot(*np.subtract(*ends)))
    )  # 1 mm is a pixel of the wall
    set_scales(reviews, records[:1], lambda path: scale, replace=True)
    inventory = take_inventory(reviews, reviews.project.photos())
    surface = max(inventory.layout.surfaces, key=lambda each: len(each.photos))
    cracks, true_mm = cracks_on(inventory, surface), flight.length_px()
    print(f"{len(surface.photos)} of {len(records)} tilted photos on one surface, with {len(cracks)} cracks.", end=" ")
    print(f"Their length is {sum(each.length_mm or 0 for each in cracks) / true_mm:.3f} of the wall's")
    errors = np.array(
        [
            (np.hypot(*np.subtract(*e.scale.to_mm(clicks))) / np.hypot(*np.subtract(*true)) - 1, e.scale.uncertainty)
            for e in surface.photos
            for true in [flight.on_wall(e.picture_id - 1, clicks)]
            if e.scale
        ]
    )
    print(f"Passed scales are off by at most {np.abs(errors[:, 0]).max():.1%}.", end=" ")
    print(f"They state {errors[:, 1].min():.1%} to {errors[:, 1].max():.1%},", end=" ")
    print(f"which holds in {np.mean(np.abs(errors[:, 0]) <= errors[:, 1]):.0%}")


def main(source: Path, parts: Sequence[str]) -> None:
    for part in (study, oxford, wall):
        if part.__name__ in parts or not parts:
            with tempfile.TemporaryDirectory() as scratch:
                os.environ[HOME_VARIABLE] = str(Path(scratch, "home"))
                part(source, Path(scratch, "photos"))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
