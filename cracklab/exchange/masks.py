"""PNG masks."""

from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps

from cracklab.errors import PhotoError
from cracklab.files import write_file
from cracklab.labels.sparse import SparseMask


def read_mask(path: Path, width: int, height: int) -> SparseMask:
    """0/1, 0/255, 1-bit, 16-bit, palette, colour or JPEG: whatever is not the background is crack."""
    # Pillow, because the other readers turn a palette's indices into colours.
    try:
        with Image.open(path) as image:
            if sorted(image.size) == sorted((width, height)):
                ImageOps.exif_transpose(image, in_place=True)
            if image.size != (width, height):
                raise PhotoError(f"its mask {path.name} is {image.width} x {image.height}, not {width} x {height}")
            values, lossy, has_alpha = np.asarray(image), image.format == "JPEG", image.mode in ("RGBA", "LA")
    except (OSError, SyntaxError, ValueError) as error:
        raise PhotoError(f"its mask {path.name} is not a readable image") from error
    if has_alpha:  # cracks painted on a transparent layer, or an opaque picture with a needless channel
        alpha = values[..., -1]
        values = alpha if alpha.min() < alpha.max() else values[..., :-1]
    if values.ndim == 3:
        values = values.max(axis=2)
    brightest = int(values.max())
    # Small values are class numbers. Large ones are grey levels, whose soft edges end at half height.
    cut = brightest // 2 if brightest >= 64 else 64 * lossy
    return SparseMask.from_dense((values > cut).view(np.uint8))


def write_mask(path: Path, mask: SparseMask) -> None:
    dense = mask.to_dense()
    dense *= 255
    write_file(path, cv2.imencode(".png", dense, [cv2.IMWRITE_PNG_FILTER, cv2.IMWRITE_PNG_FILTER_NONE])[1].tobytes())
