"""results.json and cracks.csv."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import to_builtins

from cracklab.analysis import Analysis
from cracklab.exchange.spreadsheet_text import csv_bytes
from cracklab.files import write_file

PhotoResult = dict[str, Any]
RESULTS, TABLE = "results.json", "cracks.csv"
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
)


def photo_result(name: str, mask_name: str, analysis: Analysis, verdict: str) -> PhotoResult:
    return {
        "path": name,
        "width": analysis.width,
        "height": analysis.height,
        "mask": mask_name,
        "mm_per_px": analysis.mm_per_px,
        "scale": analysis.scale and {"source": analysis.scale.source, "uncertainty": analysis.scale.uncertainty},
        "totals": vars(analysis.totals),
        "model": analysis.model,
        "flaws": analysis.flaws,
        "verdict": verdict or None,
        "left_out": analysis.left_out,
        "cracks": [to_builtins(crack) | {"centrelines": analysis.centrelines[crack.id]} for crack in analysis.cracks],
        "detections": [detection._asdict() for detection in analysis.detections],
    }


def write_results(folder: Path, photos: Sequence[PhotoResult], failed: Mapping[str, str]) -> None:
    results = {"photos": photos, "failed": [{"path": name, "error": error} for name, error in failed.items()]}
    write_file(folder / RESULTS, json.dumps(results).encode())
    header = ["photo", "id", "x0", "y0", "x1", "y1", *MEASURES]
    rows = ([p["path"], crack["id"], *crack["box"], *map(crack.get, MEASURES)] for p in photos for crack in p["cracks"])
    write_file(folder / TABLE, csv_bytes([header, *rows]))
