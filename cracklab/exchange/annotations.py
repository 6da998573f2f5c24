"""Labels as every format's reader gives them, and drawing them into a mask."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from pathlib import Path, PurePosixPath, PureWindowsPath

import numpy as np
from msgspec import UNSET, Struct, UnsetType
from PIL import Image, ImageDraw

from cracklab.arrays import Array
from cracklab.errors import PhotoError
from cracklab.imaging.names import PHOTO_SUFFIXES
from cracklab.labels.boxes import Box, Polygon
from cracklab.labels.classes import Colour, DefectClass
from cracklab.labels.shapes import Patch, stroke
from cracklab.labels.sparse import SparseMask

LINE_WIDTH_PX = 2  # a line has no width of its own, and a thinner one would fall apart
MAX_COORDINATE = 1e6
MOST_SHARE = 0.8  # of a mask, for what counts as crack
Size = tuple[int, int]
# What reading a value of the wrong kind, or one that is not there, can raise.
MALFORMED = (ArithmeticError, AttributeError, LookupError, OSError, RecursionError, SyntaxError, TypeError, ValueError)


class Kind(Enum):
    POLYGON = auto()  # the pixels whose centres it encloses
    OUTLINED = auto()  # a polygon with the pixels that its outline touches, as LabelMe draws it
    LINE = auto()
    BOX = auto()  # around its points
    PIXELS = auto()
    POINT = auto()  # one or several
    OTHER = auto()

    @property
    def is_outline(self) -> bool:
        return self in (Kind.POLYGON, Kind.OUTLINED, Kind.PIXELS)


@dataclass(frozen=True, eq=False)
class Shape:
    label: str
    kind: Kind
    points: Array  # (N, 2) x, y; whole numbers are pixel corners
    pixels: Callable[[Size], Patch] | None = None  # decoded only once the photo's size is there to check against
    aliases: tuple[str, ...] = ()  # of its label
    may_be_inverted: bool = False  # its background was guessed

    @classmethod
    def of(cls, label: object, kind: Kind, coordinates: object) -> "Shape":
        points = np.array(coordinates, np.float64).reshape(-1, 2)
        if not (len(points) and (np.abs(points) < MAX_COORDINATE).all()):
            raise ValueError("no usable points")
        return cls(str(label), kind, points)

    @classmethod
    def raster(cls, label: object, pixels: Callable[[Size], Patch], aliases: tuple[str, ...] = ()) -> "Shape":
        return cls(str(label), Kind.PIXELS, np.zeros((0, 2)), pixels, aliases)


class AreaStatus(StrEnum):
    """Of one area class in one photo."""

    ABSENT = "absent"  # inspected, and there is no outline
    INSPECTED = "inspected"
    MARKED = "marked"  # by an engineer, who may not have finished
    SUGGESTED = "suggested"  # wholly or partly by a model

    @property
    def is_complete(self) -> bool:
        return self in (AreaStatus.ABSENT, AreaStatus.INSPECTED)


class ExportedClass(Struct, frozen=True):
    title: str
    colour: Colour
    is_hollow: bool = False

    @classmethod
    def of(cls, defect_class: DefectClass) -> "ExportedClass":
        return cls(defect_class.title, defect_class.colour, defect_class.is_hollow)


class ReviewNote(Struct, frozen=True):
    """What CrackLab wrote beside the labels that it exported. Without areas, the last three are not written."""

    approved: bool = True
    left_out: tuple[Polygon, ...] = ()
    knows_cracks: bool | UnsetType = UNSET
    areas: dict[str, AreaStatus] | UnsetType = UNSET  # by title. Of any other class, nothing is known
    markers: tuple[tuple[str, float, float], ...] | UnsetType = UNSET  # for a format that has no points

    def with_areas(
        self, areas: dict[str, AreaStatus], markers: Iterable[tuple[str, float, float]], *, knows_cracks: bool
    ) -> "ReviewNote":
        known = UNSET if knows_cracks else False
        return ReviewNote(self.approved, self.left_out, known, areas, tuple(markers) or UNSET)

    def status_of(self, title: str) -> AreaStatus | None:
        return (self.areas or {}).get(title)


@dataclass(frozen=True, eq=False)
class Entry:
    """What one label file says about one photo."""

    format: str
    origin: str  # for messages
    names: tuple[str, ...]  # that its photo may have, the most trustworthy first
    shapes: tuple[Shape, ...] = ()
    size: Size | None = None
    is_relative: bool = False  # its coordinates run from 0 to 1
    error: str = ""
    note: ReviewNote | None = None  # in place of labels
    file: Path = Path()
    is_one_of_many: bool = False  # its file labels other photos too
    declared: tuple[str, ...] = ()  # all classes of its set, also those that no photo shows
    names_problem: str = ""  # why its classes have no names
    mixed: tuple[frozenset[str], ...] = ()  # pairs of classes that it does not keep apart
    area_class: str = ""  # if it is the mask of this one class, and says nothing else
    home: Path | None = None  # the folder to match it by, if that is not its file's
    exported: tuple[ExportedClass, ...] = ()  # with a note: the area classes of its export

    @property
    def has_pixels(self) -> bool:
        """Whether it says which pixels are cracks, as mere boxes do not."""
        return not self.shapes or any(shape.kind != Kind.BOX for shape in self.shapes)

    def check(self, size: Size) -> None:
        if self.error:
            raise PhotoError(self.error)
        if self.size and self.size != size:
            turned = ", perhaps before its EXIF rotation" * (self.size == size[::-1])
            drawn_on, actual = (f"{width} x {height}" for width, height in (self.size, size))
            raise PhotoError(f"{self.origin} was drawn on a picture of {drawn_on} pixels, not {actual}{turned}")

    def points_of(self, shape: Shape, size: Size) -> Array:
        return shape.points * size if self.is_relative else shape.points

    def patches(self, shape: Shape, size: Size) -> Iterator[Patch]:
        with _decoding(self):
            yield from _patches(shape, self.points_of(shape, size), Box(0, 0, *size))


def photo_names(origin: str, stated: str = "") -> tuple[str, ...]:
    """For a file that labels one photo. People rename both files, and leave the name that is `stated` inside."""
    stem = PurePosixPath(origin).stem
    is_same = (path := PureWindowsPath(stated)).stem == stem and path.suffix.lower() in PHOTO_SUFFIXES
    return (stated,) if is_same else tuple(filter(None, (stem, stated)))


def stated_size(width: object, height: object) -> Size | None:
    """Real files hold floats, zeros and nothing at all."""
    size = round(float(str(width or 0).strip() or 0)), round(float(str(height or 0).strip() or 0))
    return size if min(size) > 0 else None


def draw(entries: Collection[Entry], size: Size, classes: Collection[str]) -> tuple[SparseMask, tuple[Box, ...]]:
    """The cracks, which are the shapes of these `classes`."""
    mask, boxes = SparseMask(*size), []
    for entry in entries:
        entry.check(size)
        if parted := next((sorted(pair) for pair in entry.mixed if len(pair.intersection(classes)) == 1), None):
            cause = f"is blurred, so its thin lines could be {parted[0]} or {parted[1]}"
            raise PhotoError(f"{entry.origin} {cause}. Count both, or save the masks without smoothing")
        for shape in (shape for shape in entry.shapes if shape.label in classes):
            if shape.kind == Kind.BOX:
                points = entry.points_of(shape, size)
                boxes.append(
                    Box.spanning(*points.min(axis=0).tolist(), *points.max(axis=0).tolist()).clipped(mask.bounds)
                )
            for x0, y0, where in entry.patches(shape, size):
                if shape.may_be_inverted and np.count_nonzero(where) > MOST_SHARE * where.size:
                    cause = "would make nearly all of it a crack. It may be inverted"
                    raise PhotoError(f"its mask {entry.file.name} {cause}")
                mask.paint(x0, y0, where, 1)
    return mask, tuple(dict.fromkeys(box for box in boxes if not box.is_empty))


def run_lengths(flat: Array) -> list[int]:
    """Of the true and false stretches in turn, starting with a false one."""
    edges = np.flatnonzero(np.diff(flat, prepend=False))
    lengths: list[int] = np.diff(edges, prepend=0, append=len(flat)).tolist()
    return lengths


def from_run_lengths(lengths: Array, total: int) -> Array:
    if lengths.min() < 0 or lengths.max() > total or lengths.sum() > total:
        raise ValueError("the runs do not fit")
    flat = np.repeat(np.arange(len(lengths)) % 2 == 1, lengths)
    return np.pad(flat, (0, total - len(flat)))


@contextmanager
def _decoding(entry: Entry) -> Iterator[None]:
    try:
        yield
    except MALFORMED as error:
        raise PhotoError(f"a mask in {entry.origin} is damaged, or does not fit the photo") from error


def _patches(shape: Shape, points: Array, bounds: Box) -> Iterator[Patch]:
    if shape.pixels:
        yield shape.pixels((bounds.width, bounds.height))
    elif shape.kind == Kind.LINE:
        for start, end in zip(points[:-1].tolist(), points[1:].tolist(), strict=True):
            yield from stroke(start, end, LINE_WIDTH_PX)
    elif (
        shape.kind in (Kind.POLYGON, Kind.OUTLINED) and not (box := Box.around_pixels(points).clipped(bounds)).is_empty
    ):
        local, where = points - box[:2], np.zeros((box.height, box.width), np.uint8)
        if shape.kind == Kind.POLYGON:
            where = _enclosed(local, where)
        if not where.any():  # also for a polygon too thin to hold a pixel's centre
            image = Image.fromarray(where)
            ImageDraw.Draw(image).polygon([*local.ravel().tolist(), *local[0].tolist()], fill=1, outline=1)
            where = np.asarray(image)
        yield Patch(box.x0, box.y0, where.view(bool))


def _enclosed(points: Array, toggles: Array) -> Array:
    """By the even-odd rule. OpenCV also fills the outline, which would double the width of a hairline."""
    rows, columns = toggles.shape
    edges = np.stack([points, np.roll(points, 1, axis=0)], axis=1)
    upper, lower = np.where((edges[:, 0, 1] <= edges[:, 1, 1])[:, None, None], edges, edges[:, ::-1]).transpose(1, 0, 2)
    first, last = (np.ceil(end[:, 1] - 0.5).clip(0, rows).astype(int) for end in (upper, lower))
    edge = np.repeat(np.arange(len(points)), last - first)
    y = np.arange(len(edge)) + (last - np.cumsum(last - first))[edge]
    (x0, y0), (dx, dy) = upper[edge].T, (lower - upper)[edge].T
    x = np.ceil(x0 + (y + 0.5 - y0) * dx / dy - 0.5).clip(0, columns).astype(int)
    np.bitwise_xor.at(toggles, (y[x < columns], x[x < columns]), 1)
    return np.bitwise_xor.accumulate(toggles, axis=1)
