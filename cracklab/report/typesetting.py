"""From a template and its data to a PDF."""

import json
import shutil
from pathlib import Path

import typst

from cracklab_resources import TEMPLATES


def typeset(template: str, data: object, folder: Path) -> bytes:
    """`folder` holds the pictures. The data goes in as JSON, so no text in it is ever read as markup."""
    (folder / "data.json").write_text(json.dumps(data), "utf-8")
    pdf: bytes = typst.compile(str(shutil.copyfile(TEMPLATES / template, folder / template)), root=str(folder))
    return pdf
