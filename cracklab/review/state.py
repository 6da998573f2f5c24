"""All that is stored about a photo's review, but for its pixels."""

import dataclasses
import getpass
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from enum import StrEnum
from functools import cached_property

from msgspec import Struct, field
from msgspec.structs import replace

from cracklab.labels.boxes import Box, Detection, Polygon
from cracklab.labels.gaps import Link
from cracklab.labels.prediction import ConfidenceFit
from cracklab.labels.shapes import contains
from cracklab.measure.measurement import METHOD_VERSION, Measurement
from cracklab.measure.scale import Distortion, Scale
from cracklab.review.classes import CRACK, DefectClass, Geometry
from cracklab.review.figures import Figures, MeasuredCrack, add_up, describe_crack
from cracklab.review.findings import Finding, Piece, PieceKey, listed


class Verdict(StrEnum):
    OPEN = ""
    APPROVED = "approved"
    NOT_ASSESSABLE = "not assessable"


class Origin(Struct, frozen=True):
    """The prediction, without its pixels."""

    source: str = ""
    detections: tuple[Detection, ...] = ()
    threshold: float = 0.5  # the model's own
    confidence: ConfidenceFit | None = None  # None unless it is from a model


class Approval(Struct, frozen=True):
    by: str  # empty where that was not recorded
    at: datetime | None
    is_imported: bool = False  # with labels, so nobody has signed its figures
    figures: Figures | None = None  # frozen. None only until the photo has been measured

    @classmethod
    def now(cls) -> "Approval":
        """By whoever is logged in."""
        name = ""
        with suppress(OSError, KeyError, ImportError):  # an account may have no name
            name = getpass.getuser()
        return cls(name, datetime.now().astimezone().replace(microsecond=0))

    def describe(self) -> str:
        if self.is_imported:
            return "Approved as imported labels"
        return "Approved" + f" by {self.by}" * bool(self.by) + (f" on {self.at:%Y-%m-%d}" if self.at else "")


class SetScale(Struct, frozen=True):
    scale: Scale
    size: tuple[int, int] | None  # of the picture that it was set for, and it holds for no other
    replaces_found: bool  # else a georeference or a printed target wins, also one that is found later


class Method(Struct, frozen=True):
    """How the stored measurements were made."""

    version: int = METHOD_VERSION
    distortion: Distortion = ()


class ReviewState(Struct, frozen=True, dict=True):
    size: tuple[int, int] | None  # of the upright photo; None until that has been read
    classes: tuple[DefectClass, ...] = (CRACK,)
    origin: Origin = Origin()
    threshold: float | None = None  # None is the model's own
    links: tuple[Link, ...] = ()  # between the pieces of the model's mask at that threshold
    findings: tuple[Finding, ...] = ()  # the oldest of each class first, with those that have no pixels at present
    next_numbers: dict[str, int] = field(default_factory=dict)  # by class; a number is never given twice
    method: Method = Method()
    left_out: tuple[Polygon, ...] = ()
    targets: tuple[Polygon, ...] = ()  # the areas that were left out because a printed target lies there
    boxes_edited: bool = False  # tells the engineer's boxes, also deleted ones, from imported ones
    set_scale: SetScale | None = None
    found_scale: Scale | None = None  # from a georeference or a printed target
    is_assessable: bool = True
    approval: Approval | None = None

    @property
    def verdict(self) -> Verdict:
        return Verdict.APPROVED if self.approval else Verdict.OPEN if self.is_assessable else Verdict.NOT_ASSESSABLE

    @property
    def scale(self) -> Scale | None:
        own = self.set_scale
        if (
            own
            and (self.size is None or own.size in (None, self.size))
            and (own.replaces_found or not self.found_scale)
        ):
            return own.scale
        return self.found_scale

    @property
    def distortion(self) -> Distortion:
        return self.scale.distortion if self.scale else ()

    @cached_property
    def listed(self) -> dict[str, Finding]:
        """The findings that the engineer sees, by id."""
        return {each.id: each for each in listed(self.findings) if each.pieces or not self.is_left_out(each.box)}

    @cached_property
    def cracks(self) -> dict[str, Finding]:
        return {item: finding for item, finding in self.listed.items() if finding.class_name == CRACK.name}

    def is_left_out(self, box: Box) -> bool:
        return any(contains(polygon, box.centre) for polygon in self.left_out)

    def signed_content(self) -> object:
        """What an approval is given for. A note is no part of it, nor is a size that follows from the pixels."""
        findings = [(item, f.box, f.readings, [piece.key for piece in f.pieces]) for item, f in self.listed.items()]
        return findings, self.left_out

    @cached_property
    def figures(self) -> Figures:
        """Those that were approved, if the photo is. Else sizes are missing until they have been measured."""
        if frozen := self.approval and self.approval.figures:
            noted = tuple(dataclasses.replace(crack, note=self.cracks[crack.id].note) for crack in frozen.cracks)
            return Figures(noted, frozen.totals)
        by_model, with_sizes = self.origin.confidence is not None, self._method_holds
        cracks = [describe_crack(f, self.scale, by_model=by_model, with_sizes=with_sizes) for f in self.cracks.values()]
        return Figures(tuple(cracks), add_up(cracks, self.size, self.left_out, self.scale))

    @cached_property
    def measured(self) -> dict[str, MeasuredCrack]:
        """The cracks of `figures`, by id."""
        return {crack.id: crack for crack in self.figures.cracks}

    def unmeasured(self) -> list[tuple[str, Piece]]:
        """Each with the name of its class."""
        lines, is_outdated = (
            {each.name for each in self.classes if each.geometry == Geometry.LINE},
            not self._method_holds,
        )
        pieces = (
            (each.class_name, piece) for each in self.findings if each.class_name in lines for piece in each.pieces
        )
        return [(name, piece) for name, piece in pieces if is_outdated or not piece.measurement]

    def with_measurements(self, measurements: Mapping[PieceKey, Measurement]) -> "ReviewState":
        """They must have been made for its present distortion. An approval's figures freeze once they are whole."""
        is_kept = self._method_holds

        def measured(finding: Finding) -> Finding:
            if is_kept and all(piece.measurement for piece in finding.pieces):
                return finding
            known = ((piece, piece.measurement if is_kept else None) for piece in finding.pieces)
            return replace(
                finding, pieces=tuple(replace(p, measurement=m or measurements.get(p.key)) for p, m in known)
            )

        method = self.method if is_kept else Method(distortion=self.distortion)
        return replace(self, findings=tuple(map(measured, self.findings)), method=method).with_frozen_figures()

    def with_scale(self, scale: SetScale | None) -> "ReviewState":
        """An approval is renewed, by whoever asked for the scale, for the figures that follow from it."""
        state = replace(self, set_scale=scale)
        if not self.approval or state.scale == self.scale:
            return state
        approval = replace(self.approval, figures=None) if self.approval.is_imported else Approval.now()
        return replace(state, approval=approval).with_frozen_figures()

    def with_frozen_figures(self) -> "ReviewState":
        if self.approval and not self.approval.figures and not self.unmeasured():
            return replace(self, approval=replace(self.approval, figures=self.figures))
        return self

    @property
    def _method_holds(self) -> bool:
        """A newer method never measures an approved photo again."""
        is_current = self.method.version == METHOD_VERSION or self.approval is not None
        return is_current and self.method.distortion == self.distortion
