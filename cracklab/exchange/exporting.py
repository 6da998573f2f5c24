"""Writing a project's labels as a folder that `train` and `import` read back."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import cv2

from cracklab.errors import CrackLabError, PhotoError
from cracklab.exchange.masks import write_mask
from cracklab.exchange.yolo import write_boxes
from cracklab.files import replacing, write_file
from cracklab.imaging.discovery import EXPORT_MARKER, output_stems
from cracklab.imaging.photo import is_plain_file
from cracklab.labels.marks import Verdict
from cracklab.project.records import PhotoRecord
from cracklab.project.reviewing import open_document, open_linked_photo
from cracklab.project.store import Project
from cracklab.wording import counted


def exportable(project: Project, *, approved_only: bool) -> list[PhotoRecord]:
    """A photo that is not assessable is left out: its empty mask would pass for sound concrete."""
    shown = [r for r in project.photos() if (r.source or r.cracks) and r.verdict != Verdict.NOT_ASSESSABLE]
    records = [record for record in shown if record.verdict == Verdict.APPROVED or not approved_only]
    if not records:
        raise CrackLabError(f"no photo of {project.name} has been {'approved' if approved_only else 'analysed'} yet")
    return records


def export_summary(written: list[PhotoRecord], folder: Path) -> str:
    unapproved = sum(record.verdict != Verdict.APPROVED for record in written)
    return f"Wrote {counted(len(written), 'photo')} ({unapproved:,} not approved) to {folder}"


def export_masks(project: Project, records: list[PhotoRecord], folder: Path) -> Iterator[tuple[PhotoRecord, str]]:
    """Writes images/ and masks/, and labels/ for boxes that somebody set. Yields each photo with its error, if any."""
    resolved = folder.resolve()
    if any(record.path.is_relative_to(resolved / "images") or record.path.parent == resolved for record in records):
        raise CrackLabError(f"{folder} holds the project's own photos. Export to another folder")
    if not folder.exists() or not any(folder.iterdir()):  # a folder with other things in it is not ours to mark
        write_file(folder / EXPORT_MARKER, b"")
    stems = output_stems(record.name for record in records)
    for record in records:
        try:
            _export_one(project, record, folder, stems[record.name])
        except PhotoError as error:
            yield record, str(error)
        else:
            yield record, ""


def _export_one(project: Project, record: PhotoRecord, folder: Path, stem: str) -> None:
    photo = open_linked_photo(record)
    review = open_document(project, record, photo).review
    if record.source and not review.prediction.source:
        raise PhotoError("the file has changed since it was analysed")
    if is_plain_file(record.path):
        with replacing(folder / "images" / f"{stem}{record.path.suffix}") as temporary:
            shutil.copyfile(record.path, temporary)
    else:  # so that a program that ignores EXIF rotation still lays the mask on the right pixels
        upright = cv2.imencode(".png", cv2.cvtColor(photo.read_all(), cv2.COLOR_RGB2BGR))[1]
        write_file(folder / "images" / f"{stem}.png", upright.tobytes())
    write_mask(folder / "masks" / f"{stem}.png", review.mask)
    box_file = folder / "labels" / f"{stem}.txt"
    if boxes := [crack.tag.box for crack in review.cracks.values() if crack.tag.box]:
        write_boxes(box_file, boxes, photo.width, photo.height)
    else:
        box_file.unlink(missing_ok=True)  # left by an earlier export
