"""A photo as the encoder sees it: a grid of patches, and the picture's own detail between them."""

import math
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np
import safetensors.numpy

from cracklab.areas.encoder import GRAPH_NAME, PATCH_PX, STEP, encode
from cracklab.areas.guide import Guide
from cracklab.arrays import Array
from cracklab.files import write_file
from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import Box
from cracklab.labels.sparse import TILE, SparseMask, tile_box, tile_keys

PATCHES = 864  # 36 x 24. Twice as many take nearly three times as long
WHOLE_PX, PART_PX, MOST_ASPECT = 110e6, 6000, 3  # a larger or longer photo is seen in parts
OVERLAP = 0.08
SURROUNDINGS, CONTRAST_GAIN = 1.5, 2  # in patches


@dataclass(frozen=True, eq=False)
class View:
    window: Box  # of the photo
    rgb: Array  # `PATCH_PX` for each patch
    steps: Array  # (rows, columns, features) int8

    @classmethod
    def of(cls, photo: Photo, window: Box, device: str, cache: Path | None = None) -> "View":
        """`cache` is a folder whose files may be deleted at any time."""
        rgb = picture_of(photo, window, view_size(window))
        key, file = f"{GRAPH_NAME} {zlib.crc32(rgb.data)}", cache and cache / f"{window.x0}-{window.y0}"
        with suppress(OSError, KeyError, safetensors.SafetensorError):
            if file:
                return cls(window, rgb, safetensors.numpy.load(file.read_bytes())[key])
        view = cls(window, rgb, encode(rgb, device))
        with suppress(OSError):  # that only costs time
            if file:
                write_file(file, safetensors.numpy.save({key: view.steps}))
        return view

    @property
    def features(self) -> Array:
        return self.steps * np.float32(STEP)

    @property
    def steps_in_context(self) -> Array:
        """Each patch's steps, and then how they differ from those around it."""
        parts = np.array_split(self.steps.astype(np.float32), 3, axis=2)  # OpenCV takes only so many channels
        contrast = [np.rint(contrast_of(np.ascontiguousarray(each))).clip(-127, 127).astype(np.int8) for each in parts]
        return np.concatenate([self.steps, *contrast], axis=2)

    @cached_property
    def guide(self) -> Guide:
        return Guide(self.rgb, (self.steps.shape[1], self.steps.shape[0]))


def contrast_of(values: Array) -> Array:
    """Of each patch with its surroundings."""
    return np.asarray(CONTRAST_GAIN * (values - cv2.GaussianBlur(values, (0, 0), SURROUNDINGS)))


def windows_of(photo: Photo) -> Iterator[tuple[Box, Box]]:
    """What each view shows, and the part of the photo that it answers for. An ordinary photo has one."""
    bounds, shorter = Box(0, 0, photo.width, photo.height), min(photo.width, photo.height)
    side = min(PART_PX if photo.width * photo.height > WHOLE_PX else math.inf, MOST_ASPECT * max(shorter, TILE))
    xs, ys = (np.linspace(0, each, math.ceil(each / side) + 1).astype(int).tolist() for each in bounds[2:])
    for y0, y1 in pairwise(ys):
        for x0, x1 in pairwise(xs):
            yield (core := Box(x0, y0, x1, y1)).grown(int(OVERLAP * core.span)).clipped(bounds), core


def view_size(window: Box) -> tuple[int, int]:
    columns = min(max(4, round(math.sqrt(PATCHES * window.width / window.height))), PATCHES // 4)
    return columns * PATCH_PX, round(PATCHES / columns) * PATCH_PX


def picture_of(photo: Photo, window: Box, size: tuple[int, int]) -> Array:
    level = _level(window, size)
    return cv2.resize(photo.read(*_at(window, level), level), size, interpolation=cv2.INTER_AREA)


def mask_of(mask: SparseMask, window: Box, size: tuple[int, int]) -> Array:
    """Boolean, like `picture_of`."""
    level = max(0, _level(window, size) - 1)  # an overview makes thin things thicker
    dense = cv2.compare(mask.overview(level).read(_at(window, level)), np.zeros(1), cv2.CMP_GT)
    return cv2.resize(dense, size, interpolation=cv2.INTER_AREA) > 127


def paint_enlarged(mask: SparseMask, where: Array, window: Box, core: Box, value: int) -> None:
    """`where` is boolean and covers the window. Its edges come out smooth, however much it is enlarged."""
    soft = cv2.GaussianBlur(where.view(np.uint8) * np.uint8(255), (0, 0), 0.7)
    across, down = window.width / where.shape[1], window.height / where.shape[0]
    x, y, width, height = cv2.boundingRect(soft)
    around = Box.spanning(x * across, y * down, (x + width) * across, (y + height) * down).shifted(*window[:2])
    for key in tile_keys(around.clipped(core)):
        box = tile_box(key).clipped(core)
        left, top = (box.x0 + 0.5 - window.x0) / across - 0.5, (box.y0 + 0.5 - window.y0) / down - 0.5
        under = soft[max(int(top), 0) : int(top + TILE / down) + 2, max(int(left), 0) : int(left + TILE / across) + 2]
        if under.min() > 127:
            mask.paint(box.x0, box.y0, np.ones((box.height, box.width), bool), value)
        elif under.max() > 127:
            inverse, flags = (
                np.array([[1 / across, 0, left], [0, 1 / down, top]]),
                cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            )
            tile = cv2.warpAffine(soft, inverse, (box.width, box.height), None, flags, cv2.BORDER_REPLICATE)
            mask.paint(box.x0, box.y0, tile > 127, value)


def _level(window: Box, size: tuple[int, int]) -> int:
    return max(0, math.floor(math.log2(min(window.width / size[0], window.height / size[1]))))


def _at(window: Box, level: int) -> Box:
    return Box(window.x0 >> level, window.y0 >> level, -(-window.x1 >> level), -(-window.y1 >> level))
