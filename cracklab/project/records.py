"""What a project knows about a photo without opening it."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

import numpy as np

from cracklab.analysis import Measurements
from cracklab.labels.boxes import overlaps
from cracklab.labels.marks import Verdict
from cracklab.labels.prediction import IMPORTED
from cracklab.labels.review import Review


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
    mm_per_px: float | None
    error: str
    flaws: tuple[str, ...]
    source: str
    verdict: Verdict
    corrected: bool
    cracks: int
    max_width_px: float
    doubt: float
    revision: int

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


def doubt(review: Review) -> float:
    """How much a review of this photo would teach: the model's uncertainty, and its mask and boxes disagreeing."""
    tiles = review.prediction.probability.tiles.values()
    unsure = sum(int(np.count_nonzero((tile > 40) & (tile < 215))) for tile in tiles)
    sure = sum(int(np.count_nonzero(tile >= 215)) for tile in tiles)
    boxes = np.array([detection.box for detection in review.prediction.detections]).reshape(-1, 4)
    disputed = len(review.possible) + sum(not overlaps(crack.box, boxes).any() for crack in review.cracks.values())
    return unsure / (unsure + sure + 2000) + disputed / (disputed + len(review.cracks) + 3)
