"""The settings for training a new network, for fine-tuning a trained one, and those of the two papers."""

from dataclasses import dataclass, replace

import numpy as np

from cracklab.errors import CrackLabError


@dataclass(frozen=True)
class Mix:
    """How crops are made. What the shares leave goes to photos with cracks or corrections."""

    rendered: float
    sound: float
    scales: tuple[float, float]
    disguised: float  # the share of real crops that get foreign grain and look-alikes, or another camera
    transplanted: float = 0.0  # the share of crops with real cracks that give them, made smaller, to another surface
    hairlines: float = 0.0  # ahead of the other shares: crops of faint hairlines on painted or pitted concrete
    hidden: float = 0.0  # the chance that a sound photo hides part of a crop with cracks
    rehearsed: float = 0.0  # of the starting model's own answers, where the engineer has said nothing
    false_alarms: float = 0.0  # ahead of the other shares: what the starting model mistakes in whole photos
    slack_px: int = 0  # so far beside a label, the crack may really lie
    branched: float = 0.0  # the chance that a boxed crack gets another one as its branch
    view_px: int = 0  # if set, a crop of any size shows about this much of its photo
    plain: bool = False  # as in the papers: labels as they are, and only flips and brightness


@dataclass(frozen=True)
class Recipe:
    learning_rate: float
    batches: tuple[tuple[int, int], ...]  # crop side and batch size, taken in turn
    mix: Mix
    encoder_rate_factor: float = 0.5
    frozen_statistics: bool = False  # a few photos would drag batch normalisation away from everything else
    blends: tuple[float, ...] = (1.0,)  # shares of the trained weights to try; the rest is the starting model
    thresholds: tuple[float, ...] = ()  # to try besides the starting model's
    mining: tuple[float, ...] = ()  # the shares of the run after which the model's own answers are mined
    optimiser: str = "adamw"  # or adam, or sgd
    final_rate_factor: float = 0.02  # where the cosine ends
    mask_loss: str = "centreline"
    size_loss: str = "iou"
    box_share: float = 0.08  # of the loss, in a network that also has a mask
    box_level: int | None = None  # for the card
    paces: tuple[tuple[float, float], ...] = ()  # the start's line F1, with the share of the rate that suits it
    judged_px: float = 32e6  # of the held-out photos, and again of those that teach: each model has to look at them
    centre_px: int = 16  # the side of the square that counts as a box's centre; a long crack shows no finer one


_NEW = Recipe(
    learning_rate=3e-3,
    # The large crops teach the detector the size of long cracks.
    batches=((192, 14), (256, 10), (192, 14), (256, 10), (416, 5)),
    mix=Mix(
        rendered=0.46, sound=0.16, scales=(0.45, 2.8), disguised=0.85, transplanted=0.35, hairlines=0.25, hidden=0.12
    ),
    thresholds=(0.4, 0.6),
    mining=(0.25, 0.5, 0.75),
)
NEW = {
    "fast": _NEW,
    "unet-dwta": replace(_NEW, batches=((128, 10),), mix=Mix(0.35, 0.1, (0.5, 1.4), 0.6), mining=()),
    # At half size, since from a long crack's centre it could not see the ends otherwise.
    "centernet": Recipe(
        1e-3, ((192, 12), (224, 10)), Mix(0.15, 0.04, (0.85, 1.25), 0.3, view_px=416), 0.4, box_level=1, centre_px=8
    ),
}

_TUNING = Recipe(
    learning_rate=1e-3,
    batches=((224, 8),),
    mix=Mix(rendered=0.3, sound=0.1, scales=(0.8, 1.25), disguised=0.3, rehearsed=0.35),
    frozen_statistics=True,
    blends=(0.7, 1.0, 0.4),
    thresholds=(0.4, 0.58),
    paces=((0.75, 1), (0.886, 0.2)),
)
FINE_TUNING = {
    "fast": replace(_TUNING, judged_px=130e6),
    "unet-dwta": replace(_TUNING, batches=((160, 4),), learning_rate=3e-4),
    "centernet": replace(
        _TUNING,
        batches=((224, 4),),
        mix=replace(_TUNING.mix, view_px=448),
        learning_rate=1e-4,
        thresholds=(),
        paces=(),
        box_level=1,
    ),
}

_PLAIN = Mix(rendered=0, sound=0.1, scales=(1, 1), disguised=0, plain=True)
PAPER = {
    "unet-dwta": Recipe(1e-4, ((256, 4),), _PLAIN, 1, optimiser="adam", final_rate_factor=1, mask_loss="combined"),
    "centernet": Recipe(1e-4, ((512, 8),), _PLAIN, 1, optimiser="sgd", final_rate_factor=0.1, centre_px=4, box_level=0),
}


def for_strokes(recipe: Recipe) -> Recipe:
    """Strokes show only the model's mistakes, so they overstate how much has to change. The least blend leads."""
    blends = tuple(0.8 * share for share in sorted(recipe.blends) if share < 1) or recipe.blends
    return replace(recipe, learning_rate=0.3 * recipe.learning_rate, blends=blends)


def paced(recipe: Recipe, line_f1: float) -> Recipe:
    """The better the model already is on the engineer's photos, the more it has to lose from large steps."""
    scores, shares = zip(*recipe.paces or [(0, 1)], strict=True)
    return replace(recipe, learning_rate=recipe.learning_rate * float(np.interp(line_f1, scores, shares)))


def for_whole_photos(recipe: Recipe) -> Recipe:
    """A minute shows a network only specks of them. Learning fast, it gains recall and forgets what is no crack."""
    mix = replace(recipe.mix, rendered=0.25, sound=0.08, scales=(0.55, 1.25), false_alarms=0.35, slack_px=3)
    batches = tuple((min(side, 192), size) for side, size in recipe.batches)
    paces = (0.35, 1), (0.7, 0.1)
    return replace(recipe, paces=paces, batches=batches, mix=mix, blends=recipe.blends[:1], thresholds=())


def for_boxes(recipe: Recipe) -> Recipe:
    """For a network with a mask, whose lessons are mostly bare boxes. The detector then has the last word on boxes."""
    mix = replace(recipe.mix, rendered=0.15, scales=(0.95, 1.8), disguised=0.7, branched=0.55)
    batches = tuple((256, size) for _, size in recipe.batches)
    rate = 2 * recipe.learning_rate
    return replace(
        recipe,
        learning_rate=rate,
        batches=batches,
        mix=mix,
        blends=(1.0, 0.7),
        thresholds=(),
        box_share=1,
        box_level=0,
        paces=(),
    )


def choose_recipe(
    architecture: str,
    *,
    tuning: bool,
    paper: bool = False,
    learning_rate: float | None = None,
    batch_size: int | None = None,
) -> Recipe:
    if paper and architecture not in PAPER:
        raise CrackLabError(f"only {' and '.join(PAPER)} have a paper's recipe")
    recipe = (PAPER if paper else FINE_TUNING if tuning else NEW)[architecture]
    batches = tuple((side, batch_size or size) for side, size in recipe.batches)
    return replace(recipe, learning_rate=learning_rate or recipe.learning_rate, batches=batches)
