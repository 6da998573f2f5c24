"""One photo's labels as every format's writer takes them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from cracklab.exchange.annotations import AreaStatus
from cracklab.files import write_file
from cracklab.labels.classes import CRACK, DefectClass
from cracklab.labels.shapes import Position
from cracklab.labels.sparse import SparseMask
from cracklab.review.findings import Finding
from cracklab.review.review import Review
from cracklab.review.state import ReviewState

_NOT_IN_XML = bytes(code for code in range(32) if chr(code) not in "\t\n\r")


@dataclass(frozen=True)
class Labelled:
    stem: str  # of its label file
    image: str  # the exported photo, below the folder of images
    review: Review
    classes: tuple[DefectClass, ...] = (CRACK,)  # of the whole export, in the order of their numbers

    @property
    def titles(self) -> list[str]:
        return [each.title for each in self.classes]

    @property
    def knows_cracks(self) -> bool:
        return knows_cracks(self.review.state)

    @cached_property
    def areas(self) -> dict[DefectClass, AreaStatus]:
        """The classes that it has a mask for. In an approved photo, suggestions would pass for approved too."""
        found, is_approved = area_statuses(self.review), self.review.state.approval is not None
        own = ((each, found[each.name]) for each in self.classes if each.name in found)
        return {each: status for each, status in own if not (is_approved and status == AreaStatus.SUGGESTED)}

    @property
    def findings(self) -> list[tuple[str, Finding]]:
        """Cracks and outlined areas, each with the title of its class."""
        outlined = [each for each in self.review.areas.values() if each.pieces]
        areas = ((own.title, each) for own in self.areas for each in outlined if each.class_name == own.name)
        return [*((CRACK.title, each) for each in self.review.cracks.values()), *areas]

    @property
    def markers(self) -> list[tuple[str, Finding, Position]]:
        titles, points = {each.name: each.title for each in self.classes}, self.review.areas.values()
        own = (each for each in points if not each.pieces and each.class_name in titles)
        return [(titles[each.class_name], each, each.point or each.box.centre) for each in own]


@dataclass(frozen=True)
class Writer:
    images: str  # the folder for the photos
    labels: tuple[str, ...]  # the files and folders that hold the labels
    write_one: Callable[[Path, Labelled], Any]
    finish: Callable[[Path, Sequence[Any]], None] = lambda folder, parts: None  # gets what `write_one` returned
    has_points: bool = False


def knows_cracks(state: ReviewState) -> bool:
    """A photo can have areas although nobody has looked for cracks in it."""
    return bool(state.origin.source or state.cracks or state.approval or not (state.areas or state.inspected))


def area_statuses(review: Review) -> dict[str, AreaStatus]:
    """By the name of each class that it has a mask for."""
    suggested = {each.class_name for each in review.areas.values() if each.pieces and not each.is_by_engineer}

    def status(name: str, mask: SparseMask) -> AreaStatus:
        if name in review.state.inspected:
            return AreaStatus.INSPECTED if mask.tiles else AreaStatus.ABSENT
        return AreaStatus.SUGGESTED if name in suggested else AreaStatus.MARKED

    return {name: status(name, mask) for name, mask in review.area_masks.items()}


def write_xml(path: Path, root: ElementTree.Element) -> None:
    ElementTree.indent(root)
    content = ElementTree.tostring(root, "utf-8", xml_declaration=True)
    write_file(path, content.translate(None, _NOT_IN_XML))


def add_texts(parent: ElementTree.Element, tag: str, **texts: object) -> ElementTree.Element:
    """A child of `parent` that has one child of its own for each text."""
    child = ElementTree.SubElement(parent, tag)
    for name, text in texts.items():
        ElementTree.SubElement(child, name).text = str(text)
    return child
