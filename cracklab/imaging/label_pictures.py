"""Telling the masks and the previews of a labelled set from its photos."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from cracklab.arrays import Array
from cracklab.errors import PhotoError
from cracklab.imaging.camera_data import was_edited
from cracklab.imaging.names import bare_stem, last_word, says_labels, says_preview, stem_and_suffix
from cracklab.imaging.photo import read_header

MASK_FORMATS = ("PNG", "JPEG", "TIFF", "BMP", "WEBP", "GIF")
MOST_DECODED_PX = 130e6  # a larger picture goes by its name
SIDE_PX, SAMPLES, SERIES_AT_ONCE = 1024, 3, 2
FEW_COLOURS, JPEG_NOISE = 32, 8


def find_label_pictures(files: Collection[Path]) -> set[Path]:
    """A mask or a preview shares its stem with a photo. Only then is a file's content looked at."""
    groups, is_flat = defaultdict[str, list[Path]](list), cache(looks_like_mask)
    stems = {file: bare_stem(file.name) for file in files}
    known = set(stems.values())
    for file, stem in stems.items():
        groups[shorter if (shorter := stem.removesuffix(last_word(stem))) in known else stem].append(file)
    shared = {file: group for group in groups.values() if len(group) > 1 for file in group}

    def masks_of(series: list[Path]) -> list[Path]:
        paired = [file for file in series if file in shared]
        is_lossy = stem_and_suffix(series[0].name)[1] in (".jpg", ".jpeg")
        samples = [is_flat(file) for file in paired[:: len(paired) // (1 if is_lossy else SAMPLES) + 1]]
        return [file for file in series if (all(samples) and file in shared) or is_flat(file)] if any(samples) else []

    with ThreadPoolExecutor(SERIES_AT_ONCE) as pool:
        masks = set[Path]().union(*pool.map(masks_of, _in_series(files) if shared else ()))
    previews: set[Path] = set()
    for group in (group for group in groups.values() if len(group) > 1):
        own = dict(zip(group, _own_parts(group), strict=True))
        if masks.issuperset(group):  # nothing but its name then sets a flat photo apart
            masks -= {file for file in group if not (is_flat(file) and says_labels(own[file]))}
        beside_masks = not masks.isdisjoint(group)
        named = {file for file in group if says_preview(own[file], beside_masks=beside_masks)}
        previews |= named if set(group) - masks - named else set()
    return masks | previews


def flat_pictures(files: Collection[Path]) -> set[Path]:
    """Those that look like masks. A few speak for all that are named alike in their folder."""
    found: set[Path] = set()
    for series in _in_series(files):
        samples = [looks_like_mask(file) for file in series[:: len(series) // SAMPLES + 1]]
        found.update(series if all(samples) else filter(looks_like_mask, series) if any(samples) else ())
    return found


def looks_like_mask(path: Path) -> bool:
    """It has a few flat colours, or soft lines and flat areas on black, white or nothing."""
    with suppress(PhotoError, OSError, SyntaxError, ValueError):
        header, is_named_so = read_header(path), says_labels(f"{path.parent.name} {path.stem}")
        if header.area_px > MOST_DECODED_PX:
            return is_named_so
        is_from_camera = "ExposureTime" in header.exif and not was_edited(header.exif, header.xmp)
        if header.format == "jpeg" and is_from_camera and not is_named_so:
            return False
        with Image.open(path, formats=MASK_FORMATS) as image:
            image.draft(None, (SIDE_PX // 4,) * 2)
            size = [min(side, SIDE_PX) for side in image.size]
            small, is_lossy = image.resize(size, Image.Resampling.NEAREST), image.format == "JPEG"
        values = np.asarray(small if small.mode.startswith(("I", "F")) else small.convert("RGBA"))
        return _is_flat(np.atleast_3d(values), is_lossy)
    return False


def _is_flat(values: Array, is_lossy: bool) -> bool:
    codes = np.ascontiguousarray(values).view(f"u{values.shape[2] * values.itemsize}")[..., 0]
    colours, counts = np.unique(codes, return_counts=True)
    if len(colours) <= FEW_COLOURS and not is_lossy:
        return bool((codes[:, 1:] == codes[:, :-1]).sum() >= 0.75 * codes[:, 1:].size)
    base = values.reshape(-1, values.shape[2])[(codes == colours[counts.argmax()]).argmax()].astype(int)
    if not (np.isin(base, (0, 1, 254, 255, 65535)).all() and counts.max() > 0.3 * codes.size):
        return False
    # An orthophoto in a black frame has come this far too. Inside, it is not flat.
    is_other = np.abs(values - base).max(axis=2) > 3 * JPEG_NOISE
    inside = values[cv2.erode(is_other.view(np.uint8), np.ones((15, 15), np.uint8)) > 0] // (
        JPEG_NOISE if is_lossy else 1
    )
    shares = np.sort(np.unique(inside, axis=0, return_counts=True)[1])
    return bool(len(inside) < 0.01 * codes.size or shares[-3:].sum() > 0.9 * len(inside))


def _in_series(files: Iterable[Path]) -> Iterable[list[Path]]:
    """By folder, and by what their names have at their ends."""
    series = defaultdict[tuple[str, str], list[Path]](list)
    for file in sorted(files, key=str):
        series[os.path.dirname(file), _ends_of(file.name)].append(file)  # noqa: PTH120 (a Path is slow to make)
    return series.values()


@lru_cache(maxsize=4096)
def _ends_of(leaf: str) -> str:
    core = (bare := bare_stem(leaf)).removesuffix(last_word(bare))
    return "".join(stem_and_suffix(leaf)).replace(core, "", 1)


def _own_parts(group: list[Path]) -> list[str]:
    """Of each path, the folders and the name that not all of them have."""
    common = set.intersection(*({*file.parts[:-1], file.stem} for file in group))
    return [" ".join(part for part in (*file.parts[:-1], file.stem) if part not in common) for file in group]
