"""What the second stage knows of each point of a candidate: the network's answers, its line, and the photo there."""

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.imaging.sampling import sampled
from cracklab.inference.candidates import CELL_PX, Candidates
from cracklab.labels.sparse import SparseMask
from cracklab.measure.profiles import Flaw, read_profiles
from cracklab.measure.stations import Stations

SHORT, MIDDLE, LONG = 3, 12, 48  # points on either side
BORDER_PX = 12
_ACROSS = np.array([-2.6, -1.8, -0.5, -0.25, 0, 0.25, 0.5, 1.8, 2.6])  # in half widths
_TURNS = np.radians(np.linspace(-6, 6, 25))
_ALONG = (np.array([[-1], [1]]) * np.linspace(25, 175, 20)).ravel().astype(np.float32)  # in quarter-size pixels
_LEFT, _CORE, _RIGHT = np.s_[:, :2], np.s_[:, 2:7], np.s_[:, 7:]


def strongest_near(layer: SparseMask, points: Array, halvings: int) -> Array:
    """0..1, in the cell of 2^halvings px of the layer that each point lies in."""
    return layer.overview(halvings).values_at(points.astype(int) >> halvings) / 255


def features_of(
    found: Candidates, photo: Photo, fused: SparseMask, by_level: dict[int, SparseMask]
) -> dict[str, Array]:
    in_photo = found.points * (1 << found.level)
    local = {"probability": strongest_near(fused, in_photo, found.level + 2)}
    for name, (level, layer) in zip(("fine", "middle", "coarse"), by_level.items(), strict=True):
        local[name] = strongest_near(layer, in_photo / (1 << level), max(1, found.level + 2 - level))
    local["width"] = np.log(found.half_width_px + 1)
    local["crowd"] = np.log(found.tree.query_ball_point(found.points, 6 * CELL_PX, return_length=True))
    looks, site = _looks(found, photo)
    local |= looks
    angle = found.fit(MIDDLE)[0]
    site |= {"upright": np.exp(-((np.cos(angle) / 0.15) ** 2)), "level": np.exp(-((np.sin(angle) / 0.15) ** 2))}
    values, features = np.stack([*local.values()], axis=1), dict[str, Array]()
    for stretch, reach in (("short", SHORT), ("long", LONG // 2)):
        features |= {f"{stretch} {name}": each for name, each in zip(local, found.mean(values, reach).T, strict=True)}
    is_thin = 1 - found.wideness  # the middle of any wide band is smooth
    for stretch, reach in (("short", SHORT), ("middle", MIDDLE), ("long", LONG)):
        _, along, across = found.fit(reach)
        features[f"{stretch} wander"] = np.log((across + 0.3) / (along + 2))
        features[f"{stretch} ruled"] = (
            np.exp(-across / (0.5 + reach / 20)) * (along / (3 * reach)).clip(max=1) * is_thin
        )
    inset = np.minimum(found.points, np.subtract(photo.size_at(found.level), found.points)).min(axis=1)
    strength = np.bincount(found.network, local["probability"])[found.network]
    features |= dict(zip(site, found.mean(np.stack([*site.values()], axis=1), MIDDLE).T, strict=True))
    features |= {
        "line length": np.log(np.bincount(found.line)[found.line].clip(max=200)),
        "network length": np.log(np.bincount(found.network)[found.network].clip(max=400)),
        "network strength": np.log(strength.clip(0.1, 200)),
        "leaves the photo": np.bincount(found.network, inset < BORDER_PX + found.half_width_px)[found.network] > 0,
        "on a long dark line": found.mean(_continued(found, photo)[:, None], MIDDLE)[:, 0],
        "in line with others": found.mean(_aligned(found)[:, None], MIDDLE)[:, 0],
        "soft band": _soft_band(found, photo),
    }
    return {name: np.ascontiguousarray(values, np.float32) for name, values in features.items()}


def _looks(found: Candidates, photo: Photo) -> tuple[dict[str, Array], dict[str, Array]]:
    """From a profile across each point: ratios of brightness, which do not depend on the exposure, and colours."""
    angle = found.fit(SHORT)[0]
    offsets = _ACROSS * (found.half_width_px[:, None] + 1.5)
    xs = found.points[:, :1] - offsets * np.sin(angle)[:, None]
    ys = found.points[:, 1:] + offsets * np.cos(angle)[:, None]
    colours = np.log(sampled(photo, found.level, xs - 0.5, ys - 0.5) + np.float32(12))
    grey, tint = colours.mean(axis=2), colours[..., [0, 2]] - colours[..., [1]]
    core, left, right = grey[_CORE].min(axis=1), grey[_LEFT].mean(axis=1), grey[_RIGHT].mean(axis=1)
    sides = (left + right) / 2
    around = (tint[_LEFT] + tint[_RIGHT]).mean(axis=1) / 2
    tinted = tint[_CORE].mean(axis=1) - around
    signed = found.mean(np.column_stack([(left - right), tinted]), SHORT)
    ratios = {
        "darkness": np.sqrt((sides - core).clip(0)),
        "step": np.sqrt(np.abs(signed[:, 0])),
        "tint": np.sqrt(np.hypot(*signed[:, 1:].T)),
    }
    names = "surface light", "surface red", "surface blue", "line red", "line blue"
    return ratios, dict(zip(names, (sides, *around.T, *tinted.T), strict=True))


def _soft_band(found: Candidates, photo: Photo) -> Array:
    """The share of a wide stretch whose edges are as soft as those of spray paint or a stain."""
    is_soft, is_wide = np.zeros(len(found)), found.wideness == 1
    if is_wide.any():
        angle, zoom = found.fit(SHORT)[0][is_wide], 1 << found.level
        across, mask_px = np.stack([-np.sin(angle), np.cos(angle)], axis=1), 2 * zoom * found.half_width_px[is_wide]
        stations = Stations(zoom * found.points[is_wide], across, mask_px, found.line[is_wide])
        is_soft[is_wide] = read_profiles(photo, stations).flaw == Flaw.SOFT.code
    soft, wide = found.mean(np.column_stack([is_soft, is_wide]), LONG).T
    return np.asarray(is_wide * soft / wide.clip(1e-3))


def _continued(found: Candidates, photo: Photo) -> Array:
    """How plainly a straight dark line runs on in the photo, far beyond what the network has marked."""
    index = np.arange(len(found))
    leader = index - (index - np.searchsorted(found.line, found.line)) % (2 * SHORT)  # neighbours share an answer
    leaders, shared = np.unique(leader, return_inverse=True)
    angles = (found.fit(MIDDLE)[0][leaders, None] + _TURNS).astype(np.float32)
    middles = found.mean(found.points, SHORT)[leaders].astype(np.float32) / 4 - 0.5
    xs, ys = (middles[:, [axis], None] + part(angles)[..., None] * _ALONG for axis, part in enumerate((np.cos, np.sin)))
    darkness = sampled(photo, found.level + 2, xs.reshape(len(xs), -1), ys.reshape(len(ys), -1), _dark_lines)
    rays = darkness.reshape(len(xs), len(_TURNS), 2, -1).mean(axis=3, dtype=np.float32) / 255
    plainest = (rays.max(axis=1) - rays.mean(axis=1)).max(axis=1)
    return np.asarray(plainest[shared])


def _dark_lines(rgb: Array) -> Array:
    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    depth = cv2.divide(cv2.subtract(cv2.blur(grey, (9, 9)), grey), cv2.max(grey, 30), scale=255 / 0.04)
    return cv2.dilate(depth, np.ones((2, 2), np.uint8))


def _aligned(found: Candidates) -> Array:
    """How many more points lie on one straight line through each point than beside it: a Hough transform."""
    turn, band_px = np.pi / 720, 4
    own = np.round(found.fit(MIDDLE)[0] / turn).astype(int)
    angles = (own[:, None] + np.arange(-16, 17)) % 720
    offsets = found.points[:, :1] * np.sin(angles * turn) - found.points[:, 1:] * np.cos(angles * turn)
    bins = np.round((offsets - offsets.min()) / band_px).astype(int) + 4
    bins = angles * (bins.max() + 5) + bins
    votes = np.bincount(bins.ravel(), minlength=bins.max() + 5).astype(np.float32)
    surplus = cv2.filter2D(votes[None], -1, np.array([[-1, -1, -0.5, 0.6, 1, 0.6, -0.5, -1, -1]], np.float32))[0]
    return np.asarray(np.log1p(surplus[bins].max(axis=1).clip(0)))
