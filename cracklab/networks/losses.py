"""Training losses for the mask and for CenterNet's boxes."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from cracklab.networks.blocks import Outputs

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


def mask_loss(logits: Tensor, targets: Targets) -> Tensor:
    """Unet-DWTA's weighted cross-entropy plus Dice (equations 10, 12 and 13), and recall of the centreline.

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
    return (4 * entropy + dice + 0.3 * missed + 0.3 * false_alarm).mean()


def box_loss(outputs: Outputs, targets: Targets) -> Tensor:
    """The improved CenterNet's equation 4: focal loss (1), L1 offset loss (2) and IoU size loss (6)."""
    centre = (targets.heat == 1).float()
    heat = torch.sigmoid(outputs.heat)
    at_centres = (1 - heat) ** 2 * functional.logsigmoid(outputs.heat) * centre
    elsewhere = (1 - targets.heat) ** 4 * heat**2 * functional.logsigmoid(-outputs.heat) * targets.heat_known
    focal = -(at_centres + elsewhere).sum()

    offset = ((outputs.offset - targets.offset).abs() * centre).sum()

    # A peak may land beside the true centre, so its neighbours learn the size too.
    near = targets.heat * (targets.heat > 0.5)
    shared = torch.minimum(outputs.log_size, targets.log_size).sum(1, keepdim=True)
    areas = (size.sum(1, keepdim=True) for size in (outputs.log_size, targets.log_size))
    union_over_shared = sum(((area - shared).clamp(max=20).exp() for area in areas), start=-torch.ones_like(shared))
    size = (union_over_shared.log() * near).sum() / near.sum().clamp(min=1)
    return (focal + 0.5 * offset) / centre.sum().clamp(min=len(centre) / 2) + 2 * size


def total_loss(outputs: Outputs, targets: Targets) -> Tensor:
    return mask_loss(outputs.mask, targets) + 0.08 * box_loss(outputs, targets)
