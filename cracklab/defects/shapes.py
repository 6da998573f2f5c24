"""Outlines with holes, and the small pictures by which they are compared."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.labels.boxes import Box
from cracklab.surfaces.plane import area_of

COMPARED_PX, DRAWN_PX = 96, 1024

Pieces = Sequence[Sequence[Array]]  # for each, the outer ring and then the holes


@dataclass(frozen=True, eq=False)
class Shape:
    pieces: Pieces

    @cached_property
    def box(self) -> Box:
        return Box.around_pixels(np.concatenate([outer for outer, *_ in self.pieces]))

    @cached_property
    def area_px(self) -> float:
        return sum(area_of(outer) - sum(map(area_of, holes)) for outer, *holes in self.pieces)

    @cached_property
    def samples(self) -> Array:
        """Places that are spread evenly over it."""
        zoom = COMPARED_PX / self.box.span
        return np.asarray((np.argwhere(drawn(self.pieces, self.box, zoom))[:, ::-1] + 0.5) / zoom + self.box[:2])

    def holds(self, places: Array) -> Array:
        picture = drawn(self.pieces, self.box, zoom := 2 * COMPARED_PX / self.box.span)
        x, y = (np.floor((places - self.box[:2]) * zoom).astype(int).clip(-1, picture.shape[::-1]) + 1).T
        return np.asarray(np.pad(picture, 1)[y, x] > 0)


def drawn(pieces: Pieces, box: Box, zoom: float) -> Array:
    picture = np.zeros((int(box.height * zoom) + 1, int(box.width * zoom) + 1), np.uint8)
    for piece in pieces:
        rings = [(16 * ((ring - box[:2]) * zoom - 0.5)).round().astype(np.int32) for ring in piece]
        cv2.fillPoly(picture, rings, (1,), shift=4)
    return picture


def traced(picture: Array, box: Box, zoom: float) -> list[list[Array]]:
    """The way back from `drawn`, for a picture that is not blank."""
    contours, family = cv2.findContours(picture, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    rings = [(cv2.approxPolyDP(each, 0.7, True)[:, 0] + 0.5) / zoom + box[:2] for each in contours]
    parents = np.where([len(ring) > 2 for ring in rings], family[0][:, 3], -2)
    return [[rings[e], *(rings[hole] for hole in np.flatnonzero(parents == e))] for e in np.flatnonzero(parents == -1)]
