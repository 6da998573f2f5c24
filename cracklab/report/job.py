"""An export in progress: a project's findings photo by photo, and its defects, for every format to draw on."""

import dataclasses
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

import cv2
import numpy as np
from msgspec.structs import replace

from cracklab.arrays import Array
from cracklab.defects.decisions import load_decisions
from cracklab.defects.inventory import Defect, Inventory, Seen
from cracklab.defects.open_points import OpenPoint, open_points
from cracklab.errors import CrackLabError, PhotoError
from cracklab.imaging.discovery import natural_key
from cracklab.imaging.photo import open_photo
from cracklab.imaging.pyramid import Photo
from cracklab.labels.classes import AreaClasses, DefectClass
from cracklab.labels.rings import outline
from cracklab.measure.centreline import centreline
from cracklab.project.classes import classes_of, load_classes
from cracklab.project.details import INSPECTION_DATE, Details
from cracklab.project.document import Document
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews
from cracklab.project.store import Project
from cracklab.project.write_ups import WriteUp, load_write_up
from cracklab.report.changes import ReportedChange, reported_changes
from cracklab.report.elements import with_elements
from cracklab.report.surface import ReportedSurface
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import Figures, MeasuredCrack
from cracklab.review.history import History
from cracklab.review.measuring import MeasuringJob
from cracklab.review.review import Review
from cracklab.review.state import ReviewState, Verdict
from cracklab.review.width_marks import unchecked
from cracklab.surfaces.elevation import Elevation
from cracklab.surfaces.layout import Surface
from cracklab.surfaces.side_by_side import Progress, part_of, side_by_side

Result = TypeVar("Result")
OnPhoto = Callable[[PhotoRecord, str], None]  # with its error, which is empty if all went well; may raise to cancel
OnStage = Callable[[str, float], None]  # a title, and the share of it that is done; may raise to cancel
Measured = TypeVar("Measured", MeasuredCrack, MeasuredArea)
PLACING, STITCHING, COMPARING = "Placing photos", "Drawing surfaces", "Drawing changes"
PHOTOS_AT_ONCE = 2
DECODES = 2  # of each photo in an elevation, as a rule: for its exposure, and for its pixels
TOLERANCE_PX = 0.2


def lacks_crack_search(record: PhotoRecord) -> bool:
    """Then it has only areas, and its empty list of cracks says nothing."""
    return not (record.source or record.cracks or record.boxes or record.verdict == Verdict.APPROVED)


def has_results(record: PhotoRecord) -> bool:
    """A photo that is not assessable has none: its empty mask would pass for sound concrete."""
    is_marked = bool(record.source or record.cracks or record.boxes or record.areas or record.inspected)
    return is_marked and record.verdict != Verdict.NOT_ASSESSABLE


def is_approved(record: PhotoRecord) -> bool:
    """Imported areas are approved without their photo, whose cracks are still to be analysed."""
    has_only_labels = lacks_crack_search(record) and set(record.areas) <= set(record.inspected)
    return record.verdict == Verdict.APPROVED or (has_only_labels and bool(record.inspected))


class ReviewedPhoto:
    """One photo with its findings. Its pixels and masks are made ready only if somebody asks for them."""

    def __init__(self, reviews: Reviews, photo_id: int, element: str = "") -> None:
        """`element` takes the place of its own."""
        self._reviews, (record, self._stored) = reviews, reviews.snapshot(photo_id)
        self.record = dataclasses.replace(record, set_element=element or record.set_element)
        self._photo: Photo | None = None
        self._review: Review | None = None
        self._is_measured = False

    # Before Python 3.12, `cached_property` has one lock for all instances, so threads would work by turns.
    @property
    def photo(self) -> Photo:
        self._photo = self._photo or open_photo(self.record.path)
        return self._photo

    @property
    def review(self) -> Review:
        self._review = self._review or Review(self._stored)
        return self._review

    @property
    def state(self) -> ReviewState:
        return (self._review or self._stored).state

    @property
    def figures(self) -> Figures:
        if not self._is_measured:
            self.measure()
        return self.state.figures

    def measure(self) -> None:
        """Whatever has not been measured yet."""
        if self.state.unmeasured():
            document = Document(self.record, self.review, History(), self._stored.layers)
            self._reviews.add_measurements(document, MeasuringJob.of(self.review).run(self.photo))
        self._is_measured = True

    @cached_property
    def classes(self) -> AreaClasses:
        return load_classes(self._reviews.project)

    @property
    def status(self) -> str:
        if not lacks_crack_search(self.record):
            return str(self.record.status)
        return "Areas approved, cracks not analysed" if is_approved(self.record) else "To review, cracks not analysed"

    @property
    def areas(self) -> list[MeasuredArea]:
        """With the markers, in the order of their classes."""
        order = [each.name for each in self.classes]
        return sorted(self.figures.areas, key=lambda area: order.index(area.class_name))

    @property
    def findings(self) -> dict[str, MeasuredCrack | MeasuredArea]:
        return {each.id: each for each in self.figures.cracks} | {each.id: each for each in self.areas}

    def class_of(self, area: MeasuredArea) -> DefectClass:
        return self.classes[area.class_name]

    def outlines(self, area: MeasuredArea, level: int = 0) -> list[list[Array]]:
        """For each of its pieces, the outer ring and then the holes."""
        return [outline(region, level) for region in self.review.regions(self.review.areas[area.id])]

    def is_reviewed(self, crack: MeasuredCrack) -> bool:
        finding = self.state.cracks.get(crack.id)
        return bool(self.state.approval or (finding and finding.is_by_engineer))

    def widest_is_checked(self, crack: MeasuredCrack) -> str | None:
        """ "yes" or "no", for a crack that has a width."""
        has_width = crack.max_width_px or crack.gauge_mm
        return ("no" if unchecked(self.state, crack.id) else "yes") if has_width else None

    def centrelines(self, crack: MeasuredCrack) -> list[Array]:
        """Each branch as x, y, where whole numbers are pixel corners."""
        regions = self.review.regions(self.review.cracks[crack.id])
        return [_simplified(branch.points + 0.5) for region in regions for branch in centreline(region)]


@dataclass(frozen=True)
class Listed(Generic[Measured]):
    """A defect as a report lists it, which is under the photo that shows it best."""

    defect: Defect
    figures: Measured  # of all of it
    finding: Measured  # in that photo


@dataclass
class ExportJob:
    reviews: Reviews
    records: Sequence[PhotoRecord]
    details: Details
    on_photo: OnPhoto
    keep_gps: bool = False  # in the copies of the photos that go with labels
    failed: dict[str, str] = field(default_factory=dict)  # photos by name, with the cause
    on_stage: OnStage = lambda title, done: None  # for the work before and after the photos' own
    inventory: Inventory = field(default_factory=Inventory)  # empty until `count_defects`
    photos: dict[int, PhotoRecord] = field(default_factory=dict)  # all of the project's; likewise
    template: Path | None = None  # that a Word file starts from, in place of the profile's

    @property
    def project(self) -> Project:
        return self.reviews.project

    @cached_property
    def all_classes(self) -> AreaClasses:
        return load_classes(self.project)

    @cached_property
    def classes(self) -> tuple[DefectClass, ...]:
        """The area classes that its photos show, or were inspected for."""
        used = classes_of(self.records)
        return tuple(each for each in self.all_classes if each.name in used)

    @property
    def written(self) -> list[PhotoRecord]:
        return [record for record in self.records if record.name not in self.failed]

    @property
    def visit(self) -> str:
        """The latest among its photos, which is the one that a report is about."""
        return self.inventory.visit if self.photos else max((record.visit for record in self.records), default="")

    @cached_property
    def changes(self) -> dict[int, ReportedChange]:
        return reported_changes(self.inventory, load_decisions(self.project), self.details.unit)

    @cached_property
    def write_up(self) -> WriteUp:
        return load_write_up(self.project, self.visit)

    @cached_property
    def open_points(self) -> list[OpenPoint]:
        """A report that has any is a draft. Ask only after `each`, which measures what has not been measured."""
        return open_points(self.reviews, self.inventory)

    @cached_property
    def visits(self) -> list["ExportJob"]:
        """One for each earlier visit, with all of its photos that have results, and then this one."""
        earlier = self.inventory.earlier.visits.values() if self.inventory.earlier else ()
        return [*map(self._at, earlier), self]

    def count_defects(self) -> None:
        """Of the latest visit, whose photos alone it keeps. It places the photos, which may get a scale by it."""
        if visit := self.visit:
            self.records = [record for record in self.records if record.visit == visit]
            self.details = dataclasses.replace(self.details, texts=self.details.texts | {INSPECTION_DATE: visit})
        on_progress = partial(self.on_stage, PLACING)
        self._count(part_of(on_progress, 0, 0.95))
        # Counting need not open a photo. One that has gone must not be a best view, or its defects would go with it.
        placed = [record for record in self.written if self.surface_of(record.id)]
        found = side_by_side(lambda record: self.reviews.snapshot(record.id)[0], placed, part_of(on_progress, 0.95, 1))
        if gone := {record.name: str(result) for record, result in found if isinstance(result, PhotoError)}:
            self.failed |= gone
            self._count(part_of(on_progress, 1, 1))

    def defect_of(self, record: PhotoRecord, finding: str) -> Defect | None:
        """None if the engineer has deleted it in another photo."""
        return self.inventory.by_finding.get(Seen(record.id, finding))

    def listed(self, record: PhotoRecord, findings: Iterable[Measured]) -> list[Listed[Measured]]:
        """The defects whose best view is among these findings of the photo. So each is listed once."""
        return [
            Listed(defect, defect.figures, each)
            for each in findings
            if (defect := self.defect_of(record, each.id))
            and defect.seen_in[0] == (record.id, each.id)
            and isinstance(defect.figures, type(each))
        ]

    def surface_of(self, photo_id: int) -> Surface | None:
        return placed[0] if (placed := self.inventory.layout.placed.get(photo_id)) else None

    def why_alone(self, photo_id: int) -> str | None:
        return self.inventory.layout.alone.get(photo_id)

    def place_name(self, record: PhotoRecord) -> str:
        return f"{surface.name if (surface := self.surface_of(record.id)) else record.element}: {record.name}"

    def has_crack_search(self, surface: Surface) -> bool:
        return not all(lacks_crack_search(self.photos[each.picture_id]) for each in surface.photos)

    @cached_property
    def surfaces(self) -> list[ReportedSurface]:
        """Those that its photos lie on, by name. Ask only after `each`, which finds the photos that fail."""
        written, off = {record.id for record in self.written}, defaultdict[int, list[Defect]](list)
        for defect in self.inventory.on(None):
            if own := self.surface_of(defect.seen_in[0].photo_id):
                off[own.id].append(defect)
        return [
            ReportedSurface(
                replace(surface, photos=photos),
                self.inventory.on(surface.id),
                self.all_classes,
                off[surface.id],
                [each for each in self.changes.values() if each.change.surface_id == surface.id],
            )
            for surface in sorted(self.inventory.layout.surfaces, key=lambda surface: natural_key(surface.name))
            if (photos := tuple(each for each in surface.photos if each.picture_id in written))
        ]

    def elevations(self) -> Iterator[tuple[ReportedSurface, Elevation]]:
        most, done = DECODES * sum(len(shown.surface.photos) for shown in self.surfaces), count()

        def on_decode() -> None:
            self.on_stage(STITCHING, min(1, next(done) / most))

        return ((shown, Elevation(self.project, shown.surface, on_decode)) for shown in self.surfaces)

    def in_order(self) -> list[PhotoRecord]:
        """By element and then by name."""
        return sorted(self.records, key=lambda r: (natural_key(r.element), r.element, natural_key(r.name)))

    def each(self, work: Callable[[ReviewedPhoto], Result]) -> Iterator[Result]:
        """In order. Only what `work` returns stays in memory."""
        records, pool = self.in_order(), ThreadPoolExecutor(PHOTOS_AT_ONCE)

        def run(record: PhotoRecord) -> Result:
            if record.name in self.failed:
                raise PhotoError(self.failed[record.name])
            return work(ReviewedPhoto(self.reviews, record.id, record.set_element))

        try:
            results = [pool.submit(run, record) for record in records]
            for record, result in zip(records, results, strict=True):
                try:
                    yield result.result()
                except PhotoError as error:
                    self.failed[record.name] = str(error)
                self.on_photo(record, self.failed.get(record.name, ""))
        finally:
            pool.shutdown(cancel_futures=True)
        if not self.written:
            name, cause = next(iter(self.failed.items()))
            raise CrackLabError(f"none of the photos can be exported. {name}: {cause}")

    def _at(self, inventory: Inventory) -> "ExportJob":
        records = [record for record in self.photos.values() if record.visit == inventory.visit and has_results(record)]
        lost = {record.id: "the file is missing" for record in records if not record.path.exists()} | {
            **inventory.failed
        }
        failed = self.failed | {record.name: lost[record.id] for record in records if record.id in lost}
        return dataclasses.replace(self, records=records, inventory=inventory, failed=failed)

    def _count(self, on_progress: Progress) -> None:
        from cracklab.defects.counting import take_inventory  # late: it takes half a second, and labels do without

        self.inventory = take_inventory(self.reviews, self.written, on_progress)
        self.photos = {r.id: r for r in self.records} | with_elements(self.project.photos(), self.inventory.layout)
        self.records = [self.photos[record.id] for record in self.records]
        self.failed |= {r.name: cause for r in self.records if (cause := self.inventory.failed.get(r.id))}


def _simplified(line: Array) -> Array:
    inner = cv2.approxPolyDP((line[:-1] - line[0]).astype(np.float32), TOLERANCE_PX, closed=False)[:, 0] + line[0]
    return np.vstack([inner, line[-1:]])
