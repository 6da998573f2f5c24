"""The PDF report."""

import base64
import tempfile
from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import groupby
from pathlib import Path

from cracklab.files import write_file
from cracklab.measure.measurement import Basis
from cracklab.measure.units import Unit
from cracklab.project.details import Details
from cracklab.project.records import PhotoRecord
from cracklab.report import pdf_areas
from cracklab.report.job import ExportJob, ReviewedPhoto, is_approved, lacks_crack_search
from cracklab.report.method import OVERLAP, method_notes, unreported
from cracklab.report.pictures import area_close_up, close_up, jpeg, overview
from cracklab.report.typesetting import typeset
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import BOX_ONLY, MeasuredCrack, Totals, widest_first
from cracklab.review.state import Approval
from cracklab.wording import counted

OVERVIEW_PX = 1500
CLOSE_UPS = 3  # for each photo
WORST = 6


@dataclass(frozen=True)
class _Page:
    record: PhotoRecord
    totals: Totals
    cracks: list[MeasuredCrack]  # the worst first
    reviewed: set[str]
    approval: Approval | None
    areas: list[MeasuredArea]

    @property
    def traced(self) -> list[MeasuredCrack]:
        """Without the boxes that have no mask."""
        return [crack for crack in self.cracks if crack.pieces]


def write_pdf(job: ExportJob, path: Path) -> None:
    details = job.details
    with tempfile.TemporaryDirectory() as name:
        pages = list(job.each(partial(_draw, details, folder := Path(name))))
        if details.logo:
            (folder / "logo.png").write_bytes(base64.b64decode(details.logo))
        # The photos with the widest cracks, one crack each, so that a single photo cannot fill the page.
        worst = sorted((page for page in pages if page.traced), key=lambda page: widest_first(page.traced[0]))
        elements = [(element, list(own)) for element, own in groupby(pages, lambda page: page.record.element)]
        data = {
            "kind": "Inspection report" if job.classes else "Crack inspection report",
            "areas": pdf_areas.summary(job, [(page.record, page.areas) for page in pages]),
            "searched": not all(lacks_crack_search(page.record) for page in pages),
            "unsearched": sum(lacks_crack_search(page.record) for page in pages),
            "title": details.texts.get("Structure") or job.project.name,
            "date": date.today().isoformat(),
            "logo": bool(details.logo),
            "details": [pair for pair in details.texts.items() if pair[1] and pair[0] != "Structure"],
            "summary": list(_summary(job, pages).items()),
            "unreviewed": sum(len(page.cracks) - len(page.reviewed) for page in pages),
            "boxes": sum(page.totals.boxes for page in pages),
            "overlap": OVERLAP,
            "table": details.table.name,
            "classes": _classes(pages, details),
            "worst": [_close_up(page, page.traced[0], details) for page in worst[:WORST]],
            "elements": [
                {
                    "name": name,
                    "summary": list(_summary(job, own).values()),
                    "photos": [_photo(job, p) for p in own],
                }
                for name, own in elements
            ],
            "method": list(method_notes(job).items()),
            "unreviewed_photos": [page.record.name for page in pages if not is_approved(page.record)],
            "unreported": list(unreported(job).items()),
        }
        write_file(path, typeset("report.typ", data, folder))


def _draw(details: Details, folder: Path, reviewed: ReviewedPhoto) -> _Page:
    cracks = sorted(reviewed.analysis.cracks, key=widest_first)
    checked = {crack.id for crack in cracks if reviewed.is_reviewed(crack)}
    approval = reviewed.review.state.approval
    page = _Page(reviewed.record, reviewed.analysis.totals, cracks, checked, approval, reviewed.areas)
    (folder / f"{reviewed.record.id}.jpg").write_bytes(jpeg(overview(reviewed, details, OVERVIEW_PX), 78))
    for crack in {*cracks[:CLOSE_UPS], *page.traced[:1]}:
        (folder / f"{reviewed.record.id}-{crack.id}.jpg").write_bytes(jpeg(close_up(reviewed, details, crack)))
    for area in pdf_areas.close_ups(page.areas):
        picture = area_close_up(reviewed, details, area)
        (folder / pdf_areas.close_up_file(page.record, area)).write_bytes(jpeg(picture))
    return page


def _summary(job: ExportJob, pages: list[_Page]) -> dict[str, str]:
    unit, searched = job.details.unit, [page for page in pages if not lacks_crack_search(page.record)]
    cracks = [crack for page in pages for crack in page.traced]
    scaled = [page.totals.length_mm for page in searched if page.totals.length_mm is not None]
    unscaled_px = sum(page.totals.length_px for page in pages if page.totals.length_mm is None)
    lengths = [_long(sum(scaled), unit)] * bool(scaled) + [f"{unscaled_px:,.0f} px"] * bool(unscaled_px)
    widest = min(cracks, key=widest_first, default=None)
    accepted = sum(not (area.suggested or area.point) for page in pages for area in page.areas)
    summary = {"Photos": f"{len(pages):,}"} | ({"Areas": f"{accepted:,}"} if job.classes else {})
    sizes = {"Total length": " and ".join(lengths) or "none", "Widest": (widest and _widest(widest, unit)) or "none"}
    if searched:
        return summary | {"Cracks": f"{len(cracks):,}"} | sizes
    return (
        summary
        | {"Cracks": "not analysed"}
        | ({} if all(map(lacks_crack_search, job.written)) else dict.fromkeys(sizes, ""))
    )


def _classes(pages: list[_Page], details: Details) -> list[dict[str, object]]:
    table = details.table
    counts = Counter(crack.width_class(table) for page in pages for crack in page.traced)
    titles: dict[int | None, str] = {index: table.title(index, details.unit) for index in range(len(table.labels))}
    lengths_mm = defaultdict[int | None, float](float)
    for crack in (crack for page in pages for crack in page.traced):
        for index, length_mm in crack.lengths_by_class_mm(table).items():
            lengths_mm[index] += length_mm
    titles |= {None: "no scale or no width"} if counts[None] or lengths_mm[None] else {}
    return [
        {
            "title": title,
            "colour": table.colour(index),
            "count": counts[index],
            "length": _long(lengths_mm[index], details.unit) if lengths_mm[index] else "",
        }
        for index, title in titles.items()
    ]


def _photo(job: ExportJob, page: _Page) -> dict[str, object]:
    details = job.details
    record, totals, unit = page.record, page.totals, details.unit
    facts = [counted(totals.cracks, "crack")] + [f"{totals.boxes:,} marked by a box only"] * bool(totals.boxes)
    if totals.cracks:
        facts.append(f"total length {_size(totals.length_mm, totals.length_px, unit, 0)}")
        facts += [f"density {totals.density_m_per_m2:.2f} m/m²"] if totals.density_m_per_m2 else []
        facts += [f"spacing {_size(totals.spacing_mm, totals.spacing_px, unit, 0)}"] if totals.spacing_px else []
    return {
        "name": record.name,
        "file": f"{record.id}.jpg",
        "approved": is_approved(record),
        "approval": page.approval.describe() if page.approval else "Its areas are approved",
        "facts": "Cracks not analysed" if lacks_crack_search(record) else ", ".join(facts),
        "areas": pdf_areas.of_photo(job, record, page.areas),
        "scale": record.scale.describe() if record.scale else "none, so sizes are in pixels",
        "flaws": " and ".join(record.flaws),
        "close_ups": [_close_up(page, crack, details) for crack in page.cracks[:CLOSE_UPS]],
        "rows": [_row(page, crack, details) for crack in page.cracks],
        "notes": [(crack.id, text) for crack in page.cracks if (text := _remarks(crack, unit))],
    }


def _remarks(crack: MeasuredCrack, unit: Unit) -> str:
    readings = "; ".join(each.describe(unit) for each in crack.gauge_readings)
    remarks = crack.note, readings and f"Gauge: {readings}.", crack.why_no_width and f"No width: {crack.why_no_width}."
    return " ".join(filter(None, remarks))


def _close_up(page: _Page, crack: MeasuredCrack, details: Details) -> dict[str, object]:
    width = _widest(crack, details.unit)
    length = _size(crack.length_mm, crack.length_px, details.unit, 0)
    return {
        "file": f"{page.record.id}-{crack.id}.jpg",
        "name": crack.id,
        "place": f"{page.record.element}: {page.record.name}",
        "sizes": ", ".join(
            [f"{width} wide" + " by gauge" * (crack.is_gauged or bool(crack.gauge_mm and not crack.width_mm))]
            * bool(width)
            + [f"{length} long"] * bool(length)
        )
        or "not measured",
        "warning": "not reviewed" * (crack.id not in page.reviewed),
    }


def _row(page: _Page, crack: MeasuredCrack, details: Details) -> list[str]:
    unit, table, index = details.unit, details.table, crack.width_class(details.table)
    title = "" if index is None else table.labels[index][:18] or table.title(index, unit)
    return [
        crack.id,
        _size(crack.length_mm, crack.length_px, unit, 0),
        _width(crack.mean_width_mm, crack.mean_width_px, crack, unit),
        crack.max_width_text(unit),
        "unresolved" if crack.basis == Basis.UNRESOLVED else crack.basis or ("no width" if crack.pieces else BOX_ONLY),
        _size(crack.gauge_mm, None, unit, 1),
        title + " †" * crack.is_borderline(table),
        "" if crack.orientation_deg is None else f"{round(crack.orientation_deg) % 180}°",
        "yes" if crack.id in page.reviewed else "NO",
    ]


def _width(size_mm: float | None, size_px: float | None, crack: MeasuredCrack, unit: Unit) -> str:
    """A computed one, in no more digits than the crack's uncertainty supports."""
    if size_mm is not None:
        return f"{unit.of(size_mm):,.{crack.width_decimals(unit)}f} {unit}"
    return "" if size_px is None else f"{size_px:,.{crack.width_decimals(None)}f} px"


def _widest(crack: MeasuredCrack, unit: Unit) -> str:
    if crack.is_gauged or (crack.gauge_mm and crack.width_mm is None):
        return _size(crack.gauge_mm, None, unit, 1)
    if crack.width_mm == crack.max_width_mm:
        return crack.max_width_text(unit)
    return _width(crack.width_mm, None, crack, unit)


def _size(size_mm: float | None, size_px: float | None, unit: Unit, kind: int) -> str:
    """`kind` is 0 for a length and 1 for a width."""
    if size_mm is not None:
        return f"{unit.of(size_mm):,.{unit.decimals[kind]}f} {unit}"
    return "" if size_px is None else f"{size_px:,.{kind}f} px"


def _long(length_mm: float, unit: Unit) -> str:
    return f"{length_mm / 1000:,.2f} m" if unit == Unit.MM else f"{length_mm / 304.8:,.1f} ft"
