"""The workbook's first sheet: the job, and the quantities of each element by class."""

import textwrap
from collections.abc import Iterator, Sequence

from cracklab.defects.inventory import Defect
from cracklab.defects.open_points import open_points_text
from cracklab.labels.classes import CRACK
from cracklab.measure.units import MM_IN
from cracklab.project.details import FIELDS
from cracklab.project.write_ups import Assessment
from cracklab.report.area_rows import ALL_ELEMENTS
from cracklab.report.cells import Cell, area_in, rounded
from cracklab.report.job import ExportJob, lacks_crack_search
from cracklab.report.method import unreported
from cracklab.report.repairs import Repair, defects_by_element, repairs
from cracklab.report.workbook import HEADING, LINE_POINTS, MOST_LINES, Workbook, lines_of
from cracklab.wording import counted

WIDTHS = (24, 16, 22, 30, 9, 12, 12, 14, 12)  # of the columns, in characters
FIRST_NUMBER = 4
BAND = {"bg_color": "#e8ebf0", "top": 1, "top_color": "#9aa5b1"}
GREY = {"font_color": "#5f6b7a"}


class _Summary:
    """Writes one row below the other."""

    def __init__(self, book: Workbook) -> None:
        self.book, self.page, self.line = book, book.add_page("Summary"), 0
        self.page.hide_gridlines(2)
        for place, width in enumerate(WIDTHS):
            self.page.set_column(place, place, width)

    def add_text(self, leading: Sequence[str], text: str, **style: object) -> None:
        """`text` spans the columns after the `leading` ones. No program fits such a row to its text, so this does."""
        first, scale = len(leading), 1.5 if "font_size" in style else 1
        least = max((lines_of(each, width) for each, width in zip(leading, WIDTHS, strict=False)), default=1)
        for index, part in enumerate(_parts(text, room := sum(WIDTHS[first:]))):
            for place, each in enumerate(leading):
                self.book.write(
                    self.page, self.line, place, None if index else each or None, 0, **{"bold": True} | style
                )
            self.book.write_across(self.page, self.line, first, len(WIDTHS) - 1, part, **style)
            lines = min(max(1 if index else least, lines_of(part, round(room / scale))), MOST_LINES)
            self.page.set_row(self.line, LINE_POINTS * lines * scale)
            self.line += 1

    def add_header(self, titles: Sequence[str]) -> None:
        for place, title in enumerate(titles):
            align = "right" if place >= FIRST_NUMBER else "left"
            self.book.write(self.page, self.line, place, title, 0, align=align, **HEADING)
        self.page.repeat_rows(self.line)
        self.line += 1

    def add_row(self, element: str, cells: Sequence[Cell]) -> None:
        self.book.write(self.page, self.line, 0, element, 0, **GREY)
        for place, cell in enumerate(cells, 2):
            self.book.write(self.page, self.line, place, cell)
        self.line += 1


def add_summary(book: Workbook, job: ExportJob) -> None:
    sheet, large = _Summary(book), job.details.unit.large
    sheet.add_text([], "Summary of defects", bold=True, font_size=16)
    if job.open_points:
        draft = f"DRAFT. {open_points_text(job.open_points)}"
        sheet.add_text([], draft, bold=True, font_color="#a61b1b", bg_color="#fde8e8")
    facts = {"Project": job.project.name} | {name: job.details.texts.get(name, "") for name in FIELDS}
    for name, text in facts.items():
        if text:
            sheet.add_text([name], text)
    sheet.line += 1
    sizes = f"Length ({large})", f"Area ({large}²)", "With no scale", "Markers"
    sheet.add_header(["Element", "Condition", "Defect", "Width class", "Count", *sizes])
    elements = defects_by_element(job)
    unsearched = {each.element for each in job.written} - {e.element for e in job.written if not lacks_crack_search(e)}

    def add_element(name: str, said: Assessment, defects: Sequence[Defect], *, is_searched: bool = True) -> None:
        sheet.add_text([name, said.condition], said.comment, **BAND)
        for each in (found := repairs(job, defects)):
            sheet.add_row(name, _quantities(job, each, large))
        if not is_searched:
            sheet.add_row(name, ["cracks not analysed"])
        elif not found:
            sheet.add_row(name, ["none to count" if defects else "none found"])

    if len(elements) > 1:
        add_element(ALL_ELEMENTS, Assessment(), [defect for own in elements.values() for defect in own])
    for name, defects in elements.items():
        add_element(name, job.write_up.elements.get(name, Assessment()), defects, is_searched=name not in unsearched)
    sheet.line += 1
    if job.write_up.summary:
        sheet.add_text(["Engineer's summary"], job.write_up.summary)
        sheet.line += 1
    for note in _notes(job):
        sheet.add_text([], note, **GREY)


def _quantities(job: ExportJob, repair: Repair, large: str) -> list[Cell]:
    table, index = job.details.table, repair.width_class
    widths = "no scale or no width" if index is None else table.title(index, job.details.unit)
    return [
        repair.defect_class.title,
        widths if repair.defect_class == CRACK else None,
        repair.defects,
        rounded(repair.length_mm and repair.length_mm / MM_IN[large], 2),
        area_in(repair.area_mm2, large),
        repair.unscaled or None,
        repair.markers or None,
    ]


def _notes(job: ExportJob) -> Iterator[str]:
    yield (
        f"Width classes follow {job.details.table.name}. A crack is counted in the class of its governing width, and "
        "each stretch of it adds its length to the class of its own width."
    )
    yield (
        "Defects with no scale and markers are in the count, and add to no size. Suggested areas, and boxes with no "
        "crack traced in them, are only in the register. Classes may lie on one another, so do not add their areas."
    )
    if missing := unreported(job):
        yield f"Left out: {counted(len(missing), 'photo')}. See the sheet Not reported."


def _parts(text: str, width: int) -> Iterator[str]:
    """Each fits in one row."""
    part = ""
    for paragraph in text.split("\n"):
        longest = MOST_LINES * width // 3
        for piece in textwrap.wrap(paragraph, longest) if len(paragraph) > longest else [paragraph]:
            if lines_of(part + piece, width) > MOST_LINES:
                yield part[:-1]
                part = ""
            part += f"{piece}\n"
    yield part[:-1]
