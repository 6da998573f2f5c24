"""Rebuild the bundled patches of sound surfaces, which keep a newly learned area class off holes, joints and scenery.

Usage: collect_sound_patches.py OPEN_DATA. It reads only training parts.
"""

import sys
from pathlib import Path

import numpy as np
import safetensors.numpy

from cracklab.areas.views import View, windows_of
from cracklab.arrays import Array
from cracklab.imaging.photo import open_photo
from cracklab.inference.area_head import FEATURES
from cracklab_resources import SOUND_PATCHES

# For each folder: one photo in how many, and how many patches.
FOLDERS = {
    "negatives/sdnet_walls/train": (1, 3000),
    "negatives/scenes/train": (5, 450),
    "negatives/textures": (4, 300),
    "crack_bphdr/train": (80, 250),
}
CREDITS = (
    "Features by DINOv2-small (Meta AI, Apache-2.0) of photos from SDNET2018 (Maguire, Dorafshan and Thomas, "
    "CC BY 4.0) and from the other sets that the bundled models credit"
)


def sample(files: list[Path], count: int) -> Array:
    """Mostly patches that stand out from their photo, since plain surface fools no classifier."""
    photos = map(open_photo, files)
    steps = [
        View.of(photo, next(windows_of(photo))[0], "auto").steps_in_context.reshape(-1, FEATURES) for photo in photos
    ]
    oddness = (
        np.concatenate([((each - np.median(each, axis=0))[:, : FEATURES // 2] ** 2).mean(axis=1) for each in steps])
        ** 3
    )
    return np.random.default_rng(0).choice(np.concatenate(steps), count, replace=False, p=oddness / oddness.sum())


if __name__ == "__main__":
    parts = [
        sample(sorted(Path(sys.argv[1], folder, "images").iterdir())[::step], count)
        for folder, (step, count) in FOLDERS.items()
    ]
    safetensors.numpy.save_file({"steps": np.concatenate(parts)}, SOUND_PATCHES, {"credits": CREDITS})
