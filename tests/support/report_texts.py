"""The words of a PDF or a Word report, with all white space as single spaces."""

import docx
import pypdf


def pdf_pages(path):
    return [" ".join(page.extract_text().split()) for page in pypdf.PdfReader(path).pages]


def report_text(path):
    if str(path).endswith(".pdf"):
        return " ".join(pdf_pages(path))
    return " ".join(" ".join(each.text for each in docx.Document(path).element.xpath("//w:p")).split())
