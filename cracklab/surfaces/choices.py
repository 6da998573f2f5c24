"""What the engineer has said about surfaces. It wins over what is found in the photos, at the next placing."""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path

import cv2
import msgspec
import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from cracklab.arrays import Array
from cracklab.errors import CrackLabError
from cracklab.files import replacing
from cracklab.imaging.photo import read_header, save_upright
from cracklab.imaging.picture import check_size
from cracklab.labels.shapes import Position
from cracklab.measure.scale import MIN_REFERENCE_PX, Scale
from cracklab.project.store import Project
from cracklab.surfaces.layout import load_layout
from cracklab.surfaces.plane import LEAST_NEARNESS, Size, area_of, mapped, steps_at

MAX_DRAWING_PX = 200e6
LONGEST_NAME = 80
LEAST_BREADTH = 0.05  # of the points' spread, across their main direction
MOST_MISFIT = 0.05  # of their spread


class Drawing(Struct, frozen=True):
    """A picture of an elevation, which the project keeps a copy of."""

    id: int  # below 0
    name: str
    size: Size
    scale: Scale | None = None


class HandLink(Struct, frozen=True):
    """The same places, clicked in a photo and in another photo or a drawing."""

    photo_id: int
    other_id: int
    points: tuple[Position, ...]
    other_points: tuple[Position, ...]

    def matrix(self) -> Array:
        """From the photo to the other. Two points shift, turn and zoom it; three also shear it; four also tilt it."""
        here, there = np.array(self.points, float), np.array(self.other_points, float)
        if len(here) < 2 or len(here) != len(there):
            raise CrackLabError("click at least two places, each in both pictures")
        spreads = [np.linalg.svd(each - each.mean(axis=0), compute_uv=False) for each in (here, there)]
        if min(long for long, _ in spreads) < MIN_REFERENCE_PX:
            raise CrackLabError("the points lie too close together")
        matrix = _fitted(here, there) if all(short > LEAST_BREADTH * long for long, short in spreads) else None
        matrix = _similarity(here, there) if matrix is None else matrix
        is_mirrored = (np.linalg.det(steps_at(matrix, here)) <= 0).any()
        if is_mirrored or np.hypot(*(mapped(matrix, here) - there).T).max() > MOST_MISFIT * spreads[1][0]:
            raise CrackLabError("these points do not fit one flat face. Check that each pair marks the same place")
        return matrix


class Choices(Struct, frozen=True):
    detached: tuple[int, ...] = ()  # photos that only a `HandLink` places
    by_hand: tuple[HandLink, ...] = ()
    drawings: tuple[Drawing, ...] = ()
    names: dict[int, str] = {}  # by a surface's id
    last_drawing: int = 0


def load_choices(project: Project) -> Choices:
    return msgspec.json.decode(project.setting("surfaces") or "{}", type=Choices)


def detach(project: Project, photo_ids: Collection[int]) -> None:
    """They count by themselves from now on, and lose the points that were clicked in them."""
    _change(project, lambda old: replace(_unlinked(old, photo_ids), detached=tuple({*old.detached, *photo_ids})))


def release(project: Project, photo_ids: Collection[int]) -> None:
    """Lets them find their own places again."""
    kept = set(photo_ids).__contains__
    _change(
        project,
        lambda old: replace(
            old,
            detached=tuple(each for each in old.detached if not kept(each)),
            by_hand=tuple(link for link in old.by_hand if not kept(link.photo_id)),
        ),
    )


def place_by_hand(project: Project, link: HandLink) -> None:
    """In place of any earlier points between the same two pictures. It raises if the points cannot be right."""
    if len(pair := {link.photo_id, link.other_id}) < 2:
        raise CrackLabError("choose another picture to place the photo on")
    places = np.vstack(
        [np.mean(link.points, axis=0), np.divide(read_header(project.photo(link.photo_id).path).size, 2)]
    )
    at_points, at_middle = np.column_stack([places, (1, 1)]) @ link.matrix()[2]
    if at_middle / at_points < LEAST_NEARNESS / 2:
        raise CrackLabError("these points tilt the photo too far. Click some that lie further apart")
    _change(
        project,
        lambda old: replace(old, by_hand=(*(e for e in old.by_hand if {e.photo_id, e.other_id} != pair), link)),
    )


def rename(project: Project, surface_id: int, name: str) -> None:
    if not 0 < len(name := " ".join(name.split())) <= LONGEST_NAME:
        raise CrackLabError(f"a surface needs a name of 1 to {LONGEST_NAME} characters")
    if any(each.id != surface_id and each.name.casefold() == name.casefold() for each in load_layout(project).surfaces):
        raise CrackLabError(f"there is already a surface called '{name}'")
    _change(project, lambda old: replace(old, names=old.names | {surface_id: name}))


def add_drawing(project: Project, path: Path) -> Drawing:
    """From a picture in any format that a photo can have. It is a surface by itself until a photo is placed on it."""
    check_size(*(size := read_header(path).size), MAX_DRAWING_PX)
    number = _change(project, lambda old: replace(old, last_drawing=old.last_drawing + 1)).last_drawing
    drawing = Drawing(-number, path.stem.encode(errors="replace").decode()[:LONGEST_NAME], size)
    with replacing(drawing_path(project, drawing.id)) as temporary:
        save_upright(path, temporary)
    _change(project, lambda old: replace(old, drawings=(*old.drawings, drawing)))
    return drawing


def scale_drawing(project: Project, drawing_id: int, scale: Scale | None) -> None:
    def scaled(each: Drawing) -> Drawing:
        return replace(each, scale=scale) if each.id == drawing_id else each

    _change(project, lambda old: replace(old, drawings=tuple(map(scaled, old.drawings))))


def remove_drawing(project: Project, drawing_id: int) -> None:
    def without(old: Choices) -> Choices:
        return replace(_unlinked(old, [drawing_id]), drawings=tuple(e for e in old.drawings if e.id != drawing_id))

    _change(project, without)
    drawing_path(project, drawing_id).unlink(missing_ok=True)


def drawing_path(project: Project, drawing_id: int) -> Path:
    return project.folder / "drawings" / f"{-drawing_id}.png"


def _unlinked(choices: Choices, ids: Collection[int]) -> Choices:
    return replace(
        choices, by_hand=tuple(e for e in choices.by_hand if e.photo_id not in ids and e.other_id not in ids)
    )


def _change(project: Project, change: Callable[[Choices], Choices]) -> Choices:
    def changed(text: str | None) -> str:
        return msgspec.json.encode(change(msgspec.json.decode(text or "{}", type=Choices))).decode()

    return msgspec.json.decode(project.change_setting("surfaces", changed), type=Choices)


def _fitted(here: Array, there: Array) -> Array | None:
    """A tilt needs four points of which no three lie in a line."""
    if len(here) > 3 and _least_share_without_one(here) > LEAST_BREADTH:
        return np.asarray(found) if (found := cv2.findHomography(here, there)[0]) is not None else None
    affine = np.linalg.lstsq(np.column_stack([here, np.ones(len(here))]), there)[0]
    return np.vstack([affine.T, (0, 0, 1)])


def _least_share_without_one(points: Array) -> float:
    def spanned(own: Sequence[Array] | Array) -> float:
        return area_of(cv2.convexHull(np.array(own, np.float32))[:, 0])

    return min(spanned(np.delete(points, index, axis=0)) for index in range(len(points))) / spanned(points)


def _similarity(here: Array, there: Array) -> Array:
    factor, shift = np.polyfit(here @ (1, 1j), there @ (1, 1j), 1)
    return np.array([(factor.real, -factor.imag, shift.real), (factor.imag, factor.real, shift.imag), (0, 0, 1)])
