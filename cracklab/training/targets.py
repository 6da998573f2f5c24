"""From crops to the tensors that the losses compare."""

from collections.abc import Sequence

import numpy as np
import torch
from skimage.morphology import skeletonize
from torch import Tensor

from cracklab.arrays import Array
from cracklab.networks.losses import Targets
from cracklab.training.examples import CRACK, SOUND, UNKNOWN, Example


def make_batch(crops: Sequence[Example], box_stride: int = 16, centre_px: int = 16) -> tuple[Tensor, Targets]:
    """Channels-last RGB in 0..255, and its targets."""
    rgb = torch.from_numpy(np.stack([crop.rgb for crop in crops])).permute(0, 3, 1, 2).float()
    maps = zip(*((*_mask_maps(crop), *_box_maps(crop, box_stride, centre_px)) for crop in crops), strict=True)
    return rgb, Targets(*(torch.from_numpy(np.stack(each)).float() for each in maps))


def _mask_maps(crop: Example) -> tuple[Array, Array, Array]:
    crack = crop.label == CRACK
    centreline = skeletonize(crack) if crack.any() else crack
    return crack[None], (crop.label != UNKNOWN)[None], centreline[None]


def _box_maps(crop: Example, stride: int, centre_px: int) -> tuple[Array, Array, Array, Array, Array]:
    cells = len(crop.label) // stride
    rows, columns = np.mgrid[:cells, :cells]
    heat, size_weight = np.zeros((2, cells, cells), np.float32)
    offset, log_size = np.zeros((2, 2, cells, cells), np.float32)
    for box in crop.all_boxes():
        x, y = (value / stride for value in box.centre)
        spread_x, spread_y = (max(side / 8, 0.6 * max(centre_px, stride)) / stride for side in (box.width, box.height))
        bump = np.exp(-(((columns - int(x)) / spread_x) ** 2 + ((rows - int(y)) / spread_y) ** 2) / 2)
        log_size[:, bump > heat] = np.log([[box.width], [box.height]])
        reach = max(centre_px / stride, 1) / 2
        centre = (np.abs(columns + 0.5 - x - 1e-3) < reach) & (np.abs(rows + 0.5 - y - 1e-3) < reach)
        offset[:, centre], bump[centre] = (x - columns[centre], y - rows[centre]), 1
        near = bump * (bump > 0.3)
        size_weight = np.where(bump > heat, near / near.sum(), size_weight)
        heat = np.maximum(heat, bump)
    sound = (crop.label == SOUND).reshape(cells, stride, cells, stride).mean(axis=(1, 3)) > 0.5
    # Near a crack that has no box, even a sound cell may be the centre of that box.
    boxes_only = bool(crop.boxes) and not sound.any()
    known = (heat > 0.1) | (crop.complete & boxes_only) | (sound & (crop.complete or not crop.has_cracks))
    return heat[None], known[None], offset, log_size, size_weight[None]
