"""Each class of a set of labels on one of its photos, for whoever has to say which are cracks."""

from contextlib import suppress
from dataclasses import replace

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.errors import PhotoError
from cracklab.exchange.annotations import Entry, draw
from cracklab.exchange.importing import Import
from cracklab.imaging.outlining import outlined
from cracklab.imaging.photo import MAX_IN_MEMORY_PX, open_photo, read_header
from cracklab.labels.boxes import Box

PICTURE_PX, LEAST_SHOWN_PX = 150, 200
MOST_PICTURES = 12


def class_pictures(found: Import) -> dict[str, Array]:
    """RGB, for the commonest classes."""
    pictures, paths = dict[str, Array](), {photo.name: photo.path for photo in found.photos}
    for name, _ in found.matches.classes().photos.most_common(MOST_PICTURES):
        own = ((photo, found.matches.by_photo[photo]) for photo in found.matched)
        showing = (pair for pair in own if any(shape.label == name for entry in pair[1] for shape in entry.shapes))
        with suppress(PhotoError, StopIteration):  # the import tells of it
            photo_name, entries = next(showing)
            if (header := read_header(paths[photo_name])).area_px <= MAX_IN_MEMORY_PX:
                mask, boxes = draw([_as_drawn(each) for each in entries], header.size, [name])
                marked = mask.to_dense() * np.uint8(255)
                for box in boxes:
                    marked[box.slices] = 255
                pictures[name] = _close_up(open_photo(paths[photo_name]).read_all(), marked)
    return pictures


def _as_drawn(entry: Entry) -> Entry:
    """Without the checks that hold only for cracks."""
    return replace(entry, mixed=(), shapes=tuple(replace(shape, may_be_inverted=False) for shape in entry.shapes))


def _close_up(rgb: Array, marked: Array) -> Array:
    """A square on the largest part."""
    parts = [
        Box.around_pixels(each[:, 0])
        for each in cv2.findContours(marked, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    ]
    size, window = rgb.shape[1::-1], Box(0, 0, *rgb.shape[1::-1])
    if parts:
        largest = max(parts, key=lambda box: box.span)
        points = np.argwhere(marked[largest.slices])[:, ::-1] + largest[:2]
        side = min(int(np.clip(1.2 * largest.span, LEAST_SHOWN_PX, 5 * LEAST_SHOWN_PX)), *size)
        window = Box.window(tuple(points[np.abs(points - largest.centre).sum(axis=1).argmin()]), side, size)
    return outlined(rgb[window.slices], marked[window.slices], PICTURE_PX)
