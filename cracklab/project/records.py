"""What a project knows about a photo without opening it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from cracklab.labels.classes import CRACK
from cracklab.measure.scale import Scale
from cracklab.review.state import Verdict


class Status(StrEnum):
    NOT_ANALYSED = "Not analysed"
    TO_REVIEW = "To review"
    APPROVED_WITH_CRACKS = "Approved, with cracks"
    APPROVED_WITH_AREAS = "Approved, with areas"  # and no cracks
    APPROVED_SOUND = "Approved, no cracks"
    NOT_ASSESSABLE = "Not assessable"
    FAILED = "Failed"


@dataclass(frozen=True)
class PhotoLink:
    """Enough to find a photo again. It is the same in every project format."""

    id: int
    path: Path
    name: str
    content_hash: str  # empty until anything is stored about its pixels
    bytes: int  # of the file that has that hash


@dataclass(frozen=True)
class PhotoRecord(PhotoLink):
    taken: float  # seconds since 1970
    visit: str  # its date, or nothing in a project to which no visit has been added
    set_element: str
    error: str
    flaws: tuple[str, ...]
    reported: bool  # a report has named its findings
    revision: int
    worked_on: bool  # edited, judged or labelled at any time, even if that has been undone since
    turn: int | None  # from 1 on, in the order in which the photos were first approved or corrected
    doubt: float
    # The rest repeats what its review holds.
    source: str
    scale: Scale | None
    verdict: Verdict
    signed: bool  # approved by a person, and not just imported
    corrected: bool
    corrected_px: int  # that the engineer added to the model's mask or took from it; counted on approval
    cracks: int
    boxes: int  # with no mask
    areas: Mapping[str, int] = field(hash=False)  # how many of each class, with the point markers
    inspected: tuple[str, ...]  # the area classes that are complete in it
    max_width_px: float
    max_width_mm: float | None  # a gauge reading, where that counts

    @property
    def mm_per_px(self) -> float | None:
        return self.scale.mm_per_px if self.scale else None

    @property
    def widest_first(self) -> tuple[bool, float]:
        """The sort key of its widest crack."""
        return not self.max_width_mm, -(self.max_width_mm or self.max_width_px)

    @property
    def has_firm_scale(self) -> bool:
        return self.scale is not None and (self.scale.is_measured or self.signed)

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
            if self.cracks or self.boxes:
                return Status.APPROVED_WITH_CRACKS
            return Status.APPROVED_WITH_AREAS if self.areas else Status.APPROVED_SOUND
        return Status.TO_REVIEW if self.source else Status.NOT_ANALYSED

    def count_of(self, class_name: str) -> int:
        return self.cracks if class_name == CRACK.name else self.areas.get(class_name, 0)

    @property
    def teaches(self) -> bool:
        return self.verdict == Verdict.APPROVED or (self.corrected and self.verdict == Verdict.OPEN)

    @property
    def teaches_areas(self) -> bool:
        return bool(self.inspected) and self.verdict != Verdict.NOT_ASSESSABLE
