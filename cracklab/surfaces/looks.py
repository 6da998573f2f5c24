"""What is needed of a photo to find its place: a small grey copy, and its landmarks."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
import safetensors.numpy

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.surfaces.plane import Size

SIDE_PX, LANDMARKS = 1400, 4000
PX_PER_LANDMARK = 300  # matching takes the square of their number, which a small photo is not worth
JPEG_QUALITY = 90


@dataclass(frozen=True, eq=False)
class Look:
    size: Size  # of the photo
    jpeg: Array
    points: Array  # (N, 2) x, y in the small copy, where whole numbers are pixel corners
    frames: Array  # complex: each landmark's size and direction
    descriptors: Array  # (N, 128) bytes of RootSIFT

    @classmethod
    def of(cls, photo: Photo) -> "Look":
        size, rgb = (photo.width, photo.height), photo.read_all(photo.level_within(2 * SIDE_PX))
        zoom = min(1, SIDE_PX / max(size))
        small = [max(1, round(side * zoom)) for side in size]
        grey = cv2.resize(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), small, interpolation=cv2.INTER_AREA)
        sift = cv2.SIFT.create(min(LANDMARKS, grey.size // PX_PER_LANDMARK + 1), contrastThreshold=0.02)
        marks, found = sift.detectAndCompute(cv2.createCLAHE(3).apply(grey), None)
        found = found if marks else np.zeros((0, 128), np.float32)
        x, y, reach, angle = np.array([(*each.pt, each.size, each.angle) for each in marks]).reshape(-1, 4).T
        return cls(
            size,
            cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1],
            (np.column_stack([x, y]) + 0.5).astype(np.float32),
            (reach * np.exp(1j * np.radians(angle))).astype(np.complex64),
            (512 * np.sqrt(found / found.sum(axis=1, keepdims=True).clip(1))).clip(0, 255).round().astype(np.uint8),
        )

    @classmethod
    def unpacked(cls, packed: bytes) -> "Look":
        arrays = safetensors.numpy.load(packed)
        width, height = arrays.pop("size").tolist()
        return cls((width, height), frames=arrays.pop("frames").view(np.complex64), **arrays)

    def packed(self) -> bytes:
        arrays = {"jpeg": self.jpeg, "points": self.points, "descriptors": self.descriptors}
        return safetensors.numpy.save(arrays | {"size": np.array(self.size), "frames": self.frames.view(np.float32)})

    @cached_property
    def grey(self) -> Array:
        return np.asarray(cv2.imdecode(self.jpeg, cv2.IMREAD_GRAYSCALE))

    @property
    def small_size(self) -> Size:
        return self.grey.shape[1], self.grey.shape[0]

    @property
    def to_photo(self) -> Array:
        """From the small copy."""
        return np.diag([*np.divide(self.size, self.small_size), 1])
