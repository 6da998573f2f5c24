"""What the second stage remembers of the engineer's photos: looks of lines, each with a change to their odds.

A memory acts only on lines that look like it, on a surface that looks like its own, so it cannot spoil other photos.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np
from msgspec import Struct

from cracklab.arrays import Array

if TYPE_CHECKING:
    from cracklab.inference.candidates import Candidates

# How much each feature varies in photos of bridges, which puts them on one scale. Stored memories depend on these.
_LOCAL_SPREADS = {"probability": 0.28, "fine": 0.38, "middle": 0.35, "coarse": 0.4, "width": 0.6, "crowd": 0.4}
_LOCAL_SPREADS |= {"darkness": 0.25, "step": 0.14, "tint": 0.1}
GENERAL_SPREADS = {
    **{f"{stretch} {name}": spread for stretch in ("short", "long") for name, spread in _LOCAL_SPREADS.items()},
    "short wander": 0.6,
    "middle wander": 0.66,
    "long wander": 0.73,
    "short ruled": 0.17,
    "middle ruled": 0.075,
    "long ruled": 0.06,
    "line length": 1.5,
    "network length": 1.0,
    "network strength": 1.15,
    "leaves the photo": 0.5,
    "on a long dark line": 0.15,
    "in line with others": 0.76,
}
# These mean something on one structure only, so the bundled weights leave them out.
SPREADS = GENERAL_SPREADS | {
    "surface light": 0.27,
    "surface red": 0.07,
    "surface blue": 0.1,
    "line red": 0.035,
    "line blue": 0.055,
    "upright": 0.25,
    "level": 0.3,
}
_SCALES = np.array([spread / (3 if name.startswith("surface") else 1) for name, spread in SPREADS.items()])
REACH = 0.3  # the root mean square difference of two looks at which their likeness has fallen to 0.6
STRETCH = 6  # points on either side
FINE_HALF_WIDTHS_PX, FAINT_ODDS = (2, 3.5), (2, 3.5)
MOST_MEMORIES = 1200
BATCH = 4000  # points


class Memory(Struct, frozen=True):
    looks: bytes = b""  # half-precision rows of `looks_of`
    odds: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        if len(self.looks) != 2 * len(SPREADS) * len(self.odds):
            raise ValueError("the looks do not fit the odds")

    def with_more(self, looks: Array, odds: Array) -> "Memory":
        """The oldest give way."""
        rows = np.vstack([self._rows, looks])[-MOST_MEMORIES:]
        return Memory(rows.astype("<f2").tobytes(), (*self.odds, *odds.round(3).tolist())[-MOST_MEMORIES:])

    def odds_of(self, found: "Candidates", features: Mapping[str, Array]) -> Array:
        """What it adds to each point's log odds."""
        if not self.odds:
            return np.zeros(len(found))
        batches = np.array_split(looks_of(found, features), len(found) // BATCH + 1)
        odds = np.concatenate([likeness(each, self._rows) @ self.odds for each in batches])
        # Fine cracks and their look-alikes differ little, so a faint recollection of either misleads.
        is_fine = np.interp(features["long width"], np.log1p(FINE_HALF_WIDTHS_PX), (1, 0))
        is_winding = np.exp(-8 * features["middle ruled"])
        return np.asarray(odds * (1 - is_fine * is_winding * np.interp(np.abs(odds), FAINT_ODDS, (0.9, 0))))

    @property
    def _rows(self) -> Array:
        return np.frombuffer(self.looks, "<f2").reshape(-1, len(SPREADS)).astype(np.float32)


def looks_of(found: "Candidates", features: Mapping[str, Array]) -> Array:
    """One row for each point."""
    values = found.mean(np.stack([features[name] for name in SPREADS], axis=1), STRETCH)
    return np.asarray(values / _SCALES / len(SPREADS) ** 0.5, np.float32)


def likeness(looks: Array, others: Array) -> Array:
    """From 0 to 1, for every pair."""
    squares = (looks**2).sum(axis=1)[:, None] + (others**2).sum(axis=1) - 2 * looks @ others.T
    return np.asarray(np.exp(-squares.clip(0, 4) / (2 * REACH**2)))
