"""Measuring the pieces of a review. The slow part needs only a job, so that a worker can do it."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from cracklab.imaging.pyramid import Photo
from cracklab.labels.regions import Region
from cracklab.labels.sparse import SparseMask
from cracklab.measure.marks import Marks
from cracklab.measure.measurement import Measurement, measure
from cracklab.measure.scale import Distortion
from cracklab.review.edits import found
from cracklab.review.findings import PieceKey
from cracklab.review.review import Review


@dataclass(frozen=True)
class Measured:
    distortion: Distortion
    pieces: dict[PieceKey, Measurement]

    def add_to(self, review: Review) -> None:
        """What has changed meanwhile stays unmeasured."""
        if self.pieces and review.state.distortion == self.distortion:
            review.state = review.state.with_measurements(self.pieces)


@dataclass(frozen=True)
class MeasuringJob:
    distortion: Distortion
    regions: dict[PieceKey, Region]
    marks: dict[PieceKey, Marks]
    hollows: list[SparseMask] = field(compare=False)  # the marks tell whether they have changed

    @classmethod
    def of(cls, review: Review, items: Collection[str] | None = None) -> "MeasuringJob":
        """For what is unmeasured in these findings, or in all."""
        pieces = review.state.unmeasured()
        if items is not None:
            wanted = {piece.key for finding in found(review, items) for piece in finding.pieces}
            pieces = [each for each in pieces if each[1].key in wanted]
        regions = {piece.key: review.layers(name).regions[piece.first_pixel] for name, piece, _ in pieces}
        marks = {piece.key: own for _, piece, own in pieces}
        return cls(
            review.state.distortion,
            regions,
            marks,
            review.hollows if any(each.hollows for each in marks.values()) else [],
        )

    def run(self, photo: Photo, on_piece: Callable[[int], object] = lambda done: None) -> Measured:
        """`on_piece` may raise to cancel."""
        pieces = {}
        for key, region in self.regions.items():
            pieces[key] = measure(region, photo, self.distortion, self.marks[key], self.hollows)
            on_piece(len(pieces))
        return Measured(self.distortion, pieces)


def measure_review(review: Review, photo: Photo, items: Collection[str] | None = None) -> None:
    MeasuringJob.of(review, items).run(photo).add_to(review)
