"""What a model, or an imported label file, says about one photo."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, NamedTuple

import cv2
import numpy as np
from msgspec import Meta, Struct

from cracklab.labels.boxes import Detection
from cracklab.labels.classes import DefectClass
from cracklab.labels.gaps import Link, bridge, fill_pinholes, gaps_ahead, linked, links_between
from cracklab.labels.regions import Region, RegionFinder
from cracklab.labels.sparse import SparseMask, tile_box

IMPORTED = "imported"
LEAST_PIECE_PX, MIN_CRACK_SPAN_PX = 16, 24
PIECE_SHARE = 0.75  # of the least confidence: a link does not save a piece that has less by itself
DOUBTED_SHARE = 0.5  # of the threshold
LEAST_DOUBTED_PX, DOUBTED_CLEARANCE_PX = 96, 6
Share = Annotated[float, Meta(ge=0, le=1)]
Weight = Annotated[float, Meta(ge=-30, le=30)]
Reach = Annotated[float, Meta(ge=0, le=1000)]


class ConfidenceFit(Struct, frozen=True):
    """Which pieces are one crack, and a logistic fit of whether it is one, to its span and its mean probability."""

    bias: Weight
    span_weight: Weight
    margin_weight: Weight
    minimum: Share  # a less likely one is dropped
    bridge_px: Reach  # a gap up to this long is painted over
    link_px: Reach  # across a gap up to this long, pieces are one crack, and the gap adds no length

    def chance(self, pieces: Sequence[Region], probability: SparseMask, threshold: float) -> float:
        values = Region.union(pieces).values_in(probability)
        values = values[values >= probability_level(threshold)]  # not what was bridged, or painted on
        mean = float(values.mean()) / 255 if len(values) else threshold
        margin = (mean - threshold) / (1 - threshold)
        span = sum(piece.box.span for piece in pieces)
        return 1 / (1 + math.exp(-self.bias - self.span_weight * math.log(span) - self.margin_weight * margin))


class Chain(NamedTuple):
    """A crack in several pieces."""

    pieces: list[Region]
    links: list[Link]
    chance: float


class Cracks(NamedTuple):
    """What a probability layer shows at one threshold."""

    mask: SparseMask
    links: tuple[Link, ...]
    doubted: SparseMask
    boxes: list[Detection]  # of each piece, with the confidence in that piece by itself
    chains: list[Chain]


@dataclass(frozen=True)
class Prediction:
    """Never edited: corrections are a layer of their own."""

    source: str  # the model's id, IMPORTED, or empty before any analysis
    mask: SparseMask  # 1 on cracks
    probability: SparseMask  # 0..255, and 0 wherever it is negligible
    doubted: SparseMask  # 1 on long stretches that fall short of the threshold
    links: tuple[Link, ...] = ()
    detections: tuple[Detection, ...] = ()
    threshold: float = 0.5  # the model's own
    confidence: ConfidenceFit | None = None  # None unless it is from a model
    # For each class that the model knows. Each area holds the model's confidence in it, from 1 to 255.
    areas: Mapping[DefectClass, SparseMask] = field(default_factory=dict)

    @classmethod
    def none(cls, width: int, height: int) -> "Prediction":
        return replace(cls.given(SparseMask(width, height)), source="")

    @classmethod
    def given(cls, mask: SparseMask) -> "Prediction":
        return cls(IMPORTED, mask, SparseMask(mask.width, mask.height), SparseMask(mask.width, mask.height))

    def at(self, threshold: float) -> "Prediction":
        """A model's prediction, with the cracks for another threshold."""
        assert self.confidence
        cracks = cracks_at(self.probability, threshold, self.confidence)
        return replace(self, mask=cracks.mask, doubted=cracks.doubted, links=cracks.links)


def probability_level(threshold: float) -> int:
    return max(1, int(threshold * 255))


def cracks_at(probability: SparseMask, threshold: float, fit: ConfidenceFit) -> Cracks:
    """The pixels at or over the threshold, without short or unlikely specks."""
    mask, finder, boxes = _at_least(probability, threshold), RegionFinder(), []
    fill_pinholes(mask)
    bridge(mask, gaps_ahead(mask, finder, fit.bridge_px))
    _drop_shorter(mask, finder, LEAST_PIECE_PX)
    own = {piece: fit.chance([piece], probability, threshold) for piece in finder.find(mask)}
    Region.union(piece for piece, chance in own.items() if chance < PIECE_SHARE * fit.minimum).fill(mask, 0)
    links = links_between(mask, finder, fit.link_px)
    links_from, chains = defaultdict[Region | None, list[Link]](list), []
    for link in links:
        links_from[finder.region_at(*link[0])].append(link)
    for pieces in linked(finder.find(mask), ((finder.region_at(*a), finder.region_at(*b)) for a, b in links)):
        whole, chance = Region.union(pieces), fit.chance(pieces, probability, threshold)
        if whole.box.span >= MIN_CRACK_SPAN_PX and chance >= fit.minimum:
            boxes += [Detection(piece.box, own[piece]) for piece in pieces]
            if len(pieces) > 1:
                chains.append(Chain(pieces, [link for piece in pieces for link in links_from[piece]], chance))
        else:
            whole.fill(mask, 0)
    kept = tuple(link for link in links if mask.value_at(*link[0]))
    return Cracks(mask, kept, _doubted(probability, threshold, mask), boxes, chains)


def _at_least(probability: SparseMask, threshold: float) -> SparseMask:
    mask, level = SparseMask(probability.width, probability.height), probability_level(threshold)
    mask.update({key: (tile >= level).view(np.uint8) for key, tile in probability.tiles.items()})
    return mask


def _drop_shorter(mask: SparseMask, finder: RegionFinder, span_px: int) -> None:
    Region.union(region for region in finder.find(mask) if region.box.span < span_px).fill(mask, 0)


def _doubted(probability: SparseMask, threshold: float, mask: SparseMask) -> SparseMask:
    doubted, margin = _at_least(probability, DOUBTED_SHARE * threshold), DOUBTED_CLEARANCE_PX
    for key in mask.tiles.keys() & doubted.tiles.keys():  # the soft edge of a crack is no second one
        near = cv2.dilate(mask.read(tile_box(key).grown(margin)), np.ones((2 * margin + 1,) * 2, np.uint8))
        doubted.put(key, cv2.subtract(doubted.tiles[key], near[margin:-margin, margin:-margin]))
    _drop_shorter(doubted, RegionFinder(), LEAST_DOUBTED_PX)
    return doubted
