"""A surface as one picture, stitched when it is read. Each pixel is from one photo, as a blend would double cracks."""

import math
import threading
from collections.abc import Callable, Sequence

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import Box
from cracklab.project.store import Project
from cracklab.surfaces.choices import drawing_path
from cracklab.surfaces.coverage import best_photo_at, coarseness, filled, gaps_of
from cracklab.surfaces.elevation_exposure import colours_of, gains
from cracklab.surfaces.elevation_pictures import Decodes
from cracklab.surfaces.layout import Placement, Surface
from cracklab.surfaces.plane import Size, area_of, corners_around, mapped, scaling, shared

__all__ = ["BACKGROUND", "Elevation", "best_photo_at", "gaps_of"]

GREY = 240
BACKGROUND = (GREY, GREY, GREY)
BLOCK_PX = 1024  # larger regions are stitched in parts
NODES = 64  # along each side of a photo, at which its coarseness is worked out


class Elevation(Photo):
    """Threads may share it. `on_decode` is called before each picture is decoded, and may raise to cancel a read."""

    def __init__(self, project: Project, surface: Surface, on_decode: Callable[[], None] = lambda: None) -> None:
        self.surface, (self.width, self.height), self._find_gaps = surface, surface.size, lambda: None
        self._photos = Decodes({link.id: link.path for link in project.links()}, on_decode)
        # Apart, or a large drawing and the photos on it would push each other out of memory.
        drawings = {each.picture_id: drawing_path(project, each.picture_id) for each in surface.drawings}
        self._drawings = Decodes(drawings, on_decode)
        self._coarseness: dict[int, Array] = {}
        self._gains: dict[int, Array] | None = None
        self._evening_out = threading.Lock()

    def read(self, x0: int, y0: int, x1: int, y1: int, level: int = 0) -> Array:
        region = Box(x0, y0, x1, y1).clipped(Box(0, 0, *self.size_at(level)))
        picture = np.full((max(region.height, 0), max(region.width, 0), 3), GREY, np.uint8)
        for top in range(0, region.height, BLOCK_PX):
            for left in range(0, region.width, BLOCK_PX):
                block = picture[top : top + BLOCK_PX, left : left + BLOCK_PX]
                to_block = scaling(0.5**level, -region.x0 - left, -region.y0 - top)
                bare = self._stitch(block, to_block, self.surface.photos, self._photos, np.ones(block.shape[:2], bool))
                if bare.any():
                    self._stitch(block, to_block, self.surface.drawings, self._drawings, bare)
        return picture

    def prepare(self, level: int) -> None:
        self._all_gains()

    def _stitch(
        self, block: Array, to_block: Array, pictures: Sequence[Placement], decodes: Decodes, bare: Array
    ) -> Array:
        """Fills the pixels that are `bare`, and returns which still are."""
        size = block.shape[1], block.shape[0]
        parts = [(each, mapped(to_block, each.outline)) for each in pictures if not decodes.is_lost(each)]
        parts = [(each, outline) for each, outline in parts if not _extent(outline, size).is_empty]
        least, winners = np.where(bare, np.float32(np.inf), np.float32(0)), np.full(bare.shape, -1, np.int32)
        for index, (each, outline) in enumerate(parts):
            box = _extent(outline, size)
            from_nodes = to_block @ each.matrix @ np.diag([*np.divide(each.size, NODES), 1])
            own, window = _warped(self._coarseness_of(each), from_nodes, box), box.slices
            wins = filled(outline - box[:2], np.zeros(own.shape, np.uint8)).view(bool) & (own < least[window])
            np.copyto(least[window], own, where=wins)
            np.copyto(winners[window], index, where=wins)
        for index, (each, outline) in enumerate(parts):
            box = _extent(outline, size)
            x, y, width, height = cv2.boundingRect((winners[box.slices] == index).view(np.uint8))
            if not (box := Box(x, y, x + width, y + height).shifted(box.x0, box.y0)).is_empty:
                if (pixels := _seen(decodes, each, to_block, box)) is None:  # others may show the same place
                    return self._stitch(block, to_block, pictures, decodes, bare)
                if (gain := self._all_gains().get(each.picture_id)) is not None:
                    pixels = cv2.transform(pixels, np.diag(gain))
                cv2.copyTo(pixels, (winners[box.slices] == index).view(np.uint8), block[box.slices])
        return np.asarray(bare & (winners < 0))

    def _coarseness_of(self, placement: Placement) -> Array:
        if placement.picture_id not in self._coarseness:
            nodes = (np.indices((NODES, NODES))[::-1].reshape(2, -1).T + 0.5) / NODES * placement.size
            with np.errstate(all="ignore"):  # a node may lie on the horizon
                values = np.fmin(coarseness(placement, nodes), 1e9)
            self._coarseness[placement.picture_id] = values.reshape(NODES, NODES).astype(np.float32)
        return self._coarseness[placement.picture_id]

    def _all_gains(self) -> dict[int, Array]:
        with self._evening_out:
            if self._gains is None:
                smallest = ((each, self._photos.get(each, 0)) for each in self.surface.photos)
                colours = {each: colours_of(photo.read_all()) for each, photo in smallest if photo}
                found = gains(list(colours), list(colours.values()))
                self._gains = {each.picture_id: gain for each, gain in zip(colours, found, strict=True)}
            return self._gains


def _seen(decodes: Decodes, placement: Placement, to_block: Array, box: Box) -> Array | None:
    """The picture's pixels in this box of a block."""
    zoom = to_block[0, 0] * math.sqrt(
        area_of(placement.outline) / area_of(mapped(placement.inverse, placement.outline))
    )
    if not (photo := decodes.get(placement, zoom)):
        return None
    shrunk = np.divide((photo.width, photo.height), placement.size)
    level = max(0, math.floor(math.log2(shrunk.max() / zoom) + 0.25))
    from_level = to_block @ placement.matrix @ np.diag([*(2**level / shrunk), 1])
    outline = mapped(to_block, placement.outline)
    needed = shared(corners_around(box.grown(2)), outline)
    needed = mapped(np.linalg.inv(from_level), needed if len(needed) else outline)
    source = _extent(needed, photo.size_at(level), margin=3)
    smoothing = cv2.INTER_CUBIC if zoom > 1.2 else cv2.INTER_LINEAR
    return _warped(photo.read(*source, level), from_level @ scaling(1, *source[:2]), box, smoothing)


def _extent(points: Array, size: Size, margin: int = 0) -> Box:
    """The box around the points, as far as it lies in a picture of this size."""
    low, high = np.floor(points.min(axis=0)) - margin, np.ceil(points.max(axis=0)) + margin
    return Box(*np.concatenate([np.maximum(low, 0), np.minimum(high, size)]).astype(int).tolist())


def _warped(pixels: Array, matrix: Array, box: Box, smoothing: int = cv2.INTER_LINEAR) -> Array:
    """OpenCV's whole numbers are pixel centres."""
    centred = scaling(1, -box.x0 - 0.5, -box.y0 - 0.5) @ matrix @ scaling(1, 0.5, 0.5)
    return cv2.warpPerspective(
        pixels, centred, (box.width, box.height), flags=smoothing, borderMode=cv2.BORDER_REPLICATE
    )
