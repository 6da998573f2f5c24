"""The whole report in order. The PDF and the Word file are both set from this."""

import base64
from collections import Counter
from datetime import date
from pathlib import Path

from PIL import Image

from cracklab.defects.open_points import open_points_text
from cracklab.project.details import FIELDS, FIRM_FIELDS
from cracklab.report.document.appendix import method
from cracklab.report.document.blocks import Block, Contents, Cover, Figure, Picture, Report, Table
from cracklab.report.document.changes import changes
from cracklab.report.document.elevations import elevations
from cracklab.report.document.material import Material
from cracklab.report.document.photos import photos
from cracklab.report.document.phrases import shortened
from cracklab.report.document.register import register
from cracklab.report.document.summary import summary
from cracklab.report.document.works import quantities, recommendations
from cracklab.report.job import ExportJob

CHAPTERS = summary, recommendations, quantities, elevations, changes, photos, register, method
LOGO_MM, FOOTER_CHARACTERS = 22, 45
DRAFT = "DRAFT: not for issue"
PREVIEW = "Preview: only the first elevations, photos and rows of the register"


def describe(job: ExportJob, folder: Path, *, is_preview: bool = False) -> Report:
    """It writes the pictures into `folder`."""
    material, texts = Material(job, folder, is_preview), job.details.texts
    cover = _cover(job, folder)
    blocks: list[Block] = [cover, Contents("Contents"), *(each for chapter in CHAPTERS for each in chapter(material))]
    counts = Counter[str]()
    for caption in (each.caption for each in blocks if isinstance(each, Table | Figure) and each.caption):
        counts[caption.kind] += 1
        caption.number = counts[caption.kind]
    footer = cover.title, texts.get("Reference"), f"visit of {job.visit}" if job.visit else date.today().isoformat()
    return Report(
        f"{cover.kind}: {cover.title}",
        texts.get("Firm") or texts.get("Inspector", ""),
        " · ".join(shortened(" ".join(each.split()), FOOTER_CHARACTERS) for each in footer if each),
        " · ".join([DRAFT] * bool(job.open_points) + [PREVIEW] * is_preview),
        blocks,
    )


def _cover(job: ExportJob, folder: Path) -> Cover:
    texts = job.details.texts
    names = (name for name in dict.fromkeys([*FIELDS, *texts]) if name not in ("Structure", *FIRM_FIELDS))
    return Cover(
        _logo(job.details.logo, folder / "logo.png") if job.details.logo else None,
        [texts[name] for name in FIRM_FIELDS if texts.get(name)],
        "Inspection report" if job.classes else "Crack inspection report",
        texts.get("Structure") or job.project.name,
        [*((name, texts[name]) for name in names if texts.get(name)), ("Report date", date.today().isoformat())],
        f"Draft. {open_points_text(job.open_points)}" * bool(job.open_points),
    )


def _logo(encoded: str, path: Path) -> Picture:
    path.write_bytes(base64.b64decode(encoded))
    with Image.open(path) as logo:
        return Picture(path.name, logo.size, LOGO_MM, "Logo")
