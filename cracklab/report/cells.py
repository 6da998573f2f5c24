"""What the tables' rows hold."""

import math
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime

from cracklab.measure.units import MM_IN

Cell = str | float | datetime | None
Row = dict[str, Cell]


class Rounded(float):
    """A number that knows its decimals, so that a spreadsheet can show 0.30 beside 4."""

    decimals: int


def rounded(value: float | None, decimals: int) -> Rounded | None:
    if value is None:
        return None
    number = Rounded(round(value, decimals))
    number.decimals = decimals
    return number


def area_in(area_mm2: float | None, large: str) -> Rounded | None:
    """To three decimals, or as many as a small area needs to show two digits."""
    size = area_mm2 and area_mm2 / MM_IN[large] ** 2
    return rounded(size, max(3, 1 - math.floor(math.log10(size)))) if size else None


def table(columns: Iterable[str], rows: Iterable[Mapping[str, Cell]]) -> list[Sequence[Cell]]:
    """The header comes first."""
    header = list(columns)
    return [header, *([row.get(column) for column in header] for row in rows)]
