"""Which labels belong to which photo, and which classes are cracks."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from cracklab.exchange.annotations import Entry, ReviewNote
from cracklab.exchange.masks import PLAIN
from cracklab.imaging.discovery import PHOTO_SUFFIXES, PhotoFile

_CRACK = re.compile(
    r"crack|riss|fissur|fisura|grieta|scheur|crepa|trinca|sprick|трещин|裂|ひび|クラック|균열|^d[012]0$"
)
_NO_CRACK = re.compile(r"\b(no|non|not|un|without|kein)[\W_]*(crack|riss)|crack[\W_]*free|back_?ground|^__ignore__$")
# Folders that say what a file is, and nothing about which photo it belongs to.
_GENERIC = {"", ".", "..", "images", "jpegimages", "labels", "masks", "annotations", "segmentationclass"}


@dataclass
class Matches:
    by_photo: dict[str, list[Entry]] = field(default_factory=dict)  # one entry for each format
    unmatched: dict[str, str] = field(default_factory=dict)  # by origin, a sentence with the cause
    notes: dict[str, ReviewNote] = field(default_factory=dict)  # by photo

    def note(self, photo: str) -> ReviewNote:
        return self.notes.get(photo, ReviewNote())

    def classes(self) -> Counter[str]:
        return Counter(shape.label for entries in self.by_photo.values() for entry in entries for shape in entry.shapes)


def crack_classes(classes: Iterable[str]) -> list[str] | None:
    """Those named like cracks, and those without a name. None if that leaves a choice to the engineer."""
    classes = list(classes)
    candidates = [name for name in classes if not _NO_CRACK.search(name.casefold())]
    named = [name for name in candidates if _CRACK.search(name.casefold())]
    if named:
        return named + [PLAIN] * (PLAIN in classes)
    return candidates if len(candidates) < 2 or all(name.isdigit() or name == PLAIN for name in candidates) else None


def match(entries: Sequence[Entry], photos: Sequence[PhotoFile]) -> Matches:
    """By the stem; among photos that share it, by the most folders in common and then by the extension."""
    by_stem = defaultdict(list)
    for photo in photos:
        parts, suffix = _split(photo.path.as_posix())
        by_stem[parts[0]].append((photo.name, parts, suffix, len(_split(photo.name)[0])))
    matches = Matches()
    claims: dict[tuple[str, str], list[tuple[tuple[int, ...], Entry]]] = defaultdict(list)
    notes: dict[str, list[tuple[tuple[int, ...], ReviewNote]]] = defaultdict(list)
    for entry in entries:
        fits: dict[str, tuple[int, ...]] = {}
        for trust, (parts, suffix) in enumerate(map(_split, entry.names)):
            for name, photo_parts, photo_suffix, depth in by_stem.get(parts[0], ()):
                shared = sum(takewhile(bool, map(str.__eq__, parts, photo_parts)))
                fit = -trust, shared, shared == depth == len(parts), suffix == photo_suffix, not suffix
                fits[name] = max(fit, fits.get(name, fit))
        best = max(fits.values(), default=())
        names = [name for name, fit in fits.items() if fit == best]
        if entry.note:
            for name in names:
                notes[name].append((best, entry.note))
        elif len(names) == 1:
            claims[names[0], entry.format].append((best, entry))
        else:
            cause = f"it fits both {names[0]} and {names[1]}" if names else "no photo has its name"
            matches.unmatched[entry.origin] = entry.error or f"{entry.origin}: {cause}"
    for (name, _), rivals in claims.items():
        rivals.sort(key=lambda claim: claim[0], reverse=True)
        if len(rivals) == 1 or rivals[0][0] > rivals[1][0]:
            matches.by_photo.setdefault(name, []).append(rivals.pop(0)[1])
        matches.unmatched |= {entry.origin: f"{entry.origin}: other labels also fit {name}" for _, entry in rivals}
    for name, own in notes.items():  # where two fit equally well, in doubt the labels are not approved
        matches.notes[name] = max(own, key=lambda claim: (claim[0], not claim[1].approved))[1]
    return matches


def _split(name: str) -> tuple[list[str], str]:
    """The stem and then its folders, outwards; and the extension, if it is a photo's."""
    *folders, leaf = unicodedata.normalize("NFC", name).casefold().replace("\\", "/").split("/")
    stem, dot, ending = leaf.rpartition(".")
    suffix = dot + ending if dot + ending in PHOTO_SUFFIXES else ""
    return [stem if suffix else leaf, *(folder for folder in reversed(folders) if folder not in _GENERIC)], suffix
