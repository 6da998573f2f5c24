"""Exporting a project, in any format."""

import importlib
import shutil
from pathlib import Path

from cracklab.errors import CrackLabError
from cracklab.exchange import coco, cvat, labelme, masks, voc, yolo
from cracklab.exchange.labelled import Labelled, Writer
from cracklab.files import staged_folder, write_file
from cracklab.formats import Format
from cracklab.imaging.discovery import EXPORT_MARKER, output_stems
from cracklab.imaging.photo import is_plain_file, upright_png
from cracklab.labels.marks import Verdict
from cracklab.project.records import PhotoRecord
from cracklab.project.store import Project
from cracklab.report.survey import Sheet, Survey
from cracklab.wording import counted

LABEL_WRITERS = {
    Format.MASKS: masks.WRITER,
    Format.COCO: coco.WRITER,
    Format.YOLO: yolo.POLYGON_WRITER,
    Format.YOLO_BOXES: yolo.BOX_WRITER,
    Format.VOC: voc.WRITER,
    Format.LABELME: labelme.WRITER,
    Format.CVAT: cvat.WRITER,
}
# By name, because each imports a large library that the others do not need.
REPORT_MODULES = {Format.XLSX: "register", Format.CSV: "register", Format.ANNOTATED: "pictures"}


def exportable(project: Project, *, approved_only: bool) -> list[PhotoRecord]:
    """A photo that is not assessable is left out: its empty mask would pass for sound concrete."""
    shown = [r for r in project.photos() if (r.source or r.cracks) and r.verdict != Verdict.NOT_ASSESSABLE]
    records = [record for record in shown if record.verdict == Verdict.APPROVED or not approved_only]
    if not records:
        raise CrackLabError(f"no photo of {project.name} has been {'approved' if approved_only else 'analysed'} yet")
    return records


def export(survey: Survey, form: Format, out: Path) -> str:
    """Says what it wrote. If it fails or is cancelled, it leaves nothing."""
    if out.exists() and out.is_file() != form.is_file:
        raise CrackLabError(
            f"{out} is a {'file' if out.is_file() else 'folder'}, which the format {form} does not write"
        )
    resolved, writer = out.resolve(), LABEL_WRITERS.get(form)
    paths = [record.path for record in survey.project.photos()] + [survey.project.database.path]
    if any(
        resolved in (path, path.parent) or (writer and path.is_relative_to(resolved / writer.images)) for path in paths
    ):
        raise CrackLabError(f"{out} holds the project's own photos or files. Export to another place")
    is_new_folder = not (form.is_file or (out.exists() and any(out.iterdir())))
    if writer:
        _write_labels(survey, writer, out)
    else:
        module = importlib.import_module(f"cracklab.report.{REPORT_MODULES.get(form, form)}")
        getattr(module, f"write_{form}")(survey, out)
    if is_new_folder:  # a folder with other things in it is not ours to mark
        write_file(out / EXPORT_MARKER, b"")
    written = [record for record in survey.records if record.name not in survey.left_out]
    unapproved = sum(record.verdict != Verdict.APPROVED for record in written)
    return f"Wrote {counted(len(written), 'photo')} ({unapproved:,} not approved) to {out}"


def _write_labels(survey: Survey, writer: Writer, folder: Path) -> None:
    stems = output_stems(record.name for record in survey.records)

    def write(sheet: Sheet) -> object:
        path, stem = sheet.record.path, stems[sheet.record.name]
        # Upright, so that a program that ignores EXIF rotation still lays the labels on the right pixels.
        image = stem + (path.suffix if (is_plain := is_plain_file(path)) else ".png")
        (target := staging / writer.images / image).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, target) if is_plain else upright_png(path, target)
        return writer.write_one(staging, Labelled(stem, image, sheet.document.review))

    with staged_folder(folder) as staging:
        writer.finish(staging, list(survey.each(write)))
