"""An export in progress: a project's findings, photo by photo, for every format to draw on."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

import cv2
import numpy as np

from cracklab.analysis import Analysis
from cracklab.arrays import Array
from cracklab.errors import CrackLabError, PhotoError
from cracklab.imaging.discovery import natural_key
from cracklab.imaging.photo import open_photo
from cracklab.imaging.pyramid import Photo
from cracklab.labels.classes import DefectClass
from cracklab.labels.rings import outline
from cracklab.measure.centreline import centreline
from cracklab.project.classes import classes_of, load_classes
from cracklab.project.details import Details
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews
from cracklab.project.store import Project
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import MeasuredCrack
from cracklab.review.measuring import MeasuringJob
from cracklab.review.state import Verdict
from cracklab.review.width_marks import unchecked

Result = TypeVar("Result")
OnPhoto = Callable[[PhotoRecord, str], None]  # with its error, which is empty if all went well; may raise to cancel
PHOTOS_AT_ONCE = 2
TOLERANCE_PX = 0.2


def lacks_crack_search(record: PhotoRecord) -> bool:
    """Then it has only areas, and its empty list of cracks says nothing."""
    return not (record.source or record.cracks or record.boxes or record.verdict == Verdict.APPROVED)


def is_approved(record: PhotoRecord) -> bool:
    """Imported areas are approved without their photo, whose cracks are still to be analysed."""
    has_only_labels = lacks_crack_search(record) and set(record.areas) <= set(record.inspected)
    return record.verdict == Verdict.APPROVED or (has_only_labels and bool(record.inspected))


class ReviewedPhoto:
    """One photo with its findings. Its pixels are decoded only if somebody asks for them."""

    def __init__(self, reviews: Reviews, photo_id: int) -> None:
        self._reviews, self._document = reviews, reviews.read(photo_id)
        self.record, self.review = self._document.record, self._document.review

    @cached_property
    def photo(self) -> Photo:
        return open_photo(self.record.path)

    @cached_property
    def analysis(self) -> Analysis:
        if (job := MeasuringJob.of(self.review)).regions:
            self._reviews.add_measurements(self._document, job.run(self.photo))
        return Analysis.of(self.review, self.record.flaws, load_classes(self._reviews.project))

    @property
    def status(self) -> str:
        if not lacks_crack_search(self.record):
            return str(self.record.status)
        return "Areas approved, cracks not analysed" if is_approved(self.record) else "To review, cracks not analysed"

    @property
    def areas(self) -> list[MeasuredArea]:
        """With the markers, in the order of their classes."""
        order = [each.name for each in self.analysis.classes]
        return sorted(self.analysis.areas, key=lambda area: order.index(area.class_name))

    def class_of(self, area: MeasuredArea) -> DefectClass:
        return self.analysis.classes[area.class_name]

    def outlines(self, area: MeasuredArea, level: int = 0) -> list[list[Array]]:
        """For each of its pieces, the outer ring and then the holes."""
        return [outline(region, level) for region in self.review.regions(self.review.areas[area.id])]

    def is_reviewed(self, crack: MeasuredCrack) -> bool:
        finding = self.review.cracks.get(crack.id)
        return bool(self.review.state.approval or (finding and finding.is_by_engineer))

    def widest_is_checked(self, crack: MeasuredCrack) -> str | None:
        """ "yes" or "no", for a crack that has a width."""
        has_width = crack.max_width_px or crack.gauge_mm
        return ("no" if unchecked(self.review.state, crack.id) else "yes") if has_width else None

    def centrelines(self, crack: MeasuredCrack) -> list[Array]:
        """Each branch as x, y, where whole numbers are pixel corners."""
        regions = self.review.regions(self.review.cracks[crack.id])
        return [_simplified(branch.points + 0.5) for region in regions for branch in centreline(region)]


@dataclass
class ExportJob:
    reviews: Reviews
    records: Sequence[PhotoRecord]
    details: Details
    on_photo: OnPhoto
    keep_gps: bool = False  # in the copies of the photos that go with labels
    failed: dict[str, str] = field(default_factory=dict)  # photos by name, with the cause

    @property
    def project(self) -> Project:
        return self.reviews.project

    @cached_property
    def classes(self) -> tuple[DefectClass, ...]:
        """The area classes that its photos show, or were inspected for."""
        used = classes_of(self.records)
        return tuple(each for each in load_classes(self.project) if each.name in used)

    @property
    def written(self) -> list[PhotoRecord]:
        return [record for record in self.records if record.name not in self.failed]

    def each(self, work: Callable[[ReviewedPhoto], Result]) -> Iterator[Result]:
        """By element and then by name. Only what `work` returns stays in memory."""
        records = sorted(self.records, key=lambda record: (natural_key(record.element), natural_key(record.name)))
        pool = ThreadPoolExecutor(PHOTOS_AT_ONCE)
        try:
            results = [pool.submit(lambda each: work(ReviewedPhoto(self.reviews, each)), r.id) for r in records]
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


def _simplified(line: Array) -> Array:
    inner = cv2.approxPolyDP((line[:-1] - line[0]).astype(np.float32), TOLERANCE_PX, closed=False)[:, 0] + line[0]
    return np.vstack([inner, line[-1:]])
