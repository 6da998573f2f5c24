"""The report as a Word file."""

import tempfile
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from docx.document import Document
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.oxml.xmlchemy import BaseOxmlElement
from docx.shared import Length, Mm

from cracklab.files import replacing
from cracklab.profile import template_path
from cracklab.report.document.blocks import Report, printable, warning
from cracklab.report.document.report import describe
from cracklab.report.job import ExportJob
from cracklab.report.word_body import Body
from cracklab.report.word_markup import CENTRE, RIGHT, Markup, field
from cracklab.report.word_template import PAPERS, complete_styles, open_template, plain_document

NAMESPACES = nsdecls("w", "r", "wp", "a", "pic")
# Word minds the order of its settings.
AFTER_UPDATE_FIELDS = "w:hdrShapeDefaults", "w:footnotePr", "w:endnotePr", "w:compat", "w:rsids", "w:themeFontLang"
FIRST_PICTURE = 10_000  # above the numbers of those in a template
PICTURE_TYPES = {".jpg": CONTENT_TYPE.JPEG, ".png": CONTENT_TYPE.PNG}
MOST_IN_PROPERTY, USUAL_MARGIN = 255, Mm(25)


def write_docx(job: ExportJob, path: Path) -> None:
    template = job.template or (template_path() if template_path().exists() else None)
    document = open_template(template) if template else plain_document(job.details.paper)
    section, (width, height) = document.sections[0], PAPERS[job.details.paper]
    room = (
        _between(section.page_width or width, section.left_margin, section.right_margin),
        _between(section.page_height or height, section.top_margin, section.bottom_margin),
    )
    with tempfile.TemporaryDirectory() as name:
        report = describe(job, Path(name))
        body = Body(complete_styles(document), *room, partial(_embed, document, Path(name)))
        content = "".join(body.of(report.blocks))
    _mark_pages(document, report, body)
    _set_properties(document, report)
    _have_fields_updated(document)
    _set_content(document, content)
    with replacing(path) as temporary:
        document.save(str(temporary))


def _between(side: Length, *margins: Length | None) -> int:
    """In twips."""
    return int(Length(side - sum(USUAL_MARGIN if each is None else abs(each) for each in margins)).twips)


def _parsed(markup: str) -> list[BaseOxmlElement]:
    return list(parse_xml(f"<w:body {NAMESPACES}>{markup}</w:body>"))


def _set_content(document: Document, markup: str) -> None:
    """The page's settings move to the new content, since lxml takes quadratic time to move a long table."""
    root = parse_xml(f"<w:document {NAMESPACES}><w:body>{markup}</w:body></w:document>")
    root.body.append(document.element.body.sectPr)
    root[:0] = document.element.xpath("w:background")
    document.part._element = root


def _embed(document: Document, folder: Path, file: str) -> tuple[int, str]:
    relations = document.part.rels
    number = FIRST_PICTURE + len(relations)
    name, kind = PackURI(f"/word/media/picture{number}{Path(file).suffix}"), PICTURE_TYPES[Path(file).suffix]
    part = Part(name, kind, (folder / file).read_bytes(), document.part.package)
    return number, relations.add_relationship(RELATIONSHIP_TYPE.IMAGE, part, f"rId{number}").rId


def _mark_pages(document: Document, report: Report, markup: Markup) -> None:
    """A template's headers gain only the draft mark, and its footers only page numbers if they have none."""
    section = document.sections[0]
    headers, footers = [section.header], [section.footer]
    if section.different_first_page_header_footer:
        headers.append(section.first_page_header)
    if document.settings.odd_and_even_pages_header_footer:
        headers.append(section.even_page_header)
        footers.append(section.even_page_footer)
    pages = field("PAGE", markup.runs("1")) + markup.runs(" / ") + field("NUMPAGES", markup.runs("1"))
    mark = markup.paragraph("Header", markup.runs([warning(report.mark)]), CENTRE)
    line = markup.paragraph("Footer", markup.runs(f"{report.footer} · ") + pages, RIGHT)
    for story, added in (*((each, mark) for each in headers if report.mark), *((each, line) for each in footers)):
        is_new, element = story.is_linked_to_previous, story._element
        if is_new:
            element.clear()
        if added is mark or not element.xpath(".//w:instrText[contains(., 'PAGE')]|.//*[contains(@w:instr, 'PAGE')]"):
            element.extend(_parsed(added))


def _have_fields_updated(document: Document) -> None:
    """Word then fills in the page numbers of the contents."""
    settings = document.settings.element
    settings.remove_all("w:updateFields")
    settings.insert_element_before(*_parsed('<w:updateFields w:val="true"/>'), *AFTER_UPDATE_FIELDS)


def _set_properties(document: Document, report: Report) -> None:
    properties = document.core_properties
    properties.title = printable(report.title)[:MOST_IN_PROPERTY]
    properties.author = properties.last_modified_by = printable(report.author)[:MOST_IN_PROPERTY]
    properties.content_status, properties.comments, properties.revision = report.mark, "", 1
    properties.created = properties.modified = datetime.now(UTC)
