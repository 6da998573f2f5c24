"""One photo's labels as every format's writer takes them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from cracklab.files import write_file
from cracklab.review.review import Review

CLASS_NAME = "crack"


@dataclass(frozen=True)
class Labelled:
    stem: str  # of its label file
    image: str  # the exported photo, below the folder of images
    review: Review


@dataclass(frozen=True)
class Writer:
    images: str  # the folder for the photos
    labels: tuple[str, ...]  # the files and folders that hold the labels
    write_one: Callable[[Path, Labelled], Any]
    finish: Callable[[Path, Sequence[Any]], None] = lambda folder, parts: None  # gets what `write_one` returned


def write_xml(path: Path, root: ElementTree.Element) -> None:
    ElementTree.indent(root)
    write_file(path, ElementTree.tostring(root, "utf-8", xml_declaration=True))


def add_texts(parent: ElementTree.Element, tag: str, **texts: object) -> ElementTree.Element:
    """A child of `parent` that has one child of its own for each text."""
    child = ElementTree.SubElement(parent, tag)
    for name, text in texts.items():
        ElementTree.SubElement(child, name).text = str(text)
    return child
