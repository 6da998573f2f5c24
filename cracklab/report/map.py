"""A project's surfaces as pictures, and as map.json."""

import json
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from itertools import chain, count
from pathlib import Path

from cracklab.defects.inventory import Defect
from cracklab.files import write_file
from cracklab.labels.classes import folder_name
from cracklab.output_folder import OutputFolder
from cracklab.report.job import ExportJob
from cracklab.report.legend import with_legend
from cracklab.report.method import unreported
from cracklab.report.pictures import ANNOTATED_PX, jpeg
from cracklab.report.surface import ReportedSurface, place_of
from cracklab.report.surface_pictures import annotated
from cracklab.review.figures import MeasuredCrack

FORM, INDEX = "map", "map.json"
LONGEST_FOLDER_BYTES = 200
CRACK_KEYS = (
    *("length_px", "mean_width_px", "max_width_px", "width_uncertainty_px"),
    *("length_mm", "mean_width_mm", "max_width_mm", "width_uncertainty_mm", "gauge_mm", "width_mm", "pieces", "note"),
)
AREA_KEYS = ("area_px", "extent_px", "area_mm2", "extent_mm", "severity", "action", "note", "suggested")


def write_map(job: ExportJob, folder: Path) -> None:
    with OutputFolder(folder, FORM, job.project.folder).replacing() as staging:
        list(job.each(lambda reviewed: None))  # it tells of the photos that fail
        surfaces, day = [], _visit_date(job)
        folders = folder_names(shown.surface.name for shown in job.surfaces)
        for shown, elevation in job.elevations():
            picture, zoom = annotated(shown, elevation, job.details, ANNOTATED_PX)
            file = f"{folders[shown.surface.name]}/{day}.jpg"
            remark = "? not reviewed" * (not all(map(shown.is_reviewed, shown.cracks)))
            write_file(staging / file, jpeg(with_legend(picture, job, shown.cracks, shown.areas, remark), 90))
            surfaces.append(_surface(job, shown, day, file, zoom))
        on_no_surface = defaultdict[int, list[object]](list)
        for defect in job.inventory.on(None):
            on_no_surface[defect.seen_in[0].photo_id].append(_defect(job, defect))
        alone = [
            {"path": record.name, "reason": job.why_alone(record.id), "defects": on_no_surface[record.id]}
            for record in job.written
            if not job.surface_of(record.id)
        ]
        left_out = [{"path": name, "reason": reason} for name, reason in unreported(job).items()]
        content = {"surfaces": surfaces, "alone": alone, "not_reported": left_out}
        write_file(staging / INDEX, json.dumps(content, ensure_ascii=False, indent=1).encode())


def folder_names(names: Iterable[str]) -> dict[str, str]:
    """No two are alike on any file system, and none is that of the index."""
    folders, taken = {}, {INDEX}
    for name in names:
        plain = unicodedata.normalize("NFC", name).encode()[:LONGEST_FOLDER_BYTES].decode(errors="ignore")
        choices = chain([folder_name(plain)], (f"{folder_name(plain)} ({number})" for number in count(2)))
        folders[name] = next(each for each in choices if each.casefold() not in taken)
        taken.add(folders[name].casefold())
    return folders


def _visit_date(job: ExportJob) -> str:
    with suppress(ValueError):
        return date.fromisoformat(job.details.texts.get("Inspection date", "").strip()).isoformat()
    return date.fromtimestamp(max(0, min(record.taken for record in job.written))).isoformat()


def _surface(job: ExportJob, shown: ReportedSurface, day: str, picture: str, zoom: float) -> dict[str, object]:
    surface, scale, totals = shown.surface, shown.surface.scale, shown.totals
    visit = {"date": day, "picture": picture, "picture_scale": zoom}
    return {
        "name": surface.name,
        "size": surface.size,
        "mm_per_px": scale and scale.mm_per_px,
        "scale": scale and {"source": scale.source, "uncertainty": scale.uncertainty},
        "photos": [
            {"path": job.by_id[each.picture_id].name, "visit": day, "to_surface": each.to_surface}
            for each in surface.photos
        ],
        "visits": [visit | {"length_px": totals.length_px, "length_mm": totals.length_mm}],
        "defects": [_defect(job, defect) for defect in shown.defects],
        "off_surface": [_defect(job, defect) for defect in shown.off_surface],
        "gaps": [gap.round(1).tolist() for gap in shown.gaps],
    }


def _defect(job: ExportJob, defect: Defect) -> dict[str, object]:
    figures = defect.figures
    return {
        "id": defect.id,
        "class": job.all_classes[defect.class_name].title,
        "change": None,
        "seen_in": [{"photo": job.by_id[photo_id].name, "finding": finding} for photo_id, finding in defect.seen_in],
        "reviewed": defect.is_reviewed,
        "box": figures.box,
        "place": [round(each, 1) for each in place_of(figures)],
    } | {key: getattr(figures, key) for key in (CRACK_KEYS if isinstance(figures, MeasuredCrack) else AREA_KEYS)}
