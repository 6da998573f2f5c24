"""Exporting a project, in any format."""

import importlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from cracklab.defects.open_points import open_points_text
from cracklab.errors import CrackLabError, ProjectError
from cracklab.exchange import coco, cvat, labelme, masks, review_notes, voc, yolo
from cracklab.exchange.annotations import ExportedClass, ReviewNote
from cracklab.exchange.labelled import Labelled, Writer
from cracklab.formats import Format
from cracklab.imaging.copies import copy_photo
from cracklab.imaging.discovery import output_stems
from cracklab.imaging.names import PHOTO_SUFFIXES
from cracklab.labels.classes import CRACK
from cracklab.output_folder import OutputFolder
from cracklab.project.records import PhotoRecord
from cracklab.project.store import Project
from cracklab.report import map as surface_map
from cracklab.report.changes import changes_note
from cracklab.report.job import ExportJob, ReviewedPhoto, has_results, is_approved, lacks_crack_search
from cracklab.report.method import counting_note, lost_note, visit_note
from cracklab.wording import counted, listed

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
REPORT_MODULES = {Format.DOCX: "word", Format.XLSX: "register", Format.CSV: "register", Format.ANNOTATED: "pictures"}


def exportable(project: Project, *, approved_only: bool, visit: str | None = None) -> list[PhotoRecord]:
    """Of one visit, or else of all. A report takes only the latest visit among its photos."""
    shown = [record for record in project.photos() if has_results(record) and visit in (None, record.visit)]
    records = [record for record in shown if is_approved(record) or not approved_only]
    if not records:
        whose = f"the visit of {visit}" if visit else project.name
        raise CrackLabError(f"no photo of {whose} has been {'approved' if approved_only else 'analysed'} yet")
    return records


def export(job: ExportJob, form: Format, out: Path) -> str:
    """Says what it wrote. If it fails or is cancelled, it leaves nothing."""
    if out.exists() and out.is_file() != form.is_file:
        raise CrackLabError(
            f"{out} is a {'file' if out.is_file() else 'folder'}, which the format {form} does not write"
        )
    writer = LABEL_WRITERS.get(form)
    _check_apart(job.project, out, writer)
    if writer:
        remark = _write_labels(job, writer, form, out)
        return _summary(job.written, out, remark)
    module = importlib.import_module(f"cracklab.report.{REPORT_MODULES.get(form, form)}")
    job.count_defects()
    getattr(module, f"write_{form}")(job, out)
    summary = _reported(job, job.written, out, visit_note(job) if job.visit else "")
    if form in (Format.PDF, Format.DOCX) and job.open_points:
        summary += f"\nIt is marked as a draft. {open_points_text(job.open_points)}"
    return summary


def preview(job: ExportJob, out: Path) -> None:
    """The PDF's pages as `out/page-001.png` and so on. No photo is marked as reported.

    To be quick, it shortens the elevations, the pictures of changes, the photos and the register to their first few,
    and says so on the pages. The chapters before those are complete.
    """
    from cracklab.report.pdf import write_preview

    job.count_defects()
    write_preview(job, out)


def check_map_folder(project: Project, out: Path) -> None:
    """Before the photos are analysed, which may take hours."""
    _check_apart(project, out)
    output = OutputFolder(out, surface_map.FORM, project.export_mark)
    output.check([surface_map.INDEX, *output.own_files()])


def export_map(job: ExportJob, out: Path) -> str:
    """As `export`, for a folder that has passed `check_map_folder`."""
    job.count_defects()
    surface_map.write_map(job, out)
    for own in job.visits[:-1]:
        for record in own.records:
            own.on_photo(record, own.failed.get(record.name, ""))
    visits = f"Visits: {listed([own.visit for own in job.visits])}. The latest follows." * (len(job.visits) > 1)
    return _reported(job, [record for own in job.visits for record in own.written], out, visits)


def _check_apart(project: Project, out: Path, writer: Writer | None = None) -> None:
    resolved, paths = out.resolve(), [record.path for record in project.photos()] + [project.database.path]
    if any(
        resolved in (path, path.parent) or (writer and path.is_relative_to(resolved / writer.images)) for path in paths
    ):
        raise CrackLabError(f"{out} holds the project's own photos or files. Export to another place")


def _reported(job: ExportJob, written: Sequence[PhotoRecord], out: Path, about: str) -> str:
    with suppress(ProjectError):  # a read-only project cannot be renumbered either
        job.project.mark_reported([record.id for record in written])
    lines = about, counting_note(job) * bool(job.surfaces), changes_note(job.changes.values()), lost_note(job)
    return _summary(written, out, "".join(f"\n{line}" for line in lines if line))


def _summary(written: Sequence[PhotoRecord], out: Path, remark: str) -> str:
    if count := sum(map(lacks_crack_search, written)):
        remark += f"\nNobody has looked for cracks in {counted(count, 'photo')}, so do not take them for crack-free."
    unapproved = sum(not is_approved(record) for record in written)
    return f"Wrote {counted(len(written), 'photo')} ({unapproved:,} not approved) to {out}{remark}"


def _write_labels(job: ExportJob, writer: Writer, form: Format, folder: Path) -> str:
    """Returns a line about GPS tags, if there were any."""
    stems, output = (
        output_stems(record.name for record in job.records),
        OutputFolder(folder, form, job.project.export_mark),
    )
    notes, without_gps = dict[str, ReviewNote](), list[bool]()
    classes = job.classes if all(map(lacks_crack_search, job.records)) else (CRACK, *job.classes)

    def write(reviewed: ReviewedPhoto) -> object:
        stem, state = stems[reviewed.record.name], reviewed.review.state
        copy = copy_photo(reviewed.record.path, staging / writer.images / stem, keep_gps=job.keep_gps)
        image = copy.path.relative_to(staging / writer.images).as_posix()
        output.check([f"{writer.images}/{image}"])  # now, and not only after all the others have been copied
        photo = Labelled(stem, image, reviewed.review, classes)
        notes[image] = ReviewNote(state.approval is not None, state.left_out)
        if job.classes:
            markers = () if writer.has_points else ((title, *point) for title, _, point in photo.markers)
            areas = {each.title: status for each, status in photo.areas.items()}
            notes[image] = notes[image].with_areas(areas, markers, knows_cracks=photo.knows_cracks)
        without_gps.append(copy.had_place)
        return writer.write_one(staging, photo)

    with output.replacing() as staging:
        writer.finish(staging, list(job.each(write)))
        exported = [ExportedClass.of(each) for each in job.classes]
        review_notes.write(staging / review_notes.file_name(form), writer.labels, dict(sorted(notes.items())), exported)
        copies = {
            Path(name).with_suffix("") for name in output.own_files() if Path(name).suffix.lower() in PHOTO_SUFFIXES
        }
        for name, cause in job.failed.items():
            if Path(writer.images, stems[name]) in copies:  # it may be the last one
                raise CrackLabError(f"this would remove the earlier copy of {name}, and {cause}. Choose another folder")
    return f"\nLeft out the GPS tags of {counted(sum(without_gps), 'photo')}." * any(without_gps)
