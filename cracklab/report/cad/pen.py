"""Drawing into a layout or a block, with lettering, dashes and hatching that have their size on paper."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from ezdxf.layouts.base import BaseLayout
from ezdxf.lldxf.const import BOUNDARY_PATH_DEFAULT
from numpy.typing import ArrayLike

from cracklab.arrays import Array
from cracklab.report.cad.layers import Layer, on
from cracklab.report.cad.tags import Entity, Ready, polyline
from cracklab.report.cad.text import STYLE, pieces

HATCH_MM, MARKER_MM = 1.4, 1.3


@dataclass(frozen=True)
class Pen:
    space: BaseLayout
    mm: float  # one millimetre of paper, in the units of that space
    origin: tuple[float, float] = (0, 0)
    zoom: float = 1  # of the places that it is given

    def at(self, places: ArrayLike) -> Array:
        return np.asarray(np.multiply(places, self.zoom) + self.origin)

    def add(self, layer: Layer, *entities: Entity) -> None:
        self.space.add_entity(Ready.of(self.space.doc, on(self.space.doc, layer), entities))

    def line(self, layer: Layer, places: ArrayLike, *, is_closed: bool = False) -> None:
        self.add(layer, polyline(self.at(places), self.mm if layer.is_dashed else 1, is_closed=is_closed))

    def box(self, layer: Layer, low: ArrayLike, high: ArrayLike) -> None:
        self.line(layer, corners(low, high), is_closed=True)

    def filled_box(self, layer: Layer, low: ArrayLike, high: ArrayLike) -> None:
        self.space.add_solid(self.at(corners(low, high)[[0, 1, 3, 2]]).tolist(), dxfattribs=on(self.space.doc, layer))

    def area(self, layer: Layer, rings: Sequence[Array]) -> None:
        """A ring inside another is a hole. A suggestion's hatching is sparse."""
        step = HATCH_MM * self.mm * (1 + layer.is_dashed)
        hatch = self.space.add_hatch(color=256, dxfattribs=on(self.space.doc, layer) | {"lineweight": 18})
        angle = layer.hatch_angle or 0
        lines = [[0, (0, 0), (0, 1), []]]
        hatch.set_pattern_fill("_USER", 256, angle, step, style=0, pattern_type=0, definition=lines)
        for ring in rings:
            hatch.paths.add_polyline_path(self.at(ring).round(5).tolist(), flags=BOUNDARY_PATH_DEFAULT)
            self.line(layer, ring, is_closed=True)

    def marker(self, layer: Layer, place: ArrayLike) -> None:
        self.space.add_point(self.at(place).tolist(), dxfattribs=on(self.space.doc, layer))
        self.space.add_circle(self.at(place).tolist(), MARKER_MM * self.mm, dxfattribs=on(self.space.doc, layer))

    def text(self, layer: Layer, text: str, place: ArrayLike, height_mm: float) -> None:
        """From the left end of its baseline. It should be short enough for one string."""
        style = on(self.space.doc, layer) | {"style": STYLE, "insert": self.at(place).tolist()}
        self.space.add_text(next(pieces(text), ""), height=height_mm * self.mm, dxfattribs=style)


def corners(low: ArrayLike, high: ArrayLike) -> Array:
    (x0, y0), (x1, y1) = np.asarray(low), np.asarray(high)
    return np.array([(x0, y0), (x1, y0), (x1, y1), (x0, y1)])
