"""Recognising and reading the label files in a file or a folder."""

import json
import os
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

import defusedxml.ElementTree
import yaml

from cracklab.errors import CrackLabError
from cracklab.exchange import coco, cvat, labelme, masks, review_notes, voc, yolo
from cracklab.exchange.annotations import MALFORMED, Entry
from cracklab.imaging.discovery import LEFT_OUT_FOLDER, PHOTO_SUFFIXES

MAX_FILE_MB = 1000
CLASS_LISTS = ("classes.txt", "obj.names", "class_names.txt", "_darknet.labels", "data.yaml", "dataset.yaml")
_NOT_LABELS = re.compile(
    r"(classes|class_names|labelmap|labels|train|val|valid|trainval|test|readme.*|licen[cs]e.*)\.txt"
)
_NOT_LABEL_FOLDERS = (".", "__MACOSX", "ImageSets", LEFT_OUT_FOLDER)
_MASK_FOLDERS = re.compile(r".*masks?|segmentationclass|labels?|annotations?|gt|ground_?truth")


def read_labels(path: Path, photos: Collection[Path] = ()) -> list[Entry]:
    """A file that cannot be read gives an entry with its error. `photos` are never taken for masks."""
    if not path.exists():
        raise CrackLabError(f"{path} does not exist")
    path = Path(os.path.abspath(path))  # noqa: PTH100 (as photos are named)
    root, known = path if path.is_dir() else path.parent, set(photos)
    files = {file: file.relative_to(root).as_posix() for file in (_walk(path) if path.is_dir() else [path])}
    class_names = _class_names(root)
    entries = [entry for file, origin in files.items() for entry in _read_text(file, origin, class_names)]
    pictures = [file for file in files if file.suffix.lower() in PHOTO_SUFFIXES and file not in known]
    named = [
        file
        for file in pictures
        if any(map(_MASK_FOLDERS.fullmatch, [root.name.lower(), *files[file].lower().split("/")[:-1]]))
    ]
    if any(entry.format != "YOLO" and not entry.error for entry in entries):  # then photos may lie among the labels
        named = [file for file in named if "SegmentationClass" in file.parts]
    elif not (named or (root / "images").is_dir() or any(not entry.error for entry in entries)):
        named = pictures
    entries += [masks.read(file, files[file], class_names) for file in named]
    if not entries:
        raise CrackLabError(f"there are no PNG masks, COCO, YOLO, Pascal VOC, LabelMe or CVAT labels in {path}")
    return [*entries, *review_notes.read(path, list(files))]


def _walk(root: Path) -> Iterator[Path]:
    for folder, subfolders, names in os.walk(root):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith(_NOT_LABEL_FOLDERS))
        yield from (Path(folder, name) for name in sorted(names) if not name.startswith("."))


def _read_text(file: Path, origin: str, class_names: dict[int, str]) -> list[Entry]:
    suffix = file.suffix.lower()
    if suffix not in (".json", ".xml", ".txt") or _NOT_LABELS.fullmatch(file.name.lower()):
        return []
    try:
        if file.stat().st_size <= MAX_FILE_MB * 1e6:
            return _parse(suffix, file.read_bytes(), origin, class_names)
        cause = f"is over the limit of {MAX_FILE_MB:,} MB"
    except defusedxml.DefusedXmlException:
        cause = "declares XML entities, which are never expanded"
    except UnicodeDecodeError:
        cause = "is not in UTF-8. Save it again in that encoding"
    except (json.JSONDecodeError, defusedxml.ElementTree.ParseError) as error:
        cause = f"is cut off or damaged ({error})"
    except KeyError as error:
        cause = f"lacks the field {error}"
    except OSError as error:
        cause = f"cannot be read: {error.strerror or 'a picture in it is damaged'}"
    except MALFORMED:
        cause = "holds a value that its format does not allow"
    return [Entry(suffix, origin, (origin.rpartition(".")[0],), error=f"{origin} {cause}")]


def _parse(suffix: str, content: bytes, origin: str, class_names: dict[int, str]) -> list[Entry]:
    """Nothing for a well-formed file of another kind."""
    if suffix == ".txt":
        return [yolo.read(content.decode("utf-8-sig"), origin, class_names)]
    if suffix == ".xml":
        root = defusedxml.ElementTree.fromstring(content.lstrip())
        if root.tag == "annotations":
            return list(cvat.read(root, origin))
        return [voc.read(root, origin)] if root.tag == "annotation" else []
    data = json.loads(content)
    if isinstance(data, dict) and "shapes" in data:
        return [labelme.read(data, origin)]
    return list(coco.read(data, origin)) if isinstance(data, dict) and "annotations" in data else []


def _class_names(folder: Path) -> dict[int, str]:
    """From the nearest list, which often lies a folder or two above the labels."""
    for file in (place / name for place in (folder, *folder.parents[:2]) for name in CLASS_LISTS):
        with suppress(*MALFORMED, yaml.YAMLError):
            if file.suffix != ".yaml":
                lines = map(str.strip, file.read_text("utf-8-sig", errors="replace").splitlines())
                return dict(enumerate(filter(None, lines)))
            names = yaml.safe_load(file.read_bytes())["names"]
            pairs = names.items() if isinstance(names, dict) else enumerate(names)
            return {int(number): str(name) for number, name in pairs if isinstance(name, str | int)}
    return {}
