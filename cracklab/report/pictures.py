"""Photos with their findings drawn in."""

from collections.abc import Mapping
from pathlib import Path

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.files import write_file
from cracklab.imaging.discovery import output_stems
from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import Box
from cracklab.labels.shapes import Position
from cracklab.output_folder import OutputFolder
from cracklab.project.details import Details
from cracklab.report.area_drawing import colour_of, draw_areas
from cracklab.report.drawing import BLACK, WHITE, crack_colour, draw_label, draw_scale_bar, draw_tag
from cracklab.report.job import ExportJob, ReviewedPhoto, lacks_crack_search
from cracklab.report.legend import with_legend
from cracklab.report.quantities import worst_first
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import MeasuredCrack, widest_first

MAX_LABELS = 40
ANNOTATED_PX = 8192
CLOSE_UP_PX = (600, 400)
LARGEST_READ_PX = 8192  # a close-up of more than that, as in an orthomosaic, is cut from an overview


def overview(
    reviewed: ReviewedPhoto,
    details: Details,
    side_px: int,
    names: Mapping[str, str] | None = None,
    photo: Photo | None = None,
) -> Array:
    """The whole photo, at most `side_px` long, with each finding in the colour of its class.

    A report gives the `names` of the findings' defects as labels, and has no scale bar in pixels.
    `photo` is a small decode, for a caller that needs no more.
    """
    photo, review, labels = photo or reviewed.photo, reviewed.review, names or {}
    level = photo.level_within(2 * side_px - 1)
    zoom = min(1.0, side_px / review.bounds.span)
    size = max(1, round(review.bounds.width * zoom)), max(1, round(review.bounds.height * zoom))
    picture = cv2.resize(photo.read_all(level), size)
    unit_px = max(1.0, max(size) / (1100 if names is None else 800))  # a report prints it small
    for hidden in review.left_out_areas.values():
        cv2.polylines(picture, [(np.array(hidden) * zoom).astype(np.int32)], True, WHITE, round(unit_px), cv2.LINE_AA)
    tops = draw_areas(picture, reviewed, reviewed.areas, review.bounds, unit_px)
    cracks = sorted(reviewed.figures.cracks, key=widest_first)
    for crack in reversed(cracks):
        if crack.pieces:
            x, y = (review.pixels(review.cracks[crack.id]).points() * zoom).astype(int).T
            for right, down in ((0, 0), (1, 0), (0, 1)) if zoom < 1 else ((0, 0),):  # or hairlines would not print
                picture[(y + down).clip(max=size[1] - 1), (x + right).clip(max=size[0] - 1)] = crack_colour(
                    crack, details
                )
        else:
            box = Box.spanning(*(edge * zoom for edge in crack.box))
            cv2.rectangle(picture, box[:2], box[2:], crack_colour(crack, details), round(2 * unit_px))
    taken: list[Box] = []
    for crack in cracks[:MAX_LABELS]:
        x, y = np.multiply(crack.widest_point or crack.box[:2], zoom) + 5 * unit_px
        draw_label(
            picture, labels.get(crack.id, crack.id) + "?" * (not reviewed.is_reviewed(crack)), x, y, unit_px, taken
        )
    for area in sorted(reviewed.areas, key=worst_first)[:MAX_LABELS]:
        text = labels.get(area.id, area.id) + "?" * area.suggested
        draw_tag(picture, text, tops[area.id], (0, -24 * unit_px), unit_px, taken, colour_of(reviewed, area))
    if names is None or reviewed.record.scale:
        draw_scale_bar(picture, reviewed.record.scale, details.unit, review.bounds, unit_px)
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
        for colour, thickness in ((BLACK, 5), (crack_colour(crack, details), 3)):
            cv2.circle(picture, centre, radius, colour, thickness, cv2.LINE_AA)
    if reviewed.record.scale:
        draw_scale_bar(picture, reviewed.record.scale, details.unit, window, 2)
    return picture


def area_close_up(reviewed: ReviewedPhoto, details: Details, area: MeasuredArea) -> Array:
    """With its outline alone, so that a reader can judge it."""
    box = area.box.grown(reviewed.review.bounds.span // 12) if area.point else area.box
    picture, window, _ = _cut_out(
        reviewed, box.centre, 1.3 * max(box.width / CLOSE_UP_PX[0], box.height / CLOSE_UP_PX[1])
    )
    draw_areas(picture, reviewed, [area], window, 1.4, tint=0)
    if reviewed.record.scale:
        draw_scale_bar(picture, reviewed.record.scale, details.unit, window, 2)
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
        if job.classes:
            remark = "Cracks were not analysed in this photo." * lacks_crack_search(reviewed.record)
            picture = with_legend(picture, job, reviewed.figures.cracks, reviewed.areas, remark, prefixes=True)
        write_file(staging / f"{stems[reviewed.record.name]}.annotated.jpg", jpeg(picture, 90))

    with OutputFolder(folder, "annotated", job.project.export_mark).replacing() as staging:
        list(job.each(write))
