"""All that is stored about a photo's review, but for its pixels."""

import dataclasses
from collections.abc import Iterable, Mapping
from datetime import datetime
from enum import StrEnum
from functools import cached_property

from msgspec import Struct, field
from msgspec.structs import replace

from cracklab.labels.boxes import Box, Detection, Polygon
from cracklab.labels.classes import CRACK, DefectClass, Geometry
from cracklab.labels.gaps import Link
from cracklab.labels.prediction import ConfidenceFit
from cracklab.labels.shapes import contains
from cracklab.measure.marks import NO_MARKS, Acceptance, Marks, Pin, Rejection
from cracklab.measure.measurement import METHOD_VERSION, Measurement
from cracklab.measure.scale import Distortion, Scale
from cracklab.profile import reviewer
from cracklab.review.area_figures import describe_area
from cracklab.review.figures import Figures, MeasuredCrack, add_up, describe_crack
from cracklab.review.findings import Finding, Piece, PieceKey, listed
from cracklab.review.judgement import UNJUDGED, Said, judgement_of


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
        return cls(reviewer(), datetime.now().astimezone().replace(microsecond=0))

    def describe(self) -> str:
        if self.is_imported:
            return "Approved as imported labels"
        return "Approved" + f" by {self.by}" * bool(self.by) + (f" on {self.at:%Y-%m-%d at %H:%M}" if self.at else "")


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
    inspected: tuple[str, ...] = ()  # the area classes that are complete here, by an approval or by imported labels
    # These belong to their places, so they outlast any change of the findings there.
    pins: tuple[Pin, ...] = ()
    rejections: tuple[Rejection, ...] = ()
    accepted: tuple[Acceptance, ...] = ()
    left_out: tuple[Polygon, ...] = ()
    targets: tuple[Polygon, ...] = ()  # left out by themselves: a printed target, and gaps in the photo
    inherited: tuple[Polygon, ...] = ()  # left out because an earlier visit did so
    boxes_edited: bool = False  # tells the engineer's boxes, also deleted ones, from imported ones
    set_scale: SetScale | None = None
    found_scale: Scale | None = None  # from a georeference or a printed target
    passed_scale: Scale | None = None  # from the other photos of its surface
    lacks_scale: bool = False  # the engineer has said that none can be had
    caption: str = ""
    is_assessable: bool = True
    approval: Approval | None = None

    @property
    def verdict(self) -> Verdict:
        return Verdict.APPROVED if self.approval else Verdict.OPEN if self.is_assessable else Verdict.NOT_ASSESSABLE

    @property
    def scale(self) -> Scale | None:
        return self.own_scale or self.passed_scale

    @property
    def own_scale(self) -> Scale | None:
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

    @cached_property
    def areas(self) -> dict[str, Finding]:
        return {item: finding for item, finding in self.listed.items() if finding.class_name != CRACK.name}

    def is_suggested(self, area: Finding) -> bool:
        return bool(area.pieces) and not (area.class_name in self.inspected or area.is_by_engineer)

    def with_inspected(self, names: Iterable[str] = ()) -> "ReviewState":
        """For these area classes, and for those that the photo shows."""
        shown = (each.class_name for each in self.areas.values())
        return replace(self, inspected=tuple(sorted({*self.inspected, *shown, *names})))

    def with_judgement(self, items: Iterable[str], said: Said) -> "ReviewState":
        """Of these listed findings. What is hidden in one says no more about these things."""
        chosen, unsaid = (
            {(e.class_name, e.number) for e in map(self.listed.__getitem__, items)},
            {e: UNJUDGED[e] for e in said},
        )
        findings = (
            replace(each, **(unsaid if each.hidden_in else said))
            if (each.class_name, each.hidden_in or each.number) in chosen
            else each
            for each in self.findings
        )
        return replace(self, findings=tuple(findings))

    def is_left_out(self, box: Box) -> bool:
        return any(contains(polygon, box.centre) for polygon in self.left_out)

    def signed_content(self) -> object:
        """What an approval is given for. Not for a judgement or a caption, nor a size that follows from pixels."""
        findings = [(item, f.box, f.readings, [piece.key for piece in f.pieces]) for item, f in self.listed.items()]
        return findings, self.left_out, self.pins, self.rejections

    @cached_property
    def figures(self) -> Figures:
        """Those that were approved, if the photo is. Else sizes are missing until they have been measured."""
        if frozen := self.approval and self.approval.figures:
            pairs = ((crack, self.cracks[crack.id]) for crack in frozen.cracks)
            noted = tuple(
                dataclasses.replace(crack, gauge_readings=own.readings, **judgement_of(own)) for crack, own in pairs
            )
            return Figures(noted, frozen.totals, tuple(each.judged_as(self.areas[each.id]) for each in frozen.areas))
        by_model, with_sizes = self.origin.confidence is not None, self._method_holds
        cracks = [describe_crack(f, self.scale, by_model=by_model, with_sizes=with_sizes) for f in self.cracks.values()]
        areas = (describe_area(f, self.scale, suggested=self.is_suggested(f)) for f in self.areas.values())
        return Figures(tuple(cracks), add_up(cracks, self.size, self.left_out, self.scale), tuple(areas))

    @cached_property
    def measured(self) -> dict[str, MeasuredCrack]:
        """The cracks of `figures`, by id."""
        return {crack.id: crack for crack in self.figures.cracks}

    def marks_on(self, finding: Finding) -> Marks:
        """Of a listed finding: its gauge readings, and the pins, rejections and hollows that lie near it."""
        if not (finding.readings or self.pins or self.rejections or self._hollows):
            return NO_MARKS
        near = Marks((), self.pins, self.rejections, self._hollows).near(finding.extent)
        return replace(near, readings=finding.readings)

    @cached_property
    def _hollows(self) -> tuple[tuple[Box, int], ...]:
        names = {each.name for each in self.classes if each.is_hollow}
        firm = (each for each in self.areas.values() if each.class_name in names and not self.is_suggested(each))
        return tuple(sorted((piece.box, piece.checksum) for each in firm for piece in each.pieces))

    def unmeasured(self) -> list[tuple[str, Piece, Marks]]:
        """Each with the name of its class, and the marks that it has to be measured with."""
        lines = {each.name for each in self.classes if each.geometry == Geometry.LINE}
        holds, follows_marks = self._method_holds, self.method.version == METHOD_VERSION
        return [
            (finding.class_name, piece, marks)
            for finding in self.listed.values()
            if finding.class_name in lines
            for piece in finding.pieces
            for marks in [self.marks_on(finding).near(piece.box)]
            if not (holds and piece.measurement) or (follows_marks and piece.measurement.marks != marks)
        ]

    def with_measurements(self, measurements: Mapping[PieceKey, Measurement]) -> "ReviewState":
        """They must have been made for its present distortion. An approval's figures freeze once they are whole."""
        new = {
            piece.key: made if (made := measurements.get(piece.key)) and made.marks == marks else None
            for _, piece, marks in self.unmeasured()
        }

        def measured(finding: Finding) -> Finding:
            pieces = tuple(replace(p, measurement=new[p.key]) if p.key in new else p for p in finding.pieces)
            return replace(finding, pieces=pieces)

        method = self.method if self._method_holds else Method(distortion=self.distortion)
        return replace(self, findings=tuple(map(measured, self.findings)), method=method).with_frozen_figures()

    def as_last_measured(self) -> "ReviewState":
        """For sorting, where widths from an earlier method or from before a change of perspective will do."""
        return self if self._method_holds else replace(self, method=Method(distortion=self.distortion))

    @property
    def awaits_newer_method(self) -> bool:
        return bool(self.approval and self.method.version != METHOD_VERSION and self.figures.totals.cracks)

    def for_newer_method(self) -> "ReviewState":
        """Unmeasured. Nobody has signed the coming figures, so only imported labels stay approved."""
        approval = replace(self.approval, figures=None) if self.approval and self.approval.is_imported else None
        findings = tuple(each.unmeasured() for each in self.findings)
        return replace(self, findings=findings, method=Method(distortion=self.distortion), approval=approval)

    def with_scale(self, scale: SetScale | None) -> "ReviewState":
        return self._renewed(replace(self, set_scale=scale))

    def with_passed_scale(self, scale: Scale | None) -> "ReviewState":
        return self._renewed(replace(self, passed_scale=scale))

    def _renewed(self, state: "ReviewState") -> "ReviewState":
        """An approval is renewed, by whoever asked for the scale, for the figures that follow from it."""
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
