"""Labels and scale bars, drawn into a picture."""

import cv2
import numpy as np
from PIL import ImageColor

from cracklab.arrays import Array
from cracklab.labels.boxes import Box
from cracklab.measure.scale import Scale
from cracklab.measure.units import Unit, scale_bar
from cracklab.project.details import Details
from cracklab.review.figures import MeasuredCrack

WHITE, BLACK, DARK = (255, 255, 255), (0, 0, 0), (25, 25, 25)
NEW_HEX = "#ff40d9"  # of the stretches that the visit before did not show
NEW_COLOUR = ImageColor.getrgb(NEW_HEX)


def crack_colour(crack: MeasuredCrack, details: Details) -> tuple[int, ...]:
    return ImageColor.getrgb(details.table.colour(crack.width_class(details.table)))


def draw_label(
    picture: Array, text: str, x: float, y: float, unit_px: float, taken: list[Box], colour: tuple[int, ...] = DARK
) -> Box:
    """Moves down until it covers no other label."""
    style = cv2.FONT_HERSHEY_SIMPLEX, 0.55 * unit_px
    (width, _), _ = cv2.getTextSize(text, *style, round(unit_px))
    width, height = width + round(8 * unit_px), round(20 * unit_px)
    left, top = max(0, min(round(x), picture.shape[1] - width)), max(0, min(round(y), picture.shape[0] - height))
    plate = Box(left, top, left + width, top + height)
    while any(e.x0 < plate.x1 and plate.x0 < e.x1 and e.y0 < plate.y1 and plate.y0 < e.y1 for e in taken):
        plate = plate.shifted(0, height * (1 if top < picture.shape[0] / 2 else -1))
    taken.append(plate)
    cv2.rectangle(picture, plate[:2], plate[2:], colour, cv2.FILLED)
    origin = plate.x0 + round(4 * unit_px), plate.y1 - round(4 * unit_px)
    ink = BLACK if np.dot(colour, (0.3, 0.59, 0.11)) > 110 else WHITE
    cv2.putText(picture, text, origin, *style, ink, round(unit_px), cv2.LINE_AA)
    return plate


def draw_tag(
    picture: Array,
    text: str,
    point: Array,
    offset: tuple[float, float],
    unit_px: float,
    taken: list[Box],
    colour: tuple[int, ...],
) -> None:
    """A label with a line to its point, since other labels may push it away."""
    x, y = point + offset
    plate = draw_label(picture, text, x, y, unit_px, taken, colour)
    start, end = (each.round().astype(int).tolist() for each in (point, np.clip(point, plate[:2], plate[2:])))
    others = [(each.slices, picture[each.slices].copy()) for each in taken[:-1]]
    cv2.line(picture, start, end, colour, round(unit_px), cv2.LINE_AA)
    for place, pixels in others:  # the line passes behind them
        picture[place] = pixels


def draw_scale_bar(picture: Array, scale: Scale | None, unit: Unit, window: Box, unit_px: float) -> Box:
    """Under perspective, it holds where it is drawn. Returns what it covers."""
    rows, columns = picture.shape[:2]
    place = window.x0 + window.width / 8, window.y1 - window.height / 30
    length_px, text = scale_bar(window.width / 4, scale.mm_per_px_at(place) if scale else None, unit)
    plate = draw_label(picture, text, 10 * unit_px, rows - 38 * unit_px, unit_px, [])
    bar = Box(plate.x0, plate.y1, plate.x0 + round(length_px * columns / window.width), plate.y1 + round(7 * unit_px))
    cv2.rectangle(picture, bar[:2], bar[2:], WHITE, cv2.FILLED)
    cv2.rectangle(picture, bar[:2], bar[2:], BLACK, max(1, round(unit_px / 2)))
    return Box.around([plate, bar])


def box_ring(box: Box) -> Array:
    """Its corners, and the first one again."""
    x0, y0, x1, y1 = box
    return np.array([(x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)])
