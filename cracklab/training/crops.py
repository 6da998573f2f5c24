"""Random training crops: pieces of real photos, and rendered cracks on real or rendered surfaces."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from cracklab.arrays import Array
from cracklab.rendering.camera import photograph
from cracklab.rendering.lookalikes import add_lookalikes
from cracklab.rendering.noise import blurred, shade
from cracklab.rendering.scenes import cluttered, crack_surface, hairline_surface
from cracklab.rendering.surfaces import add_grain, render_surface
from cracklab.rendering.weathering import stained
from cracklab.training.box_lessons import with_branch
from cracklab.training.examples import CRACK, SOUND, UNKNOWN, Example, grown
from cracklab.training.recipes import Mix
from cracklab.training.transplants import seam_light, straightened, transplanted
from cracklab.training.warping import enlarged, partly_hidden, warped

TOO_DARK_TO_SEE = 22  # grey level
MAX_BRANCHES = 3
SEAM_SHARE = 0.25
TRANSPLANT_SCALES = (0.3, 1.1)
FALSE_ALARM_SCALES = (0.3, 1.3)
Draw = Callable[[Generator, Array, int], tuple[Array, Array]]


class CropSampler:
    def __init__(
        self, examples: Sequence[Example], mix: Mix, rehearsal: Sequence[Example] = (), alarms: Sequence[Example] = ()
    ) -> None:
        self._mix, self._alarms = mix, alarms
        self._rehearsal = _Pool(rehearsal, [e.label.size for e in rehearsal])
        taught = [e for e in examples if e.has_cracks or len(e.correction_points)]
        self._taught = _Pool(taught, [e.weight * (3 if len(e.correction_points) else 1) for e in taught])
        sound = [e for e in examples if e.is_sound]
        self._sound = _Pool(sound, [e.label.size for e in sound])
        self._hard = _Pool(
            hard := [e for e in sound if len(e.false_alarm_points)], [len(e.false_alarm_points) ** 0.5 for e in hard]
        )
        # Cracks belong on bare surfaces: one drawn across a busy scene teaches that its clutter may be cracks.
        self._surfaces = _Pool(sound, [math.sqrt(e.label.size) / (1 + (clutter(e) / 14) ** 3) for e in sound])
        self._seams = [strip for e in taught if mix.transplanted and (strip := straightened(e)) is not None]

    def sample(self, rng: Generator, side: int) -> Example:
        """A crop of `side` x `side` pixels."""
        if self._mix.hairlines and rng.random() < self._mix.hairlines:
            return render_example(rng, side, self._surface(rng, side), hairline_surface)
        if self._alarms and rng.random() < self._mix.false_alarms:
            alarm = self._alarms[int(rng.integers(len(self._alarms)))]
            return warped(rng, alarm, side, replace(self._mix, scales=(0.8, 1.25)), alarm.false_alarm_points)
        crop = self._crop(rng, side)
        if self._sound and self._mix.hidden and crop.has_cracks and not crop.boxes and rng.random() < self._mix.hidden:
            return partly_hidden(rng, crop, self._warp(rng, self._sound.pick(rng), side))
        return crop

    def _crop(self, rng: Generator, side: int) -> Example:
        choice = rng.random()
        if choice < self._mix.rendered or not (self._taught or self._sound):
            # Some are enlarged, as soft as a photo whose lens does not match its sensor.
            drawn_px = int(side / rng.uniform(1.3, 3)) if rng.random() < 0.2 else side
            crop = enlarged(render_example(rng, drawn_px, self._surface(rng, drawn_px)), side)
            return replace(crop, complete=not self._mix.branched)  # else its boxes would compete with the engineer's
        if self._rehearsal and rng.random() * (1 - self._mix.rendered) < self._mix.rehearsed:
            return self._warp(rng, self._rehearsal.pick(rng), side)
        if self._sound and (choice < self._mix.rendered + self._mix.sound or not self._taught):
            hard = self._hard.pick(rng) if self._hard and rng.random() < 0.6 else None
            if hard:
                crop = warped(rng, hard, side, replace(self._mix, scales=FALSE_ALARM_SCALES), hard.false_alarm_points)
                return replace(crop, rgb=photograph(rng, crop.rgb.astype(np.float32)))
            crop = self._warp(rng, self._sound.pick(rng), side)
        elif self._mix.transplanted and rng.random() < self._mix.transplanted:
            return self._transplant(rng, side)
        else:
            crop = self._warp(rng, self._taught.pick(rng), side)
            crop = crop if self._mix.plain else replace(crop, label=_without_loose_edges(crop))
            if self._mix.slack_px:
                is_beside = grown(crop.label == CRACK, self._mix.slack_px) & (crop.label == SOUND)
                crop = replace(crop, label=np.where(is_beside, np.uint8(UNKNOWN), crop.label))
            if self._mix.branched:
                crop = self._branched(rng, crop)
        if self._mix.plain:
            return replace(crop, rgb=cv2.convertScaleAbs(crop.rgb, alpha=rng.uniform(0.8, 1.2)))
        if rng.random() < self._mix.disguised:
            crop = replace(crop, rgb=photograph(rng, self._disguise(rng, crop)))
        return crop

    def _transplant(self, rng: Generator, side: int) -> Example:
        donor = warped(rng, self._taught.pick(rng), side, replace(self._mix, scales=TRANSPLANT_SCALES))
        surface = self._surface(rng, side)
        surface = cluttered(rng, render_surface(rng, (side, side)) if surface is None else surface)
        if rng.random() < 0.15:
            surface = stained(rng, surface, donor.label == CRACK)
        crop = transplanted(rng, replace(donor, label=_without_loose_edges(donor)), surface)
        return replace(crop, rgb=photograph(rng, crop.rgb))

    def _branched(self, rng: Generator, crop: Example) -> Example:
        while len(crop.boxes) < MAX_BRANCHES and rng.random() < self._mix.branched:
            crop = with_branch(rng, crop, self._warp(rng, self._taught.pick(rng), len(crop.label)))
        rgb = crop.rgb.astype(np.float32)
        return replace(crop, rgb=cv2.convertScaleAbs(add_grain(rng, rgb, (0.06, 0.3)))) if rng.random() < 0.5 else crop

    def _surface(self, rng: Generator, side: int) -> Array | None:
        if not self._surfaces or rng.random() < 0.25:
            return None
        surface = self._warp(rng, self._surfaces.pick(rng), side).rgb.astype(np.float32)
        surface = add_grain(rng, surface) if rng.random() < 0.3 else surface
        return self._with_seam(rng, surface)

    def _with_seam(self, rng: Generator, image: Array) -> Array:
        if not self._seams or rng.random() > SEAM_SHARE:
            return image
        return shade(image, 1 - seam_light(rng, self._seams[rng.integers(len(self._seams))], len(image)))

    def _disguise(self, rng: Generator, crop: Example) -> Array:
        image = self._with_seam(rng, crop.rgb.astype(np.float32))
        choice = rng.random()
        if choice < 0.2:
            image = add_grain(rng, image)
        elif choice < 0.4 and (surface := self._surface(rng, len(image))) is not None:
            grey = surface[..., 1] + 10
            image = shade(image, (grey / grey.mean()) ** np.float32(rng.uniform(0.4, 1)))
        if rng.random() < (0.3 if crop.has_cracks else 0.55):  # kept off the cracks, which they would hide
            clear = 1 - (blurred((crop.label == CRACK).astype(np.float32), 2) * 3).clip(0, 1)
            image = image + shade(add_lookalikes(rng, image, 1) - image, clear)
        return image

    def _warp(self, rng: Generator, example: Example, side: int) -> Example:
        return warped(rng, example, side, self._mix)


def render_example(rng: Generator, side: int, surface: Array | None = None, draw: Draw = crack_surface) -> Example:
    surface = render_surface(rng, (side, side)) if surface is None else surface
    image, mask = draw(rng, surface, rng.choice([0, 0, 1, 1, 1, 1, 1, 1, 2]))
    label = mask.astype(np.uint8)
    label[mask & (surface[..., 1] < TOO_DARK_TO_SEE)] = UNKNOWN
    return Example(photograph(rng, image), label)


class _Pool:
    def __init__(self, examples: Sequence[Example], weights: Sequence[float]) -> None:
        self._examples, self._ends = examples, np.cumsum(weights)

    def __len__(self) -> int:
        return len(self._examples)

    def pick(self, rng: Generator) -> Example:
        return self._examples[int(np.searchsorted(self._ends, rng.random() * self._ends[-1]))]


def clutter(example: Example) -> float:
    small = cv2.resize(example.rgb[..., 1], None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA)
    return float(cv2.absdiff(small, cv2.blur(small, (15, 15))).mean())


def _without_loose_edges(crop: Example) -> Array:
    """People paint cracks too wide. Labelled pixels that look like the surface beside them teach nothing."""
    crack = (crop.label == CRACK).view(np.uint8)
    if not crack.any():
        return crop.label
    grey = blurred(np.ascontiguousarray(crop.rgb[..., 1]), 0.7)
    floor = cv2.erode(grey, np.ones((9, 9), np.uint8)).astype(np.float32)
    outside = 1 - crack.astype(np.float32)
    surface = cv2.blur(grey * outside, (41, 41)) / (cv2.blur(outside, (41, 41)) + 1e-3)
    depth = cv2.distanceTransform(crack, cv2.DIST_L2, 3)
    rim = depth < 0.6 * cv2.dilate(depth, np.ones((11, 11), np.uint8))
    return np.where((crack > 0) & rim & (grey > (surface + floor) / 2), UNKNOWN, crop.label).astype(np.uint8)
