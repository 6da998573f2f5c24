"""A project's surfaces as pictures, and as map.json."""

import json
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from cracklab.files import write_file
from cracklab.imaging.discovery import natural_key
from cracklab.labels.classes import CRACK, folder_name
from cracklab.output_folder import OutputFolder
from cracklab.project.visits import first_date
from cracklab.report.job import ExportJob
from cracklab.report.legend import with_legend
from cracklab.report.map_defects import defect_entries
from cracklab.report.method import unreported
from cracklab.report.pictures import ANNOTATED_PX, jpeg
from cracklab.report.surface import ReportedSurface
from cracklab.report.surface_pictures import annotated
from cracklab.surfaces.layout import Surface

FORM, INDEX = "map", "map.json"
LONGEST_FOLDER_BYTES = 200


class _Visit(NamedTuple):
    surface: Surface  # with the photos of this visit
    entry: dict[str, object]


def write_map(job: ExportJob, folder: Path) -> None:
    """Of all visits up to the job's own."""
    with OutputFolder(folder, FORM, job.project.export_mark).replacing() as staging:
        list(job.each(lambda reviewed: None))  # it tells of the photos that fail
        by_name = defaultdict[str, list[_Visit]](list)
        days = [own.visit or first_date(own.project).isoformat() for own in job.visits]
        folders = folder_names(sorted((each.name for each in job.inventory.layout.surfaces), key=natural_key))
        for own, day in zip(job.visits, days, strict=True):
            for shown, elevation in own.elevations():
                picture, zoom = annotated(shown, elevation, own.details, ANNOTATED_PX)
                remark = "? not reviewed" * (not all(map(shown.is_reviewed, shown.cracks)))
                picture = with_legend(picture, own, shown.cracks, shown.areas, remark, has_new=bool(shown.new_lines))
                write_file(staging / (file := f"{folders[shown.surface.name]}/{day}.jpg"), jpeg(picture, 90))
                by_name[shown.surface.name].append(_Visit(shown.surface, _visit(own, shown, day, file, zoom)))
        placed, by_photo = defaultdict[int, list[object]](list), defaultdict[int, list[object]](list)
        for defect, entry in defect_entries(job):
            if defect.surface_id is None:
                by_photo[defect.seen_in[0].photo_id].append(entry)
            else:
                placed[defect.surface_id].append(entry)
        in_order = (by_name[name] for name in folders if name in by_name)
        surfaces = [_surface(job, visits, placed[visits[0].surface.id], by_photo) for visits in in_order]
        alone = [
            {"path": record.name, "visit": day, "reason": own.why_alone(record.id), "defects": by_photo[record.id]}
            for own, day in zip(job.visits, days, strict=True)
            for record in own.written
            if not own.surface_of(record.id)
        ]
        reasons = (pair for own in job.visits for pair in unreported(own, later_too=own is job).items())
        left_out = [{"path": name, "reason": reason} for name, reason in reasons]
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


def _visit(job: ExportJob, shown: ReportedSurface, day: str, picture: str, zoom: float) -> dict[str, object]:
    visit: dict[str, object] = {"date": day, "picture": picture, "picture_scale": zoom}
    visit |= {"length_px": shown.totals.length_px, "length_mm": shown.totals.length_mm}
    if job.inventory.earlier:
        cracks = [each for each in shown.changes if each.change.class_name == CRACK.name]
        visit["compared_length_px"] = round(float(sum(each.change.compared_px for each in cracks)), 1)
        visit["new_length_px"] = round(float(sum(each.new_px for each in cracks)), 1)
    return visit | {"gaps": [gap.round(1).tolist() for gap in shown.gaps]}


def _surface(
    job: ExportJob, visits: Sequence[_Visit], defects: list[object], by_photo: Mapping[int, list[object]]
) -> dict[str, object]:
    surface, scale = visits[-1].surface, visits[-1].surface.scale
    photos = [(each, visit.entry["date"]) for visit in visits for each in visit.surface.photos]
    return {
        "name": surface.name,
        "size": surface.size,
        "mm_per_px": scale and scale.mm_per_px,
        "scale": scale and {"source": scale.source, "uncertainty": scale.uncertainty},
        "photos": [
            {"path": job.photos[each.picture_id].name, "visit": day, "to_surface": each.to_surface}
            for each, day in photos
        ],
        "visits": [visit.entry for visit in visits],
        "defects": defects,
        "off_surface": [entry for each, _ in photos for entry in by_photo.get(each.picture_id, ())],
        "gaps": visits[-1].entry["gaps"],
    }
