"""The pictures that an elevation is made of, decoded no larger than it needs them."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Mapping
from pathlib import Path

import cv2
import numpy as np

from cracklab.errors import PhotoError
from cracklab.imaging.photo import open_photo, read_small
from cracklab.imaging.pyramid import Photo
from cracklab.imaging.thumbnails import THUMBNAIL_PX, thumbnail
from cracklab.surfaces.layout import Placement

MOST_HELD_PX = 110e6  # 440 MB with their coarser levels
SIDES_PX = tuple(THUMBNAIL_PX * 2**step for step in range(4))
ENLARGING = 1.2  # so much may a small decode be enlarged, where the next one would take four times the memory


class Decodes:
    """It keeps those that were used last. Threads may share it."""

    def __init__(self, paths: Mapping[int, Path], on_decode: Callable[[], None]) -> None:
        self._paths, self._on_decode = paths, on_decode
        self._held: OrderedDict[tuple[int, int | None], Photo] = OrderedDict()
        self._holding, self._decoding = threading.Lock(), threading.Lock()
        self._unreadable: set[int] = set()

    def is_lost(self, placement: Placement) -> bool:
        return placement.picture_id in self._unreadable or placement.picture_id not in self._paths

    def get(self, placement: Placement, zoom: float) -> Photo | None:
        """With at least about `zoom` times its own size. From a None on, it `is_lost`."""
        longer = max(placement.size)
        side = next((side for side in SIDES_PX if zoom * longer / ENLARGING <= side <= longer / 2), None)
        if photo := self._recalled(key := (placement.picture_id, side)):
            return photo
        self._on_decode()
        with self._decoding:  # one at a time, so that two threads never decode the same photo
            if self.is_lost(placement):
                return None
            try:
                return self._recalled(key) or self._kept(key, _decoded(self._paths[placement.picture_id], side))
            except PhotoError:
                self._unreadable.add(placement.picture_id)
                return None

    def _recalled(self, key: tuple[int, int | None]) -> Photo | None:
        with self._holding:
            if key in self._held:
                self._held.move_to_end(key)
            return self._held.get(key)

    def _kept(self, key: tuple[int, int | None], photo: Photo) -> Photo:
        with self._holding:
            self._held[key] = photo
            while len(self._held) > 1 and sum(each.width * each.height for each in self._held.values()) > MOST_HELD_PX:
                self._held.popitem(last=False)
        return photo


def _decoded(path: Path, side_px: int | None) -> Photo:
    if side_px is None:
        return open_photo(path)
    kept = (
        cv2.imdecode(np.frombuffer(thumbnail(path), np.uint8), cv2.IMREAD_COLOR_RGB)
        if side_px == THUMBNAIL_PX
        else None
    )
    return Photo(read_small(path, side_px) if kept is None else kept)
