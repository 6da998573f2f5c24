"""The photos that models are judged on. They are large, so each is read again when it is needed."""

import math
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.inference.predictor import Predictor
from cracklab.inference.sighting import Sighting
from cracklab.labels.boxes import Box
from cracklab.labels.sparse import TILE
from cracklab.training.examples import Example, LabelledPhoto, Labels, example_of

REGION_PX = 64


class Role(Enum):
    TAUGHT = auto()
    HELD_OUT = auto()
    REGIONS = auto()  # some squares of it are held out
    BOTH = auto()  # it is learned from, and judged as if it were held out


@dataclass(eq=False)
class View:
    labelled: LabelledPhoto
    window: Box  # the whole photo, unless that is a mosaic
    is_whole: bool
    role: Role
    group: int  # the same for photos that are alike or overlap

    @classmethod
    def of(cls, labelled: LabelledPhoto, labels: Labels, most_px: float, role: Role, group: int = 0) -> "View":
        bounds = labels.mask.bounds
        if bounds.width * bounds.height <= most_px:
            return cls(labelled, bounds, True, role, group)
        marked = labels.corrected if labels.corrected and labels.corrected.tiles else labels.mask
        places: list[tuple[float, float]] = [(TILE * column, TILE * row) for row, column in sorted(marked.tiles)]
        places += [box.centre for box in labels.boxes] or [bounds.centre] * (not places)
        window = Box.window(places[len(places) // 2], int(math.sqrt(most_px)), (bounds.width, bounds.height))
        return cls(labelled, window, False, role, group)

    @property
    def area_px(self) -> int:
        return self.window.width * self.window.height

    def example(self) -> Example:
        return example_of(*self.labelled.load(), self.window, self.labelled.name)

    def seen_by(self, predictor: Predictor, example: Example | None = None) -> Sighting:
        kept = self.labelled.kept_sighting(predictor.model_id) if self.is_whole and predictor.model_id else None
        return kept or predictor.sight(Photo(example.rgb if example else self.labelled.load()[0].read(*self.window)))


def held_out_squares(piece: Example) -> Array:
    """Every fifth square of its photo, in a pattern that a long stroke crosses in any direction."""
    columns, rows = (
        ((np.arange(side) + start) // REGION_PX % 5).astype(np.uint8)
        for side, start in zip(piece.label.shape[::-1], piece.origin, strict=True)
    )
    return np.asarray((columns + 2 * rows[:, None]) % 5 == 0)
