"""What solving needs to know about a photo or a drawing."""

from typing import NamedTuple

from cracklab.measure.scale import Scale
from cracklab.surfaces.plane import Size

USUAL_FOCAL, USUAL_FOCAL_SPREAD, KNOWN_FOCAL_SPREAD = 0.9, 0.4, 0.05  # in longer sides; of its logarithm
SHAPE_SPREAD, TILT_SPREAD = 0.02, 0.3  # lenses bend a little, and photos are taken more or less square-on


class Picture(NamedTuple):
    size: Size
    focal_px: float | None = None
    blur: float = 1.0
    scale: Scale | None = None  # its own
    visit: str = ""

    @property
    def focal(self) -> float:
        """In longer sides."""
        return self.focal_px / max(self.size) if self.focal_px else USUAL_FOCAL

    @property
    def focal_spread(self) -> float:
        return KNOWN_FOCAL_SPREAD if self.focal_px else USUAL_FOCAL_SPREAD

    @property
    def lens(self) -> tuple[int, int, int]:
        """The same for photos from one camera at one zoom."""
        return min(self.size), max(self.size), round(self.focal_px or 0)
