"""A finding: one defect of one class in one photo. It is stored, and keeps its id through edits and new models."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from cracklab.labels.boxes import Box, Point
from cracklab.labels.shapes import Position
from cracklab.measure.footprint import Footprint
from cracklab.measure.marks import GaugeReading
from cracklab.measure.measurement import Measurement
from cracklab.review.judgement import Severity, Urgency, joined, judgement_of

PieceKey = tuple[Point, int]


class Piece(Struct, frozen=True):
    """One connected region of its class's mask."""

    first_pixel: Point
    checksum: int  # of its pixels
    box: Box
    area_px: int
    score: float  # the model's confidence in its finding
    is_painted: bool  # mostly by the engineer
    measurement: Measurement | None = None  # of a line
    footprint: Footprint | None = None  # of an area

    @property
    def key(self) -> PieceKey:
        """The same for as long as its pixels are."""
        return self.first_pixel, self.checksum


class Finding(Struct, frozen=True, omit_defaults=True):
    class_name: str
    prefix: str
    number: int
    extent: Box  # around its pieces, or around those that it last had
    pieces: tuple[Piece, ...] = ()
    anchors: tuple[Point, ...] = ()  # some of its pixels, which find it again in another mask
    set_box: Box | None = None
    is_confirmed: bool = False
    is_joined: bool = False  # by the engineer: it stays one finding, however many pieces it has
    is_parted: bool = False  # by the engineer: the model links no other finding to it
    note: str = ""
    readings: tuple[GaugeReading, ...] = ()
    point: Position | None = None  # of a marker, which has no pieces
    severity: Severity | None = None
    cause: str = ""
    action: str = ""
    urgency: Urgency | None = None
    leads: bool = False
    # Another sensitivity can part a crack or run two together. These two let the way back undo that.
    is_fragment: bool = False
    hidden_in: int | None = None  # the number of the finding that holds its pixels for now

    @property
    def id(self) -> str:
        return f"{self.prefix}{self.number}"

    @property
    def box(self) -> Box:
        return self.set_box or self.extent

    @property
    def has_details(self) -> bool:
        """Whether the engineer gave it something that has to outlast its pixels."""
        return bool(self.set_box or self.readings or self.point or any(judgement_of(self).values()))

    @property
    def is_by_engineer(self) -> bool:
        """Confirmed, or painted for the most part."""
        return self.is_confirmed or sum(piece.area_px * (1 if piece.is_painted else -1) for piece in self.pieces) > 0

    def with_details_of(self, others: Sequence["Finding"]) -> "Finding":
        parts = self, *others
        readings = tuple(reading for part in parts for reading in part.readings)
        return replace(self, readings=readings, **joined([judgement_of(part) for part in parts]))

    def unmeasured(self) -> "Finding":
        return replace(self, pieces=tuple(replace(piece, measurement=None) for piece in self.pieces))

    def with_pieces(self, pieces: Iterable[Piece]) -> "Finding":
        if pieces := tuple(sorted(pieces, key=lambda piece: piece.first_pixel[::-1])):
            return replace(self, pieces=pieces, extent=Box.around(piece.box for piece in pieces))
        return replace(self, pieces=(), is_confirmed=self.is_confirmed and bool(self.set_box))


def merged(findings: Sequence[Finding]) -> Finding:
    """One finding under the id of the first."""
    if len(findings) == 1:
        return findings[0]
    whole = findings[0].with_details_of(findings[1:])
    boxed = [each.box for each in findings if each.pieces or each.set_box]
    return replace(
        whole.with_pieces(piece for each in findings for piece in each.pieces),
        anchors=tuple(anchor for each in findings for anchor in each.anchors),
        set_box=Box.around(boxed) if any(each.set_box for each in findings) else None,
        is_confirmed=any(each.is_confirmed for each in findings),
        is_joined=any(each.is_joined for each in findings),
        is_parted=any(each.is_parted for each in findings),
        is_fragment=False,
    )


def listed(findings: Sequence[Finding]) -> list[Finding]:
    """Those that the engineer sees, each with the notes and readings of the findings that are hidden in it."""
    hidden = defaultdict(list)
    for finding in findings:
        if finding.hidden_in is not None:
            hidden[finding.class_name, finding.hidden_in].append(finding)
    hosts = (each for each in findings if each.hidden_in is None)
    whole = (
        each.with_details_of(hidden[key]) if (key := (each.class_name, each.number)) in hidden else each
        for each in hosts
    )
    return [finding for finding in whole if finding.pieces or finding.has_details]
