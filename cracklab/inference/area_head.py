"""What has been learned about one area class: a linear classifier on the encoder's patches."""

import zlib
from collections.abc import Collection, Iterable
from typing import Annotated

from msgspec import Meta, Struct, json
from msgspec.structs import replace

from cracklab.labels.classes import AreaClasses, DefectClass

FEATURES = 2 * 384  # of a patch, and of its contrast with its surroundings
USUAL_EDGE = -0.75
AREAS_ROLE = "areas"
Odds = Annotated[float, Meta(ge=-1000, le=1000)]  # logarithmic


class AreaHead(Struct, frozen=True):
    defect_class: DefectClass
    weights: Annotated[tuple[Odds, ...], Meta(min_length=FEATURES, max_length=FEATURES)]
    bias: Odds
    smoothing: Annotated[float, Meta(ge=0, le=4)] = 0.0  # in patches; none for a thin class
    adapts: bool = False  # to each photo, which helps once it knows the class well
    edge: Odds = USUAL_EDGE  # an area reaches as far as its odds are over this
    peak: Odds = 0.5  # and counts only if a part of it is over this
    seen: tuple[int, ...] = ()  # a checksum of each marked photo that it learned from
    iou: float | None = None  # on those photos, each while it was left out


def checksum(heads: Iterable[AreaHead]) -> str:
    """Of what they find, so a class's title and colour are no part of it."""
    parts = [(h.defect_class.name, h.weights, h.bias, h.smoothing, h.adapts, h.edge, h.peak) for h in heads]
    return f"{zlib.crc32(json.encode(parts)):08x}"


def placed(
    heads: Iterable[AreaHead], classes: AreaClasses, in_use: Collection[str] = ()
) -> tuple[AreaClasses, tuple[AreaHead, ...]]:
    """A model's heads, each under the class that has its title. Those that `classes` lacks are added."""
    by_name = dict[str, AreaHead]()
    for head in heads:
        own = head.defect_class
        classes, taken = classes.taking(own.title, {*in_use, *by_name}, own.colour, is_hollow=own.is_hollow)
        by_name.setdefault(taken.name, replace(head, defect_class=taken))
    return classes, tuple(by_name.values())
