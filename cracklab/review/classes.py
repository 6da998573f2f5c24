"""The kinds of defect. Each has mask layers of its own, since one defect can lie on another."""

from enum import StrEnum

from msgspec import Struct


class Geometry(StrEnum):
    LINE = "line"  # it has a length and a width
    AREA = "area"


class DefectClass(Struct, frozen=True):
    name: str
    colour: str
    geometry: Geometry
    prefix: str  # of its findings' ids


CRACK = DefectClass("crack", "#ff8a00", Geometry.LINE, "C")
