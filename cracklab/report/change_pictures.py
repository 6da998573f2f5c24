"""The same place at two visits, at the same size. The crack itself is left bare, so that a reader can judge it."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.defects.changes import Kind
from cracklab.labels.boxes import Box
from cracklab.labels.shapes import Position
from cracklab.measure.units import Unit
from cracklab.report.area_drawing import SHIFT, fixed
from cracklab.report.changes import ReportedChange
from cracklab.report.drawing import DARK, NEW_COLOUR, WHITE, draw_scale_bar
from cracklab.review.figures import MeasuredCrack
from cracklab.surfaces.elevation import Elevation

PICTURE_PX = (840, 560)
# The width of what a picture shows, in the surface's pixels. A hairline would vanish from a wider view.
LEAST_PX, MOST_FOR_CRACKS_PX = 240, 1400
MARGIN, WIDTHS_ACROSS = 1.3, 25
BAND_PX, LINE_PX = 34, 2  # in the picture


class Scene(NamedTuple):
    """What one pair of pictures shows."""

    shown: ReportedChange
    place: Position
    lines: Sequence[Array] = ()  # that are new or gone
    outlines: Sequence[Array] = ()
    is_ringed: bool = False


def scenes_of(shown: ReportedChange) -> list[Scene]:
    """A crack that is both wider and longer has two."""
    defect, place = shown.defect, shown.change.place
    if shown.kind != Kind.WIDER:
        whole = defect.lines if defect and shown.kind in (Kind.NEW, Kind.GONE) else ()
        return [Scene(shown, place, shown.new_lines or whole, list(chain(*defect.outlines)) if defect else ())]
    wider = Scene(shown, place, is_ringed=True)
    if not shown.new_lines:
        return [wider]
    x, y = (longest := max(shown.new_lines, key=len))[len(longest) // 2].tolist()
    return [wider, Scene(shown, (x, y), shown.new_lines)]


def scene_picture(scene: Scene, elevation: Elevation, unit: Unit, *, is_later: bool) -> Array:
    """A band is drawn around what is new or gone, and a ring around the place that is wider."""
    window = _window(scene, Box(0, 0, *elevation.surface.size))
    level = max(0, (window.width // PICTURE_PX[0]).bit_length() - 1)
    x0, y0, x1, y1 = (edge >> level for edge in window)
    pixels = elevation.read(x0, y0, max(x1, x0 + 1), max(y1, y0 + 1), level)
    window = Box(x0 << level, y0 << level, (x0 + pixels.shape[1]) << level, (y0 + pixels.shape[0]) << level)
    zoom = min(PICTURE_PX[0] / window.width, PICTURE_PX[1] / window.height)
    size = max(1, round(window.width * zoom)), max(1, round(window.height * zoom))
    picture = cv2.resize(pixels, size, interpolation=cv2.INTER_CUBIC if size[0] > pixels.shape[1] else cv2.INTER_AREA)

    def placed(lines: Sequence[Array]) -> list[Array]:
        return fixed([(line - window[:2]) * zoom for line in lines])

    marked, width = np.zeros(picture.shape[:2], np.uint8), round(_width_px(scene) * zoom)
    cv2.polylines(marked, placed(scene.lines), False, 1, BAND_PX + width, shift=SHIFT)
    if scene.is_ringed:
        cv2.circle(
            marked, placed([np.array(scene.place)])[0].tolist(), (2 * BAND_PX + width) << SHIFT, 1, -1, shift=SHIFT
        )
    bands = cv2.findContours(marked, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    earlier = [ring for each in scene.shown.before for ring in chain(*each.outlines)]
    outlines = earlier if earlier and not is_later else scene.outlines
    rings = [np.left_shift(ring, SHIFT) for ring in bands] + placed(outlines)
    colour = NEW_COLOUR if is_later and scene.shown.kind != Kind.GONE else WHITE
    for ink, thickness in ((DARK, LINE_PX + 1), (colour, LINE_PX)):
        cv2.polylines(picture, rings, True, ink, thickness, cv2.LINE_AA, SHIFT)
    if elevation.surface.scale:
        draw_scale_bar(picture, elevation.surface.scale, unit, window, 1.7)
    return picture


def _width_px(scene: Scene) -> float:
    if scene.is_ringed and (widening := scene.shown.change.widening):
        return widening.now_px
    figures = scene.shown.defect.figures if scene.shown.defect else None
    return (figures.mean_width_px or 0) if isinstance(figures, MeasuredCrack) else 0


def _window(scene: Scene, bounds: Box) -> Box:
    """Around all that has changed if that fits, and else around the place that shows it best."""
    aspect, (x, y), width = PICTURE_PX[0] / PICTURE_PX[1], scene.place, 0.0
    if lines := [*scene.lines, *scene.outlines]:
        box = Box.around_pixels(np.concatenate(lines))
        width = MARGIN * max(box.width, aspect * box.height)
        if scene.outlines or width <= MOST_FOR_CRACKS_PX:
            x, y = box.centre
        else:
            width = MOST_FOR_CRACKS_PX
    width = max(width, LEAST_PX, WIDTHS_ACROSS * _width_px(scene))
    columns, rows = min(round(width), bounds.width), min(round(width / aspect), bounds.height)
    left = round(min(max(x - columns / 2, 0), bounds.width - columns))
    top = round(min(max(y - rows / 2, 0), bounds.height - rows))
    return Box(left, top, left + columns, top + rows)
