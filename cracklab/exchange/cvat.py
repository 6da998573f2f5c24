"""CVAT for images 1.1."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import cv2
import numpy as np

from cracklab.exchange.annotations import Entry, Kind, Shape, Size, from_run_lengths, run_lengths, stated_size
from cracklab.exchange.labelled import Labelled, Writer, add_texts, write_xml
from cracklab.labels.shapes import Patch

CORNERS = ("xtl", "ytl", "xbr", "ybr")
KINDS = {"polygon": Kind.POLYGON, "polyline": Kind.LINE, "points": Kind.POINT}
WINDOW = ("left", "top", "width", "height")


def read(root: Element, origin: str) -> Iterator[Entry]:
    declared = tuple(str(name.text).strip() for name in root.iterfind("meta//label/name"))
    for image in root.iterfind("image"):
        name = "/".join(filter(None, (image.get("subset"), image.attrib["name"])))
        shapes = tuple(_shape(child) for child in image if child.tag != "tag")
        size = stated_size(image.get("width"), image.get("height"))
        yield Entry("CVAT", f"{name} in {origin}", (name,), shapes, size, is_one_of_many=True, declared=declared)


def _shape(element: Element) -> Shape:
    label, attributes = element.get("label", ""), element.attrib
    match element.tag:
        case "mask":
            return Shape.raster(label, partial(_decode, dict(attributes)))
        case tag if tag in KINDS:
            return Shape.of(label, KINDS[tag], attributes["points"].replace(";", ",").split(","))
        case "box":
            (x0, y0), (x1, y1) = Shape.of(label, Kind.BOX, [attributes[name] for name in CORNERS]).points.tolist()
            turned = ((x0 + x1) / 2, (y0 + y1) / 2), (x1 - x0, y1 - y0), float(element.get("rotation", 0))
            return Shape.of(label, Kind.BOX, cv2.boxPoints(turned))
        case "ellipse":
            x, y, across, down = (float(attributes[name]) for name in ("cx", "cy", "rx", "ry"))
            turn, tilt = np.linspace(0, 2 * math.pi, 90), math.radians(float(element.get("rotation", 0)))
            rim = (across * np.cos(turn) + 1j * down * np.sin(turn)) * np.exp(1j * tilt)
            return Shape.of(label, Kind.POLYGON, np.stack([x + rim.real, y + rim.imag], axis=1))
    return Shape.of(label, Kind.OTHER, (0, 0))


def _decode(attributes: dict[str, str], size: Size) -> Patch:
    left, top, width, height = (int(float(attributes[name])) for name in WINDOW)
    if not (0 < width <= size[0] + 1 and 0 < height <= size[1] + 1):
        raise ValueError("larger than the photo")
    lengths = np.array(attributes["rle"].split(","), np.int64)
    return Patch(left, top, from_run_lengths(lengths, width * height).reshape(height, width))


def _describe(folder: Path, photo: Labelled) -> tuple[Element, list[str]]:
    bounds = photo.review.bounds
    image = Element("image", name=photo.image, width=str(bounds.width), height=str(bounds.height))

    def add(tag: str, title: str, attributes: dict[str, str]) -> None:
        SubElement(image, tag, {"label": title, "source": "file", "occluded": "0", "z_order": "0"} | attributes)

    for title, finding in photo.findings:
        if (region := photo.review.pixels(finding)).parts:
            window = zip(WINDOW, map(str, (*region.box[:2], region.box.width, region.box.height)), strict=True)
            add("mask", title, dict(window) | {"rle": ", ".join(map(str, run_lengths(region.dense().ravel())))})
        else:
            add("box", title, dict(zip(CORNERS, map(str, finding.box), strict=True)))
    for title, _, (x, y) in photo.markers:
        add("points", title, {"points": f"{x},{y}"})
    return image, photo.titles


def _finish(folder: Path, parts: Sequence[tuple[Element, list[str]]]) -> None:
    root = Element("annotations")
    SubElement(root, "version").text = "1.1"
    labels = SubElement(add_texts(SubElement(root, "meta"), "task", size=len(parts), mode="annotation"), "labels")
    for title in parts[0][1]:
        add_texts(labels, "label", name=title, type="any", attributes="")
    for number, (image, _) in enumerate(parts):
        image.set("id", str(number))
        root.append(image)
    write_xml(folder / "annotations.xml", root)


WRITER = Writer("images", ("annotations.xml",), _describe, _finish, has_points=True)
