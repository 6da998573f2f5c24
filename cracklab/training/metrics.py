"""Scores, pooled over any number of photos."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.labels.boxes import Box, Detection, overlaps
from cracklab.labels.gaps import Link
from cracklab.labels.sparse import SparseMask
from cracklab.training.examples import CRACK, SOUND, UNKNOWN
from cracklab.training.truth import LineMatch, Truth

MAX_DETECTIONS = 100  # per photo, as in COCO
RECALLS = np.linspace(0, 1, 101)
Curve = list[list[float]]  # points as x, y


@dataclass
class Tally:
    """Line scores compare centrelines within a tolerance, so they forgive a label's thickness."""

    known_px: int = 0
    shared_px: int = 0
    found_px: int = 0
    true_px: int = 0
    photos: int = 0  # with masks
    false_findings: int = 0
    missed_cracks: int = 0
    joins: int = 0
    cells: list[Array] = field(default_factory=list)  # each photo's `LineMatch.lengths`
    true_boxes: int = 0
    ranked: list[tuple[float, bool]] = field(default_factory=list)  # each detection's score, and whether it hit
    levels: Array = field(default_factory=lambda: np.zeros((2, 256)))  # sound and crack pixels at each probability

    @classmethod
    def of_all(cls, tallies: Iterable["Tally"]) -> "Tally":
        whole = cls()
        for tally in tallies:
            vars(whole).update({name: value + vars(tally)[name] for name, value in vars(whole).items()})
        return whole

    def add_probability(self, probability: Array, label: Array) -> None:
        for kind in (SOUND, CRACK):
            where = (label == kind).view(np.uint8)
            self.levels[kind] += cv2.calcHist([probability], [0], where, [256], [0, 256]).ravel()

    def add_mask(self, mask: SparseMask, truth: Truth, links: tuple[Link, ...] = ()) -> None:
        found, label = mask.to_dense() > 0, truth.label.to_dense()
        known, true = label != UNKNOWN, label == CRACK
        self.known_px += int(np.count_nonzero(known))
        self.shared_px += int(np.count_nonzero(found & true))
        self.found_px += int(np.count_nonzero(found & known))
        self.true_px += int(np.count_nonzero(true))
        match = LineMatch.of(mask, links, truth)
        self.cells.append(match.lengths)
        self.photos += 1
        self.false_findings += match.false
        self.missed_cracks += match.missed
        self.joins += match.joins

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
    def lengths(self) -> Array:
        return np.concatenate([np.zeros((0, 4), int), *self.cells])

    @property
    def wrong_length(self) -> int:
        return int(self.lengths.sum(axis=0) @ (-1, 1, -1, 1))

    @property
    def fixes(self) -> int:
        return self.false_findings + self.missed_cracks + self.joins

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
        return float(_line_quality(self.lengths.sum(axis=0)))

    def scores(self) -> dict[str, float]:
        """Only those that the labels can support."""
        scores: dict[str, float] = {}
        right, found, covered, true = self.lengths.sum(axis=0).tolist()
        if true:
            precision, recall = right / max(found, 1), covered / true
            scores |= {"line_f1": _f1(precision, recall), "line_precision": precision, "line_recall": recall}
            scores |= self._pixel_scores()
        if self.known_px:
            counts = {"false": self.false_findings, "missed": self.missed_cracks, "fixes": self.fixes}
            scores |= {f"{name}_per_photo": count / self.photos for name, count in counts.items()}
            scores["false_length_px"] = found - right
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


def gain_and_noise(before: Array, after: Array) -> tuple[float, float]:
    """Of line quality, from two models' lengths in the same cells. The noise is the jackknife's standard error."""
    old, new = before.sum(axis=0), after.sum(axis=0)
    without_each = _line_quality(new - after) - _line_quality(old - before)
    noise = np.sqrt((len(before) - 1) * without_each.var()) if len(before) else 0
    return float(_line_quality(new) - _line_quality(old)), float(noise)


def _line_quality(lengths: Array) -> Array:
    """Line F1, eased so that it also ranks models on labels that hold no crack at all."""
    right, found, covered, true = lengths.T + 10
    return np.asarray(2 / (found / right + true / covered))


def _f1(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0
