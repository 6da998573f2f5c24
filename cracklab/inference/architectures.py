"""What each architecture finds and can be set to. Importing this does not import torch."""

from collections.abc import Mapping
from dataclasses import dataclass

from cracklab.errors import ModelError

Settings = dict[str, str | int]
WAVELETS = ("haar", "bior2.2", "rbio2.2", "sym2", "coif1", "dmey", "dyadic")
POOLINGS = ("local", "global")


@dataclass(frozen=True)
class Architecture:
    finds_masks: bool
    box_stride: int  # 0 if it finds no boxes
    choices: Mapping[str, tuple[str | int, ...]]  # for each setting; the first is the default

    def plays(self, role: str) -> bool:
        """`role` is "segmenter" or "detector"."""
        return self.finds_masks if role == "segmenter" else self.box_stride > 0

    def settings(self, given: Mapping[str, str | int]) -> Settings:
        """The defaults, changed by what is given. Only listed values pass, so a card cannot ask for a huge network."""
        settings: Settings = {name: choices[0] for name, choices in self.choices.items()}
        for name, value in given.items():
            if name not in self.choices:
                raise ModelError(f"there is no setting '{name}'. Choose from: {', '.join(self.choices)}")
            choices = {str(choice): choice for choice in self.choices[name]}
            if str(value) not in choices:
                raise ModelError(f"{name} cannot be '{value}'. Choose from: {', '.join(choices)}")
            settings[name] = choices[str(value)]
        return settings


ARCHITECTURES = {
    "fast": Architecture(True, 16, {"wavelet": WAVELETS, "context": ("on", "off"), "detector": ("shared", "own")}),
    "unet-dwta": Architecture(
        True,
        0,
        {
            "width": (16, 8, 24, 32, 48, 64),
            "levels": (4, 0, 1, 2, 3, 5),
            "wavelet": WAVELETS,
            "attention": ("scse3", "scse1", "cbam", "none"),
            "details": ("conv", "raw"),
            "pooling": POOLINGS,
        },
    ),
    "centernet": Architecture(
        False, 4, {"attention": ("cbam", "none"), "selection": ("on", "off"), "pooling": POOLINGS}
    ),
}


def architecture_named(name: str) -> Architecture:
    if name not in ARCHITECTURES:
        raise ModelError(f"there is no architecture '{name}'. Choose from: {', '.join(ARCHITECTURES)}")
    return ARCHITECTURES[name]
