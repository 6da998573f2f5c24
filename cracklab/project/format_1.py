"""Turning the reviews of project format 1 into stored findings, with the same ids and figures."""

import json
import math
import sqlite3
from contextlib import suppress
from typing import Any

import msgspec
import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from cracklab.errors import PhotoError
from cracklab.labels.boxes import Box, Detection, Point, Polygon
from cracklab.labels.classes import CRACK
from cracklab.labels.prediction import IMPORTED, ConfidenceFit
from cracklab.labels.shapes import Position, fill_polygons
from cracklab.measure.marks import GaugeReading
from cracklab.measure.measurement import Measurement
from cracklab.measure.scale import Distortion, Scale
from cracklab.project import review_rows
from cracklab.project.format_2 import confidence_for
from cracklab.project.format_3 import measurement_from
from cracklab.review.findings import Finding
from cracklab.review.following import Follower
from cracklab.review.review import LEFT_OUT, Review, Snapshot
from cracklab.review.state import Approval, Method, Origin, ReviewState, SetScale, Verdict

CONFIDENCE = {"bias": -5.12, "span_weight": 1.12, "margin_weight": 3.09, "minimum": 0.5}  # one for all models
_MEASURES = (
    *("length_px", "orientation_deg", "mean_width_px", "max_width_px", "uncertainty_px", "widest_x", "widest_y"),
    *("length_stretch", "mean_stretch", "max_stretch"),
)


class _Tag(Struct):
    number: int
    anchors: tuple[Point, ...]
    box: Box | None
    confirmed: bool
    note: str
    gauge_mm: float | None


class _Review(Struct):
    width: int
    height: int
    source: str
    detections: tuple[Detection, ...]
    model_threshold: float
    mask_threshold: float | None  # that the stored mask was made with
    threshold: float | None  # that the engineer chose
    tags: tuple[_Tag, ...]
    next_number: int
    left_out: tuple[Polygon, ...]
    targets: tuple[Polygon, ...]
    verdict: Verdict
    boxes_edited: bool
    method: int
    distortion: Distortion
    measurements: dict[str, list[Any]]


def convert_reviews(sql: sqlite3.Connection) -> None:
    """A damaged review stays as it is, and its photo says so when it is opened."""
    for photo in sql.execute("SELECT * FROM photos").fetchall():
        with suppress(PhotoError), review_rows.explaining_damage():
            _convert(sql, photo)


def _convert(sql: sqlite3.Connection, photo: sqlite3.Row) -> None:
    content = sql.execute("SELECT state FROM reviews WHERE photo = ?", (photo["id"],)).fetchone()
    # Through json, because msgspec refuses the NaN that stands for a size beyond the horizon.
    old = msgspec.convert(json.loads(content[0]), _Review) if content else None
    own, found = (
        msgspec.json.decode(photo[name] or "null", type=Scale | None) for name in ("set_scale", "found_scale")
    )
    size = (old.width, old.height) if old else None
    state = ReviewState(size, set_scale=SetScale(own, size, replaces_found=True) if own else None, found_scale=found)
    if old:
        stored = review_rows.unpack_layers(review_rows.read_tiles(sql, photo["id"]))
        review = _review(old, Snapshot(state, stored))
        review_rows.write(sql, photo["id"], review_rows.pack(review, stored))
        sql.execute("UPDATE photos SET worked_on = worked_on OR ? WHERE id = ?", (bool(old.threshold), photo["id"]))
    elif own:
        review_rows.write_state(sql, photo["id"], state)


def _review(old: _Review, stored: Snapshot) -> Review:
    fit = ConfidenceFit(**confidence_for(CONFIDENCE, (old.width, old.height)))
    confidence = None if old.source in ("", IMPORTED) else fit
    state = replace(
        stored.state,
        origin=Origin(old.source, old.detections, old.model_threshold, confidence),
        threshold=old.threshold if confidence else None,
        findings=tuple(map(_finding, old.tags)),
        next_numbers={CRACK.name: old.next_number},
        method=Method(old.method, old.distortion),
        left_out=old.left_out,
        targets=old.targets,
        boxes_edited=old.boxes_edited,
        is_assessable=old.verdict != Verdict.NOT_ASSESSABLE,
    )
    review = Review(
        Snapshot(state, stored.layers | {LEFT_OUT: fill_polygons(old.left_out, old.width, old.height).tiles})
    )
    if confidence and old.threshold != old.mask_threshold:
        review.layers().predicted.tiles = review.prediction.at(old.threshold or old.model_threshold).mask.tiles
        old.measurements.clear()
    Follower(review, CRACK).follow_prediction()
    gauges = {tag.number: tag.gauge_mm for tag in old.tags}
    findings = (
        _measured(each, old.measurements.get(each.id), gauges.get(each.number)) for each in review.state.findings
    )
    approval = Approval("", None, is_imported=old.source == IMPORTED) if old.verdict == Verdict.APPROVED else None
    review.state = replace(review.state, findings=tuple(findings), approval=approval).with_frozen_figures()
    return review


def _finding(tag: _Tag) -> Finding:
    extent = tag.box or Box.around_pixels(np.array(tag.anchors))
    return Finding(
        CRACK.name,
        CRACK.prefix,
        tag.number,
        extent,
        anchors=tag.anchors,
        set_box=tag.box,
        is_confirmed=tag.confirmed,
        note=tag.note,
    )


def _measured(finding: Finding, values: list[Any] | None, gauge_mm: float | None) -> Finding:
    """A reading spoke for the whole crack, and is taken to be from its widest point."""
    place: Position = finding.pieces[0].first_pixel if finding.pieces else finding.box.centre
    if values:
        old = dict(zip(_MEASURES, values, strict=False))
        made = msgspec.convert(measurement_from(old, 0 if gauge_mm else math.inf), Measurement)
        finding = replace(finding, pieces=tuple(replace(piece, measurement=made) for piece in finding.pieces))
        place = made.widest.place if made.widest else place
    return replace(finding, readings=(GaugeReading(gauge_mm, place, None),)) if gauge_mm else finding
