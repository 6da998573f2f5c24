"""Making the most of boxes that have no mask under them."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator
from skimage.graph import MCP_Geometric

from cracklab.arrays import Array
from cracklab.labels.boxes import Box
from cracklab.rendering.noise import blurred, shade
from cracklab.training.examples import CRACK, SOUND, UNKNOWN, Example, grown
from cracklab.training.mining import FAINT, Probability

LOOSENESS = 0.05  # of a box's length, at each end
MARGIN_PX = 8
MIN_BRANCH_PX = 250  # of its area


def traced(probability: Probability, example: Example) -> Example:
    """With the likeliest line through each bare box as its crack. Without masks, what no box holds is sound."""
    is_boxes_only = example.complete and (example.label == UNKNOWN).all()
    if not (example.bare_boxes or is_boxes_only):
        return example
    answers, label = probability(example.rgb), example.label.copy()
    line, boxed = np.zeros((2, *label.shape), np.uint8)
    grey = example.rgb[..., 1].astype(np.float32) + 1
    cost = (0.02 + 0.3 * (1 - blurred(grey, 1) / blurred(grey, 6)).clip(0) + answers / 170) ** -1.5
    for box in example.bare_boxes:
        cv2.polylines(line, [_cheapest_crossing(cost[box.slices]) + box[:2]], False, (1,), 2)
    if is_boxes_only:
        for box in example.boxes:
            boxed[box.slices] = 1 if box in example.bare_boxes else 2
        doubtful = grown((answers >= FAINT) & grown(boxed > 0, MARGIN_PX), 3) | grown(line, 6) | (boxed == 2)
        label[~doubtful] = SOUND
    label[(line > 0) & (example.label == UNKNOWN)] = CRACK
    if example.left_out is not None:
        label[example.left_out] = UNKNOWN
    return replace(example, label=label)


def with_branch(rng: Generator, crop: Example, donor: Example) -> Example:
    """The donor's crack sets out from the crop's, and each keeps its box. Few labelled photos show cracks that meet."""
    own, other = (np.argwhere(each.label == CRACK)[:, ::-1] for each in (crop, donor))
    if not (len(own) and len(other) and len(donor.boxes) == 1):
        return crop
    dx, dy = (own[rng.integers(len(own))] - other[(other @ rng.normal(size=2)).argmax()]).tolist()
    shift, size = np.array([[1.0, 0, dx], [0, 1, dy]]), crop.label.shape[::-1]
    branch = cv2.warpAffine((donor.label == CRACK).view(np.uint8), shift, size)
    if cv2.countNonZero(branch) < MIN_BRANCH_PX:
        return crop
    grey = donor.rgb[..., 1].astype(np.float32) + 8
    gain = cv2.warpAffine(grey / blurred(grey, 14), shift, size, borderValue=(1,))
    opacity = (blurred(branch.astype(np.float32), 2) * 2.5).clip(0, 1)
    rgb = cv2.convertScaleAbs(shade(crop.rgb.astype(np.float32), 1 + opacity * (gain - 1)))
    label = np.where((opacity > 0.1) & (crop.label == SOUND), UNKNOWN, crop.label).astype(np.uint8)
    label[branch > 0] = CRACK
    box = Box.around_pixels(np.argwhere(branch)[:, ::-1]).grown(MARGIN_PX).clipped(Box(0, 0, *size))
    box = box.clipped(donor.boxes[0].shifted(dx, dy))
    return crop if box.is_empty else replace(crop, rgb=rgb, label=label, boxes=(*crop.boxes, box))


def _cheapest_crossing(cost: Array) -> Array:
    """(N, 2) x, y from one short side to the other."""
    is_wide = cost.shape[1] > cost.shape[0]
    upright = cost.T if is_wide else cost
    first = int(LOOSENESS * len(upright))
    last, search = len(upright) - 1 - first, MCP_Geometric(upright)
    totals, _ = search.find_costs([(first, column) for column in range(upright.shape[1])])
    path = np.array(search.traceback((last, int(totals[last].argmin()))))
    return path if is_wide else path[:, ::-1]
