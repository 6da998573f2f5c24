"""Reading a photo between its pixels."""

from collections.abc import Callable
from itertools import pairwise

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo

BLOCK_PX = 1024  # OpenCV cannot remap from a very large picture
MAX_ROWS = 30_000  # nor into one


def sampled(photo: Photo, level: int, xs: Array, ys: Array, view: Callable[[Array], Array] = np.asarray) -> Array:
    """Of a `view` of the photo, for rows of places that lie near each other. Whole numbers are pixel centres."""
    (width, height), values = photo.size_at(level), []
    xs, ys = xs.clip(0, width - 1).astype(np.float32, copy=False), ys.clip(0, height - 1).astype(np.float32, copy=False)
    blocks = (ys[:, 0] // BLOCK_PX).astype(int) * width + (xs[:, 0] // BLOCK_PX).astype(int)
    order = blocks.argsort(kind="stable")
    cuts = {*(np.flatnonzero(np.diff(blocks[order])) + 1).tolist(), *range(0, len(xs), MAX_ROWS), len(xs)}
    for own in (order[start:end] for start, end in pairwise(sorted(cuts))):
        x, y = xs[own], ys[own]
        x0, y0 = int(x.min()), int(y.min())
        picture = view(photo.read(x0, y0, int(x.max()) + 2, int(y.max()) + 2, level))
        values.append(cv2.remap(picture, x - x0, y - y0, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE))
    return np.asarray(np.concatenate(values)[order.argsort()])
