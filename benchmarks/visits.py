"""What comparing two visits reports, from the default model's own findings and with no review.

    python benchmarks/visits.py STUDY WORK [PART...]

STUDY is as for `surfaces.py`. WORK keeps the analysed projects between runs. The parts are `unchanged`, `painted`,
`beam` and `opened`.
"""

import os
import sys
from collections.abc import Iterable, Sequence
from itertools import permutations
from pathlib import Path

import cv2
import numpy as np
from scipy.spatial import KDTree

from cracklab.arrays import Array
from cracklab.defects.changes import Change, Kind
from cracklab.defects.counting import take_inventory
from cracklab.defects.inventory import Inventory
from cracklab.files import HOME_VARIABLE
from cracklab.imaging.photo import open_photo
from cracklab.labels.regions import RegionFinder
from cracklab.labels.sparse import SparseMask
from cracklab.measure.centreline import centreline
from cracklab.project.location import open_paths
from cracklab.project.models import active_models
from cracklab.project.reviews import Reviews
from cracklab.rendering.concrete import bare_concrete
from cracklab.rendering.cracks import CrackPath, draw_crack
from cracklab.rendering.noise import blurred, wave
from cracklab.surfaces.plane import mapped, scaling, zoom_at

BEFORE, NOW, UNUSED = "2026-01-01", "2027-01-01", "2028-01-01"
UNCHANGED = {
    "views of bridges": (("390", "422", "473"), ("447", "499")),
    "the beam, and close-ups": (("1351", "1353", "2099"), ("393", "499"), ("408", "447"), ("529", "447")),
    "with paint and writing changed": (("626", "639", "654"),),
}
PAINTED = ("422", "390"), ("390", "473"), ("473", "422"), ("447", "499"), ("650", "626")
NEAR_PX = 15
# Roughly where the shallow diagonal crack runs, in the later photo of the fixed camera.
DIAGONAL, DIAGONAL_SLACK_PX = np.array([(930, 1640), (1300, 1490), (1750, 1470), (2000, 1340), (2380, 1190)]), 90
OPENINGS_PX, RENDERED = (0, 0.3, 0.6, 1, 2, 3), (900, 1500)


def analysed(folder: Path, photos: Iterable[tuple[str, Path | Array]]) -> tuple[Reviews, dict[str, int]]:
    folder.mkdir(parents=True, exist_ok=True)
    for name, source in photos:
        if not (path := folder / f"{name}.jpg").exists():
            encoded = (
                source.read_bytes() if isinstance(source, Path) else cv2.imencode(".jpg", source[..., ::-1])[1].data
            )
            path.write_bytes(encoded)
    reviews = Reviews(project := open_paths([folder]))
    for record in (each for each in project.photos() if not each.source):
        document = reviews.open(record.id, photo := open_photo(record.path))
        document.take_prediction(active_models(project, "auto").predict(photo), photo)
        reviews.save(document)
    return reviews, {each.path.stem: each.id for each in project.photos()}


def compared(reviews: Reviews, before: Sequence[int], now: Sequence[int]) -> Inventory:
    project = reviews.project
    for ids, visit in (([each.id for each in project.photos()], UNUSED), (before, BEFORE), (now, NOW)):
        project.set_visit(ids, visit)
    return take_inventory(reviews, [each for each in project.photos() if each.id in now])


def of_later(inventory: Inventory) -> list[Change]:
    return [each for each in inventory.changes if each.number in inventory.by_number and each.class_name == "crack"]


def bridge(study: Path, name: str) -> Path:
    return study / f"bridges/images/image_0000{name}.jpg"


def labelled_points(study: Path, name: str) -> Array:
    mask = open_photo(study / f"bridges/masks/image_0000{name}.png").read_all()[..., 0] > 127
    regions = RegionFinder().find(SparseMask.from_dense(mask.view(np.uint8)))
    return np.concatenate([branch.points for region in regions for branch in centreline(region)])


def unchanged(study: Path, work: Path) -> None:
    paths = {path.stem.removesuffix("_cropped")[-4:]: path for path in (study / "beam/late").iterdir()}
    for title, groups in UNCHANGED.items():
        photos = ((name, paths.get(name) or bridge(study, name)) for group in groups for name in group)
        (reviews, ids), every = analysed(work, photos), list[Change]()
        for before, now in (pair for group in groups for pair in permutations(group, 2)):
            every += (changes := of_later(compared(reviews, [ids[before]], [ids[now]])))
            print(f"  {before} to {now}: {summary(changes)}")
        print(f"Unchanged, {title}: {summary(every)}")


def summary(changes: Sequence[Change]) -> str:
    new, judged = sum(each.new_px for each in changes), [each for each in changes if each.kind != Kind.NOT_COMPARABLE]
    wider = sum(each.kind == Kind.WIDER for each in changes)
    share = new / max(sum(each.compared_px for each in changes), 1)
    return f"{share:.1%} is new, {wider} of {len(judged)} cracks are wider"


def segments(inventory: Inventory) -> list[Array]:
    return [line[at : at + 2] for each in inventory.defects for line in each.lines for at in range(len(line) - 1)]


def painted(study: Path, work: Path) -> None:
    """A third of the labelled length goes, from the middle of it to the right."""
    shares = []
    for before, now in PAINTED:
        points, rgb = labelled_points(study, before), open_photo(bridge(study, before)).read_all()
        low, high = np.quantile(points[:, 0], (0.5, 0.5 + 1 / 3))
        gone, hole = points[(points[:, 0] > low) & (points[:, 0] < high)], np.zeros(rgb.shape[:2], np.uint8)
        hole[*gone.astype(int).T[::-1]] = 1
        rgb = cv2.inpaint(
            rgb, cv2.dilate(hole, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (27, 27))), 3, cv2.INPAINT_TELEA
        )
        reviews, ids = analysed(work / before, (("before", rgb), ("now", bridge(study, now))))
        inventory = compared(reviews, [ids["before"]], [ids["now"]])
        old, new = (inventory.layout.placed[ids[each]][1] for each in ("before", "now"))
        there = mapped(new.inverse, gone := mapped(old.matrix, gone))
        gone = gone[((there > 0) & (there < new.size)).all(axis=1)]
        lines = (line for each in of_later(inventory) for line in each.new_lines)
        is_new = KDTree(np.vstack([(-1e9, 0), *lines])).query(gone)[0] < NEAR_PX
        shares.append(is_new)
        found = np.concatenate(
            [line[:1] + np.outer(np.linspace(0, 1, 30), line[1] - line[0]) for line in segments(inventory)]
        )
        print(
            f"Painted out of {before}, seen in {now}: {is_new.mean():.0%} of {len(gone)} px is found as new;", end=" "
        )
        print(f"the model finds {np.mean(KDTree(found).query(gone)[0] < NEAR_PX):.0%} of it in the later photo")
    print(f"Painted out, in all: {np.concatenate(shares).mean():.0%}")


def beam(study: Path, work: Path) -> None:
    paths = sorted((study / "beam").rglob("*.jpg"))
    reviews, ids = analysed(work, ((path.stem.split("_")[1], path) for path in paths))
    by_fixed = None
    for before, now in (("02051", "02099"), ("1341", "1351"), ("1341", "1352"), ("1341", "1353")):
        inventory = compared(reviews, [ids[before]], [ids[now]])
        changes, fixed = of_later(inventory), inventory.layout.placed[ids["02099"]][1]
        openings = [each for change in changes for each in change.openings]
        places = np.array([each.place for each in openings])
        found_px = np.array([each.px for each in openings]) * zoom_at(fixed.inverse, places)
        x, y = mapped(fixed.inverse, places).T
        is_on = np.abs(y - np.interp(x, DIAGONAL[:, 0], DIAGONAL[:, 1], left=np.inf, right=np.inf)) < DIAGONAL_SLACK_PX
        # Other cracks meet it, which have opened far less.
        is_on &= found_px > found_px[is_on].max() / 2
        order = x[is_on].argsort()
        along = np.interp(range(1000, 2301, 100), x[is_on][order], found_px[is_on][order])
        by_fixed = along if by_fixed is None else by_fixed
        print(
            f"{before} to {now}: {summary(changes)}. The diagonal opens by {along.min():.1f} to {along.max():.1f} px,"
        )
        print(f"  which is within {np.abs(along - by_fixed).max():.1f} px of the fixed camera's, place by place")


def rendered_pair(seed: int, opening_px: float) -> tuple[Array, Array]:
    """A level crack, whose lower side then drops. The later camera is tilted by 20 degrees, turned and nearer."""
    rng, (rows, columns) = np.random.default_rng(seed), RENDERED
    xs = np.arange(columns, dtype=float)
    line = np.column_stack([xs, rows / 2 + 15 * wave(rng, columns, 200) + 2 * wave(rng, columns, 12)])
    wall = draw_crack(rng, bare_concrete(rng, RENDERED), [CrackPath(line, np.full(columns, 3.0))], faintest=0.7)[0]
    y, x = np.indices(RENDERED, np.float32)
    drop = (y - line[:, 1].astype(np.float32)).clip(0, opening_px)
    pose = np.column_stack([cv2.Rodrigues(np.radians([12.0, 16, 7]))[0][:, :2], (0, 0, 0.85 * columns)])
    camera = scaling(0.9 * columns, columns / 2, rows / 2) @ pose @ scaling(1, -columns / 2, -rows / 2)
    later = cv2.remap(wall.astype(np.float32), x, y - drop, cv2.INTER_LANCZOS4)
    later = 0.85 * cv2.warpPerspective(later, camera, (columns, rows), flags=cv2.INTER_LANCZOS4)
    first, second = (cv2.convertScaleAbs(blurred(e, 0.7) + rng.normal(0, 1.5, (*RENDERED, 1))) for e in (wall, later))
    return first, second


def opened(study: Path, work: Path) -> None:
    for seed, opening_px in enumerate(OPENINGS_PX):
        reviews, ids = analysed(work / str(seed), zip(("before", "now"), rendered_pair(seed, opening_px), strict=True))
        inventory = compared(reviews, [ids["before"]], [ids["now"]])
        change, old = max(of_later(inventory), key=lambda each: each.compared_px), inventory.layout.placed[1][1]
        assert change.opening
        found = [
            each.px * zoom_at(old.inverse, np.array([each.place]))[0] for each in (change.opening, *change.openings)
        ]
        print(
            f"Opened {opening_px} px: {change.kind}, by {found[0]:.2f}; along it {min(found):.2f} to {max(found):.2f}"
        )


if __name__ == "__main__":
    os.environ[HOME_VARIABLE] = str(Path(sys.argv[2], "home"))
    for part in (unchanged, painted, beam, opened):
        if part.__name__ in sys.argv[3:] or not sys.argv[3:]:
            part(Path(sys.argv[1]), Path(sys.argv[2], part.__name__))
