"""Word's markup, as text. python-docx's own calls take quadratic time for long tables and many pictures."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from xml.sax.saxutils import escape, quoteattr

from cracklab.report.document.blocks import Run, Words, printable

TWIPS_PER_MM, EMU_PER_TWIP = 1440 / 25.4, 635
RUN_STYLES = {"strong": "Strong", "muted": "ReportMuted", "warning": "ReportWarning"}
KEEP, NEW_PAGE = "<w:keepNext/>", "<w:pageBreakBefore/>"
RIGHT, CENTRE = '<w:ind w:right="50"/><w:jc w:val="right"/>', '<w:jc w:val="center"/>'
SHADED = '<w:shd w:val="clear" w:color="auto" w:fill="F0F0F0"/>'
WHOLE = "<w:cantSplit/>"
TAB = "<w:r><w:tab/></w:r>"
FIELD_END = '<w:r><w:fldChar w:fldCharType="end"/></w:r>'


@dataclass(frozen=True)
class Markup:
    """Paragraph options must be given in the order of Word's schema."""

    ids: Mapping[str, str]  # of the document's styles, by ours
    width: int  # between the margins, in twips

    def runs(self, words: Words) -> str:
        return "".join(map(self._run, as_runs(words)))

    def paragraph(self, style: str, content: str, options: str = "") -> str:
        return f"<w:p><w:pPr><w:pStyle w:val={quoteattr(self.ids[style])}/>{options}</w:pPr>{content}</w:p>"

    def table(self, style: str, shares: Sequence[float], rows: Iterable[str], *, has_header: bool = False) -> str:
        grid = "".join(f'<w:gridCol w:w="{round(share * self.width)}"/>' for share in shares)
        return (
            f'<w:tbl><w:tblPr><w:tblStyle w:val={quoteattr(self.ids[style])}/><w:tblW w:w="{self.width}" w:type="dxa"/>'
            f'<w:tblLayout w:type="fixed"/><w:tblLook w:val="{"0620" if has_header else "0600"}"/></w:tblPr>'
            f"<w:tblGrid>{grid}</w:tblGrid>{''.join(rows)}</w:tbl>"
        )

    def cell(self, share: float, content: str, options: str = "") -> str:
        return (
            f'<w:tc><w:tcPr><w:tcW w:w="{round(share * self.width)}" w:type="dxa"/>{options}</w:tcPr>{content}</w:tc>'
        )

    def _run(self, run: Run) -> str:
        style = (
            f"<w:rPr><w:rStyle w:val={quoteattr(self.ids[name])}/></w:rPr>"
            if (name := RUN_STYLES.get(run.style))
            else ""
        )
        lines = (f'<w:t xml:space="preserve">{escape(line)}</w:t>' for line in printable(run.text).split("\n"))
        swatch = f'<w:r><w:rPr><w:color w:val="{run.swatch[1:]}"/></w:rPr><w:t>█\N{NO-BREAK SPACE}</w:t></w:r>'
        return swatch * bool(run.swatch) + f"<w:r>{style}{'<w:br/>'.join(lines)}</w:r>" * bool(run.text)


def as_runs(words: Words) -> list[Run]:
    return [Run(words)] if isinstance(words, str) else words


def row(cells: Iterable[str], options: str = WHOLE) -> str:
    return f"<w:tr><w:trPr>{options}</w:trPr>{''.join(cells)}</w:tr>"


def without_border(edge: str) -> str:
    return f'<w:tcBorders><w:{edge} w:val="nil"/></w:tcBorders>'


def for_word(markup: str) -> str:
    """Other programs pass over it."""
    return (
        '<mc:AlternateContent xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" '
        'xmlns:w15="http://schemas.microsoft.com/office/word/2012/wordml">'
        f'<mc:Choice Requires="w15">{markup}</mc:Choice><mc:Fallback/></mc:AlternateContent>'
    )


def field_start(instruction: str) -> str:
    return (
        '<w:r><w:fldChar w:fldCharType="begin"/></w:r>'
        f'<w:r><w:instrText xml:space="preserve"> {instruction} </w:instrText></w:r>'
        '<w:r><w:fldChar w:fldCharType="separate"/></w:r>'
    )


def field(instruction: str, shown: str) -> str:
    return field_start(instruction) + shown + FIELD_END


def drawing(number: int, relation: str, size: tuple[float, float], alt: str) -> str:
    """Its size is in twips."""
    extent = 'cx="{}" cy="{}"'.format(*(round(side * EMU_PER_TWIP) for side in size))
    names = f'id="{number}" name="Picture {number}" descr={quoteattr(printable(alt))}'
    return (
        f'<w:r><w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0"><wp:extent {extent}/><wp:docPr {names}/>'
        '<wp:cNvGraphicFramePr><a:graphicFrameLocks noChangeAspect="1"/></wp:cNvGraphicFramePr>'
        '<a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic>'
        f"<pic:nvPicPr><pic:cNvPr {names}/><pic:cNvPicPr/></pic:nvPicPr>"
        f'<pic:blipFill><a:blip r:embed="{relation}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>'
        f'<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {extent}/></a:xfrm><a:prstGeom prst="rect"/></pic:spPr>'
        "</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
    )
