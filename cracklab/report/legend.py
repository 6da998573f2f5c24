"""The strip below an annotated photo that says what its colours mean. It is typeset, as titles may be in any script."""

import json
import tempfile
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.report.job import ExportJob, ReviewedPhoto, lacks_crack_search
from cracklab.report.typesetting import typeset

PAGE_INCHES, WIDEST_PX = 8, 4096


def with_legend(picture: Array, job: ExportJob, reviewed: ReviewedPhoto) -> Array:
    table, analysis = job.details.table, reviewed.analysis
    widths = {crack.width_class(table) for crack in analysis.cracks}
    titles = {index: table.title(index, job.details.unit) for index in range(len(table.labels))} | {None: "no width"}
    shown = {area.class_name for area in analysis.areas}
    content = {
        "areas": [(each.colour, f"{each.prefix}: {each.title}") for each in job.classes if each.name in shown],
        "cracks": [(table.colour(index), f"C: crack, {title}") for index, title in titles.items() if index in widths],
        "markers": any(area.point for area in analysis.areas),
        "suggestions": any(area.suggested for area in analysis.areas),
        "remark": "Cracks were not analysed in this photo." * lacks_crack_search(reviewed.record),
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
