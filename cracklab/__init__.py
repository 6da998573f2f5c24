"""Find and measure cracks in photos of concrete: `cracklab.analyze("pier.jpg").cracks`."""

from pathlib import Path
from typing import TYPE_CHECKING

from cracklab.errors import CrackLabError

if TYPE_CHECKING:
    from cracklab.analysis import Analysis

__all__ = ["CrackLabError", "analyze"]


def analyze(
    photo: str | Path, *, model: str | Path = "fast", mm_per_px: float | None = None, device: str = "auto"
) -> "Analysis":
    """Find and measure the cracks in one photo file. Raises `CrackLabError`, with the cause, if it cannot."""
    from cracklab.analysis import analyse_file  # late, so that importing a light module stays light

    return analyse_file(Path(photo), model, mm_per_px, device)
