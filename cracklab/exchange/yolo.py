"""YOLO boxes and polygons."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np

from cracklab.arrays import Array
from cracklab.exchange.annotations import Entry, Kind, Shape
from cracklab.exchange.labelled import CLASS_NAME, Labelled, Writer
from cracklab.files import write_file
from cracklab.labels.boxes import Box
from cracklab.labels.regions import Region


def read(text: str, origin: str, class_names: Mapping[int, str]) -> Entry:
    shapes, names = [], (origin.rpartition(".")[0],)
    for number, words in enumerate(map(str.split, text.splitlines()), 1):
        try:
            shapes += [_shape(words, class_names)] if words else []
        except (ValueError, OverflowError):
            problem = f"line {number} of {origin} is not a class and then a box or a polygon, with values from 0 to 1"
            return Entry("YOLO", origin, names, error=problem)
    return Entry("YOLO", origin, names, tuple(shapes), is_relative=True)


def _shape(words: list[str], class_names: Mapping[int, str]) -> Shape:
    number, values = int(float(words[0])), np.array(words[1:], np.float64)
    label, values = class_names.get(number, str(number)), values[: len(values) // 2 * 2]  # an odd one is a confidence
    if len(values) < 4 or not (np.abs(values - 0.5) <= 1).all():
        raise ValueError
    if len(values) > 4:
        return Shape.of(label, Kind.POLYGON, values)
    return Shape.of(label, Kind.BOX, [values[:2] - values[2:] / 2, values[:2] + values[2:] / 2])


def write_boxes(folder: Path, photo: Labelled, boxes: Iterable[Box]) -> None:
    _write_rows(folder, photo, (np.array([box.centre, (box.width, box.height)]) for box in boxes))


def _write_rows(folder: Path, photo: Labelled, rows: Iterable[Array]) -> None:
    shares = ((points / photo.review.bounds[2:]).ravel().tolist() for points in rows)
    text = "".join(f"0 {' '.join(f'{share:.7f}' for share in row)}\n" for row in shares)
    write_file(folder / "labels" / f"{photo.stem}.txt", text.encode())


def _ring(region: Region) -> Array:
    """Along pixel edges, or a hairline would vanish. Each hole hangs on the ring by a bridge without width."""
    from rasterio.features import shapes
    from scipy.spatial import KDTree

    where = region.dense()
    outlines = (np.array(ring) for shape, _ in shapes(where.view(np.uint8), where, 8) for ring in shape["coordinates"])
    outer, *holes = outlines
    tree, bridges = KDTree(outer), []
    for hole in holes:
        distances, nearest = tree.query(hole[:-1])
        start = int(distances.argmin())
        bridges.append((int(nearest[start]), np.vstack([hole[start:-1], hole[: start + 1]])))
    pieces, last = [], 0
    for at, hole in sorted(bridges, key=lambda bridge: bridge[0]):
        pieces += [outer[last : at + 1], hole]
        last = at
    return np.asarray(np.vstack([*pieces, outer[last:]]) + region.box[:2])


def _write_polygons(folder: Path, photo: Labelled) -> None:
    _write_rows(folder, photo, map(_ring, photo.review.layers().regions.values()))


def _write_all_boxes(folder: Path, photo: Labelled) -> None:
    write_boxes(folder, photo, (crack.box for crack in photo.review.cracks.values()))


def _finish(folder: Path, parts: Sequence[None]) -> None:
    write_file(folder / "classes.txt", f"{CLASS_NAME}\n".encode())
    write_file(folder / "data.yaml", f"train: images\nval: images\nnames:\n  0: {CLASS_NAME}\n".encode())


POLYGON_WRITER = Writer("images", ("labels",), _write_polygons, _finish)
BOX_WRITER = Writer("images", ("labels",), _write_all_boxes, _finish)
