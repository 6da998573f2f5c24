"""The report as a PDF, or as pictures of its pages."""

import tempfile
from pathlib import Path

import msgspec

from cracklab.files import write_file
from cracklab.report.document.blocks import printable
from cracklab.report.document.report import describe
from cracklab.report.job import ExportJob
from cracklab.report.typesetting import typeset, typeset_pages

TEMPLATE, PREVIEW_PPI = "report.typ", 96


def write_pdf(job: ExportJob, path: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        write_file(path, typeset(TEMPLATE, _data(job, Path(name), is_preview=False), Path(name)))


def write_preview(job: ExportJob, out: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        pages = typeset_pages(TEMPLATE, _data(job, Path(name), is_preview=True), Path(name), PREVIEW_PPI)
    for number, page in enumerate(pages, 1):
        write_file(out / f"page-{number:03}.png", page)


def _data(job: ExportJob, folder: Path, *, is_preview: bool) -> object:
    report = msgspec.to_builtins(describe(job, folder, is_preview=is_preview))
    return _printable({**report, "paper": job.details.paper.value})


def _printable(value: object) -> object:
    if isinstance(value, dict):
        return {name: _printable(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [_printable(each) for each in value]
    return printable(value) if isinstance(value, str) else value
