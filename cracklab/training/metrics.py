"""Scores, pooled over any number of photos."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np
from skimage.morphology import skeletonize

from cracklab.arrays import Array
from cracklab.labels.boxes import Box, Detection, overlaps
from cracklab.training.examples import CRACK, SOUND, UNKNOWN

MAX_DETECTIONS = 100  # per photo, as in COCO
RECALLS = np.linspace(0, 1, 101)
Curve = list[list[float]]  # points as x, y


def slack_px(shape: tuple[int, ...]) -> int:
    """How far from its label a crack may be found, in a photo of this shape."""
    return max(4, round(0.003 * max(shape)))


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
    levels: Array = field(default_factory=lambda: np.zeros((2, 256)))  # sound and crack pixels at each probability

    def add_probability(self, probability: Array, label: Array) -> None:
        for kind in (SOUND, CRACK):
            where = (label == kind).view(np.uint8)
            self.levels[kind] += cv2.calcHist([probability], [0], where, [256], [0, 256]).ravel()

    def add_mask(self, found: Array, label: Array) -> None:
        known, true = label != UNKNOWN, label == CRACK
        self.known_px += int(np.count_nonzero(known))
        self.shared_px += int(np.count_nonzero(found & true))
        self.found_px += int(np.count_nonzero(found & known))
        self.true_px += int(np.count_nonzero(true))
        radius = slack_px(label.shape)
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
        return float(self._box_precisions().mean())

    def _box_precisions(self) -> Array:
        hits = np.cumsum([hit for _, hit in sorted(self.ranked, key=lambda entry: -entry[0])])
        precision = np.maximum.accumulate((hits / np.arange(1, len(hits) + 1))[::-1])[::-1]
        return np.asarray(np.append(precision, 0)[np.searchsorted(hits / max(self.true_boxes, 1), RECALLS)])

    def curves(self) -> dict[str, Curve]:
        """Recall and precision of pixels (`pr`) and of boxes (`box_pr`), and false and true positive rate (`roc`)."""
        curves = {}
        false, true = self.levels[:, ::-1].cumsum(axis=1)[:, self.levels.sum(axis=0)[::-1] > 0]
        if len(true) and true[-1] and false[-1]:
            # Without the last step, where every pixel counts as a crack: a line to it would promise too much.
            curves["pr"] = true[:-1] / true[-1], true[:-1] / (true + false)[:-1]
            curves["roc"] = np.append(0, false / false[-1]), np.append(0, true / true[-1])
        if self.true_boxes:
            curves["box_pr"] = RECALLS, self._box_precisions()
        return {name: np.round(axes, 5).T.tolist() for name, axes in curves.items()}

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
            scores |= self._pixel_scores()
        if self.known_px:
            scores["false_length_px"] = self.found_length - self.found_length_right
        if self.true_boxes:
            scores["box_ap50"] = self.box_ap50()
        return {name: round(value, 4) for name, value in scores.items()}

    def _pixel_scores(self) -> dict[str, float]:
        """Unet-DWTA's equations 14 to 19."""
        hit, wrong = self.shared_px, self.found_px + self.true_px - 2 * self.shared_px
        clear = self.known_px - hit - wrong
        precision, recall = hit / max(self.found_px, 1), hit / self.true_px
        return {
            "accuracy": 1 - wrong / self.known_px,
            "mean_accuracy": (recall + clear / max(self.known_px - self.true_px, 1)) / 2,
            "mean_iou": (hit / (hit + wrong) + clear / max(clear + wrong, 1)) / 2,
            "precision": precision,
            "recall": recall,
            "f1": _f1(precision, recall),
        }


def _f1(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0
