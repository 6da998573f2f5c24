"""LabelMe, with the dialect of X-AnyLabeling."""

import base64
import io
import json
import math
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any

import cv2
import numpy as np
from PIL import ExifTags, Image

from cracklab.exchange.annotations import Entry, Kind, Shape, Size, photo_names, stated_size
from cracklab.exchange.labelled import Labelled, Writer
from cracklab.files import write_file
from cracklab.labels.regions import Region
from cracklab.labels.shapes import Patch
from cracklab.review.findings import Finding

KINDS = {
    "polygon": Kind.OUTLINED,
    "rotation": Kind.BOX,
    "oriented_rectangle": Kind.BOX,
    "rectangle": Kind.BOX,
    "line": Kind.LINE,
    "linestrip": Kind.LINE,
    "point": Kind.POINT,
    "points": Kind.POINT,
}


def read(content: dict[str, Any], origin: str) -> Entry:
    size = stated_size(content.get("imageWidth"), content.get("imageHeight"))
    if embedded := content.get("imageData"):  # it is what the labeller saw
        with Image.open(
            io.BytesIO(base64.b64decode(embedded)), formats=("JPEG", "PNG", "TIFF", "WEBP", "BMP")
        ) as image:
            size = image.size[::-1] if image.getexif().get(ExifTags.Base.Orientation, 1) > 4 else image.size
    names = photo_names(origin, str(content.get("imagePath") or ""))
    return Entry("LabelMe", origin, names, tuple(map(_shape, content["shapes"])), size)


def _shape(shape: dict[str, Any]) -> Shape:
    label, kind = shape["label"], shape.get("shape_type") or "polygon"
    plain = Shape.of(label, KINDS.get(kind, Kind.OTHER), shape["points"])
    if kind == "mask":
        return Shape.raster(label, partial(_decode, shape["mask"], *plain.points.min(axis=0).astype(int).tolist()))
    if kind == "circle":
        turn = np.linspace(0, 2 * math.pi, 90)
        rim = plain.points[0] + math.dist(*plain.points) * np.stack([np.cos(turn), np.sin(turn)], axis=1)
        return Shape.of(label, Kind.OUTLINED, rim)
    return plain


def _decode(png: str, x0: int, y0: int, size: Size) -> Patch:
    with Image.open(io.BytesIO(base64.b64decode(png)), formats=("PNG",)) as image:
        if image.width > size[0] + 1 or image.height > size[1] + 1:
            raise ValueError("larger than the photo")
        return Patch(x0, y0, np.atleast_3d(np.asarray(image))[..., 0] > 0)


def _named(title: str, finding: Finding) -> dict[str, object]:
    return {"label": title, "group_id": finding.number, "description": finding.note, "flags": {}}


def _describe(title: str, finding: Finding, region: Region) -> dict[str, object]:
    shape = _named(title, finding)
    if not finding.pieces:
        return shape | {"shape_type": "rectangle", "points": [finding.box[:2], finding.box[2:]], "mask": None}
    x0, y0, x1, y1 = region.box
    png = base64.b64encode(cv2.imencode(".png", region.dense().view(np.uint8))[1].tobytes()).decode()
    return shape | {
        "shape_type": "mask",
        "points": [(x0, y0), (x1 - 1, y1 - 1)],
        "mask": png,
    }  # its corner is inclusive


def _write(folder: Path, photo: Labelled) -> None:
    shapes = [_describe(title, finding, photo.review.pixels(finding)) for title, finding in photo.findings]
    for title, marker, point in photo.markers:
        shapes.append(_named(title, marker) | {"shape_type": "point", "points": [point], "mask": None})
    content: dict[str, object] = {
        "version": "5.5.0",
        "flags": {},
        "shapes": shapes,
        "imagePath": PurePosixPath(photo.image).name,
        "imageData": None,
        "imageHeight": photo.review.bounds.height,
        "imageWidth": photo.review.bounds.width,
    }
    write_file(folder / "images" / f"{photo.stem}.json", json.dumps(content, indent=2).encode())


WRITER = Writer("images", ("images",), _write, has_points=True)
