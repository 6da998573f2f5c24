"""Small labelled sets, written as other tools write them."""

import json

import cv2
import numpy as np
from PIL import Image

from cracklab.exchange.annotations import draw
from cracklab.exchange.importing import Import
from cracklab.imaging.discovery import find_photos
from pictures import line_mask, surface

SHAPE = (120, 160)
CRACK = line_mask([(5, 30), (40, 38), (70, 31), (110, 47), (155, 40)], thickness=2, shape=SHAPE).astype(bool)
JOINT = line_mask([(0, 70), (160, 64)], thickness=5, shape=SHAPE).astype(bool)
SPALL = cv2.circle(np.zeros(SHAPE, np.uint8), (90, 98), 18, 1, -1).astype(bool)
PHOTO = Image.fromarray(cv2.convertScaleAbs(surface(0, SHAPE) - 90 * CRACK[..., None]))


def painted(background, *layers):
    """Each layer is some pixels and their value or colour."""
    values = np.full((*SHAPE, *np.shape(background)), background, np.uint8)
    for where, value in layers:
        values[where] = value
    return values


MASK = painted(0, (CRACK, 255))


def write_files(root, files):
    for name, content in files.items():
        (path := root / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, np.ndarray | Image.Image):
            (Image.fromarray(content) if isinstance(content, np.ndarray) else content).save(path, quality=90)
        else:
            text = content if isinstance(content, str | bytes) else json.dumps(content)
            path.write_bytes(text if isinstance(text, bytes) else text.encode())


def found_in(root, photos=".", labels="."):
    return Import.find(find_photos([root / photos]), root / labels)


def masks_in(root, photos=".", labels=".", classes=None):
    """By the photos' names. None for a photo with no labels."""
    found = found_in(root, photos, labels)
    chosen, by_photo = found.matches.classes().choose(classes).cracks, found.matches.by_photo
    return {
        name: draw(by_photo[name], SHAPE[::-1], chosen)[0].to_dense() > 0 if name in by_photo else None
        for name in (photo.name for photo in found.photos)
    }
