"""Tables of width classes. A class is a suggestion: none of them means "safe"."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import msgspec

from cracklab.errors import CrackLabError
from cracklab.measure.units import Unit, parse_length_mm
from cracklab_resources import WIDTH_TABLES

# Lightness falls with the width, so the order survives colour blindness and a grey print.
COLOURS = ("#f5e642", "#fdb52e", "#f0783f", "#d8456c", "#a8228f", "#6a1fb5", "#2a2a9e")
UNCLASSED = "#19c3d6"


@dataclass(frozen=True)
class WidthTable:
    name: str
    source: str
    limits: tuple[str, ...]  # as typed: the widest of each class but the last, or after "<" the narrowest of the next
    labels: tuple[str, ...]  # one more than the limits; they may be empty

    def __post_init__(self) -> None:
        if not 1 <= len(self.limits) == len(self.labels) - 1 < len(COLOURS):
            raise CrackLabError(f"a table needs from 2 to {len(COLOURS)} classes")
        if any(first >= second for first, second in pairwise(self.limits_mm)):
            raise CrackLabError("each limit must be greater than the one before it")

    @cached_property
    def limits_mm(self) -> list[float]:
        return [round(parse_length_mm(limit.strip().removeprefix("<")), 6) for limit in self.limits]

    def classify(self, width_mm: float) -> int:
        width_mm = round(width_mm, 6)
        limits = zip(self.limits_mm, self._exclusive(), strict=True)
        return sum(width_mm > limit or (width_mm == limit and exclusive) for limit, exclusive in limits)

    def straddles(self, width_mm: float, uncertainty_mm: float) -> bool:
        return self.classify(width_mm - uncertainty_mm) != self.classify(width_mm + uncertainty_mm)

    def title(self, index: int, unit: Unit) -> str:
        is_last = index == len(self.limits)
        limit, exclusive = self.limits_mm[index - is_last], self._exclusive()[index - is_last]
        word = (("up to", "under"), ("over", "from"))[is_last][exclusive]
        if index and not is_last:
            word = f"{unit.of(self.limits_mm[index - 1]):.3g} to{' under' * exclusive}"
        span = f"{word} {unit.of(limit):.3g} {unit}"
        return f"{self.labels[index]} ({span})" if self.labels[index] else span

    def colour(self, index: int | None) -> str:
        last = max(len(self.limits), len(COLOURS) - 2)
        return UNCLASSED if index is None else COLOURS[round(index * last / len(self.limits))]

    def _exclusive(self) -> list[bool]:
        return [limit.strip().startswith("<") for limit in self.limits]


def bundled_tables() -> dict[str, WidthTable]:
    return {table.name: table for table in msgspec.json.decode(WIDTH_TABLES.read_bytes(), type=list[WidthTable])}
