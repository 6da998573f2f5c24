"""The strip below an annotated picture that says what its colours mean. It is typeset, so any script works."""

import json
import tempfile
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.report.drawing import NEW_HEX
from cracklab.report.job import ExportJob
from cracklab.report.typesetting import typeset
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import MeasuredCrack

PAGE_INCHES, WIDEST_PX = 8, 4096


def with_legend(
    picture: Array,
    job: ExportJob,
    cracks: Sequence[MeasuredCrack],
    areas: Sequence[MeasuredArea],
    remark: str = "",
    *,
    prefixes: bool = False,
    has_new: bool = False,
) -> Array:
    """`prefixes` adds the letters that findings' ids start with."""
    table, shown = job.details.table, {area.class_name for area in areas}
    widths = {crack.width_class(table) for crack in cracks}
    titles = {index: table.title(index, job.details.unit) for index in range(len(table.labels))} | {
        None: "no scale or no width"
    }
    content = {
        "areas": [
            (each.colour, f"{each.prefix}: " * prefixes + each.title) for each in job.classes if each.name in shown
        ],
        "cracks": [
            (table.colour(i), "C: " * prefixes + f"crack, {title}") for i, title in titles.items() if i in widths
        ]
        + [(NEW_HEX, "new since the visit before")] * has_new,
        "markers": any(area.point for area in areas),
        "suggestions": any(area.suggested for area in areas),
        "remark": remark,
        "visit": job.visit,
    }
    if not any(content.values()):
        return picture
    strip, width = _strip(json.dumps(content), min(picture.shape[1], WIDEST_PX)), picture.shape[1]
    return np.vstack([picture, cv2.resize(strip, (width, max(1, round(len(strip) * width / strip.shape[1]))))])


@lru_cache(maxsize=16)
def _strip(content: str, width_px: int) -> Array:
    with tempfile.TemporaryDirectory() as folder:
        png = typeset("legend.typ", json.loads(content), Path(folder), ppi=width_px / PAGE_INCHES)
    return np.asarray(cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_COLOR))[..., ::-1].copy()
