"""The empty Word document that a report is written into: the firm's template, or a plain one."""

import io
import zipfile
from copy import deepcopy
from pathlib import Path

import docx
from docx.document import Document
from docx.opc.constants import CONTENT_TYPE
from docx.opc.rel import Relationships
from docx.oxml import parse_xml
from docx.oxml.ns import qn
from docx.shared import Inches, Mm

from cracklab.errors import CrackLabError
from cracklab.profile import Paper
from cracklab_resources import TEMPLATES

PAPERS = {Paper.A4: (Mm(210), Mm(297)), Paper.LETTER: (Inches(8.5), Inches(11))}
DOTX = b"application/vnd.openxmlformats-officedocument.wordprocessingml.template.main+xml"


def plain_document(paper: Paper) -> Document:
    document = docx.Document()
    for style in document.styles.element.findall(qn("w:style")):  # or they would take the place of the report's
        if style.get(qn("w:type")) == "paragraph" or not style.get(qn("w:default")):
            document.styles.element.remove(style)
    _drop(document.part.rels, "stylesWithEffects", "numbering", "customXml")
    _drop(document.part.package.rels, "thumbnail")
    for setting in document.settings.element.xpath(".//w:compatSetting[@w:name='compatibilityMode']"):
        setting.set(qn("w:val"), "15")
    section = document.sections[0]
    section.page_width, section.page_height = PAPERS[paper]
    section.left_margin = section.right_margin = Mm(18)
    section.top_margin = section.bottom_margin = Mm(20)
    section.header_distance = section.footer_distance = Mm(10)
    section.different_first_page_header_footer = True
    return document


def open_template(path: Path) -> Document:
    """With its styles, and the page, headers and footers of its last section. Its own text is dropped."""
    try:
        document = docx.Document(_as_document(path))
        body, sections = document.element.body, [each._sectPr for each in document.sections]
    except OSError as error:
        raise CrackLabError(f"the template {path} cannot be read: {error.strerror}") from error
    except Exception as error:  # the zip, XML and Word readers each have errors of their own
        raise CrackLabError(f"{path} is not a Word template. Save it from Word as a .docx or a .dotx") from error
    last = body.get_or_add_sectPr()
    for reference in (each for own in sections[-2::-1] for each in own.xpath("w:headerReference|w:footerReference")):
        if not any(
            each.tag == reference.tag and each.get(qn("w:type")) == reference.get(qn("w:type")) for each in last
        ):
            last.insert(0, deepcopy(reference))  # a section inherits those that it lacks
    body.clear_content()
    _drop(document.part.rels, "image", "hyperlink")
    _drop(document.part.package.rels, "thumbnail")
    return document


def complete_styles(document: Document) -> dict[str, str]:
    """Add those that it lacks. Returns its id for each of ours, since Word translates ids and keeps names."""
    styles, ids = document.styles.element, dict[str, str]()
    known = {(each.name_val or "").lower(): each.styleId for each in styles.findall(qn("w:style"))}
    for style in parse_xml((TEMPLATES / "word_styles.xml").read_bytes()).findall(qn("w:style")):
        own, name = style.styleId, style.name_val.lower()
        ids[own] = known.get(name) or own + "Report" * (own in known.values())
        if name not in known:
            style.styleId, style.basedOn_val = ids[own], ids.get(style.basedOn_val)
            styles.append(style)
    return ids


def _drop(relations: Relationships, *kinds: str) -> None:
    for key in [key for key, each in relations.items() if each.reltype.rpartition("/")[2] in kinds]:
        del relations[key]


def _as_document(path: Path) -> io.BytesIO:
    """python-docx refuses a .dotx, which differs only in the name of its type."""
    with zipfile.ZipFile(path) as source, zipfile.ZipFile(copy := io.BytesIO(), "w") as target:
        for name in source.namelist():
            content, is_index = source.read(name), name == "[Content_Types].xml"
            target.writestr(
                name, content.replace(DOTX, CONTENT_TYPE.WML_DOCUMENT_MAIN.encode()) if is_index else content
            )
    return copy
