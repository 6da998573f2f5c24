"""Giving each connected region of a mask a number that lasts."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from cracklab.labels.boxes import Box
from cracklab.labels.marks import Marks, Tag
from cracklab.labels.regions import Region


@dataclass(frozen=True)
class Crack:
    tag: Tag
    region: Region | None  # None for a box with no mask under it

    @property
    def id(self) -> str:
        return f"C{self.tag.number}"

    @property
    def box(self) -> Box:
        if self.tag.box:
            return self.tag.box
        if self.region:
            return self.region.box
        xs, ys = zip(*self.tag.anchors, strict=True)
        return Box(min(xs), min(ys), max(xs) + 1, max(ys) + 1)


def identify(
    regions: Sequence[Region], region_at: Callable[[int, int], Region | None], marks: Marks
) -> tuple[list[Crack], Marks]:
    """The cracks in the order of their numbers, and the marks that will find them again."""
    claims: dict[Region, list[Tag]] = defaultdict(list)
    homeless = []
    untouched = {region.anchors: region for region in regions}
    for tag in marks.tags:
        if tag.anchors in untouched:
            claims[untouched[tag.anchors]].append(tag)
            continue
        votes = Counter(region for point in tag.anchors if (region := region_at(*point)))
        if votes:  # of a crack that was split, the larger piece keeps the number
            claims[votes.most_common(1)[0][0]].append(tag)
        elif tag.box or tag.note or tag.gauge_mm:  # the engineer's work outlasts the mask under it
            homeless.append(tag)

    cracks, next_number = [], marks.next_number
    for region in regions:
        if region in claims:
            tag = _merged(claims[region])
        elif around := [tag for tag in homeless if tag.box and tag.box.contains(*region.box.centre)]:
            homeless.remove(tag := around[0])
        else:
            tag, next_number = Tag(next_number), next_number + 1
        cracks.append(Crack(tag if tag.anchors == region.anchors else replace(tag, anchors=region.anchors), region))
    cracks = sorted([*cracks, *(Crack(tag, None) for tag in homeless)], key=lambda crack: crack.tag.number)
    return cracks, replace(marks, tags=tuple(crack.tag for crack in cracks), next_number=next_number)


def _merged(tags: list[Tag]) -> Tag:
    if len(tags) == 1:
        return tags[0]
    boxes = [tag.box for tag in tags if tag.box]
    return Tag(
        number=min(tag.number for tag in tags),
        box=Box.around(boxes) if boxes else None,
        confirmed=any(tag.confirmed for tag in tags),
        note="; ".join(dict.fromkeys(tag.note for tag in tags if tag.note)),
        gauge_mm=max((tag.gauge_mm for tag in tags if tag.gauge_mm), default=None),
    )
