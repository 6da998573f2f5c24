"""A crack's width from the photo's grey levels across it. A mask only says where to look."""

from typing import NamedTuple

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import Box
from cracklab.measure.centreline import smoothed

SAMPLES = 61
HAIRLINE_FLOOR = 20.0  # the grey level inside a crack that is too thin to show its own
RESOLVED_PX = (4.0, 8.0)  # between these half-depth widths, the darkest sample takes over as the floor
MIN_DEPTH = 3.0  # grey levels
MIN_DEPTH_OVER_GRAIN = 1.3  # on bare surface the two are about equal
MAX_WIDENINGS = 4
MASK_SLIP_PX = 4.0  # how far beside its crack a mask may lie
TAIL = 0.17  # of the depth; anything shallower is a stained or chipped lip
FLOOR_SPREAD = 20.0  # how far a real floor may lie from the assumed one


class Dips(NamedTuple):
    """One value for each profile, in pixels from its middle."""

    width_px: Array  # NaN where nothing is darker than the surface
    left_px: Array  # the edges at half depth
    right_px: Array
    depth: Array  # grey levels
    grain: Array  # the depth of the darkest spot on the surface beside it
    bias: Array  # the share of the width that rests on the assumed floor
    noise_px: Array  # what the surface's grain alone adds to the width or takes from it

    @property
    def stands_out(self) -> bool:
        return bool(
            np.isnan(self.width_px).mean() <= 0.75 and self.depth.sum() >= MIN_DEPTH_OVER_GRAIN * self.grain.sum()
        )


def normals(points: Array, sigma: float) -> Array:
    along = np.gradient(smoothed(points, sigma), axis=0)
    return np.asarray(along[:, ::-1] * (1, -1) / np.maximum(np.hypot(*along.T), 1e-9)[:, None])


def sample_profiles(photo: Photo, points: Array, across: Array, reach_px: Array) -> Array:
    """(N, SAMPLES) grey levels, each the mean of three neighbouring lines from -reach to +reach."""
    along, sideways = np.linspace(-1, 1, SAMPLES) * reach_px[:, None, None], np.array([[-1], [0], [1]])
    (x, y), (dx, dy) = points.T[:, :, None, None], across.T[:, :, None, None]
    xs, ys = (
        (x + along * dx + sideways * dy).clip(0, photo.width - 1),
        (y + along * dy - sideways * dx).clip(0, photo.height - 1),
    )
    profiles = np.empty((len(points), SAMPLES), np.float32)
    cells = (points // 1024).astype(int) @ (1, 1 << 20)  # OpenCV cannot remap from a very large picture
    for own in (cells == cell for cell in np.unique(cells)):
        own_x, own_y = xs[own].reshape(-1, SAMPLES), ys[own].reshape(-1, SAMPLES)
        box = Box(int(own_x.min()), int(own_y.min()), int(own_x.max()) + 2, int(own_y.max()) + 2)
        local_x, local_y = (own_x - box.x0).astype(np.float32), (own_y - box.y0).astype(np.float32)
        rgb = cv2.remap(photo.read(*box), local_x, local_y, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
        profiles[own] = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY).reshape(-1, 3, SAMPLES).mean(axis=1)
    return profiles


def fitted_dips(photo: Photo, points: Array, across: Array, reach_px: Array) -> Dips:
    """From profiles as long as the crack itself needs, where its mask suggested others. NaN widths if none shows."""
    dips = find_dips(sample_profiles(photo, points, across, reach_px), reach_px)
    view_px, widest = reach_px, dips
    for _ in range(MAX_WIDENINGS):  # under a mask that is too thin, what passes for the surface is still crack
        if widest.stands_out and (widest.right_px - widest.left_px).mean() < 0.55 * view_px.mean():
            break
        view_px = 1.7 * view_px
        widest = find_dips(sample_profiles(photo, points, across, view_px), view_px)
        is_under_mask = ((widest.left_px < MASK_SLIP_PX) & (widest.right_px > -MASK_SLIP_PX)).mean() > 0.7
        if widest.stands_out and is_under_mask and widest.depth.mean() > dips.depth.mean():
            dips, reach_px = widest, view_px
    if not dips.stands_out:
        return dips._replace(width_px=np.full(len(points), np.nan))
    if reach_px.mean() > 2 * (needed_px := 1.5 * (dips.right_px - dips.left_px) + 7).mean():  # a fat mask skips detail
        middles = points + across * (dips.left_px + dips.right_px)[:, None] / 2
        return find_dips(sample_profiles(photo, middles, across, needed_px), needed_px)
    return dips


def find_dips(profiles: Array, reach_px: Array) -> Dips:
    """The width is the dip's area over its full contrast, which blur does not change (Benz and Rodehorst, 2021)."""
    count = profiles.shape[1]
    index, rows, step_px = np.arange(count), np.arange(len(profiles)), 2 * reach_px / (count - 1)
    flank = count // 4
    left, right = np.median(profiles[:, :flank], axis=1), np.median(profiles[:, -flank:], axis=1)
    surface = left[:, None] + (right - left)[:, None] * ((index - flank / 2) / (count - 1 - flank)).clip(0, 1)
    below = surface - profiles
    deepest = below[:, count // 3 : -count // 3].argmax(axis=1) + count // 3
    depth = below[rows, deepest]

    def span(share: float) -> tuple[Array, Array]:
        shallow = below <= share * depth[:, None]
        first = np.where(shallow & (index < deepest[:, None]), index, -1).max(axis=1) + 1
        return first, np.where(shallow & (index > deepest[:, None]), index, count).min(axis=1) - 1

    first, last = span(TAIL)
    area = (below * ((index >= first[:, None]) & (index <= last[:, None]))).sum(axis=1) * step_px
    first, last = span(0.5)
    left_px, right_px = (first - 0.5 - count // 2) * step_px, (last + 0.5 - count // 2) * step_px
    resolved = np.interp(right_px - left_px, RESOLVED_PX, (0, 1))
    # Where a hairline really widens, it also darkens. A wide dip that is no deeper than the rest is a stain.
    typical, typical_depth = (np.sort(values)[len(rows) // 2] for values in (resolved, depth))
    resolved = np.minimum(resolved, np.maximum(typical, 2 * (depth / max(typical_depth, MIN_DEPTH) - 1.25)))
    contrast = np.maximum(depth, resolved * depth + (1 - resolved) * (surface[rows, deepest] - HAIRLINE_FLOOR))
    width_px = np.where(depth >= MIN_DEPTH, area / np.maximum(contrast, MIN_DEPTH), np.nan)
    beside, contrast = np.hstack([below[:, :flank], below[:, -flank:]]), np.maximum(contrast, MIN_DEPTH)
    noise_px = beside.std(axis=1) * (right_px - left_px + 2) / contrast
    return Dips(
        width_px, left_px, right_px, depth, beside.max(axis=1), (1 - resolved) * FLOOR_SPREAD / contrast, noise_px
    )
