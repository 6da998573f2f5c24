"""From a template and its data to a PDF, or to a picture."""

import json
import shutil
from pathlib import Path

from cracklab_resources import TEMPLATES


def typeset(template: str, data: object, folder: Path, ppi: float | None = None) -> bytes:
    """`folder` holds the pictures. The data goes in as JSON, so no text in it is ever read as markup.

    With `ppi`, the one page becomes a PNG.
    """
    return _compile(template, data, folder, ppi)[0]


def typeset_pages(template: str, data: object, folder: Path, ppi: float) -> list[bytes]:
    """A PNG of each page."""
    return _compile(template, data, folder, ppi)


def _compile(template: str, data: object, folder: Path, ppi: float | None) -> list[bytes]:
    import typst  # late: the formats that have no pages do not need it

    (folder / "data.json").write_text(json.dumps(data), "utf-8")
    source = str(shutil.copyfile(TEMPLATES / template, folder / template))
    made: bytes | list[bytes] = typst.compile(source, root=str(folder), format="png" if ppi else "pdf", ppi=ppi)
    return made if isinstance(made, list) else [made]
