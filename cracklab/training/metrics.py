"""Scores, pooled over any number of photos."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np
from skimage.morphology import skeletonize

from cracklab.arrays import Array
from cracklab.labels.boxes import Box, Detection, overlaps
from cracklab.training.examples import CRACK, UNKNOWN

MAX_DETECTIONS = 100  # per photo, as in COCO


@dataclass
class Tally:
    """Line scores compare centrelines within a tolerance, so they forgive a label's thickness."""

    known_px: int = 0
    shared_px: int = 0
    found_px: int = 0
    true_px: int = 0
    found_length: int = 0
    found_length_right: int = 0
    true_length: int = 0
    true_length_found: int = 0
    true_boxes: int = 0
    ranked: list[tuple[float, bool]] = field(default_factory=list)  # each detection's score, and whether it hit

    def add_mask(self, found: Array, label: Array) -> None:
        known, true = label != UNKNOWN, label == CRACK
        self.known_px += int(np.count_nonzero(known))
        self.shared_px += int(np.count_nonzero(found & true))
        self.found_px += int(np.count_nonzero(found & known))
        self.true_px += int(np.count_nonzero(true))
        radius = max(4, round(0.003 * max(label.shape)))
        disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1,) * 2)
        found_line, true_line = (skeletonize(mask) if mask.any() else mask for mask in (found, true))
        near_found, near_true = (cv2.dilate(line.astype(np.uint8), disc) > 0 for line in (found_line, true_line))
        self.found_length += int(np.count_nonzero(found_line & known))
        self.found_length_right += int(np.count_nonzero(found_line & known & near_true))
        self.true_length += int(np.count_nonzero(true_line))
        self.true_length_found += int(np.count_nonzero(true_line & near_found))

    def add_boxes(self, detections: Sequence[Detection], true: Sequence[Box]) -> None:
        """`detections` are best first."""
        self.true_boxes += len(true)
        unmatched = np.array(true).reshape(-1, 4)
        for box, score in detections[:MAX_DETECTIONS]:
            overlap = overlaps(box, unmatched)
            hit = bool(len(overlap) and overlap.max() >= 0.5)
            if hit:
                unmatched = np.delete(unmatched, overlap.argmax(), axis=0)
            self.ranked.append((score, hit))

    @property
    def wrong_length(self) -> int:
        return self.found_length - self.found_length_right + self.true_length - self.true_length_found

    def box_ap50(self) -> float:
        """COCO's average precision at an overlap of a half."""
        hits = np.cumsum([hit for _, hit in sorted(self.ranked, key=lambda entry: -entry[0])])
        precision = np.maximum.accumulate((hits / np.arange(1, len(hits) + 1))[::-1])[::-1]
        reached = np.searchsorted(hits / max(self.true_boxes, 1), np.linspace(0, 1, 101))
        return float(np.append(precision, 0)[reached].mean())

    def line_quality(self) -> float:
        """Line F1, eased so that it also ranks models on labels that hold no crack at all."""
        precision = (self.found_length_right + 10) / (self.found_length + 10)
        return _f1(precision, (self.true_length_found + 10) / (self.true_length + 10))

    def scores(self) -> dict[str, float]:
        """Only those that the labels can support."""
        scores: dict[str, float] = {}
        if self.true_length:
            precision = self.found_length_right / max(self.found_length, 1)
            recall = self.true_length_found / self.true_length
            scores |= {"line_f1": _f1(precision, recall), "line_precision": precision, "line_recall": recall}
            scores["f1"] = 2 * self.shared_px / (self.found_px + self.true_px)
        if self.known_px:
            scores["false_length_px"] = self.found_length - self.found_length_right
        if self.true_boxes:
            scores["box_ap50"] = self.box_ap50()
        return {name: round(value, 4) for name, value in scores.items()}


def _f1(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0
