"""A project's findings, photo by photo, for every deliverable to draw on."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

import cv2
import numpy as np

from cracklab.analysis import distortion_of
from cracklab.arrays import Array
from cracklab.errors import CrackLabError, PhotoError
from cracklab.imaging.discovery import natural_key
from cracklab.labels.marks import Verdict
from cracklab.measure.centreline import centreline
from cracklab.measure.findings import Analysis, MeasuredCrack, describe
from cracklab.project.details import Details
from cracklab.project.records import PhotoRecord
from cracklab.project.reviewing import StoredPhoto, measure_document
from cracklab.project.store import Project

Result = TypeVar("Result")
OnPhoto = Callable[[PhotoRecord, str], None]  # with its error, which is empty if all went well; may raise to cancel
PHOTOS_AT_ONCE = 2
TOLERANCE_PX = 0.2


class Sheet(StoredPhoto):
    """One photo with its findings."""

    @cached_property
    def analysis(self) -> Analysis:
        document, scale = self.document, self.record.scale
        if not document.is_measured(distortion_of(scale)):
            measure_document(document, self.photo, scale)
        return describe(document.review, document.measurements, scale, self.record.flaws)

    def is_reviewed(self, crack: MeasuredCrack) -> bool:
        return self.record.verdict == Verdict.APPROVED or crack.id in self.document.review.engineers

    def centrelines(self, crack: MeasuredCrack) -> list[Array]:
        """Each branch as x, y, where whole numbers are pixel corners."""
        region = self.document.review.cracks[crack.id].region
        return [_simplified(branch.points + 0.5) for branch in centreline(region)] if region else []


@dataclass
class Survey:
    project: Project
    records: Sequence[PhotoRecord]
    details: Details
    on_photo: OnPhoto
    left_out: dict[str, str] = field(default_factory=dict)  # photos by name, with the cause

    def each(self, work: Callable[[Sheet], Result]) -> Iterator[Result]:
        """By element and then by name. Only what `work` returns stays in memory."""
        records = sorted(self.records, key=lambda record: (natural_key(record.element), natural_key(record.name)))
        pool = ThreadPoolExecutor(PHOTOS_AT_ONCE)
        try:
            results = [pool.submit(lambda record: work(Sheet(self.project, record)), record) for record in records]
            for record, result in zip(records, results, strict=True):
                try:
                    yield result.result()
                except PhotoError as error:
                    self.left_out[record.name] = str(error)
                self.on_photo(record, self.left_out.get(record.name, ""))
        finally:
            pool.shutdown(cancel_futures=True)
        if len(self.left_out) == len(records):
            name, cause = next(iter(self.left_out.items()))
            raise CrackLabError(f"none of the photos can be exported. {name}: {cause}")


def severity(crack: MeasuredCrack) -> tuple[bool, float]:
    """Sorts the widest first. Millimetres and pixels cannot be compared, so cracks with a scale lead."""
    return crack.width_mm is None, -(crack.width_mm or crack.max_width_px or 0)


def _simplified(line: Array) -> Array:
    inner = cv2.approxPolyDP((line[:-1] - line[0]).astype(np.float32), TOLERANCE_PX, closed=False)[:, 0] + line[0]
    return np.vstack([inner, line[-1:]])
