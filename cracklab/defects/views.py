"""One photo's findings as counting needs them: the course and widths of each crack, and the rings of each area."""

import zlib
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
import numpy as np
import safetensors.numpy

from cracklab.arrays import Array
from cracklab.files import write_file
from cracklab.imaging.photo import open_photo
from cracklab.labels.classes import CRACK
from cracklab.labels.rings import outline
from cracklab.labels.sparse import SparseMask
from cracklab.measure.centreline import centreline, through_lines
from cracklab.measure.measurement import METHOD_VERSION
from cracklab.measure.stations import Stations
from cracklab.measure.widths import Widths, widths_of
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews
from cracklab.review.layers import Correction
from cracklab.review.review import Review
from cracklab.review.state import ReviewState
from cracklab.surfaces.plane import corners_around, corners_of

DELETED_LEVEL = 2
MARKER_REACH = 0.01  # of a photo's longer side


@dataclass(frozen=True, eq=False)
class Course:
    """The stations of all of a photo's cracks, in its own pixels."""

    widths: Widths
    points: Array  # (N, 2) on the mask's centreline, where whole numbers are pixel corners
    crack: Array  # the number of each station's finding
    step_px: Array  # the length that it stands for


@dataclass(frozen=True, eq=False)
class View:
    record: PhotoRecord
    state: ReviewState
    course: Course | None  # None if it has no crack with a mask
    rings: Mapping[str, list[list[Array]]]  # by an area's id: for each piece, the outer ring and then the holes
    deleted: Mapping[str, SparseMask]  # by class, at `DELETED_LEVEL`: what a model found and the engineer took away
    # In a photo of a corner, what is left to the photos of its second face:
    is_left: Array | None = None  # for each station
    spent: frozenset[str] = frozenset()  # whole findings
    kept_shares: Mapping[str, float] = field(default_factory=dict)  # of the areas whose rings were cut back

    @property
    def unspent(self) -> set[str]:
        return self.state.listed.keys() - self.spent

    @property
    def shrunk(self) -> set[str]:
        """The findings that are left in part."""
        numbers = set(self.course.crack[self.is_left].tolist()) if self.course and self.is_left is not None else ()
        return {*self.kept_shares, *(item for item, e in self.state.cracks.items() if e.number in numbers)} - self.spent

    def pieces_of(self, item: str) -> list[list[Array]]:
        """The rings of a finding with no centreline. A marker is a small square."""
        finding, reach = self.state.listed[item], MARKER_REACH * max(self.state.size or ())
        point = None if finding.class_name == CRACK.name else finding.point or finding.box.centre
        square = (2 * corners_of((1, 1)) - 1) * reach + point if point else corners_around(finding.box)
        return self.rings.get(item) or [[square]]

    def is_reviewed(self, item: str) -> bool:
        finding = self.state.listed[item]
        is_complete = item in self.state.areas and not self.state.is_suggested(finding)
        return bool(self.state.approval or finding.is_by_engineer or is_complete)

    def is_guess(self, item: str) -> bool:
        """The engineer has said nothing about it, so a review of another photo may."""
        finding, marks = self.state.listed[item], self.state.marks_on(self.state.listed[item])
        return not (self.is_reviewed(item) or finding.has_details or finding.is_joined or marks.pins)


def read_view(reviews: Reviews, record: PhotoRecord) -> View:
    """The photo is decoded only if its cracks have changed since their course was kept."""
    review = reviews.read(record.id).review if record.worked_on or record.areas else None
    state, path = (
        review.state if review else reviews.state(record.id),
        reviews.project.placing_folder(record.id) / "course",
    )
    course = None
    if any(each.pieces for each in state.cracks.values()) and not (course := _kept(path, _key(record, state))):
        review = review or reviews.read(record.id).review
        state, course = review.state, _course(review, record)
        if course:
            with suppress(OSError):  # that only costs time
                write_file(path, _packed(course, _key(record, state)))
    if not review:
        return View(record, state, course, {}, {})
    rings = {item: [*map(outline, review.regions(each))] for item, each in review.areas.items()}
    deleted = {each.name: mask for each in state.classes if (mask := _deleted(review, each.name)).tiles}
    return View(record, state, course, rings, deleted)


def _course(review: Review, record: PhotoRecord) -> Course | None:
    photo, hollows, parts = open_photo(record.path), review.hollows, defaultdict[str, list[Array]](list)
    widths = []
    for finding in review.cracks.values():
        for region in review.regions(finding):
            widths.append(own := widths_of(region, photo, (), review.state.marks_on(finding).near(region.box), hollows))
            length_px, count = sum(branch.length_px for branch in centreline(region)), len(own.line)
            parts["centres"].append(Stations.along(through_lines(centreline(region))).points + 0.5)
            parts["crack"].append(np.full(count, finding.number))
            parts["step_px"].append(np.full(count, length_px / count))
    arrays = {name: np.concatenate(own) for name, own in parts.items()}
    return _from_arrays(_compact(arrays | Widths.joined(widths)._asdict())) if widths else None


def _deleted(review: Review, class_name: str) -> SparseMask:
    """Not all that was erased: a loop around a patch of wall says nothing of hairlines that a close-up shows there."""
    layers, deleted = review.layers(class_name), review.blank_mask()
    for key, tile in layers.corrections.tiles.items():
        was_found = (layers.predicted.tile(key) | layers.doubted.tile(key)) > 0
        deleted.put(key, ((tile == int(Correction.ERASED)) & was_found).view(np.uint8))
    return deleted.overview(DELETED_LEVEL)


def _key(record: PhotoRecord, state: ReviewState) -> int:
    cracks = [
        (each.number, [piece.key for piece in each.pieces], state.marks_on(each)) for each in state.cracks.values()
    ]
    return zlib.crc32(msgspec.msgpack.encode((METHOD_VERSION, record.content_hash, cracks)))


def _compact(arrays: Mapping[str, Array]) -> dict[str, Array]:
    """A gauge reading keeps all its digits, since it may lie exactly on the limit of a class."""
    kinds = {"f": np.float32, "i": np.int32, "b": np.bool_}
    return {
        name: np.ascontiguousarray(own, float if name == "gauge_mm" else kinds[own.dtype.kind])
        for name, own in arrays.items()
    }


def _from_arrays(arrays: Mapping[str, Array]) -> Course:
    return Course(
        Widths(*(arrays[name] for name in Widths._fields)), arrays["centres"], arrays["crack"], arrays["step_px"]
    )


def _packed(course: Course, key: int) -> bytes:
    arrays = {"centres": course.points, "crack": course.crack, "step_px": course.step_px, **course.widths._asdict()}
    return safetensors.numpy.save(arrays | {"key": np.array([key], np.int64)})


def _kept(path: Path, key: int) -> Course | None:
    with suppress(OSError, KeyError, safetensors.SafetensorError):
        if (arrays := safetensors.numpy.load(path.read_bytes()))["key"][0] == key:
            return _from_arrays(arrays)
    return None
