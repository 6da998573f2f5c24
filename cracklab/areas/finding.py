"""From the learned heads to a photo's areas."""

from collections.abc import Callable, Sequence
from pathlib import Path

import cv2
import numpy as np
from scipy.linalg import solve
from scipy.special import expit

from cracklab.areas.encoder import PATCH_PX
from cracklab.areas.views import View, contrast_of, paint_enlarged, windows_of
from cracklab.arrays import Array
from cracklab.errors import Cancelled
from cracklab.imaging.pyramid import Photo
from cracklab.inference.area_head import USUAL_EDGE, AreaHead
from cracklab.labels.classes import DefectClass
from cracklab.labels.sparse import SparseMask

PEAK_PX = 2 * PATCH_PX**2  # so much of an area has to reach the peak, in a thick class
THIN_PEAK_PX = PATCH_PX**2 // 2
HIGH_SHARE, ADAPTED_SHARE, ADAPTING_PULL = 0.3, 0.7, 3.0
HOLE_SHARE = 0.1  # of its area. A larger hole is left open


def find_areas(
    photo: Photo,
    heads: Sequence[AreaHead],
    device: str,
    cache: Path | None = None,
    is_cancelled: Callable[[], bool] = lambda: False,
) -> dict[DefectClass, SparseMask]:
    """As `Prediction.areas` has them."""
    found = {head.defect_class: SparseMask(photo.width, photo.height) for head in heads}
    for window, core in windows_of(photo):
        if is_cancelled():
            raise Cancelled
        view = View.of(photo, window, device, cache)
        for head in heads:
            confidence = areas_in(odds_of(view, head), head)
            for value in np.unique(confidence[confidence > 0]).tolist():
                paint_enlarged(found[head.defect_class], confidence == value, window, core, value)
    return found


def odds_of(view: View, head: AreaHead) -> Array:
    """For each pixel of the view."""
    features = view.features
    own, around = cv2.split(features @ np.array(head.weights, np.float32).reshape(2, -1).T)
    odds: Array = own + contrast_of(around) + np.float32(head.bias)
    odds = cv2.GaussianBlur(odds, (0, 0), head.smoothing) if head.smoothing else odds
    odds = _adapted(odds, features) if head.adapts and odds.max() > 0 else odds
    # At one edge for all, a plain area would come out too large and a faint one too small.
    odds -= HIGH_SHARE * cv2.blur(cv2.dilate(odds, np.ones((5, 5), np.uint8)), (3, 3)).clip(0)
    return view.guide.sharpened(odds)


def _adapted(odds: Array, features: Array) -> Array:
    """Learned again from this photo alone, in and around what was found: its own areas against its own surface."""
    is_near = cv2.dilate((odds > USUAL_EDGE).view(np.uint8), np.ones((7, 7), np.uint8)) > 0
    aims, near = np.tanh((odds[is_near] - USUAL_EDGE) / 2), features[is_near]
    near -= (mean := near.mean(axis=0))
    ridge = ADAPTING_PULL * len(near) * np.eye(near.shape[1], dtype=np.float32)
    weights = solve(near.T @ near + ridge, near.T @ (aims - aims.mean()), assume_a="pos")
    local = cv2.GaussianBlur(features @ weights + (aims.mean() - mean @ weights), (0, 0), 0.5)
    return np.where(is_near, odds + ADAPTED_SHARE * (USUAL_EDGE + 4 * local - odds), odds)


def areas_in(odds: Array, head: AreaHead) -> Array:
    """Each area holds the confidence in it, from 1 to 255."""
    count, labels = cv2.connectedComponents((odds > head.edge).view(np.uint8))
    is_kept = np.bincount(labels[odds > head.peak], minlength=count) >= peak_px(head)
    confidence = np.zeros(odds.shape, np.uint8)
    for number in np.flatnonzero(is_kept[1:]) + 1:
        where = labels == number
        confidence[without_small_holes(where) if head.smoothing else where] = 255 * expit(
            odds[where].mean() - head.edge
        )
    return confidence


def peak_px(head: AreaHead) -> int:
    return PEAK_PX if head.smoothing else THIN_PEAK_PX


def without_small_holes(where: Array, share: float = HOLE_SHARE) -> Array:
    filled, most_px = where.astype(np.uint8), share * np.count_nonzero(where)
    rings, tree = cv2.findContours(filled, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    holes = [ring for index, ring in enumerate(rings) if tree[0, index, 3] >= 0 and cv2.contourArea(ring) < most_px]
    for hole in holes:
        cv2.fillPoly(filled, [hole], (1,))
    return filled.view(bool)
