"""What erasing leaves behind that is no defect: crumbs, and the rims of a fatter mask around an erased one."""

from collections import Counter
from collections.abc import Mapping

import cv2
import numpy as np

from cracklab.labels.prediction import MIN_CRACK_SPAN_PX
from cracklab.labels.regions import Region
from cracklab.labels.sparse import SparseMask, tile_box
from cracklab.review.layers import ClassLayers, Shown

LEAST_SPAN_PX = 8
RIM_PX = 24
Changed = Mapping[Region, Counter[Region]]


def crumbs(changed: Changed) -> Region:
    """The short remains of something larger. A short crack that was only trimmed stays."""

    def is_crumb(region: Region, earlier_px: int) -> bool:
        return region.box.span < (MIN_CRACK_SPAN_PX if 2 * region.area_px < earlier_px else LEAST_SPAN_PX)

    sizes = ((region, sum(each.area_px for each in earlier)) for region, earlier in changed.items())
    return Region.union(region for region, size in sizes if region.area_px < size and is_crumb(region, size))


def rims(changed: Changed, layers: ClassLayers) -> Region:
    """The new regions that touch what the engineer erased, and lie mostly along it."""
    corrected = {(row + down, column + right) for row, column in layers.corrections.tiles for down, right in _AROUND}
    new = [
        region for region, earlier in changed.items() if not earlier and any(p.key in corrected for p in region.parts)
    ]
    nearness = SparseMask(layers.mask.width, layers.mask.height)  # 2 beside an erased pixel, and 1 near one
    for key in corrected & {part.key for region in new for part in region.parts}:
        erased = (layers.shown.read(tile_box(key).grown(RIM_PX)) == Shown.REMOVED).view(np.uint8)
        beside, near = (cv2.dilate(erased, np.ones((2 * reach + 1,) * 2, np.uint8)) for reach in (1, RIM_PX))
        nearness.put(key, np.ascontiguousarray((beside + near)[RIM_PX:-RIM_PX, RIM_PX:-RIM_PX]))
    values = ((region, region.values_in(nearness)) for region in new)
    return Region.union(region for region, own in values if own.max() == 2 and np.count_nonzero(own) > len(own) / 2)


_AROUND = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
