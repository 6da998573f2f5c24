"""A report as a list of blocks. They hold all of its words, and nothing that belongs to one file format."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class Run(Struct):
    """Plain text, in which a line feed starts a new line."""

    text: str
    style: Literal["plain", "strong", "muted", "warning"] = "plain"
    swatch: str = ""  # the colour of a square in front of it, as #rrggbb


Words: TypeAlias = str | list[Run]


class Caption(Struct):
    kind: Literal["Table", "Figure", "Photo"]
    text: str
    number: int = 0  # `describe` counts each kind


class Cover(Struct, tag=True):
    logo: "Picture | None"
    firm: list[str]  # its name, and then further lines
    kind: str
    title: str
    details: list[tuple[str, str]]
    warning: str


class Contents(Struct, tag=True):
    title: str


class Heading(Struct, tag=True):
    text: str
    level: int = 1
    new_page: bool = False


class Paragraph(Struct, tag=True):
    words: Words
    small: bool = False
    leads_in: bool = False  # it stays on the page of what follows


class KeyFigures(Struct, tag=True):
    figures: list[tuple[str, str]]  # each with its name


class Column(Struct):
    title: str
    share: float  # of the page's width
    right: bool = False


class Row(Struct):
    cells: list[Words]  # with none, the remark is the title of the rows that follow
    remark: Words = ""  # across all columns, below the cells


class Table(Struct, tag=True):
    caption: Caption | None
    columns: list[Column]
    rows: list[Row]


class Picture(Struct, tag=True):
    file: str
    size_px: tuple[int, int]
    most_height_mm: float
    alt: str
    label: Words = ""


class Stack(Struct):
    share: float  # of the page's width
    items: list[Picture | Paragraph]


class Figure(Struct, tag=True):
    """Stacks side by side. The notes, such as a legend, follow the caption."""

    stacks: list[Stack]
    caption: Caption
    notes: list[Words] = []


class Signature(Struct, tag=True):
    statement: str
    lines: list[tuple[str, str]]  # what each is for, and what is already written on it


Block: TypeAlias = Cover | Contents | Heading | Paragraph | KeyFigures | Table | Figure | Signature


class Report(Struct):
    title: str
    author: str
    footer: str
    mark: str  # at the head of every page
    blocks: list[Block]


def strong(text: str) -> Run:
    return Run(text, "strong")


def muted(text: str) -> Run:
    return Run(text, "muted")


def warning(text: str) -> Run:
    return Run(text, "warning")


def spaced(runs: Iterable[Run], gap: str = " ") -> list[Run]:
    """Those that have any text, with the gap between them."""
    return [each for run in runs if run.text for each in (Run(gap), run)][1:]


def band(title: str) -> Row:
    return Row([], title)


def table(caption: str, columns: Sequence[Column], rows: Sequence[Row]) -> Table:
    """Without the columns that are empty. The others fill the page's width in the ratio of their shares."""
    used = [index for index in range(len(columns)) if any(row.cells and row.cells[index] for row in rows)]
    whole = sum(columns[index].share for index in used)
    return Table(
        Caption("Table", caption) if caption else None,
        [Column(columns[index].title, columns[index].share / whole, columns[index].right) for index in used],
        [Row([row.cells[index] for index in used if row.cells], row.remark) for row in rows],
    )


def printable(text: str) -> str:
    """XML cannot hold control characters, and a page would show boxes for them."""
    return _UNPRINTABLE.sub(" ", "\n".join(text.splitlines()) if "\r" in text else text).replace("\t", " ")
