"""Flaws that can hide cracks, so that "none found" does not pass for sound concrete."""

import cv2
import numpy as np

from cracklab.imaging.pyramid import Photo

BLURRED, TOO_DARK, TOO_BRIGHT = "blurred", "too dark", "too bright"
PATCH_PX, PATCHES_PER_SIDE = 192, 6
OVERVIEW_PX = 320
COARSE_PX = 3.0
MIN_SHARPNESS = 0.4  # sharp photos give 0.5 to 0.8, and under 0.3 after a Gaussian blur of 4 px


def find_flaws(photo: Photo) -> tuple[str, ...]:
    brightness = photo.read_all(photo.level_within(OVERVIEW_PX)).mean(axis=2)
    if gaps := photo.gaps:
        is_valid = cv2.resize(gaps.cells * 255, brightness.shape[::-1], interpolation=cv2.INTER_AREA) < 128
        brightness = brightness[is_valid] if is_valid.any() else np.zeros(1)
    if np.quantile(brightness, 0.75) < 35:
        return (TOO_DARK,)
    if np.mean(brightness > 248) > 0.5:
        return (TOO_BRIGHT,)
    return (BLURRED,) if sharpness(photo) < MIN_SHARPNESS else ()


def sharpness(photo: Photo) -> float:
    """Fine detail over coarse detail, in the sharper parts of the photo and in their worse direction.

    A ratio does not depend on the surface's contrast, and camera shake spoils only one direction.
    """
    ratios = []
    for x, y in _patches(photo):
        # Lightly smoothed, or sensor noise would pass for detail.
        fine = cv2.GaussianBlur(photo.read_grey(x, y, x + PATCH_PX, y + PATCH_PX).astype(np.float32), (0, 0), 1.0)
        coarse = cv2.GaussianBlur(fine, (0, 0), COARSE_PX)
        slopes = [
            [cv2.norm(cv2.Sobel(grey, -1, *axis, ksize=1)) for grey in (fine, coarse)] for axis in ((1, 0), (0, 1))
        ]
        ratios.append(min(1 - (low + 0.2 * PATCH_PX) / (high + 0.2 * PATCH_PX) for high, low in slopes))
    return float(np.quantile(ratios, 0.8))


def blur_px(photo: Photo) -> float:
    """The Gaussian blur that would give an edge this photo's `sharpness`."""
    kept = float(np.clip(1 - sharpness(photo), 0.3, 0.95))
    return float(COARSE_PX * kept / np.sqrt(1 - kept**2))


def _patches(photo: Photo) -> list[tuple[int, int]]:
    """Their corners, from all over what the photo shows."""
    gaps, per_side = photo.gaps, PATCHES_PER_SIDE * (4 if photo.gaps else 1)
    left, top, width, height = gaps.around_valid() if gaps else (0, 0, photo.width, photo.height)
    xs, ys = (
        (start + np.linspace(0, max(side - PATCH_PX, 0), min(per_side, side // PATCH_PX + 1)).astype(int)).tolist()
        for start, side in ((left, width), (top, height))
    )
    shares = {(x, y): gaps.share_in(x, y, x + PATCH_PX, y + PATCH_PX) if gaps else 0 for y in ys for x in xs}
    corners = [corner for corner, share in shares.items() if share <= min(shares.values()) + 0.05]
    return corners[:: len(corners) // (PATCHES_PER_SIDE**2 + 1) + 1]
