"""COCO instances. Masks are written as polygons, since many programs take RLE only for crowds."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from cracklab.exchange.annotations import Entry, Kind, Shape, Size, from_run_lengths, stated_size
from cracklab.exchange.labelled import Labelled, Writer
from cracklab.files import write_file
from cracklab.labels.boxes import Box
from cracklab.labels.classes import CRACK
from cracklab.labels.outlines import rings_of
from cracklab.labels.regions import Region
from cracklab.labels.shapes import Patch

Json = dict[str, Any]


def read(content: Json, origin: str) -> Iterator[Entry]:
    categories = content.get("categories") or ()
    labels = {str(category["id"]): str(category["name"]) for category in categories}
    # Roboflow lists a project's own name as a category above the others.
    groups = {each.get("supercategory") for each in categories if each.get("supercategory") != each["name"]}
    declared = tuple(name for name in labels.values() if name not in groups)
    shapes: dict[str, list[Shape]] = defaultdict(list)
    for annotation in content["annotations"]:
        category = str(annotation.get("category_id", 0))
        shapes[str(annotation["image_id"])] += _shapes(labels.get(category, category), annotation)
    for image in content["images"]:
        name, size = str(image["file_name"]), stated_size(image.get("width"), image.get("height"))
        own = tuple(shapes[str(image["id"])])
        yield Entry("COCO", f"{name} in {origin}", (name,), own, size, is_one_of_many=True, declared=declared)


def _shapes(label: str, annotation: Json) -> list[Shape]:
    segmentation = annotation.get("segmentation") or []
    if isinstance(segmentation, dict):
        return [Shape.raster(label, partial(_decode, segmentation))]
    rings = segmentation if not segmentation or isinstance(segmentation[0], list) else [segmentation]
    polygons = [Shape.of(label, Kind.POLYGON, ring) for ring in rings if len(ring) >= 6]
    if any(len(set(map(tuple, each.points.tolist()))) > 2 for each in polygons):
        return polygons
    x, y, width, height = map(float, annotation["bbox"])
    return [Shape.of(label, Kind.BOX, (x, y, x + width, y + height))]


def _decode(rle: Json, size: Size) -> Patch:
    """Runs go down the columns. Only the columns that hold any of the mask are unpacked."""
    width, height = size
    lengths = np.array(_unpack(rle["counts"]) if isinstance(rle["counts"], str) else rle["counts"], np.int64, ndmin=1)
    if list(rle["size"]) != [height, width] or lengths.min() < 0 or sum(lengths.tolist()) > width * height:
        raise ValueError("another size")
    first_column, lengths[0] = divmod(int(lengths[0]), height)
    lengths = lengths[: max(1, len(lengths) // 2 * 2)]
    columns = -(-int(lengths.sum()) // height)
    return Patch(first_column, 0, from_run_lengths(lengths, columns * height).reshape(columns, height).T)


def _unpack(text: str) -> list[int]:
    """Five bits to a letter, signed, and from the fourth run on relative to the last run but one."""
    lengths: list[int] = []
    value = shift = 0
    for code in (ord(letter) - 48 for letter in text):
        value, shift = value | (code & 31) << shift, shift + 5
        if shift > 60:
            raise ValueError("a run is too long")
        if not code & 32:
            lengths.append(value - (code & 16) * (1 << shift - 4) + (lengths[-2] if len(lengths) > 2 else 0))
            value = shift = 0
    return lengths


def _polygons(pieces: Sequence[Region], box: Box) -> list[list[int]]:
    """pycocotools fails on an empty list, so a box with no mask gets its diagonal, which encloses no pixel."""
    return [ring.ravel().tolist() for piece in pieces for ring in rings_of(piece)] or [[*box, *box[:2]]]


def _describe(folder: Path, photo: Labelled) -> tuple[Json, list[Json], list[str]]:
    _, _, width, height = photo.review.bounds
    annotations = [
        {
            "category_id": photo.titles.index(title) + 1,
            "iscrowd": 0,
            "bbox": [*each.box[:2], each.box.width, each.box.height],
            "area": sum(piece.area_px for piece in each.pieces) or each.box.width * each.box.height,
            "segmentation": _polygons(photo.review.regions(each), each.box),
        }
        for title, each in photo.findings
    ]
    return {"file_name": photo.image, "width": width, "height": height}, annotations, photo.titles


def _finish(folder: Path, parts: Sequence[tuple[Json, list[Json], list[str]]]) -> None:
    titles = parts[0][2]
    annotations = (each | {"image_id": number} for number, (_, own, _) in enumerate(parts, 1) for each in own)
    content = {
        "info": {"description": f"{'Cracks' if titles == [CRACK.title] else 'Defects'}, from CrackLab"},
        "categories": [{"id": number, "name": title} for number, title in enumerate(titles, 1)],
        "images": [image | {"id": number} for number, (image, _, _) in enumerate(parts, 1)],
        "annotations": [each | {"id": number} for number, each in enumerate(annotations, 1)],
    }
    write_file(folder / "annotations.json", json.dumps(content).encode())


WRITER = Writer("images", ("annotations.json",), _describe, _finish)
