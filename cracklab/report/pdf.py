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
from cracklab.imaging.discovery import natural_key
from cracklab.project.details import Details
from cracklab.project.records import PhotoRecord
from cracklab.report import pdf_areas, pdf_changes, pdf_surfaces
from cracklab.report.job import ExportJob, Listed, ReviewedPhoto, is_approved, lacks_crack_search
from cracklab.report.method import counting_note, method_notes, unreported
from cracklab.report.pdf_cracks import crack_facts, long_text, register_row, remarks, sizes_text, widest_text
from cracklab.report.pictures import area_close_up, close_up, jpeg, overview
from cracklab.report.typesetting import typeset, typeset_pages
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import MeasuredCrack, Totals, widest_first
from cracklab.review.state import Approval

OVERVIEW_PX = 1500
CLOSE_UPS = 3  # for each photo
WORST = 6


@dataclass(frozen=True)
class _Page:
    record: PhotoRecord
    totals: Totals
    findings: list[MeasuredCrack]  # the worst first
    reviewed: set[str]
    approval: Approval | None
    area_findings: list[MeasuredArea]
    # The defects that this photo shows best. Every total is of these.
    cracks: list[Listed[MeasuredCrack]]  # the worst first
    areas: list[Listed[MeasuredArea]]

    @property
    def traced(self) -> list[Listed[MeasuredCrack]]:
        """Without the boxes that have no mask."""
        return [each for each in self.cracks if each.figures.pieces]


def write_pdf(job: ExportJob, path: Path, pages_only: bool = False) -> None:
    details = job.details
    with tempfile.TemporaryDirectory() as name:
        pages = list(job.each(partial(_draw, job, folder := Path(name))))
        if details.logo:
            (folder / "logo.png").write_bytes(base64.b64decode(details.logo))
        # The photos with the widest cracks, one crack each, so that a single photo cannot fill the page.
        worst = sorted((page for page in pages if page.traced), key=lambda page: widest_first(page.traced[0].figures))
        elements = [(element, list(own)) for element, own in groupby(pages, lambda page: page.record.element)]
        data = {
            "kind": "Inspection report" if job.classes else "Crack inspection report",
            "areas": pdf_areas.summary(job, [(page.record, page.areas) for page in pages]),
            "searched": not all(lacks_crack_search(page.record) for page in pages),
            "unsearched": sum(lacks_crack_search(page.record) for page in pages),
            "title": details.texts.get("Structure") or job.project.name,
            "date": date.today().isoformat(),
            "visit": job.visit,
            "changes": pdf_changes.chapter(job, folder),
            "logo": bool(details.logo),
            "details": [pair for pair in details.texts.items() if pair[1] and pair[0] != "Structure"],
            "summary": list(_summary(job, pages).items()),
            "unreviewed": sum(not each.defect.is_reviewed for page in pages for each in page.cracks),
            "boxes": sum(len(page.cracks) - len(page.traced) for page in pages),
            "counting": counting_note(job),
            "table": details.table.name,
            "classes": _classes(pages, details),
            "worst": [_worst(job, page) for page in worst[:WORST]],
            "surfaces": [pdf_surfaces.page(job, *each, folder) for each in job.elevations()],
            "alone": [(p.record.name, why) for p in pages if job.surfaces and (why := job.why_alone(p.record.id))],
            "registers": _registers(job, pages),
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
        if pages_only:
            for number, page in enumerate(typeset_pages("report.typ", data, folder, 96), 1):
                write_file(path / f"page-{number:03}.png", page)
            return
        write_file(path, typeset("report.typ", data, folder))


def _draw(job: ExportJob, folder: Path, reviewed: ReviewedPhoto) -> _Page:
    details, record, cracks = job.details, reviewed.record, sorted(reviewed.analysis.cracks, key=widest_first)
    page = _Page(
        record,
        reviewed.analysis.totals,
        cracks,
        {crack.id for crack in cracks if reviewed.is_reviewed(crack)},
        reviewed.review.state.approval,
        reviewed.areas,
        sorted(job.listed(record, cracks), key=lambda each: widest_first(each.figures)),
        job.listed(record, reviewed.areas),
    )
    (folder / f"{record.id}.jpg").write_bytes(jpeg(overview(reviewed, details, OVERVIEW_PX), 78))
    for crack in {*cracks[:CLOSE_UPS], *(each.finding for each in page.traced[:1])}:
        (folder / _close_up_file(record, crack)).write_bytes(jpeg(close_up(reviewed, details, crack)))
    for area in {*pdf_areas.close_ups(page.area_findings), *(each.finding for each in pdf_areas.worst(page.areas))}:
        (folder / pdf_areas.close_up_file(record, area)).write_bytes(jpeg(area_close_up(reviewed, details, area)))
    return page


def _summary(job: ExportJob, pages: list[_Page]) -> dict[str, str]:
    unit, searched = job.details.unit, [page for page in pages if not lacks_crack_search(page.record)]
    cracks = [each.figures for page in pages for each in page.traced]
    scaled = [crack.length_mm for crack in cracks if crack.length_mm is not None]
    unscaled_px = sum(crack.length_px or 0 for crack in cracks if crack.length_mm is None)
    has_scale = bool(scaled) or any(page.record.scale for page in searched)
    lengths = [long_text(sum(scaled), unit)] * has_scale + [f"{unscaled_px:,.0f} px"] * bool(unscaled_px)
    widest = min(cracks, key=widest_first, default=None)
    accepted = sum(not (each.figures.suggested or each.figures.point) for page in pages for each in page.areas)
    summary = {"Photos": f"{len(pages):,}"} | ({"Areas": f"{accepted:,}"} if job.classes else {})
    sizes = {
        "Total length": " and ".join(lengths) or "none",
        "Widest": (widest and widest_text(widest, unit)) or "none",
    }
    if searched:
        return summary | {"Cracks": f"{len(cracks):,}"} | sizes
    return (
        summary
        | {"Cracks": "not analysed"}
        | ({} if all(map(lacks_crack_search, job.written)) else dict.fromkeys(sizes, ""))
    )


def _classes(pages: list[_Page], details: Details) -> list[dict[str, object]]:
    table, cracks = details.table, [each.figures for page in pages for each in page.traced]
    counts = Counter(crack.width_class(table) for crack in cracks)
    titles: dict[int | None, str] = {index: table.title(index, details.unit) for index in range(len(table.labels))}
    lengths_mm = defaultdict[int | None, float](float)
    for crack in cracks:
        for index, length_mm in crack.lengths_by_class_mm(table).items():
            lengths_mm[index] += length_mm
    titles |= {None: "no scale or no width"} if counts[None] or lengths_mm[None] else {}
    return [
        {
            "title": title,
            "colour": table.colour(index),
            "count": counts[index],
            "length": long_text(lengths_mm[index], details.unit) if lengths_mm[index] else "",
        }
        for index, title in titles.items()
    ]


def _photo(job: ExportJob, page: _Page) -> dict[str, object]:
    record, surface = page.record, job.surface_of(page.record.id)
    findings = sorted([each.id for each in page.findings] + [each.id for each in page.area_findings], key=natural_key)
    return {
        "name": record.name,
        "file": f"{record.id}.jpg",
        "approved": is_approved(record),
        "approval": page.approval.describe() if page.approval else "Its areas are approved",
        "facts": "Cracks not analysed" if lacks_crack_search(record) else crack_facts(page.totals, job.details.unit),
        "areas": pdf_areas.of_photo(job, record, page.area_findings),
        "scale": record.scale.describe() if record.scale else "none, so sizes are in pixels",
        "surface": surface and surface.name,
        "why_alone": job.why_alone(record.id) if job.surfaces else None,
        "flaws": " and ".join(record.flaws),
        "close_ups": [
            {
                "file": _close_up_file(record, crack),
                "name": job.finding_name(record, crack.id),
                "sizes": sizes_text(crack, job.details.unit),
                "warning": "not reviewed" * (crack.id not in page.reviewed),
            }
            for crack in page.findings[:CLOSE_UPS]
        ],
        "defects": [(each, defect.id) for each in findings if (defect := job.defect_of(record, each))],
        "deleted": [each for each in findings if not job.defect_of(record, each)],
    }


def _worst(job: ExportJob, page: _Page) -> dict[str, object]:
    record, worst = page.record, page.traced[0]
    return {
        "file": _close_up_file(record, worst.finding),
        "name": worst.name,
        "place": job.place_name(record),
        "sizes": sizes_text(worst.figures, job.details.unit),
        "warning": "not reviewed" * (not worst.defect.is_reviewed),
    }


def _registers(job: ExportJob, pages: list[_Page]) -> list[dict[str, object]]:
    """One for each surface, and then for each photo that is alone."""
    on = defaultdict[int | None, list[_Page]](list)
    for page in pages:
        on[surface.id if (surface := job.surface_of(page.record.id)) else None].append(page)

    def register(name: str, own: list[_Page], *, is_alone: bool) -> dict[str, object]:
        cracks = sorted((each for page in own for each in page.cracks), key=lambda each: widest_first(each.figures))
        return {
            "name": name,
            "cracks": [register_row(each, job.details, with_finding=is_alone) for each in cracks],
            "notes": [(each.defect.id, text) for each in cracks if (text := remarks(each.figures, job.details.unit))],
            "areas": [pdf_areas.register_row(job, each, with_finding=is_alone) for page in own for each in page.areas],
        }

    surfaces = [register(shown.surface.name, on[shown.surface.id], is_alone=False) for shown in job.surfaces]
    return surfaces + [register(job.place_name(page.record), [page], is_alone=True) for page in on[None]]


def _close_up_file(record: PhotoRecord, crack: MeasuredCrack) -> str:
    return f"{record.id}-{crack.id}.jpg"
