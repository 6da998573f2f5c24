"""The settings for training a new network and for fine-tuning a trained one."""

from dataclasses import dataclass

from cracklab.training.crops import Mix


@dataclass(frozen=True)
class Recipe:
    learning_rate: float
    encoder_rate_factor: float
    batches: tuple[tuple[int, int], ...]  # crop side and batch size, taken in turn
    mix: Mix
    frozen_statistics: bool  # a few photos would drag batch normalisation away from everything else
    blends: tuple[float, ...]  # shares of the trained weights to try; the rest is the starting model
    thresholds: tuple[float, ...]  # to try besides the starting model's
    mining: tuple[float, ...] = ()  # the shares of the run after which the model's own answers are mined


FROM_IMAGENET = Recipe(
    learning_rate=3e-3,
    encoder_rate_factor=0.5,
    # The large crops teach the detector the size of long cracks.
    batches=((192, 14), (256, 10), (192, 14), (256, 10), (416, 5)),
    mix=Mix(rendered=0.4, sound=0.2, scales=(0.45, 2.2), disguised=0.85),
    frozen_statistics=False,
    blends=(1.0,),
    thresholds=(0.2, 0.35, 0.65, 0.8),
    mining=(0.25, 0.5, 0.75),
)

FINE_TUNING = Recipe(
    learning_rate=5e-4,
    encoder_rate_factor=0.5,
    batches=((224, 8),),
    mix=Mix(rendered=0.3, sound=0.1, scales=(0.8, 1.25), disguised=0.3),
    frozen_statistics=True,
    blends=(0.7, 1.0, 0.4),
    thresholds=(),
)
