"""What a project knows about a photo without opening it."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from pathlib import Path

import numpy as np

from cracklab.labels.boxes import overlaps
from cracklab.labels.marks import Verdict
from cracklab.labels.prediction import IMPORTED
from cracklab.labels.review import Review
from cracklab.measure.findings import Measurements
from cracklab.measure.scale import Scale


class Status(StrEnum):
    NOT_ANALYSED = "Not analysed"
    TO_REVIEW = "To review"
    APPROVED_WITH_CRACKS = "Approved, with cracks"
    APPROVED_SOUND = "Approved, no cracks"
    NOT_ASSESSABLE = "Not assessable"
    FAILED = "Failed"


@dataclass(frozen=True)
class PhotoRecord:
    id: int
    path: Path
    name: str
    taken: float  # seconds since 1970
    content_hash: str  # empty until anything is stored about its pixels
    bytes: int  # of the file that has that hash
    set_scale: str  # JSON; by the engineer
    found_scale: str  # JSON; from its georeference or a printed target
    set_element: str
    error: str
    flaws: tuple[str, ...]
    source: str
    verdict: Verdict
    corrected: bool
    cracks: int
    max_width_px: float
    doubt: float
    turn: int | None  # from 1 on, in the order in which the photos were first approved or corrected
    corrected_px: int  # that the engineer added to the model's mask or took from it; counted on approval
    revision: int

    @cached_property
    def scale(self) -> Scale | None:
        return Scale.from_json(text) if (text := self.set_scale or self.found_scale) else None

    @property
    def mm_per_px(self) -> float | None:
        return self.scale.mm_per_px if self.scale else None

    @property
    def folder(self) -> str:
        return self.name.rpartition("/")[0]

    @property
    def element(self) -> str:
        """The part of the structure that it shows."""
        return self.set_element or self.folder or self.path.parent.name.encode(errors="replace").decode()

    @property
    def status(self) -> Status:
        if self.error:
            return Status.FAILED
        if self.verdict == Verdict.NOT_ASSESSABLE:
            return Status.NOT_ASSESSABLE
        if self.verdict == Verdict.APPROVED:
            return Status.APPROVED_WITH_CRACKS if self.cracks else Status.APPROVED_SOUND
        return Status.TO_REVIEW if self.source else Status.NOT_ANALYSED

    @property
    def teaches(self) -> bool:
        return self.verdict == Verdict.APPROVED or (self.corrected and self.verdict == Verdict.OPEN)

    def needs_analysis(self, source: str) -> bool:
        return self.verdict == Verdict.OPEN and self.source not in (source, IMPORTED)


def widest_px(review: Review, measurements: Measurements) -> float:
    found = (measurements.get(crack.region) for crack in review.cracks.values() if crack.region)
    return max((each.max_width_px or 0 for each in found if each), default=0.0)


def corrected_px(review: Review) -> int:
    pairs = ((review.prediction.mask.tile(key), review.mask.tile(key)) for key in review.corrections.tiles)
    return sum(int(np.count_nonzero(predicted != kept)) for predicted, kept in pairs)


def doubt(review: Review) -> float:
    """How much a review of this photo would teach: the model's uncertainty, and its mask and boxes disagreeing."""
    tiles = review.prediction.probability.tiles.values()
    unsure = sum(int(np.count_nonzero((tile > 40) & (tile < 215))) for tile in tiles)
    sure = sum(int(np.count_nonzero(tile >= 215)) for tile in tiles)
    boxes = np.array([detection.box for detection in review.prediction.detections]).reshape(-1, 4)
    disputed = len(review.possible) + sum(not overlaps(crack.box, boxes).any() for crack in review.cracks.values())
    return unsure / (unsure + sure + 2000) + disputed / (disputed + len(review.cracks) + 3)
