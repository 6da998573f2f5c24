"""How a report words sizes and judgements. None of it is in pixels, unless its name says so."""

import math
from collections.abc import Iterable

from cracklab.defects.inventory import Defect
from cracklab.measure.units import MM_IN, Unit, area_text, extent_text, length_text, plus_minus, rounded_up
from cracklab.report.document.blocks import Run, warning
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import MeasuredCrack
from cracklab.review.judgement import Judgement

NO_SCALE = "no scale"
DIGITS = 3  # as many as a traced length or an outline is good for


def total_length(length_mm: float, unit: Unit) -> str:
    return f"{_rough(length_mm / MM_IN[unit.large], 2 if unit == Unit.MM else 1)} {unit.large}"


def total_area(area_mm2: float, unit: Unit) -> str:
    return f"{_rough(area_mm2 / MM_IN[unit.large] ** 2, 3 if unit == Unit.MM else 2)} {unit.large}²"


def size(figures: MeasuredCrack | MeasuredArea, unit: Unit) -> str:
    """A length or an area. Empty without a scale."""
    if isinstance(figures, MeasuredArea):
        return area_text(None, figures.area_mm2, unit)
    return f"{_rough(figures.length_mm / MM_IN[unit], unit.decimals[0])} {unit}" if figures.length_mm else ""


def size_or_pixels(figures: MeasuredCrack | MeasuredArea, unit: Unit) -> str:
    if isinstance(figures, MeasuredArea):
        return size(figures, unit) or area_text(figures.area_px, None, unit)
    return size(figures, unit) or length_text(figures.length_px, None, unit)


def is_read_by_gauge(crack: MeasuredCrack) -> bool:
    return crack.is_gauged or bool(crack.gauge_mm and crack.width_mm is None)


def width(crack: MeasuredCrack, unit: Unit) -> str:
    """The one that governs. Empty with neither a scale nor a gauge reading."""
    if is_read_by_gauge(crack):
        return f"{unit.of(crack.gauge_mm):,.{2 if unit == Unit.MM else 3}f} {unit}"
    if crack.width_mm is None:
        return ""
    if crack.is_governed_elsewhere:
        return f"{unit.of(crack.width_mm):,.{crack.width_decimals(unit)}f} {unit}"
    return plus_minus(crack.width_mm / MM_IN[unit], unit.of(crack.width_uncertainty_mm) or 0, unit)


def told_width(crack: MeasuredCrack, unit: Unit) -> str:
    """For the main text. A width that is smaller than its uncertainty is given by its bound."""
    spread_mm = 0 if crack.is_governed_elsewhere else crack.width_uncertainty_mm or 0
    if is_read_by_gauge(crack) or crack.width_mm is None or crack.width_mm > spread_mm:
        return width(crack, unit)
    decimals = crack.width_decimals(unit)
    return f"under {rounded_up(unit.of(crack.width_mm + spread_mm), decimals):,.{decimals}f} {unit}"


def sizes(figures: MeasuredCrack | MeasuredArea, unit: Unit) -> str:
    """Such as "0.75 mm wide (gauge reading), 420 mm long"."""
    if isinstance(figures, MeasuredArea):
        parts = [size(figures, unit), extent_text(None, figures.extent_mm, unit)]
        return ", ".join(filter(None, parts)) or ("position only" if figures.point else NO_SCALE)
    wide, long = told_width(figures, unit), size(figures, unit)
    parts = [wide and f"{wide} wide" + " (gauge reading)" * is_read_by_gauge(figures), long and f"{long} long"]
    return ", ".join(filter(None, parts)) or (NO_SCALE if figures.pieces else "position only")


def doubt(defect: Defect) -> Run:
    """Empty if an engineer stands behind it."""
    if isinstance(defect.figures, MeasuredArea):
        return warning("suggested, not accepted" * defect.figures.suggested)
    return warning("not reviewed" * (not defect.is_reviewed))


def judgement(judged: Judgement) -> dict[str, str]:
    """What the engineer has said, by topic."""
    said = {
        "Severity": judged.severity,
        "Likely cause": judged.cause,
        "Action": ", ".join(filter(None, [judged.action, judged.urgency])),
        "Note": judged.note,
    }
    return {topic: str(text) for topic, text in said.items() if text}


def sentence(text: str) -> str:
    return text + "." * (bool(text) and not text.rstrip().endswith((".", "!", "?", "。", "…")))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


def ranges(numbers: Iterable[int]) -> str:
    """Such as "1 to 4, 7"."""
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ", ".join(f"{run[0]} to {run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)


def _rough(value: float, most_decimals: int) -> str:
    if not value:
        return "0"
    if not round(value, most_decimals):
        return f"< {10**-most_decimals:.{most_decimals}f}"
    decimals = min(most_decimals, DIGITS - 1 - math.floor(math.log10(value)))
    return f"{round(value, decimals):,.{max(decimals, 0)}f}"
