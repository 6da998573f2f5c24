"""Elevations with their defects drawn in."""

from collections.abc import Sequence
from itertools import chain

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo, level_within
from cracklab.labels.boxes import Box
from cracklab.project.details import Details
from cracklab.report.area_drawing import SHIFT, colour_of, draw_areas, fixed
from cracklab.report.drawing import DARK, NEW_COLOUR, WHITE, box_ring, crack_colour, draw_scale_bar, draw_tag
from cracklab.report.quantities import worst_first
from cracklab.report.surface import ReportedSurface, place_of

MAX_LABELS = 80  # of cracks, and as many of areas
LABEL_SHARE = 1150  # a picture's longer side, in the units that lines and labels are measured in
OUTLINE_OPACITY, HATCH_COLOUR = 0.4, (150, 150, 150)


def annotated(
    shown: ReportedSurface,
    elevation: Photo,
    details: Details,
    side_px: int,
    window: Box | None = None,
    *,
    pixel_bar: bool = True,
) -> tuple[Array, float]:
    """The surface or a `window` of it, at most about `side_px` long, and its pixels for each one of the surface.

    `pixel_bar` draws a scale bar even where it can only count pixels.
    """
    window = window or Box(0, 0, *shown.surface.size)
    level = level_within(window.width, window.height, side_px)
    picture = elevation.read(
        window.x0 >> level, window.y0 >> level, -(-window.x1 >> level), -(-window.y1 >> level), level
    )
    left, top, zoom = window.x0 >> level << level, window.y0 >> level << level, 0.5**level
    window = Box(left, top, left + (picture.shape[1] << level), top + (picture.shape[0] << level))
    unit_px = max(1.0, max(picture.shape) / LABEL_SHARE)

    def placed(lines: Sequence[Array]) -> list[Array]:
        return [(line - window[:2]) * zoom for line in lines]

    _coverage(picture, placed([each.outline for each in shown.surface.photos]), placed(shown.gaps), unit_px)
    areas = [area for area in shown.areas if not area.box.grown(1).clipped(window).is_empty]
    draw_areas(picture, shown, areas, window, unit_px)
    cracks = [crack for crack in shown.cracks if not crack.box.grown(1).clipped(window).is_empty]
    lines = {crack.id: placed(shown.centrelines(crack) or [box_ring(crack.box)]) for crack in cracks}
    strokes = [(lines[crack.id], crack_colour(crack, details), round(2 * unit_px)) for crack in reversed(cracks)]
    for own, colour, width in (*strokes, (placed(shown.new_lines), NEW_COLOUR, round(3 * unit_px))):
        for ink, thickness in ((DARK, width + 1), (colour, width)):
            cv2.polylines(picture, fixed(own), False, ink, thickness, cv2.LINE_AA, SHIFT)
    scale = shown.surface.scale
    taken = [draw_scale_bar(picture, scale, details.unit, window, unit_px)] if scale or pixel_bar else []
    for crack in sorted(cracks, key=lambda crack: crack.id not in shown.changed)[:MAX_LABELS]:
        (wanted,), text = (
            placed([np.array(place_of(crack))]),
            shown.label(crack.id, is_doubtful=not shown.is_reviewed(crack)),
        )
        if (point := _nearest_shown(picture, lines[crack.id], wanted)) is not None:
            draw_tag(picture, text, point, (8 * unit_px, 8 * unit_px), unit_px, taken, DARK)
    for area in sorted(areas, key=worst_first)[:MAX_LABELS]:
        rings = placed([np.array([area.point])] if area.point else list(chain(*shown.outlines(area))))
        (wanted,), text = (
            placed([np.array((area.box.centre[0], area.box.y0))]),
            shown.label(area.id, is_doubtful=area.suggested),
        )
        if (point := _nearest_shown(picture, rings, wanted)) is not None:
            draw_tag(picture, text, point, (0, -32 * unit_px), unit_px, taken, colour_of(shown, area))
    return picture, zoom


def _nearest_shown(picture: Array, lines: Sequence[Array], wanted: Array) -> Array | None:
    points = np.concatenate([np.zeros((0, 2)), *lines])
    points = points[((points >= 0) & (points <= picture.shape[1::-1])).all(axis=1)]
    return points[np.linalg.norm(points - wanted, axis=1).argmin()] if len(points) else None


def _coverage(picture: Array, outlines: Sequence[Array], gaps: Sequence[Array], unit_px: float) -> None:
    """The photos' outlines are faint, and the gaps between them are hatched."""
    outlined = cv2.polylines(picture.copy(), fixed(outlines), True, WHITE, round(unit_px), cv2.LINE_AA, SHIFT)
    cv2.addWeighted(outlined, OUTLINE_OPACITY, picture, 1 - OUTLINE_OPACITY, 0, dst=picture)
    if gaps:
        rows, columns = picture.shape[:2]
        bare, hatching = np.zeros((2, rows, columns), np.uint8)
        cv2.fillPoly(bare, fixed(gaps), 1, shift=SHIFT)
        for x in range(0, rows + columns, round(14 * unit_px)):
            cv2.line(hatching, (x, 0), (x - rows, rows), 1, round(unit_px))
        picture[np.logical_and(bare, hatching)] = HATCH_COLOUR
