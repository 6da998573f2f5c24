"""YOLO box files."""

import math
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from cracklab.errors import PhotoError
from cracklab.files import write_file
from cracklab.labels.boxes import Box


def read_boxes(path: Path, width: int, height: int) -> tuple[Box, ...]:
    """Every class counts as a crack. A polygon row gives the box around it."""
    boxes = []
    for number, line in enumerate(path.read_text("utf-8-sig", errors="replace").splitlines(), 1):
        if not line.strip():
            continue
        try:
            values = [float(word) for word in line.split()[1:]]
        except ValueError:
            values = []
        if len(values) < 4 or not all(math.isfinite(value) and -0.5 <= value <= 1.5 for value in values):
            raise PhotoError(f"line {number} of {path.name} is not 'class x y width height' with values from 0 to 1")
        if len(values) < 6:  # a fifth value is a detector's confidence
            x, y, w, h = values[:4]
            values = [x - w / 2, y - h / 2, x + w / 2, y + h / 2]
        xs, ys = values[::2], values[1::2]
        box = Box.spanning(min(xs) * width, min(ys) * height, max(xs) * width, max(ys) * height)
        boxes.append(box.clipped(Box(0, 0, width, height)))
    return tuple(box for box in boxes if not box.is_empty)


def write_boxes(path: Path, boxes: Iterable[Box], width: int, height: int) -> None:
    rows = (np.array([*box.centre, box.width, box.height]) / (width, height, width, height) for box in boxes)
    write_file(path, "".join("0 {:.7f} {:.7f} {:.7f} {:.7f}\n".format(*row) for row in rows).encode())
