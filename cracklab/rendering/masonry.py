"""Brickwork, whose joints are not cracks, and the stepped cracks that follow those joints."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from cracklab.arrays import Array
from cracklab.rendering.cracks import CrackPath
from cracklab.rendering.noise import blurred, field, log_uniform, random_point, shade, shifted, wave

BRICK_COLOURS = ((150, 75, 55), (175, 100, 65), (105, 60, 50), (195, 165, 130), (150, 145, 140), (180, 130, 115))


@dataclass(frozen=True)
class Bond:
    """Courses of bricks, each shifted by half a brick. One unit is half a brick long and one course high."""

    to_pixels: Array  # (2, 3)
    joint_px: float

    @classmethod
    def random(cls, rng: Generator, shape: tuple[int, ...]) -> "Bond":
        course_px = log_uniform(rng, 16, 130)
        linear = np.diag([rng.uniform(0.9, 1.9), 1]) * course_px
        linear += rng.normal(0, 0.06, (2, 2)) * course_px
        return cls(np.column_stack([linear, random_point(rng, shape)]), course_px * rng.uniform(0.08, 0.22))


def lay_bricks(rng: Generator, surface: Array, bond: Bond) -> Array:
    """The float RGB `surface` lends its grain to bricks and mortar."""
    chipped = bond.joint_px * rng.uniform(0.02, 0.2)
    x, y = (
        axis + field(rng, surface.shape, 3 + bond.joint_px) * np.float32(chipped)
        for axis in np.indices(surface.shape[:2], np.float32)[::-1]
    )
    along, up = cv2.split(cv2.transform(cv2.merge([x, y]), cv2.invertAffineTransform(bond.to_pixels)))
    course = np.floor(up)
    along = (along + course) / 2
    half_brick_px, course_px = np.diag(bond.to_pixels).tolist()
    to_joint = np.minimum(np.abs(along - along.round()) * 2 * half_brick_px, np.abs(up - up.round()) * course_px)
    brick = (to_joint + 0.5 - bond.joint_px / 2).clip(0, 1)

    colour = np.array(BRICK_COLOURS[rng.integers(len(BRICK_COLOURS))]) * rng.normal(1, 0.06, 3)
    palette = colour * rng.normal(1, rng.uniform(0.03, 0.18), (64, 1)) * rng.normal(1, 0.03, (64, 3))
    bricks = palette.astype(np.float32)[(np.floor(along) + 11 * course).astype(np.intp) % 64]
    mortar = np.full_like(bricks, rng.uniform(85, 205) * np.array([1.03, 1, 0.92]))
    recess = np.maximum(shifted(brick, rng.uniform(0, 7), bond.joint_px * rng.uniform(0.1, 0.5)) - brick, 0)
    grain = (surface[..., 1] + 10) / (surface[..., 1].mean() + 10)
    wall = shade(bricks, brick) + shade(mortar, 1 - brick)
    return shade(wall, grain * (1 - blurred(recess, 0.8) * rng.uniform(0, 0.55)))


def stepped_crack(rng: Generator, shape: tuple[int, ...], bond: Bond) -> list[CrackPath]:
    """From joint to joint, and now and then straight through a brick."""
    courses = int(max(shape[:2]) / bond.to_pixels[1, 1] * 0.7) + 1
    drift, column, corners = rng.choice([-1, 1]), 0.0, []
    for course in range(-courses, courses):
        corners += [(column, course), (column + rng.normal(0, 0.05), course + 1)]
        column += rng.choice([drift, drift, drift, -drift, 0])
    points = np.array(corners)
    points[:, 0] -= points[len(points) // 2, 0]
    points = points @ bond.to_pixels[:, :2].T + bond.to_pixels[:, 2]
    points += rng.normal(0, bond.joint_px / 4, points.shape)
    travelled = np.concatenate([[0], np.hypot(*np.diff(points, axis=0).T).cumsum()])
    steps = np.arange(int(travelled[-1]))
    roughness, period = rng.uniform(0.03, 0.2) * bond.joint_px + 0.2, 3 + bond.joint_px
    line = [np.interp(steps, travelled, axis) + wave(rng, len(steps), period) * roughness for axis in points.T]
    width_px = max(1.5, bond.joint_px * log_uniform(rng, 0.2, 1.1)) * np.exp(wave(rng, len(steps), period * 5) * 0.35)
    return [CrackPath(np.stack(line, axis=1), width_px)]
