"""The photo and its masks as cached tiles, so that a frame costs what is on screen, whatever the photo's size."""

import math
import time
from collections.abc import Mapping

import cv2
import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from cracklab.arrays import Array
from cracklab.imaging.enhance import read_enhanced
from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import Box
from cracklab.labels.sparse import TILE, SparseMask, TileKey, changed_keys, tile_box, tile_keys

MAX_CACHED_TILES = 700  # a quarter of a megabyte each; a 4K screen shows up to 600
REST_MS = 120
HURRIED_SECONDS = 0.003  # for making new tiles, in a frame of a view that is moving
Place = tuple[int, TileKey]  # level and tile
Placed = tuple[QRectF, QImage, QRectF]  # target, image and source


def rectangle(box: Box) -> QRectF:
    return QRectF(box.x0, box.y0, box.width, box.height)


def faded(colour: QColor, alpha: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * alpha))


def colour_table(colours: Mapping[int, QColor]) -> Array:
    """256 premultiplied ARGB values, transparent wherever no colour is given."""
    table = np.zeros((256, 4), np.uint8)
    for value, colour in colours.items():
        table[value] = np.array([colour.blue(), colour.green(), colour.red(), 255]) * colour.alphaF()
    return table.view(np.uint32).ravel()


def to_image(rgb: Array) -> QImage:
    image = QImage(rgb.shape[1], rgb.shape[0], QImage.Format.Format_RGB32)
    cv2.cvtColor(rgb, cv2.COLOR_RGB2BGRA, dst=np.frombuffer(image.bits(), np.uint8).reshape(*rgb.shape[:2], 4))
    return image


class TiledLayer(pg.GraphicsObject):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.setFlag(self.GraphicsItemFlag.ItemUsesExtendedStyleOption)
        self._bounds = Box(0, 0, 0, 0)
        self._images: dict[Place, Placed | None] = {}
        self._in_motion = False

    def boundingRect(self) -> QRectF:
        return rectangle(self._bounds)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        if self._bounds.is_empty:
            return
        zoom = painter.deviceTransform().m11()
        level = self._prepare(painter, zoom)
        deadline = time.perf_counter() + (HURRIED_SECONDS if self._in_motion else math.inf)
        area = option.exposedRect
        exposed = Box.spanning(area.left(), area.top(), area.right(), area.bottom()).grown(1).clipped(self._bounds)
        for key in tile_keys(exposed, TILE << level):
            place = level, key
            if place in self._images:
                placed = self._images[place] = self._images.pop(place)
            else:
                placed = self._absent(level, key, is_late=time.perf_counter() > deadline)
            if placed:
                painter.drawImage(*placed)
        for stale in list(self._images)[:-MAX_CACHED_TILES]:
            del self._images[stale]

    def _absent(self, level: int, key: TileKey, *, is_late: bool) -> Placed | None:
        """What to draw for a tile that has not been made yet."""
        if not (is_late and (placed := self._stand_in(level, key))):
            placed = self._images[level, key] = self._placed(level, key, self._render(level, key))
        return placed

    def _placed(self, level: int, key: TileKey, image: QImage | None) -> Placed | None:
        box = tile_box(key, TILE << level).clipped(self._bounds)
        return (rectangle(box), image, QRectF(0, 0, box.width / 2**level, box.height / 2**level)) if image else None

    def _stand_in(self, level: int, key: TileKey) -> Placed | None:
        """That part of a coarser tile which is at hand."""
        for coarser in range(1, 6):
            if placed := self._images.get((level + coarser, (key[0] >> coarser, key[1] >> coarser))):
                target, scale = rectangle(tile_box(key, TILE << level).clipped(self._bounds)), 2 ** (level + coarser)
                return (
                    target,
                    placed[1],
                    QRectF((target.topLeft() - placed[0].topLeft()) / scale, target.size() / scale),
                )
        return None

    def _reset(self, bounds: Box) -> None:
        self.prepareGeometryChange()
        self._bounds = bounds
        self._images.clear()
        self.update()

    def _prepare(self, painter: QPainter, zoom: float) -> int:
        """Sets the painter up, and returns the level to draw at `zoom` device pixels per photo pixel."""
        raise NotImplementedError

    def _render(self, level: int, key: TileKey) -> QImage | None:
        raise NotImplementedError


class PhotoLayer(TiledLayer):
    def __init__(self) -> None:
        super().__init__()
        self._photo: Photo | None = None
        self._enhanced = False
        self._rest = QTimer(self, singleShot=True, interval=REST_MS)
        self._rest.timeout.connect(self.come_to_rest)

    def hurry(self) -> None:
        """Smoothing and new tiles are most of a frame's cost, and are not missed while the view moves."""
        self._in_motion = True
        self._rest.start()

    def come_to_rest(self) -> None:
        self._in_motion = False
        self.update()

    def set_photo(self, photo: Photo | None, enhanced: bool) -> None:
        if (photo, enhanced) != (self._photo, self._enhanced):
            self._photo, self._enhanced = photo, enhanced
            self._reset(Box(0, 0, photo.width, photo.height) if photo else Box(0, 0, 0, 0))

    def _prepare(self, painter: QPainter, zoom: float) -> int:
        smooth = zoom < 2 and not self._in_motion  # closer in, pixels stay sharp
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, smooth)
        return max(0, math.floor(-math.log2(zoom) + 0.2))

    def _render(self, level: int, key: TileKey) -> QImage | None:
        assert self._photo
        box = tile_box(key)
        return to_image(read_enhanced(self._photo, *box, level) if self._enhanced else self._photo.read(*box, level))


class MaskLayer(TiledLayer):
    def __init__(self) -> None:
        super().__init__()
        self._mask = SparseMask(0, 0)
        self._neighbours: dict[Place, Array | None] = {}  # pooling walks through every tile under the one it makes
        self._table = colour_table({})
        self._outline = False

    def set_mask(self, mask: SparseMask | None, table: Array, *, outline: bool = False) -> None:
        """Draws again only what differs from the last call."""
        old, self._mask = self._mask, mask.copy() if mask else SparseMask(0, 0)
        changed = changed_keys(old.tiles, self._mask.tiles)
        restyled = outline != self._outline or not np.array_equal(table, self._table)
        self._table, self._outline = table, outline
        if restyled or len(changed) > 40 or old.bounds != self._mask.bounds:
            self._neighbours.clear()
            self._reset(self._mask.bounds)
        elif changed:
            for level in {level for level, _ in (*self._images, *self._neighbours)}:
                for row, column in {(row >> level, column >> level) for row, column in changed}:
                    self._neighbours.pop((level, (row, column)), None)
                    for dy, dx in _AROUND if outline else [(0, 0)]:
                        self._images.pop((level, (row + dy, column + dx)), None)
            self.update(rectangle(Box.around(map(tile_box, changed)).grown(TILE // 4)))

    def _prepare(self, painter: QPainter, zoom: float) -> int:
        # Never finer than the screen, or scaling down would drop the very hairlines that pooling kept.
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        return max(0, math.ceil(-math.log2(zoom) - 1e-6))

    def _render(self, level: int, key: TileKey) -> QImage | None:
        values = self._outlined(level, key) if self._outline else self._mask.pooled(key, level)
        if values is None:
            return None
        image = QImage(TILE, TILE, QImage.Format.Format_ARGB32_Premultiplied)
        cv2.LUT(values, self._table.view(np.int32), dst=np.frombuffer(image.bits(), np.int32).reshape(TILE, TILE))
        return image

    def _outlined(self, level: int, key: TileKey) -> Array | None:
        """A ring just outside the mask, which leaves the crack itself to be seen."""
        if (values := self._with_border(level, key)) is None:
            return None
        ring = cv2.dilate(values, np.ones((3, 3), np.uint8)) * (values == 0)
        return np.ascontiguousarray(ring[1:-1, 1:-1])

    def _pooled(self, key: TileKey, level: int) -> Array | None:
        if (level, key) not in self._neighbours:
            self._neighbours[level, key] = self._mask.pooled(key, level)
        return self._neighbours[level, key]

    def _with_border(self, level: int, key: TileKey) -> Array | None:
        """The tile with one pixel of its neighbours, or None if all that is empty."""
        near = {(dy + 1, dx + 1): self._pooled((key[0] + dy, key[1] + dx), level) for dy, dx in _AROUND}
        around = SparseMask(3 * TILE, 3 * TILE, {place: tile for place, tile in near.items() if tile is not None})
        return values if around.tiles and (values := around.read(tile_box((1, 1)).grown(1))).any() else None


_AROUND = [(dy, dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
