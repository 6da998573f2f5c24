"""results.json, cracks.csv and areas.csv."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from msgspec import convert, to_builtins

from cracklab.analysis import Analysis
from cracklab.exchange.annotations import AreaStatus, ExportedClass, ReviewNote
from cracklab.exchange.labelled import area_statuses, knows_cracks
from cracklab.exchange.masks import area_mask_name
from cracklab.exchange.spreadsheet_text import csv_bytes
from cracklab.files import write_file
from cracklab.labels.classes import AreaClasses, DefectClass
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.judgement import UNJUDGED
from cracklab.review.review import Review
from cracklab.review.state import Verdict

PhotoResult = dict[str, Any]
RESULTS, TABLE, AREA_TABLE = "results.json", "cracks.csv", "areas.csv"
_AREA_COLUMNS = ("area_px", "area_mm2", "severity", "action", "note", "score", "suggested", "cause", "urgency", "leads")
AREA_KEYS = ("box", "extent_px", "extent_mm", *_AREA_COLUMNS)
MARKER_KEYS = ("point", *UNJUDGED)
MEASURES = (
    "score",
    "length_px",
    "mean_width_px",
    "max_width_px",
    "length_mm",
    "mean_width_mm",
    "max_width_mm",
    "width_uncertainty_px",
    "width_uncertainty_mm",
    "width_basis",
    "orientation_deg",
    "gauge_mm",
    "note",
    *("severity", "cause", "action", "urgency", "leads"),
)


@dataclass(frozen=True)
class Outcome:
    analysis: Analysis
    verdict: str = ""
    knows_cracks: bool = True
    statuses: Mapping[str, AreaStatus] = field(default_factory=dict)  # by class name. The others are a model's

    @classmethod
    def of(cls, review: Review, flaws: tuple[str, ...], classes: AreaClasses, verdict: str = "") -> "Outcome":
        return cls(Analysis.of(review, flaws, classes), verdict, knows_cracks(review.state), area_statuses(review))


def mask_name(stem: str) -> str:
    return f"masks/{stem}.png"


def photo_result(name: str, stem: str, outcome: Outcome) -> PhotoResult:
    analysis = outcome.analysis
    marked = {area.class_name for area in analysis.areas}
    classes = (each for each in analysis.classes if each.name in marked or each.title in analysis.sparse_area_masks)

    def status(each: DefectClass) -> AreaStatus | None:
        return (
            outcome.statuses.get(each.name, AreaStatus.SUGGESTED) if each.title in analysis.sparse_area_masks else None
        )

    return {
        "path": name,
        "width": analysis.width,
        "height": analysis.height,
        "mask": mask_name(stem) if outcome.knows_cracks else None,
        "mm_per_px": analysis.mm_per_px,
        "scale": analysis.scale and {"source": analysis.scale.source, "uncertainty": analysis.scale.uncertainty},
        "totals": vars(analysis.totals),
        "model": analysis.model,
        "flaws": analysis.flaws,
        "verdict": outcome.verdict or None,
        "left_out": analysis.left_out,
        "cracks": [to_builtins(crack) | {"centrelines": analysis.centrelines[crack.id]} for crack in analysis.cracks],
        "detections": [detection._asdict() for detection in analysis.detections],
        "areas": [_described(area, analysis, AREA_KEYS) for area in analysis.areas if not area.point],
        "markers": [_described(area, analysis, MARKER_KEYS) for area in analysis.areas if area.point],
        "area_masks": {title: area_mask_name(title, stem) for title in analysis.sparse_area_masks},
        "area_classes": [to_builtins(ExportedClass.of(each)) | {"status": status(each)} for each in classes],
    }


def note_of(result: PhotoResult) -> ReviewNote:
    note = ReviewNote(result["verdict"] == Verdict.APPROVED, result["left_out"])
    areas = {each["title"]: each["status"] for each in result["area_classes"] if each["status"]}
    markers = ((each["class"], each["point"][0], each["point"][1]) for each in result["markers"])
    return note.with_areas(areas, markers, knows_cracks=bool(result["mask"])) if result["area_classes"] else note


def exported_classes(results: Iterable[PhotoResult]) -> Iterator[ExportedClass]:
    return (convert(each, ExportedClass) for result in results for each in result["area_classes"])


def write_results(folder: Path, photos: Sequence[PhotoResult], failed: Mapping[str, str]) -> None:
    results = {"photos": photos, "failed": [{"path": name, "error": error} for name, error in failed.items()]}
    write_file(folder / RESULTS, json.dumps(results).encode())
    header = ["photo", "id", "x0", "y0", "x1", "y1", *MEASURES]
    rows = ([p["path"], crack["id"], *crack["box"], *map(crack.get, MEASURES)] for p in photos for crack in p["cracks"])
    write_file(folder / TABLE, csv_bytes([header, *rows]))


def area_table(photos: Sequence[PhotoResult]) -> bytes | None:
    """With the markers. None if there is neither."""
    rows = [
        [photo["path"], each["id"], each["class"], *each.get("box", [None] * 4)]
        + [value for key in ("point", "extent_px", "extent_mm") for value in each.get(key) or (None, None)]
        + [each.get(key) for key in _AREA_COLUMNS]
        for photo in photos
        for each in (*photo["areas"], *photo["markers"])
    ]
    places = "x0", "y0", "x1", "y1", "marker_x", "marker_y", "long_px", "short_px", "long_mm", "short_mm"
    return csv_bytes([["photo", "id", "class", *places, *_AREA_COLUMNS], *rows]) if rows else None


def _described(area: MeasuredArea, analysis: Analysis, keys: Sequence[str]) -> dict[str, Any]:
    values = to_builtins(area)
    return {"id": area.id, "class": analysis.classes[area.class_name].title} | {key: values[key] for key in keys}
