"""The register, with one row for each defect."""

from collections.abc import Iterator
from itertools import groupby

from cracklab.defects.inventory import Defect
from cracklab.imaging.discovery import natural_key
from cracklab.measure.measurement import Basis
from cracklab.measure.units import MM_IN, Unit, extent_text
from cracklab.report.defect_rows import COMPUTED
from cracklab.report.document import phrases
from cracklab.report.document.blocks import (
    Block,
    Column,
    Heading,
    Paragraph,
    Row,
    Words,
    band,
    strong,
    table,
    warning,
)
from cracklab.report.document.changes import is_in_pixels
from cracklab.report.document.material import Material
from cracklab.report.job import lacks_crack_search
from cracklab.report.surface import place_of
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import BOX_ONLY, MeasuredCrack

PREVIEWED_ROWS = 60
COLUMNS = (
    Column("Id", 1.35),
    Column("Class", 1.7),
    Column("Size", 1.9, right=True),
    Column("Width or extent", 3, right=True),
    Column("Basis", 1.85),
    Column("Width class", 2.6),
    Column("Angle", 1.25, right=True),
    Column("From left, top", 2.7, right=True),
    Column("Photos", 1.5),
)


def register(material: Material) -> Iterator[Block]:
    yield Heading("Register of defects", new_page=True)
    if not material.defects:
        unsearched = [lacks_crack_search(plate.record) for plate in material.plates]
        cracks = "Cracks were not analysed" + " in some photos" * (not all(unsearched)) + "."
        yield Paragraph("No defects were recorded." + f" {cracks}" * any(unsearched))
        return
    yield Paragraph(
        "A crack has one governing width: its largest, or the gauge reading there. † marks a width whose uncertainty "
        "reaches across a class limit. An angle of 0° is level in the elevation or the photo. An extent is the "
        "smallest rectangle around an area. Sizes with no scale are in pixels (px). The first photo shows a "
        "defect best.",
        small=True,
        leads_in=True,
    )
    if any(phrases.doubt(each).text for each in material.defects):
        doubts = "? marks a crack that is not reviewed, or a suggested area that is not accepted and is in no total."
        yield Paragraph([warning(doubts)], small=True, leads_in=True)
    rows = []
    for element, defects in material.by_element.items():
        placed = sorted(((_surface_name(material, each), each) for each in defects), key=lambda e: natural_key(e[0]))
        for surface, own in groupby(placed, lambda pair: pair[0]):
            alone = f"{element}, on no elevation" if material.job.surfaces else element
            title = (
                (surface if surface.startswith(element) else f"{element}, on the elevation of {surface}")
                if surface
                else alone
            )
            rows += [band(title), *(_row(material, defect) for _, defect in own)]
    shown = rows[: PREVIEWED_ROWS if material.is_preview else None]
    yield table("All defects, by element and surface", COLUMNS, shown)


def _surface_name(material: Material, defect: Defect) -> str:
    surface = material.job.surface_of(defect.seen_in[0].photo_id)
    return surface.name if surface and defect.surface_id is not None else ""


def _row(material: Material, defect: Defect) -> Row:
    figures, unit = defect.figures, material.unit
    numbers = dict.fromkeys(str(material.numbers[photo]) for photo, _ in defect.seen_in if photo in material.numbers)
    remarks = [f"{topic}: {said}" for topic, said in phrases.judgement(figures).items()]
    if isinstance(figures, MeasuredArea):
        sizes = [extent_text(figures.extent_px, figures.extent_mm, unit), "marker" * bool(figures.point), "", ""]
    else:
        sizes = _crack_cells(material, figures)
        remarks += _crack_remarks(figures, unit)
    if (change := material.job.changes.get(defect.number)) and change.is_real:
        remarks.append(f"Change: {change.kind}" + f" ({change.measured})" * is_in_pixels(change))
    name = warning(f"{defect.id}?") if phrases.doubt(defect).text else strong(defect.id)
    cells: list[Words] = [[name], material.class_title(defect), phrases.size_or_pixels(figures, unit), *sizes]
    cells += [_place(material, defect), ", ".join(numbers)]
    return Row(cells, " ".join(map(phrases.sentence, remarks)))


def _crack_cells(material: Material, crack: MeasuredCrack) -> list[str]:
    widths, unit = material.job.details.table, material.unit
    index = crack.width_class(widths)
    title = "" if index is None else widths.labels[index] or widths.title(index, unit)
    basis = (
        "unresolved" if crack.basis == Basis.UNRESOLVED else crack.basis or ("no width" if crack.pieces else BOX_ONLY)
    )
    return [
        phrases.width(crack, unit) or crack.max_width_text(unit),
        "gauge" if phrases.is_read_by_gauge(crack) else COMPUTED if crack.is_governed_elsewhere else str(basis),
        title + " †" * crack.is_borderline(widths),
        "" if crack.orientation_deg is None else f"{round(crack.orientation_deg) % 180}°",
    ]


def _crack_remarks(crack: MeasuredCrack, unit: Unit) -> Iterator[str]:
    if crack.gauge_readings:
        readings = (
            f"{unit.of(each.width_mm):.3g} {unit}" + f" on {each.date}" * bool(each.date)
            for each in crack.gauge_readings
        )
        yield f"Gauge readings: {', '.join(readings)}"
    if crack.gauge_mm and crack.width_mm is None:
        yield "It may be wider where no gauge was read"
    if crack.why_no_width:
        yield f"No width: {crack.why_no_width}"


def _place(material: Material, defect: Defect) -> str:
    if defect.surface_id is None or not (surface := material.job.surface_of(defect.seen_in[0].photo_id)):
        return ""
    if not surface.scale:
        return "{:.0f}, {:.0f} px".format(*place_of(defect.figures))
    name, decimals = material.unit.large, 2 if material.unit == Unit.MM else 1
    x, y = (each * surface.scale.mm_per_px / MM_IN[name] for each in place_of(defect.figures))
    return f"{x:.{decimals}f}, {y:.{decimals}f} {name}"
