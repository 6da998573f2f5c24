"""Training losses for the mask and for CenterNet's boxes."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from cracklab.networks.blocks import Centres, Outputs

CRACK_WEIGHT = 3.0  # lambda in equation 10, which the paper leaves open
CENTRELINE_WEIGHT = 4.0
DICE_SMOOTHING_PX = 32.0
FALSE_ALARM_NATS = 300.0


class Targets(NamedTuple):
    """Maps in the shapes of `Outputs`."""

    crack: Tensor  # 1 on cracks
    known: Tensor  # 1 where the mask loss applies
    centreline: Tensor  # 1 on the known part of the label's skeleton
    heat: Tensor  # a Gaussian around each box centre, exactly 1 at the centre
    heat_known: Tensor  # 1 where the absence of a centre is known
    offset: Tensor
    log_size: Tensor
    size_weight: Tensor  # around each centre; it sums to 1 for each box


def entropy_loss(logits: Tensor, targets: Targets, crack_weight: float = 1.0) -> Tensor:
    """Unet-DWTA's equation 9, or with a weight its equation 10."""
    weight = targets.known * (1 + (crack_weight - 1) * targets.crack)
    entropy = functional.binary_cross_entropy_with_logits(logits, targets.crack, weight, reduction="sum")
    return entropy / targets.known.sum().clamp(min=1)


def combined_loss(logits: Tensor, targets: Targets) -> Tensor:
    """Unet-DWTA's equation 13: weighted cross-entropy (10) plus Dice (12)."""
    found = torch.sigmoid(logits) * targets.known
    dice = (2 * (found * targets.crack).sum() + 1) / (found.sum() + targets.crack.sum() + 1)
    return entropy_loss(logits, targets, CRACK_WEIGHT) + 1 - dice


def centreline_loss(logits: Tensor, targets: Targets) -> Tensor:
    """The combined loss, with its weight on the label's centreline and a term for that line's recall.

    Dice is taken per image: pooled over a batch, wide cracks drown out every hairline.
    """
    pixels = (1, 2, 3)
    weight = targets.known + CENTRELINE_WEIGHT * targets.centreline
    entropy = functional.binary_cross_entropy_with_logits(logits, targets.crack, weight, reduction="none")
    entropy = entropy.sum(pixels)
    # With no crack in the image, Dice stops pushing once a false alarm is long. This term does not.
    false_alarm = torch.log1p(entropy / FALSE_ALARM_NATS) * (targets.crack.sum(pixels) == 0)
    # The floor keeps a few known pixels from outweighing whole images.
    entropy = entropy / targets.known.sum(pixels).clamp(min=logits[0].numel() / 8)

    found = torch.sigmoid(logits) * targets.known
    overlap, total = (found * targets.crack).sum(pixels), found.sum(pixels) + targets.crack.sum(pixels)
    dice = 1 - (2 * overlap + DICE_SMOOTHING_PX) / (total + DICE_SMOOTHING_PX)
    length = targets.centreline.sum(pixels)
    missed = (length - (found * targets.centreline).sum(pixels)) / (length + DICE_SMOOTHING_PX)
    return (8 * entropy + 0.65 * dice + 0.2 * missed + 0.3 * false_alarm).mean()


def hairline_loss(logits: Tensor, targets: Targets) -> Tensor:
    """The centreline loss, which stops pushing where a faint crack is missed altogether. This term does not."""
    missed = (functional.softplus(-logits).clamp(max=4) * targets.centreline).sum((1, 2, 3))
    share = missed / (targets.centreline.sum((1, 2, 3)) + DICE_SMOOTHING_PX)
    return centreline_loss(logits, targets) + 0.25 * share.mean()


def iou_loss(log_size: Tensor, true_log_size: Tensor) -> Tensor:
    """The improved CenterNet's equation 6, with its missing minus sign: -ln IoU of two boxes that share a centre."""
    shared = torch.minimum(log_size, true_log_size).sum(1, keepdim=True)
    first, second = ((size.sum(1, keepdim=True) - shared).clamp(max=20).exp() for size in (log_size, true_log_size))
    return 2 * (first + second - 1).log()


def smooth_l1_loss(log_size: Tensor, true_log_size: Tensor) -> Tensor:
    """The baseline's equation 3, in cells of 4 px, with CenterNet's weight."""
    cells, true_cells = (size.clamp(max=9).exp() / 4 for size in (log_size, true_log_size))
    return 0.1 * functional.smooth_l1_loss(cells, true_cells, reduction="none").mean(1, keepdim=True)


MASK_LOSSES: dict[str, Callable[[Tensor, Targets], Tensor]] = {
    "centreline": centreline_loss,
    "hairline": hairline_loss,
    "combined": combined_loss,
    "entropy": entropy_loss,
}
SIZE_LOSSES = {"iou": iou_loss, "smooth-l1": smooth_l1_loss}


def box_loss(centres: Centres, targets: Targets, size_loss: str = "iou") -> Tensor:
    """The improved CenterNet's equation 4: focal loss (1), L1 offset loss (2) and a size loss."""
    logits, offset, log_size = (each.float() for each in centres)
    centre, heat = (targets.heat == 1).float(), torch.sigmoid(logits)
    at_centres = (1 - heat) ** 2 * functional.logsigmoid(logits) * centre
    elsewhere = (1 - targets.heat) ** 4 * heat**2 * functional.logsigmoid(-logits) * targets.heat_known
    focal = -(at_centres + elsewhere).sum()
    misplaced = ((offset - targets.offset).abs() * centre).sum()
    # A peak may land beside the true centre, so its neighbours learn the size too.
    size = (SIZE_LOSSES[size_loss](log_size, targets.log_size) * targets.size_weight).sum()
    size = size / targets.size_weight.sum().clamp(min=1)
    return (focal + 0.5 * misplaced) / centre.sum().clamp(min=len(centre) / 2) + size


def total_loss(outputs: Outputs, targets: Targets, mask_loss: str, size_loss: str, box_share: float) -> Tensor:
    boxes = box_loss(outputs.centres, targets, size_loss) if outputs.centres else targets.crack.new_zeros(())
    if (mask := outputs.mask) is None:
        return boxes
    return MASK_LOSSES[mask_loss](mask.float(), targets) + box_share * boxes
