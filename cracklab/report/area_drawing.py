"""Areas and markers, drawn into a picture of a photo or a surface, or of a part of one."""

from collections.abc import Sequence
from itertools import chain, groupby

import cv2
import numpy as np
from PIL import ImageColor

from cracklab.arrays import Array
from cracklab.labels.boxes import Box
from cracklab.report.drawing import DARK
from cracklab.report.job import ReviewedPhoto
from cracklab.report.surface import ReportedSurface
from cracklab.review.area_figures import MeasuredArea

TINT = 0.22
DASH = 7  # in units
SHIFT = 3  # OpenCV takes parts of a pixel as so many bits


def draw_areas(
    picture: Array,
    shown: ReviewedPhoto | ReportedSurface,
    areas: Sequence[MeasuredArea],
    window: Box,
    unit_px: float,
    tint: float = TINT,
) -> dict[str, Array]:
    """The picture shows that `window`. A suggestion is dashed and not tinted. Returns each one's top point, by id."""
    zoom = picture.shape[1] / window.width
    level, outlined = max(0, int(-np.log2(zoom))), [area for area in areas if not area.point]
    rings = {area.id: [(ring - window[:2]) * zoom for ring in chain(*shown.outlines(area, level))] for area in outlined}
    for _, own in groupby((area for area in outlined if tint and not area.suggested), lambda area: area.class_name):
        tinted = picture.copy()
        for area in own:
            cv2.fillPoly(tinted, fixed(rings[area.id]), colour_of(shown, area), shift=SHIFT)
        cv2.addWeighted(tinted, tint, picture, 1 - tint, 0, dst=picture)
    for area in outlined:
        lines = (
            [dash for ring in rings[area.id] for dash in _dashes(ring, DASH * unit_px)]
            if area.suggested
            else rings[area.id]
        )
        for colour, width in ((DARK, round(1.6 * unit_px) + 1), (colour_of(shown, area), round(1.6 * unit_px))):
            cv2.polylines(picture, fixed(lines), not area.suggested, colour, width, cv2.LINE_AA, SHIFT)
    tops = {item: (points := np.concatenate(own))[points[:, 1].argmin()] for item, own in rings.items()}
    for area in areas:
        if area.point:
            diamond = (np.array(area.point) - window[:2]) * zoom + 9 * unit_px * np.array(
                [(0, -1), (1, 0), (0, 1), (-1, 0)]
            )
            cv2.fillPoly(picture, fixed([diamond]), colour_of(shown, area), cv2.LINE_AA, SHIFT)
            cv2.polylines(picture, fixed([diamond]), True, DARK, round(1.5 * unit_px), cv2.LINE_AA, SHIFT)
            tops[area.id] = diamond[0]
    return tops


def colour_of(shown: ReviewedPhoto | ReportedSurface, area: MeasuredArea) -> tuple[int, ...]:
    return ImageColor.getrgb(shown.class_of(area).colour)


def fixed(lines: Sequence[Array]) -> list[Array]:
    return [((line - 0.5) * 2**SHIFT).round().astype(np.int32) for line in lines]


def _dashes(ring: Array, dash_px: float) -> list[Array]:
    closed = np.vstack([ring, ring[:1]])
    along = np.concatenate([[0], np.linalg.norm(np.diff(closed, axis=0), axis=1).cumsum()])
    stops = np.arange(0, along[-1], 2 * dash_px)[:, None] + np.linspace(0, dash_px, 5)
    return list(np.stack([np.interp(stops, along, values) for values in closed.T], axis=-1))
