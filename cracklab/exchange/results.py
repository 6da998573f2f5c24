"""results.json and cracks.csv."""

import csv
import io
import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from cracklab.analysis import Analysis
from cracklab.files import write_file

PhotoResult = dict[str, Any]
MEASURES = ("score", "length_px", "mean_width_px", "max_width_px", "length_mm", "mean_width_mm", "max_width_mm")


def photo_result(name: str, mask_name: str, analysis: Analysis, verdict: str) -> PhotoResult:
    return {
        "path": name,
        "width": analysis.width,
        "height": analysis.height,
        "mask": mask_name,
        "mm_per_px": analysis.mm_per_px,
        "model": analysis.model,
        "flaws": analysis.flaws,
        "verdict": verdict or None,
        "cracks": [asdict(crack) for crack in analysis.cracks],
        "detections": [detection._asdict() for detection in analysis.detections],
    }


def write_results(folder: Path, photos: Sequence[PhotoResult], failed: Mapping[str, str]) -> None:
    results = {"photos": photos, "failed": [{"path": name, "error": error} for name, error in failed.items()]}
    write_file(folder / "results.json", json.dumps(results).encode())
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(["photo", "id", "x0", "y0", "x1", "y1", *MEASURES, "note"])
    writer.writerows(
        [_as_text(photo["path"]), crack["id"], *crack["box"], *map(crack.get, MEASURES), _as_text(crack["note"])]
        for photo in photos
        for crack in photo["cracks"]
    )
    write_file(folder / "cracks.csv", table.getvalue().encode("utf-8-sig"))  # Excel needs the mark to read UTF-8


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell
