"""How the PDF report words the sizes of cracks."""

from cracklab.measure.measurement import Basis
from cracklab.measure.units import Unit
from cracklab.project.details import Details
from cracklab.report.job import Listed
from cracklab.review.figures import BOX_ONLY, MeasuredCrack, Totals
from cracklab.wording import counted


def crack_facts(totals: Totals, unit: Unit) -> str:
    facts = [counted(totals.cracks, "crack")] + [f"{totals.boxes:,} marked by a box only"] * bool(totals.boxes)
    if totals.cracks:
        facts.append(f"total length {size_text(totals.length_mm, totals.length_px, unit, 0)}")
        facts += [f"density {totals.density_m_per_m2:.2f} m/m²"] if totals.density_m_per_m2 else []
        facts += [f"spacing {size_text(totals.spacing_mm, totals.spacing_px, unit, 0)}"] if totals.spacing_px else []
    return ", ".join(facts)


def sizes_text(crack: MeasuredCrack, unit: Unit) -> str:
    width, length = widest_text(crack, unit), size_text(crack.length_mm, crack.length_px, unit, 0)
    by_gauge = " by gauge" * (crack.is_gauged or bool(crack.gauge_mm and not crack.width_mm))
    return ", ".join([f"{width} wide{by_gauge}"] * bool(width) + [f"{length} long"] * bool(length)) or "not measured"


def remarks(crack: MeasuredCrack, unit: Unit) -> str:
    readings = "; ".join(each.describe(unit) for each in crack.gauge_readings)
    remarks = crack.note, readings and f"Gauge: {readings}.", crack.why_no_width and f"No width: {crack.why_no_width}."
    return " ".join(filter(None, remarks))


def register_row(listed: Listed[MeasuredCrack], details: Details, *, with_finding: bool) -> list[str]:
    crack = listed.figures
    unit, table, index = details.unit, details.table, crack.width_class(details.table)
    title = "" if index is None else table.labels[index][:18] or table.title(index, unit)
    return [
        listed.name if with_finding else crack.id,
        size_text(crack.length_mm, crack.length_px, unit, 0),
        _width(crack.mean_width_mm, crack.mean_width_px, crack, unit),
        crack.max_width_text(unit),
        "unresolved" if crack.basis == Basis.UNRESOLVED else crack.basis or ("no width" if crack.pieces else BOX_ONLY),
        size_text(crack.gauge_mm, None, unit, 1),
        title + " †" * crack.is_borderline(table),
        "" if crack.orientation_deg is None else f"{round(crack.orientation_deg) % 180}°",
        "yes" if listed.defect.is_reviewed else "NO",
    ]


def _width(size_mm: float | None, size_px: float | None, crack: MeasuredCrack, unit: Unit) -> str:
    """A computed one, in no more digits than the crack's uncertainty supports."""
    if size_mm is not None:
        return f"{unit.of(size_mm):,.{crack.width_decimals(unit)}f} {unit}"
    return "" if size_px is None else f"{size_px:,.{crack.width_decimals(None)}f} px"


def widest_text(crack: MeasuredCrack, unit: Unit) -> str:
    if crack.is_gauged or (crack.gauge_mm and crack.width_mm is None):
        return size_text(crack.gauge_mm, None, unit, 1)
    if crack.width_mm == crack.max_width_mm:
        return crack.max_width_text(unit)
    return _width(crack.width_mm, None, crack, unit)


def size_text(size_mm: float | None, size_px: float | None, unit: Unit, kind: int) -> str:
    """`kind` is 0 for a length and 1 for a width."""
    if size_mm is not None:
        return f"{unit.of(size_mm):,.{unit.decimals[kind]}f} {unit}"
    return "" if size_px is None else f"{size_px:,.{kind}f} px"


def long_text(length_mm: float, unit: Unit) -> str:
    return f"{length_mm / 1000:,.2f} m" if unit == Unit.MM else f"{length_mm / 304.8:,.1f} ft"
