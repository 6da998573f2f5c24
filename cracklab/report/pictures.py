"""Photos with their findings drawn in."""

from pathlib import Path

import cv2
import numpy as np
from PIL import ImageColor

from cracklab.arrays import Array
from cracklab.files import write_file
from cracklab.imaging.discovery import output_stems
from cracklab.labels.boxes import Box
from cracklab.labels.shapes import Position
from cracklab.measure.units import scale_bar
from cracklab.output_folder import OutputFolder
from cracklab.project.details import Details
from cracklab.report.area_drawing import DARK, colour_of, draw_areas
from cracklab.report.job import ExportJob, ReviewedPhoto
from cracklab.report.legend import with_legend
from cracklab.report.quantities import worst_first
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import MeasuredCrack, widest_first

MAX_LABELS = 40
ANNOTATED_PX = 8192
CLOSE_UP_PX = (600, 400)
LARGEST_READ_PX = 8192  # a close-up of more than that, as in an orthomosaic, is cut from an overview
WHITE, BLACK = (255, 255, 255), (0, 0, 0)


def overview(reviewed: ReviewedPhoto, details: Details, side_px: int) -> Array:
    """The whole photo, at most `side_px` long, with each finding in the colour of its class."""
    photo, review = reviewed.photo, reviewed.review
    level = photo.level_within(2 * side_px - 1)
    zoom = min(1.0, side_px / max(photo.width, photo.height))
    size = max(1, round(photo.width * zoom)), max(1, round(photo.height * zoom))
    picture = cv2.resize(photo.read_all(level), size)
    unit_px = max(1.0, max(size) / 1100)
    for hidden in review.left_out_areas.values():
        cv2.polylines(picture, [(np.array(hidden) * zoom).astype(np.int32)], True, WHITE, round(unit_px), cv2.LINE_AA)
    tops = draw_areas(picture, reviewed, reviewed.areas, review.bounds, unit_px)
    cracks = sorted(reviewed.analysis.cracks, key=widest_first)
    for crack in reversed(cracks):
        if crack.pieces:
            x, y = (review.pixels(review.cracks[crack.id]).points() * zoom).astype(int).T
            for right, down in ((0, 0), (1, 0), (0, 1)) if zoom < 1 else ((0, 0),):  # or hairlines would not print
                picture[(y + down).clip(max=size[1] - 1), (x + right).clip(max=size[0] - 1)] = _colour(crack, details)
        else:
            box = Box.spanning(*(edge * zoom for edge in crack.box))
            cv2.rectangle(picture, box[:2], box[2:], _colour(crack, details), round(2 * unit_px))
    taken: list[Box] = []
    for crack in cracks[:MAX_LABELS]:
        x, y = np.multiply(crack.widest_point or crack.box[:2], zoom) + 5 * unit_px
        _label(picture, crack.id + "?" * (not reviewed.is_reviewed(crack)), x, y, unit_px, taken)
    for area in sorted(reviewed.areas, key=worst_first)[:MAX_LABELS]:
        (x, y), colour = tops[area.id], colour_of(reviewed, area)
        plate = _label(picture, area.id + "?" * area.suggested, x, y - 24 * unit_px, unit_px, taken, colour)
        end = np.clip((x, y), plate[:2], plate[2:]).round().astype(int).tolist()  # other labels may have pushed it away
        cv2.line(picture, (round(x), round(y)), end, colour, round(unit_px), cv2.LINE_AA)
    _scale_bar(picture, reviewed, details, review.bounds, unit_px)
    return picture


def close_up(reviewed: ReviewedPhoto, details: Details, crack: MeasuredCrack) -> Array:
    """Around the widest point. The crack itself is left bare, so that a reader can judge it."""
    x, y = crack.widest_point or crack.box.centre
    cover = (crack.max_width_px or 0) / 30 if crack.widest_point else crack.box.span / 400
    picture, window, zoom = _cut_out(reviewed, (x, y), cover)
    left, top = window[:2]
    if crack.widest_point:
        centre, radius = (
            (round((x - left) * zoom), round((y - top) * zoom)),
            round(22 + (crack.max_width_px or 0) * zoom),
        )
        for colour, thickness in ((BLACK, 5), (_colour(crack, details), 3)):
            cv2.circle(picture, centre, radius, colour, thickness, cv2.LINE_AA)
    _scale_bar(picture, reviewed, details, window, 1.7)
    return picture


def area_close_up(reviewed: ReviewedPhoto, details: Details, area: MeasuredArea) -> Array:
    """With its outline alone, so that a reader can judge it."""
    box = area.box.grown(reviewed.review.bounds.span // 12) if area.point else area.box
    picture, window, _ = _cut_out(
        reviewed, box.centre, 1.3 * max(box.width / CLOSE_UP_PX[0], box.height / CLOSE_UP_PX[1])
    )
    draw_areas(picture, reviewed, [area], window, 1.4, tint=0)
    _scale_bar(picture, reviewed, details, window, 1.7)
    return picture


def _cut_out(reviewed: ReviewedPhoto, centre: Position, cover: float) -> tuple[Array, Box, float]:
    """With the window that it shows, and its zoom. `cover` is how many of the photo's pixels one of its own spans."""
    bounds, (x, y) = reviewed.review.bounds, centre
    sides = zip(CLOSE_UP_PX, bounds[2:], strict=True)
    width, height = (min(round(side * max(0.5, cover)), whole) for side, whole in sides)
    left = round(min(max(x - width / 2, 0), bounds.x1 - width))
    top = round(min(max(y - height / 2, 0), bounds.y1 - height))
    window, zoom = Box(left, top, left + width, top + height), min(CLOSE_UP_PX[0] / width, CLOSE_UP_PX[1] / height)
    size = max(1, round(width * zoom)), max(1, round(height * zoom))
    level = (window.span // (LARGEST_READ_PX + 1)).bit_length()
    x0, y0, x1, y1 = (edge >> level for edge in window)
    pixels = reviewed.photo.read(x0, y0, max(x1, x0 + 1), max(y1, y0 + 1), level)
    return cv2.resize(pixels, size, interpolation=cv2.INTER_CUBIC if zoom > 1 else cv2.INTER_AREA), window, zoom


def jpeg(rgb: Array, quality: int = 82) -> bytes:
    return cv2.imencode(".jpg", cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR), [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def write_annotated(job: ExportJob, folder: Path) -> None:
    stems = output_stems(record.name for record in job.records)

    def write(reviewed: ReviewedPhoto) -> None:
        picture = overview(reviewed, job.details, ANNOTATED_PX)
        picture = with_legend(picture, job, reviewed) if job.classes else picture
        write_file(staging / f"{stems[reviewed.record.name]}.annotated.jpg", jpeg(picture, 90))

    with OutputFolder(folder, "annotated", job.project.folder).replacing() as staging:
        list(job.each(write))


def _colour(crack: MeasuredCrack, details: Details) -> tuple[int, ...]:
    return ImageColor.getrgb(details.table.colour(crack.width_class(details.table)))


def _label(
    picture: Array, text: str, x: float, y: float, unit_px: float, taken: list[Box], colour: tuple[int, ...] = DARK
) -> Box:
    """Moves down until it covers no other label."""
    style = cv2.FONT_HERSHEY_SIMPLEX, 0.55 * unit_px
    (width, _), _ = cv2.getTextSize(text, *style, round(unit_px))
    width, height = width + round(8 * unit_px), round(20 * unit_px)
    left, top = max(0, min(round(x), picture.shape[1] - width)), max(0, min(round(y), picture.shape[0] - height))
    plate = Box(left, top, left + width, top + height)
    while any(not plate.clipped(other).is_empty for other in taken):
        plate = plate.shifted(0, height * (1 if top < picture.shape[0] / 2 else -1))
    taken.append(plate)
    cv2.rectangle(picture, plate[:2], plate[2:], colour, cv2.FILLED)
    origin = plate.x0 + round(4 * unit_px), plate.y1 - round(4 * unit_px)
    ink = BLACK if np.dot(colour, (0.3, 0.59, 0.11)) > 110 else WHITE
    cv2.putText(picture, text, origin, *style, ink, round(unit_px), cv2.LINE_AA)
    return plate


def _scale_bar(picture: Array, reviewed: ReviewedPhoto, details: Details, window: Box, unit_px: float) -> None:
    """Under perspective, it holds where it is drawn."""
    rows, columns = picture.shape[:2]
    place, scale = (window.x0 + window.width / 8, window.y1 - window.height / 30), reviewed.record.scale
    length_px, text = scale_bar(window.width / 4, scale.mm_per_px_at(place) if scale else None, details.unit)
    plate = _label(picture, text, 10 * unit_px, rows - 38 * unit_px, unit_px, [])
    bar = Box(plate.x0, plate.y1, plate.x0 + round(length_px * columns / window.width), plate.y1 + round(7 * unit_px))
    cv2.rectangle(picture, bar[:2], bar[2:], WHITE, cv2.FILLED)
    cv2.rectangle(picture, bar[:2], bar[2:], BLACK, max(1, round(unit_px / 2)))
