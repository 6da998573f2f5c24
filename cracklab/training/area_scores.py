"""Scoring a model's areas on labelled photos."""

from collections import Counter, defaultdict

import numpy as np

from cracklab.labels.classes import AreaClasses
from cracklab.labels.prediction import Prediction
from cracklab.labels.sparse import SparseMask
from cracklab.training.examples import Labels


class AreaTally:
    """Pixels are summed over all photos in which a class is known."""

    def __init__(self) -> None:
        self._counts = defaultdict[str, Counter[str]](Counter)

    def add(self, prediction: Prediction, labels: Labels) -> None:
        classes, blank = AreaClasses(tuple(prediction.areas)), SparseMask(labels.mask.width, labels.mask.height)
        for title, truth in labels.areas.items():
            found = prediction.areas[meant] if (meant := classes.meant_by(title)) else blank
            counts, left_out = self._counts[title], labels.left_out or blank
            counts["photos"] += 1
            for key in found.tiles.keys() | truth.tiles.keys():
                is_found, is_true = ((each.tile(key) > 0) & (left_out.tile(key) == 0) for each in (found, truth))
                pixels = {"found": is_found, "true": is_true, "shared": is_found & is_true}
                counts.update({name: int(np.count_nonzero(where)) for name, where in pixels.items()})

    def scores(self) -> dict[str, dict[str, float | None]]:
        """By title. A score is None where there is nothing to divide by."""
        return {
            title: {
                "photos": own["photos"],
                "iou": _share(own["shared"], own["found"] + own["true"] - own["shared"]),
                "precision": _share(own["shared"], own["found"]),
                "recall": _share(own["shared"], own["true"]),
            }
            for title, own in self._counts.items()
        }


def _share(part: int, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None
