"""An XLSX file whose sheets are easy to read and to print, and whose text stays text."""

import math
import re
import textwrap
from collections.abc import Sequence
from datetime import datetime
from functools import cache, lru_cache
from typing import IO, Any

import xlsxwriter

from cracklab.profile import Paper
from cracklab.report.cells import Cell, Rounded

PAPER_CODES = {Paper.A4: 9, Paper.LETTER: 1}
HEADING = {"bold": True, "font_color": "#ffffff", "bg_color": "#33475b"}
LONGEST_WORD, PAGE_WIDTH = 24, 190  # in characters
LINE_POINTS, MOST_LINES = 15, 27  # no row can be taller
LONGEST_TEXT, MOST_DECIMALS = 32_767, 6
Page = Any  # XlsxWriter's worksheet, which has no types


class Workbook:
    def __init__(self, file: IO[bytes], paper: Paper, title: str, *, is_draft: bool) -> None:
        self._book = xlsxwriter.Workbook(file, {"in_memory": True})
        self._paper, self._title, self._is_draft = paper, title, is_draft
        self._style = cache(lambda **own: self._book.add_format({"valign": "top", "text_wrap": True} | own))

    def close(self) -> None:
        self._book.close()

    def add_page(self, name: str, pages_across: int = 1) -> Page:
        page = self._book.add_worksheet(name)
        page.set_paper(PAPER_CODES[self._paper])
        page.set_landscape()
        page.set_margins(left=0.4, right=0.4, top=0.7, bottom=0.6)
        page.fit_to_pages(pages_across, 0)
        # "&" starts a code there. XlsxWriter finds codes even after a doubled one, unless a space follows.
        title = re.sub("& ?", "&& ", " ".join(re.sub(r"[\x00-\x1f]", " ", self._title).split())[:70])
        page.set_header(f"&L{title}&C&B{'DRAFT' * self._is_draft}&R&A")
        page.set_footer("&RPage &P of &N")
        return page

    def add_table(
        self, name: str, rows: Sequence[Sequence[Cell]], *, keys: int = 1, widest: int = 24, may_span: bool = True
    ) -> None:
        """The first row is the header. The first `keys` columns name a row, and stay in sight.

        Text wraps after about `widest` characters. A table that `may_span` is printed on several pages side by side.
        """
        header, *columns = rows[0], *zip(*rows, strict=True)
        widths = [_width(column, widest) for column in columns]
        page = self.add_page(name, math.ceil(sum(widths) / PAGE_WIDTH) if may_span else 1)
        for place, (column, width) in enumerate(zip(columns, widths, strict=True)):
            page.set_column(place, place, width)
            is_numeric = any(isinstance(cell, int | float) for cell in column)
            self.write(page, 0, place, header[place], 0, align="right" if is_numeric else "left", **HEADING)
            decimals = max(map(_decimals, column))
            for line, cell in enumerate(column[1:], 1):
                if cell is not None:
                    self.write(page, line, place, cell, decimals)
        for line, row in enumerate(rows):  # LibreOffice does not fit them to their text
            texts = (pair for pair in zip(row, widths, strict=True) if isinstance(pair[0], str))
            lines = max((lines_of(str(text), width) for text, width in texts), default=1)
            if (lines := lines + (line == 0)) > 1:  # the header's last line is for the filters' buttons
                page.set_row(line, LINE_POINTS * min(lines, MOST_LINES))
        page.freeze_panes(1, keys)
        page.autofilter(0, 0, len(rows) - 1, len(header) - 1)
        page.repeat_rows(0)
        page.repeat_columns(0, keys - 1)
        page.hide_gridlines(0)  # so they are printed too

    def write(self, page: Page, line: int, place: int, cell: Cell, decimals: int = 0, **style: object) -> None:
        """`decimals` are for a number that does not know its own."""
        if isinstance(cell, int | float):
            decimals = cell.decimals if isinstance(cell, Rounded) else decimals
            page.write_number(line, place, cell, self._style(num_format=f"#,##{0:.{decimals}f}_)", **style))
        elif isinstance(cell, datetime):  # a spreadsheet has no time zones, so it is the reviewer's own time
            own = self._style(num_format="yyyy-mm-dd hh:mm", align="left", **style)
            page.write_datetime(line, place, cell.replace(tzinfo=None), own)
        elif cell is None:
            page.write_blank(line, place, None, self._style(**style))
        elif cell.startswith("<r>") and cell.endswith("</r>"):  # XlsxWriter would take it for its own markup
            page.write_rich_string(line, place, "<", "r", cell[2:LONGEST_TEXT], self._style(**style))
        else:
            page.write_string(line, place, str(cell), self._style(**style))

    def write_across(self, page: Page, line: int, first: int, last: int, text: str, **style: object) -> None:
        page.merge_range(line, first, line, last, "", self._style(**style))
        self.write(page, line, first, text, 0, **style)


def _decimals(cell: Cell) -> int:
    if isinstance(cell, Rounded):
        return cell.decimals
    return len(f"{cell:.{MOST_DECIMALS}f}".rstrip("0").partition(".")[2]) if isinstance(cell, float) else 0


def _width(column: Sequence[Cell], widest: int) -> float:
    """Text wraps, though not inside a word. Where there is much of it, it gets more room."""
    texts = {cell for cell in column[1:] if isinstance(cell, str)}
    longest = max(map(len, texts), default=0)
    words = (word for text in (str(column[0]), *texts) for word in text.split())
    numbers = [cell for cell in column if isinstance(cell, int | float)]
    digits = len(f"{max(numbers, default=0):,.0f}") + 1 + max(map(_decimals, numbers), default=0)
    times = 16 * any(isinstance(cell, datetime) for cell in column)
    word = min(max(map(len, words)), LONGEST_WORD)
    room = max(widest * (1 + (longest > 4 * widest)), min(1.25 * longest / MOST_LINES, PAGE_WIDTH / 2))
    return max(word, digits, times, len(str(column[0])) / 3, min(longest, room)) + 1.5


@lru_cache(maxsize=1024)
def lines_of(text: str, width: float) -> int:
    """In a cell of so many characters. Chinese and the like are twice as wide."""
    widened = "".join(each * (1 + (each >= "\u2e80")) for each in text)
    return sum(len(textwrap.wrap(paragraph, int(width))) or 1 for paragraph in widened.split("\n"))
