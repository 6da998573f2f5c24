"""What the chapters are written from: one pass over the photos, which draws the pictures that need their pixels."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from itertools import chain, count, islice, zip_longest
from pathlib import Path

from cracklab.arrays import Array
from cracklab.defects.inventory import Defect, Seen
from cracklab.imaging.photo import MAX_IN_MEMORY_PX, camera_time, read_small
from cracklab.imaging.pyramid import Photo
from cracklab.measure.units import Unit
from cracklab.project.records import PhotoRecord
from cracklab.report.document.blocks import Picture, Words
from cracklab.report.document.phrases import capital
from cracklab.report.job import ExportJob, ReviewedPhoto
from cracklab.report.pictures import area_close_up, close_up, jpeg, overview
from cracklab.report.quantities import worst_first
from cracklab.report.repairs import defects_by_element
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import MeasuredCrack, Totals, widest_first
from cracklab.review.judgement import Severity, most_pressing_first
from cracklab.review.state import Approval

OVERVIEW_PX, OVERVIEW_QUALITY = 1200, 76
CLOSE_UPS = 2  # for each photo
LEADING = 4  # where the engineer has chosen none
PREVIEWED = 4  # photos, and pictures of each other kind


@dataclass(frozen=True)
class Drawn:
    file: str
    size_px: tuple[int, int]

    def picture(self, most_height_mm: float, alt: str, label: Words = "") -> Picture:
        return Picture(self.file, self.size_px, most_height_mm, alt, label)


@dataclass(frozen=True)
class Plate:
    """What a report needs of one photo."""

    record: PhotoRecord
    taken: datetime | None  # by the camera's own word
    caption: str
    approval: Approval | None
    totals: Totals
    findings: Sequence[MeasuredCrack | MeasuredArea]
    unreviewed: set[str]
    shown: Sequence[Defect]  # beside it, in close-up
    overview: Drawn | None  # a preview draws only the first few
    close_ups: dict[str, Drawn]  # by the id of the defect


@dataclass
class Material:
    job: ExportJob
    folder: Path  # for the pictures
    is_preview: bool
    plates: list[Plate] = field(init=False)  # in the order of their numbers

    def __post_init__(self) -> None:
        self._files, written = count(1), {record.id for record in self.job.written}
        self._leading = _leading([each for each in self.job.inventory.defects if each.seen_in[0].photo_id in written])
        self._previewed = {record.id for record in self.job.in_order()[:PREVIEWED]}
        self.plates = list(self.job.each(self._plate))

    @property
    def unit(self) -> Unit:
        return self.job.details.unit

    @cached_property
    def numbers(self) -> dict[int, int]:
        """Of the photos, by their ids."""
        return {plate.record.id: number for number, plate in enumerate(self.plates, 1)}

    @cached_property
    def by_element(self) -> dict[str, list[Defect]]:
        return defects_by_element(self.job)

    @cached_property
    def defects(self) -> list[Defect]:
        return list(chain(*self.by_element.values()))

    @cached_property
    def leading(self) -> list[Defect]:
        return [each for each in self._leading if each.seen_in[0].photo_id in self.numbers]

    def number_of(self, defect: Defect) -> int:
        """Of the photo that shows it best."""
        return self.numbers[defect.seen_in[0].photo_id]

    def plate_of(self, defect: Defect) -> Plate:
        return self.plates[self.number_of(defect) - 1]

    def class_title(self, defect: Defect) -> str:
        return capital(self.job.all_classes[defect.class_name].title)

    def saved(self, rgb: Array, quality: int = 80) -> Drawn:
        (self.folder / (file := f"{next(self._files)}.jpg")).write_bytes(jpeg(rgb, quality))
        return Drawn(file, (rgb.shape[1], rgb.shape[0]))

    def _plate(self, reviewed: ReviewedPhoto) -> Plate:
        job, record, findings = self.job, reviewed.record, reviewed.findings
        defects = {item: defect for item in findings if (defect := job.defect_of(record, item))}
        is_drawn = not self.is_preview or record.id in self._previewed
        best = [defect for item, defect in defects.items() if defect.seen_in[0] == Seen(record.id, item)]
        shown = list(islice(_ranked(best), CLOSE_UPS * is_drawn))
        wanted = {e.id: e.seen_in[0].finding for e in (*shown, *self._leading) if e.seen_in[0].photo_id == record.id}

        def drawn(finding: MeasuredCrack | MeasuredArea) -> Drawn:
            if isinstance(finding, MeasuredCrack):
                return self.saved(close_up(reviewed, job.details, finding))
            return self.saved(area_close_up(reviewed, job.details, finding))

        def whole() -> Drawn:
            bounds, names = reviewed.review.bounds, {item: defect.id for item, defect in defects.items()}
            is_reducible = not wanted and bounds.span > OVERVIEW_PX and bounds.width * bounds.height <= MAX_IN_MEMORY_PX
            small = Photo(read_small(record.path, OVERVIEW_PX)) if is_reducible else None
            return self.saved(overview(reviewed, job.details, OVERVIEW_PX, names, small), OVERVIEW_QUALITY)

        return Plate(
            record,
            camera_time(record.path),
            reviewed.state.caption,
            reviewed.state.approval,
            reviewed.figures.totals,
            list(findings.values()),
            {crack.id for crack in reviewed.figures.cracks if not reviewed.is_reviewed(crack)},
            shown,
            whole() if is_drawn else None,
            {name: drawn(findings[item]) for name, item in wanted.items()},
        )


def _leading(defects: Sequence[Defect]) -> list[Defect]:
    if chosen := [each for each in defects if each.figures.leads]:
        return sorted(chosen, key=lambda each: most_pressing_first(each.figures))
    found: list[Defect] = []
    for defect in _ranked(defects):  # a single photo fills the page only if the engineer's judgement says so
        is_repeat = any(each.seen_in[0].photo_id == defect.seen_in[0].photo_id for each in found)
        is_suggested = isinstance(defect.figures, MeasuredArea) and defect.figures.suggested
        if len(found) < LEADING and not is_suggested and (_is_pressing(defect) or not is_repeat):
            found.append(defect)
    return found


def _ranked(defects: Iterable[Defect]) -> list[Defect]:
    """What the engineer has found pressing, and then the widest cracks and the largest areas by turns."""
    cracks, areas = [], []
    for defect in defects:
        if isinstance(defect.figures, MeasuredCrack):
            cracks.append((widest_first(defect.figures), defect.number, defect))
        else:
            areas.append((worst_first(defect.figures), defect.number, defect))
    by_size = [each[-1] for pair in zip_longest(sorted(cracks), sorted(areas)) for each in pair if each]
    pressing = sorted(filter(_is_pressing, by_size), key=lambda each: most_pressing_first(each.figures))
    return pressing + [each for each in by_size if not _is_pressing(each)]


def _is_pressing(defect: Defect) -> bool:
    return bool(defect.figures.urgency) or defect.figures.severity in (Severity.MODERATE, Severity.SEVERE)
