"""Where each photo lies. It follows from the photos and the engineer's `Choices`, and is kept in the project."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from cracklab.arrays import Array
from cracklab.measure.scale import Scale
from cracklab.project.derived import load_derived, save_derived
from cracklab.project.store import Project
from cracklab.surfaces.plane import Size, mapped, outline_of, zoom_at

Row = tuple[float, float, float]


class Placement(Struct, frozen=True, dict=True):
    """A photo or a drawing on a surface. Whole numbers are pixel corners."""

    picture_id: int  # of a photo or, below 0, of a drawing
    size: Size
    to_surface: tuple[Row, Row, Row]
    blur: float = 1.0  # the finest detail that it shows, in its own pixels
    scale: Scale | None = None  # as the surface passes it on. A photo's own scale wins

    @cached_property
    def matrix(self) -> Array:
        return np.array(self.to_surface)

    @cached_property
    def inverse(self) -> Array:
        return np.linalg.inv(self.matrix)

    @cached_property
    def outline(self) -> Array:
        """(N, 2) on the surface, and convex."""
        return outline_of(self.matrix, self.size)

    def detail_at(self, places: Array) -> Array:
        """The finest detail that it shows at these (N, 2) places of the surface, in the surface's pixels."""
        return zoom_at(self.matrix, mapped(self.inverse, places)) * self.blur


class Surface(Struct, frozen=True):
    """Its plane is seen square-on, with the origin at the top left, in pixels as large as those of a typical photo."""

    id: int  # it lasts for as long as most of its photos stay together
    name: str  # no two are alike, whatever their letter case
    size: Size
    scale: Scale | None  # it has no distortion
    photos: tuple[Placement, ...]  # two or more, unless it has a drawing
    drawings: tuple[Placement, ...] = ()
    basis: str = ""  # changes with all that it was solved from
    earlier_bases: tuple[str, ...] = ()  # of the parts that earlier visits show, which later ones leave as they lie
    appended: int = 0  # photos, since all were last solved together


class Crossing(NamedTuple):
    """A link that shows the face of one photo, on which the other does not lie."""

    guest: int
    host: int
    link: tuple[int, int]  # its key


class Layout(Struct, frozen=True, dict=True):
    surfaces: tuple[Surface, ...] = ()
    alone: dict[int, str] = {}  # photos by id, each with the reason: "it overlaps no other photo"
    basis: str = ""  # changes with all that it was made from
    last_id: int = 0
    crossings: tuple[Crossing, ...] = ()

    @cached_property
    def placed(self) -> dict[int, tuple[Surface, Placement]]:
        """By the id of each photo and drawing."""
        return {each.picture_id: (face, each) for face in self.surfaces for each in (*face.photos, *face.drawings)}

    @cached_property
    def linked(self) -> set[int]:
        """The photos that have to be counted together with others: also one that is alone, but shares a corner."""
        return {*self.placed, *(photo for each in self.crossings for photo in each.link)}

    def surface_of(self, photo_id: int) -> int | None:
        return self.placed[photo_id][0].id if photo_id in self.placed else None


def rows_of(matrix: Array) -> tuple[Row, Row, Row]:
    first, second, third = map(tuple, matrix.tolist())
    return first, second, third


def load_layout(project: Project) -> Layout:
    """As it was last made. It may lack new photos, and hold some that have been removed since."""
    return load_derived(project, "layout", Layout)


def save_layout(project: Project, layout: Layout) -> None:
    save_derived(project, "layout", layout)
