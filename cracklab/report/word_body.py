"""A report's blocks in Word's markup."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import assert_never

from cracklab.report.document.blocks import (
    Block,
    Caption,
    Contents,
    Cover,
    Figure,
    Heading,
    KeyFigures,
    Paragraph,
    Picture,
    Row,
    Signature,
    Table,
    Words,
    muted,
    strong,
    warning,
)
from cracklab.report.word_markup import (
    FIELD_END,
    KEEP,
    NEW_PAGE,
    RIGHT,
    SHADED,
    TAB,
    TWIPS_PER_MM,
    WHOLE,
    Markup,
    as_runs,
    drawing,
    field,
    field_start,
    for_word,
    row,
    without_border,
)

GUTTER_MM, LOGO_WIDTH_MM = 3, 70
MOST_KEPT_WHOLE = 400  # characters in a row. Word cuts off one that may not break and is taller than the page
TALLEST_SHARE = 0.7  # of the page, for a picture
LINE_ABOVE = '<w:pBdr><w:top w:val="single" w:sz="4" w:space="3"/></w:pBdr><w:ind w:right="340"/>'
GAP = '<w:p><w:pPr><w:spacing w:before="0" w:after="0" w:line="140" w:lineRule="exact"/></w:pPr></w:p>'  # after a table


@dataclass(frozen=True)
class Body(Markup):
    height: int  # between the margins, in twips
    embed: Callable[[str], tuple[int, str]]  # gives a picture's number and its relation

    def of(self, blocks: Sequence[Block]) -> Iterator[str]:
        for index, block in enumerate(blocks):
            match block:
                case Cover():
                    yield from self._cover(block)
                case Contents():
                    yield self._contents(block, blocks)
                case Heading():
                    start = f'<w:bookmarkStart w:id="{index}" w:name="{_bookmark(index)}"/>'
                    content = f'{start}{self.runs(block.text)}<w:bookmarkEnd w:id="{index}"/>'
                    yield self.paragraph(f"Heading{block.level}", content, NEW_PAGE * block.new_page)
                case Paragraph():
                    yield self._text(block)
                case KeyFigures():
                    yield self._key_figures(block) + GAP
                case Table():
                    yield self._table(block) + GAP
                case Figure():
                    yield from self._figure(block)
                case Signature():
                    yield self._signature(block) + GAP
                case _:
                    assert_never(block)

    def _line(self, style: str, words: Words, options: str = "") -> str:
        return self.paragraph(style, self.runs(words), options)

    def _text(self, block: Paragraph) -> str:
        return self._line("ReportNote" if block.small else "Normal", block.words, KEEP * block.leads_in)

    def _caption(self, caption: Caption, options: str) -> str:
        number = field(rf"SEQ {caption.kind} \* ARABIC", self.runs(str(caption.number)))
        content = self.runs(f"{caption.kind} ") + number + self.runs(f". {caption.text}")
        return self.paragraph("Caption", content, options)

    def _picture(self, picture: Picture, room: float, tallest: float, options: str = "") -> str:
        width, height = picture.size_px
        zoom = min(room / width, picture.most_height_mm * TWIPS_PER_MM / height, tallest / height)
        shown = drawing(*self.embed(picture.file), (width * zoom, height * zoom), picture.alt)
        label = self._line("TableText", picture.label, options) if picture.label else ""
        return self.paragraph("ReportPicture", shown, options) + label

    def _cover(self, cover: Cover) -> Iterator[str]:
        if cover.logo:
            yield self._picture(cover.logo, LOGO_WIDTH_MM * TWIPS_PER_MM, self.height)
        for index, line in enumerate(cover.firm):
            yield self._line("Normal", [muted(line) if index else strong(line)], '<w:spacing w:after="0"/>')
        yield self._line("Subtitle", cover.kind, '<w:spacing w:before="2400"/>') + self._line("Title", cover.title)
        spacing = '<w:spacing w:before="60" w:after="60"/>'
        rows = (
            row(
                [
                    self.cell(0.22, self._line("Normal", [muted(name)], spacing)),
                    self.cell(0.78, self._line("Normal", text, spacing)),
                ],
                "",
            )
            for name, text in cover.details
        )
        yield self.table("ReportTable", (0.22, 0.78), rows)
        yield self._line("Normal", [warning(cover.warning)], '<w:spacing w:before="600"/>')

    def _contents(self, contents: Contents, blocks: Sequence[Block]) -> str:
        headings = [(_bookmark(index), each) for index, each in enumerate(blocks) if isinstance(each, Heading)]
        leader = f'<w:tabs><w:tab w:val="right" w:leader="dot" w:pos="{self.width}"/></w:tabs>'
        # Only a word processor knows the page numbers. LibreOffice fills them in unless they stand in a TOC field.
        entries, start, end = [], for_word(field_start(r'TOC \o "1-2" \h \z')), for_word(FIELD_END)
        for index, (name, heading) in enumerate(headings):
            page = field(rf"PAGEREF {name} \h", "")
            link = f'<w:hyperlink w:anchor="{name}">{self.runs(heading.text)}{TAB}{page}</w:hyperlink>'
            content = start * (index == 0) + link + end * (index == len(headings) - 1)
            entries.append(self.paragraph(f"TOC{heading.level}", content, leader))
        return self._line("TOCHeading", contents.title, NEW_PAGE) + "".join(entries)

    def _key_figures(self, block: KeyFigures) -> str:
        weights = [max(len(value), 8) for _, value in block.figures]
        shares = [each / sum(weights) for each in weights]
        cells = (
            self.cell(share, self._line("TableText", [muted(name)]) + self._line("ReportKeyFigure", value), SHADED)
            for share, (name, value) in zip(shares, block.figures, strict=True)
        )
        return self.table("ReportTable", shares, [row(cells)])

    def _table(self, table: Table) -> str:
        def cells(style: str, texts: Sequence[Words], keep: str = "", edge: str = "") -> Iterator[str]:
            for column, words in zip(table.columns, texts, strict=True):
                yield self.cell(column.share, self._line(style, words, keep + RIGHT * column.right), edge)

        def rows(each: Row) -> str:
            across = f'<w:gridSpan w:val="{len(table.columns)}"/>'
            if not each.cells:
                title = [strong(each.remark)] if isinstance(each.remark, str) else each.remark
                return row([self.cell(1, self._line("TableText", title, KEEP), across + SHADED)])
            runs = [run for cell in each.cells for run in as_runs(cell)]
            whole = WHOLE * (sum(len(run.text) for run in runs) < MOST_KEPT_WHOLE)
            if not each.remark:
                return row(cells("TableText", each.cells), whole)
            remark = self._line("TableText", each.remark, '<w:ind w:left="340"/>')
            values = row(cells("TableText", each.cells, KEEP, without_border("bottom")), whole)
            return values + row([self.cell(1, remark, across + without_border("top"))], "")

        header = row(cells("TableHeading", [each.title for each in table.columns]), WHOLE + "<w:tblHeader/>")
        shares = [each.share for each in table.columns]
        caption = self._caption(table.caption, KEEP) if table.caption else ""
        return caption + self.table("ReportTable", shares, [header, *map(rows, table.rows)], has_header=True)

    def _figure(self, figure: Figure) -> Iterator[str]:
        gutter, stacks = GUTTER_MM * TWIPS_PER_MM * (len(figure.stacks) > 1), []
        for stack in figure.stacks:
            room, tallest = stack.share * self.width - gutter, TALLEST_SHARE * self.height / len(stack.items)
            items = (
                self._picture(each, room, tallest, KEEP)
                if isinstance(each, Picture)
                else self._text(Paragraph(each.words, each.small, leads_in=True))
                for each in stack.items
            )
            stacks.append("".join(items))
        if len(stacks) > 1:
            shares = [stack.share for stack in figure.stacks]
            yield self.table("ReportLayout", shares, [row(map(self.cell, shares, stacks))])
        else:
            yield from stacks
        notes = [each for each in figure.notes if each]
        yield self._caption(figure.caption, KEEP * bool(notes))
        yield from (self._line("TableText", each, KEEP * (each is not notes[-1])) for each in notes)
        yield GAP

    def _signature(self, block: Signature) -> str:
        shares, above = [1 / len(block.lines)] * len(block.lines), KEEP + '<w:spacing w:before="500" w:after="40"/>'
        written = (self.cell(shares[0], self._line("Normal", text, above)) for _, text in block.lines)
        names = (self.cell(shares[0], self._line("ReportNote", [muted(name)], LINE_ABOVE)) for name, _ in block.lines)
        return self._line("Normal", block.statement, KEEP) + self.table(
            "ReportLayout", shares, [row(written), row(names)]
        )


def _bookmark(index: int) -> str:
    return f"_Toc9{index:08}"
