"""A picture that is slow to read, such as a stitched elevation. Coarser tiles stand in until a worker has read it."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget
from shiboken6 import isValid

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.labels.sparse import TileKey, tile_box
from cracklab_app.canvas.layers import PhotoLayer, Place, Placed, to_image
from cracklab_app.system.jobs import Jobs


class FetchedLayer(PhotoLayer):
    failed = Signal(object)  # with the error

    def __init__(self, jobs: Jobs, lane: str) -> None:
        super().__init__()
        self._jobs, self._lane, self._overview = jobs, lane, QImage()
        self._missing: list[Place] = []  # from the last frame, so that nothing is read for a view that has been left
        self.is_fetching = False

    def set_overview(self, overview: Photo) -> None:
        """It lies under the tiles."""
        self._overview = to_image(overview.read_all())

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        self._missing = []
        if self._photo:
            painter.drawImage(self.boundingRect(), self._overview, QRectF(self._overview.rect()))
        super().paint(painter, option, widget)
        self._fetch_next()

    def _absent(self, level: int, key: TileKey, *, is_late: bool) -> Placed | None:
        self._missing.append((level, key))
        return self._stand_in(level, key)

    def _fetch_next(self) -> None:
        self._missing = [place for place in self._missing if place not in self._images]
        if self._missing and (photo := self._photo) and not self.is_fetching:
            level, key = place = self._missing[0]
            self.is_fetching = True
            arrived = partial(self._arrived, photo, place)
            self._jobs.run(self._lane, partial(photo.read, *tile_box(key), level), arrived, arrived)

    def _arrived(self, photo: Photo, place: Place, result: Array | Exception) -> None:
        if not isValid(self):  # its dialog has been closed
            return
        self.is_fetching = False
        if photo is self._photo:
            if isinstance(result, Exception):
                self.failed.emit(result)
                return
            self._images[place] = self._placed(*place, to_image(result))
            self._fetch_next()
        self.update()
