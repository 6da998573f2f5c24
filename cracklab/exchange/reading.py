"""Recognising and reading the label files in a file or a folder."""

import json
import os
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import defusedxml.ElementTree

from cracklab.errors import CrackLabError
from cracklab.exchange import area_masks, coco, cvat, labelme, masks, review_notes, voc, yolo
from cracklab.exchange.annotations import MALFORMED, Entry
from cracklab.exchange.class_lists import ClassLists, is_class_list
from cracklab.exchange.classes import other_defects_in
from cracklab.exchange.matching import Matches, match
from cracklab.imaging.discovery import LEFT_OUT_FOLDER, PhotoFile, walk
from cracklab.imaging.label_pictures import flat_pictures
from cracklab.imaging.names import PHOTO_SUFFIXES, says_labels, says_preview, stem_and_suffix, words_of

MAX_FILE_MB = 1000
_NOT_LABELS = re.compile(r"(train|val|valid|trainval|test|readme.*|licen[cs]e.*)\.txt")
_NOT_LABEL_FOLDERS = ("ImageSets", "SegmentationObject", "SegmentationInstance", LEFT_OUT_FOLDER)
_MASK_FOLDERS = re.compile(r".*masks?|segmentationclass|gt|ground_?truth")


def find_labels(path: Path, photos: Sequence[PhotoFile]) -> Matches:
    """A file that cannot be read gives an entry with its error. `photos` are never taken for masks."""
    if not path.exists():
        raise CrackLabError(f"{path} does not exist")
    path = Path(os.path.abspath(path))  # noqa: PTH100 (as photos are named)
    root, files = (path, list(_walk(path))) if path.is_dir() else (path.parent, [path])
    lists, notes = ClassLists(root, files), list(review_notes.read(path, files))
    entries = [entry for file in files for entry in _read_text(file, file.relative_to(root).as_posix(), lists)]
    unused = {} if notes else _without_shapes(entries)  # our own exports say for themselves what was approved
    entries = [entry for entry in entries if entry.file not in unused]
    entries = entries if notes else yolo.with_oriented_boxes(entries)

    pictures = _other_pictures(files, photos)
    of_areas = area_masks.class_folders(pictures, root, photos)
    pictures = [file for file in pictures if file not in of_areas]
    found = set(pictures) if path.is_file() else _masks_among(pictures, root)
    unused |= _of_other_defects(found, root, photos)
    entries += masks.read(sorted(found - unused.keys()), root, lists)
    entries += area_masks.read(of_areas, root)
    if not (entries or unused or any(each.note and each.note.markers for each in notes)):
        raise CrackLabError(f"there are no masks, COCO, YOLO, Pascal VOC, LabelMe or CVAT labels in {path}")
    inside = next((own for own in of_areas.values() if root in (own, own.parent)), None)
    home = area_masks.in_place_of_masks(root, inside) if inside else root
    matches = match([*entries, *notes], photos, home, set(pictures) - found)
    origins = {file.relative_to(root).as_posix(): cause for file, cause in unused.items()}
    matches.unmatched = {origin: f"{origin} {cause}" for origin, cause in origins.items()} | matches.unmatched
    return matches


def _walk(root: Path) -> Iterator[Path]:
    for folder, subfolders, names in walk(root):
        subfolders[:] = [name for name in subfolders if name not in _NOT_LABEL_FOLDERS]
        yield from (folder / name for name in names)


def _other_pictures(files: Sequence[Path], photos: Sequence[PhotoFile]) -> list[Path]:
    real = {folder: folder.resolve() for folder in {file.parent for file in (*files, *(each.path for each in photos))}}
    known = {real[photo.path.parent] / photo.path.name for photo in photos}
    pictures = (file for file in files if file.suffix.lower() in (*PHOTO_SUFFIXES, masks.MATLAB))
    return [file for file in pictures if real[file.parent] / file.name not in known]


def _masks_among(pictures: Sequence[Path], root: Path) -> set[Path]:
    """By their content. In a folder that is plainly for masks, all are, so that a damaged one is told of."""
    names = {file: file.relative_to(root).with_suffix("").parts for file in pictures}
    pictures = [file for file in pictures if not says_preview(" ".join(names[file]), beside_masks=False)] or pictures
    plain = {file for file in pictures if _MASK_FOLDERS.fullmatch(file.parent.name.lower())}
    matlab = {file for file in pictures if file.suffix.lower() == masks.MATLAB}
    found = flat_pictures(set(pictures) - plain - matlab) | (plain - matlab)
    stems = {stem_and_suffix(file.name)[0] for file in found}
    return found | {file for file in matlab if says_labels(file.parent.name) and file.stem.casefold() not in stems}


def _of_other_defects(found: Collection[Path], root: Path, photos: Sequence[PhotoFile]) -> dict[Path, str]:
    """Some sets have a folder of masks for each class. Photos that are sorted in that way prove nothing."""
    ours = {word for photo in photos for word in words_of(photo.path.as_posix())}
    named = {
        file: {word for part in file.relative_to(root).parts for word in other_defects_in(part)} - ours
        for file in found
    }
    return {
        file: f"is named as a mask of {min(words)}, not of cracks" for file, words in sorted(named.items()) if words
    }


def _without_shapes(entries: Sequence[Entry]) -> dict[Path, str]:
    """Tools export such files for work that nobody has begun. Among others, one for a single photo says it is sound."""
    readable = [entry for entry in entries if not entry.error]
    with_shapes = {entry.file for entry in readable if entry.shapes}
    empty = (
        each.file for each in readable if each.file not in with_shapes and (each.is_one_of_many or not with_shapes)
    )
    return dict.fromkeys(empty, "holds no shape at all, so it approves no photo")


def _read_text(file: Path, origin: str, lists: ClassLists) -> list[Entry]:
    suffix = file.suffix.lower()
    is_list = suffix == ".txt" and is_class_list(file)
    if suffix not in (".json", ".xml", ".txt") or is_list or _NOT_LABELS.fullmatch(file.name.lower()):
        return []
    try:
        if file.stat().st_size <= MAX_FILE_MB * 1e6:
            return [replace(entry, file=file) for entry in _parse(file, origin, lists)]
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
    return [Entry(suffix, origin, (file.stem,), error=f"{origin} {cause}", file=file)]


def _parse(file: Path, origin: str, lists: ClassLists) -> list[Entry]:
    """Nothing for a well-formed file of another kind."""
    content, suffix = file.read_bytes(), file.suffix.lower()
    if suffix == ".txt":
        return [yolo.read(content.decode("utf-8-sig"), origin, lists.nearest(file.parent, False))]
    if suffix == ".xml":
        root = defusedxml.ElementTree.fromstring(content.lstrip())
        if root.tag == "annotations":
            return list(cvat.read(root, origin))
        return [voc.read(root, origin)] if root.tag == "annotation" else []
    data = json.loads(content)
    if isinstance(data, dict) and "shapes" in data:
        return [labelme.read(data, origin)]
    return list(coco.read(data, origin)) if isinstance(data, dict) and "annotations" in data else []
