"""YOLO boxes and polygons."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import yaml

from cracklab.arrays import Array
from cracklab.exchange.annotations import Entry, Kind, Shape, photo_names
from cracklab.exchange.class_lists import ClassList
from cracklab.exchange.labelled import Labelled, Writer
from cracklab.files import write_file
from cracklab.imaging.discovery import PhotoFile
from cracklab.labels.boxes import Box
from cracklab.labels.classes import CRACK
from cracklab.labels.outlines import rings_of

FORMAT = "YOLO"
CORNER_SLACK = 0.002  # of the photo's side


def read(text: str, origin: str, listed: ClassList) -> Entry:
    shapes, names = [], photo_names(origin)
    for number, words in enumerate(map(str.split, text.splitlines()), 1):
        try:
            shapes += [_shape(words, listed.by_number)] if words else []
        except (ValueError, OverflowError):
            problem = f"line {number} of {origin} is not a class and then a box or a polygon, with values from 0 to 1"
            return Entry(FORMAT, origin, names, error=problem)
    return Entry(
        FORMAT, origin, names, tuple(shapes), is_relative=True, declared=listed.names, names_problem=listed.problem
    )


def with_oriented_boxes(entries: list[Entry]) -> list[Entry]:
    """Such a box is written like a polygon. Only a set with no other polygons tells them apart."""
    polygons = (s.points for each in entries if each.format == FORMAT for s in each.shapes if s.kind == Kind.POLYGON)
    if not all(map(_is_rectangle, polygons)):
        return entries
    return [
        replace(each, shapes=tuple(replace(s, kind=Kind.BOX) for s in each.shapes)) if each.format == FORMAT else each
        for each in entries
    ]


def add_missing_files(by_photo: dict[str, list[Entry]], photos: Sequence[PhotoFile]) -> None:
    """In YOLO a photo without objects may have no file. Else it is just not labelled, nor is a split with no labels."""
    files = {name: [entry for entry in own if not entry.area_class] for name, own in by_photo.items()}
    if all(entry.format == FORMAT for own in files.values() for entry in own):
        beside = {photo.path.parent: own[0] for photo in photos if (own := files.get(photo.name))}
        for photo in photos:
            if not files.get(photo.name) and (other := beside.get(photo.path.parent)):
                by_photo.setdefault(photo.name, []).append(Entry(FORMAT, photo.name, (), declared=other.declared))


def _is_rectangle(points: Array) -> bool:
    """In shares of a photo's two sides, a turned rectangle is a parallelogram."""
    corners = points[:-1] if (points[0] == points[-1]).all() else points
    return len(corners) == 4 and bool(np.abs((1, -1, 1, -1) @ corners).max() < CORNER_SLACK)


def _shape(words: list[str], class_names: Mapping[int, str]) -> Shape:
    number, values = int(float(words[0])), np.array(words[1:], np.float64)
    label, values = class_names.get(number, str(number)), values[: len(values) // 2 * 2]  # an odd one is a confidence
    if len(values) < 4 or not (np.abs(values - 0.5) <= 1).all():
        raise ValueError
    if len(values) > 4:
        return Shape.of(label, Kind.POLYGON, values)
    return Shape.of(label, Kind.BOX, [values[:2] - values[2:] / 2, values[:2] + values[2:] / 2])


def write_boxes(folder: Path, photo: Labelled, boxes: Iterable[tuple[str, Box]]) -> None:
    _write_rows(folder, photo, ((title, np.array([box.centre, (box.width, box.height)])) for title, box in boxes))


def _write_rows(folder: Path, photo: Labelled, rows: Iterable[tuple[str, Array]]) -> None:
    shares = (
        (photo.titles.index(title), (points / photo.review.bounds[2:]).ravel().tolist()) for title, points in rows
    )
    text = "".join(f"{number} {' '.join(f'{share:.7f}' for share in row)}\n" for number, row in shares)
    write_file(folder / "labels" / f"{photo.stem}.txt", text.encode())


def _write_polygons(folder: Path, photo: Labelled) -> list[str]:
    pieces = ((own.title, p) for own in (CRACK, *photo.areas) for p in photo.review.layers(own.name).regions.values())
    _write_rows(folder, photo, ((title, ring) for title, piece in pieces for ring in rings_of(piece)))
    return photo.titles


def _write_all_boxes(folder: Path, photo: Labelled) -> list[str]:
    write_boxes(folder, photo, ((title, finding.box) for title, finding in photo.findings))
    return photo.titles


def _finish(folder: Path, parts: Sequence[list[str]]) -> None:
    content = {"train": "images", "val": "images", "names": dict(enumerate(titles := parts[0]))}
    write_file(folder / "classes.txt", "".join(f"{title}\n" for title in titles).encode())
    write_file(folder / "data.yaml", yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=999).encode())


POLYGON_WRITER = Writer("images", ("labels",), _write_polygons, _finish)
BOX_WRITER = Writer("images", ("labels",), _write_all_boxes, _finish)
