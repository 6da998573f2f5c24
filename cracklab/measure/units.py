"""Lengths as people type and read them."""

import math
import re
from enum import StrEnum

from cracklab.errors import CrackLabError

MM_IN = {"µm": 1e-3, "μm": 1e-3, "um": 1e-3, "mm": 1.0, "cm": 10.0, "m": 1e3, "in": 25.4, "ft": 304.8}
_SPELLINGS = {'"': "in", "″": "in", "inch": "in", "inches": "in", "'": "ft", "′": "ft", "feet": "ft"}  # noqa: RUF001
_LENGTH = re.compile(r"(?:(?:(\d{1,6})[ -])?(\d{1,6})/([1-9]\d{0,5})|([\d.,]{1,20}))\s*(\D*?)(?:\s*/\s*(?:px|pixel))?")


class Unit(StrEnum):
    MM = "mm"
    INCH = "in"

    def of(self, size_mm: float | None) -> float | None:
        return size_mm and size_mm / MM_IN[self]

    @property
    def large(self) -> str:
        """The one that totals are given in."""
        return "m" if self == Unit.MM else "ft"

    @property
    def decimals(self) -> tuple[int, int]:
        """For a length, and for a width."""
        return (0, 2) if self == Unit.MM else (1, 4)


def supported_decimals(uncertainty: float | None, unit: Unit | None) -> int:
    """Of a width, so that its uncertainty has one digit, or two if the first is a 1. With no unit, for pixels."""
    most = unit.decimals[1] if unit else 1
    return min(most, max(0, -math.floor(math.log10(uncertainty / 2)))) if uncertainty else most


def rounded_up(uncertainty: float | None, decimals: int) -> float | None:
    return uncertainty and math.ceil(round(uncertainty * 10.0**decimals, 6)) / 10.0**decimals


def plus_minus(width: float, uncertainty: float, unit: Unit | None) -> str:
    decimals = supported_decimals(uncertainty, unit)
    return f"{width:,.{decimals}f} ± {rounded_up(uncertainty, decimals):,.{decimals}f} {unit or 'px'}"


def parse_length_mm(text: str, unit: str = "mm") -> float:
    """ "12,5", "0.3 m" or '1 1/2"'. `unit` applies where the text names none."""
    match = _LENGTH.fullmatch(text.strip().lower())
    if not match:
        raise CrackLabError(f"'{text}' is not a length, such as 12.5, 0,3 m or 2 in")
    whole, numerator, denominator, decimal, typed = match.groups()
    if (unit := _SPELLINGS.get(typed, typed) or unit) not in MM_IN:
        raise CrackLabError(f"'{typed}' is not a unit. Use mm, cm, m, in or ft")
    value = _decimal(decimal) if decimal else int(whole or 0) + int(numerator) / int(denominator)
    if value <= 0:
        raise CrackLabError("a length must be greater than 0")
    return value * MM_IN[unit]


def scale_bar(longest_px: float, mm_per_px: float | None, unit: Unit) -> tuple[float, str]:
    """A round length in pixels of the photo, and its text. Without a scale it counts pixels."""
    per_px = unit.of(mm_per_px) if mm_per_px and math.isfinite(mm_per_px) else None
    longest = longest_px * (per_px or 1)
    decade = 10 ** math.floor(math.log10(longest))
    length = max(step * decade for step in (1, 2, 5) if step * decade <= longest * (1 + 1e-9))
    return length / (per_px or 1), f"{length:,g} {unit if per_px else 'px'}"


def _decimal(text: str) -> float:
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", text):
        options = f"{text.replace(',', '')} or {text.replace(',', '.')}"
        raise CrackLabError(f"the comma in {text} may part thousands or decimals. Type {options}")
    if re.fullmatch(r"\d{1,3}(,\d{3})+\.\d*|\d{1,3}(\.\d{3})+,\d*", text):
        text = text.replace(min(",", ".", key=text.index), "")
    try:
        return float(text.replace(",", "."))
    except ValueError:
        raise CrackLabError(f"'{text}' is not a number") from None


def length_text(length_px: float | None, length_mm: float | None, unit: Unit) -> str:
    if length_mm:
        return f"{unit.of(length_mm):,.{unit.decimals[0]}f} {unit}"
    return f"{length_px:,.0f} px" if length_px else ""


def area_text(area_px: int | None, area_mm2: float | None, unit: Unit) -> str:
    """To three digits, which is as much as an outline is good for. Empty for a marker."""
    if area_mm2 is None:
        return "" if area_px is None else f"{area_px:,} px²"
    small, large = ("cm", "m") if unit == Unit.MM else ("in", "ft")
    name = large if area_mm2 >= 0.1 * MM_IN[large] ** 2 else small
    size = area_mm2 / MM_IN[name] ** 2
    return f"{size:,.{max(0, 2 - math.floor(math.log10(size))) if size else 0}f} {name}²"


def extent_text(extent_px: tuple[float, float] | None, extent_mm: tuple[float, float] | None, unit: Unit) -> str:
    if extent_mm:
        return " × ".join(f"{unit.of(side):,.{unit.decimals[0]}f}" for side in extent_mm) + f" {unit}"  # noqa: RUF001
    return " × ".join(f"{side:,.0f}" for side in extent_px) + " px" if extent_px else ""  # noqa: RUF001
