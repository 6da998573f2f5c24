"""Which labels belong to which photo."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from cracklab.exchange import masks
from cracklab.exchange.annotations import Entry, ExportedClass, Kind, ReviewNote
from cracklab.exchange.choosing import Choice, Classes
from cracklab.exchange.photo_labels import PhotoLabels
from cracklab.exchange.places import LabelHome, PhotoHome, Places
from cracklab.imaging.discovery import PhotoFile
from cracklab.imaging.names import SPLITS, place_words, stem_and_suffix, without_label_words, without_photo_words
from cracklab.labels.classes import AreaClasses

Fit = tuple[int, ...]
_UPLOADED = re.compile(r"[0-9a-f]{8}(?:-|__)(.+)")  # as Label Studio renames a photo


@dataclass
class Matches:
    by_photo: dict[str, list[Entry]] = field(default_factory=dict)  # one for each format, and each area mask
    unmatched: dict[str, str] = field(default_factory=dict)  # by origin, a sentence with the cause
    notes: dict[str, ReviewNote] = field(default_factory=dict)  # by photo
    exported: dict[str, ExportedClass] = field(default_factory=dict)  # by title, the classes of our own exports

    def note(self, photo: str) -> ReviewNote:
        return self.notes.get(photo, ReviewNote())

    def classes(self, known: AreaClasses | None = None) -> Classes:
        """`known` are the area classes of the project."""
        noted = (self.note(photo) for photo in self.by_photo)
        used = {title for note in noted for title in (*(note.areas or ()), *(each[0] for each in note.markers or ()))}
        return Classes.of(self.by_photo.values(), [title for title in self.exported if title in used], known)

    def labels(self, photo: str, choice: Choice) -> PhotoLabels:
        return PhotoLabels(tuple(self.by_photo.get(photo, ())), choice, self.note(photo))


class _Candidate(NamedTuple):
    name: str
    home: PhotoHome
    suffix: str


def match(entries: Sequence[Entry], photos: Sequence[PhotoFile], root: Path, others: Collection[Path] = ()) -> Matches:
    """By the stem; among photos that share it, by the folders and then by the extension.

    `others` are further photos that lie among the labels, below `root`.
    """
    by_key, homes = defaultdict[str, list[_Candidate]](list), set[PhotoHome]()
    for photo in photos:
        stem, suffix = stem_and_suffix(photo.path.name)
        homes.add(home := PhotoHome(photo.path.parent, photo.name.count("/")))
        for key in (stem, _as_uploaded(stem), *(f"/bare/{each}" for each in without_photo_words(stem))):
            by_key[key].append(_Candidate(photo.name, home, suffix))
    folders = {each.folder for each in homes} | {path.parent for path in others}
    labels = {_home(entry, name) for entry in entries if not (entry.note or entry.error) for name in entry.names}
    places = Places(root, labels, homes, {each for folder in folders for each in (folder, *folder.parents)})

    matches, notes = Matches(), defaultdict[str, list[tuple[Fit, ReviewNote]]](list)
    claims = defaultdict[tuple[str, str, str], list[tuple[Fit, Entry]]](list)
    for entry in entries:
        fits, elsewhere = _fits(entry, by_key, places)
        best = max(fits.values(), default=())
        names = [name for name, fit in fits.items() if fit == best]
        if entry.note:
            matches.exported |= {each.title: each for each in entry.exported}
            for name in names:
                notes[name].append((best, entry.note))
        elif len(names) == 1:
            claims[names[0], entry.format, entry.area_class].append((best, entry))
        else:
            cause = f"it is for another folder than that of {elsewhere}" if elsewhere else "no photo has its name"
            cause = f"it fits both {names[0]} and {names[1]}" if names else cause
            matches.unmatched[entry.origin] = entry.error or f"{entry.origin}: {cause}"
    for (name, *_), rivals in claims.items():
        rivals.sort(key=lambda claim: claim[0], reverse=True)
        if len(rivals) == 1 or rivals[0][0] > rivals[1][0]:
            matches.by_photo.setdefault(name, []).append(rivals.pop(0)[1])
        matches.unmatched |= {entry.origin: f"{entry.origin}: other labels also fit {name}" for _, entry in rivals}
    for name, own in notes.items():  # where two fit equally well, in doubt the labels are not approved
        matches.notes[name] = max(own, key=lambda claim: (claim[0], not claim[1].approved))[1]
        if matches.notes[name].markers:
            matches.by_photo.setdefault(name, [])
    for found in matches.by_photo.values():
        if any(map(_has_named_areas, found)):  # a mask beside those was drawn from them
            found[:] = [entry for entry in found if entry.format != masks.FORMAT]
    return matches


def _fits(entry: Entry, by_key: dict[str, list[_Candidate]], places: Places) -> tuple[dict[str, Fit], str]:
    """By the photos' names; and one that it would fit but for its folder."""
    fits, elsewhere = dict[str, Fit](), ""
    for doubt, name in enumerate(entry.names):
        home, (stem, suffix) = _home(entry, name), stem_and_suffix(_parts(name)[-1])
        for changes, key in enumerate(_keys(stem)):
            for photo in by_key.get(key, ()):
                own = stem_and_suffix(key)[1] or suffix
                if (place := places.fit(home, photo.home)) or entry.note:
                    fit = -doubt, -changes, *(place or (-1,)), own == photo.suffix, not own
                    fits[photo.name] = max(fit, fits.get(photo.name, fit))
                else:
                    elsewhere = photo.name
    return fits, elsewhere


def _keys(stem: str) -> Iterator[str]:
    """What its photo may be called, the likeliest first."""
    shorter = [stem_and_suffix(each)[0] for each in without_label_words(stem)]
    yield from (stem, *shorter)
    if uploaded := _UPLOADED.fullmatch(stem):
        yield from (uploaded[1], _as_uploaded(unquote(uploaded[1])))
    yield from (f"/bare/{each}" for each in shorter)  # mask_1 for img_1


def _as_uploaded(stem: str) -> str:
    return "/uploaded/" + re.sub(r"[^-\w.]", "", stem.replace(" ", "_"))


def _parts(name: str) -> list[str]:
    return name.replace("\\", "/").split("/")


def _home(entry: Entry, name: str) -> LabelHome:
    *folders, leaf = _parts(name)
    named = () if _UPLOADED.fullmatch(leaf) else tuple(each for each in folders if each not in ("", ".", ".."))
    splits = SPLITS.intersection(place_words(entry.file.stem)) if entry.is_one_of_many else ()
    return LabelHome(entry.home or entry.file.parent, named, min(splits) if len(splits) == 1 else "")


def _has_named_areas(entry: Entry) -> bool:
    is_named = entry.format not in (masks.FORMAT, "YOLO") and not entry.area_class
    return is_named and any(shape.kind != Kind.BOX for shape in entry.shapes)
