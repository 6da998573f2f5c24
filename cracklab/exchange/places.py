"""Whether a label's folders fit a photo's. Cameras give the same names in many folders."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from cracklab.imaging.names import SPLITS, place_words

Place = tuple[str, ...]  # the words of a folder's name that tell it from other folders
NEAR = 2  # folders further up than this from those that were named say nothing
_GENERIC = {"", ".", "..", "images", "jpegimages", "labels", "masks", "annotations", "segmentationclass"}


class LabelHome(NamedTuple):
    folder: Path  # of its file
    named: tuple[str, ...]  # the folders in the name that it gives its photo
    split: str = ""  # from the name of a file that labels many photos


class PhotoHome(NamedTuple):
    folder: Path
    depth: int  # how many of its folders are part of its name


@dataclass
class Places:
    root: Path  # of the labels
    labels: Collection[LabelHome]
    photos: Collection[PhotoHome]
    with_photos: Collection[Path]  # every folder that holds a photo at any depth, also one that is not imported

    def __post_init__(self) -> None:
        self.fit = cache(self._fit)
        self._of_labels = _places(name for each in self.labels for name in (*self._below(each.folder), *each.named))
        self._of_photos = _places(name for each in self.photos for name in _last(each.folder.parts, each.depth + 1))

    def _fit(self, label: LabelHome, photo: PhotoHome) -> tuple[int, ...] | None:
        """The greater, the better. None if the label is for another folder."""
        # What one path has and the other lacks is foreign, or the photo's own. It is stated if it lies below the
        # folder that the user named; else it only counts beside other evidence.
        common = _shared(label.folder.parts, photo.folder.parts)
        label_path, photo_path = label.folder.parts[common:], photo.folder.parts[common:]
        below, depth = self._below(label.folder), max(photo.depth, len(self._below(photo.folder)))
        stated = _last(label_path, len(below))
        if stated == label_path and Path(*label.folder.parts[: common + 1]) not in self.with_photos:
            stated = stated[1:]  # beside the photos' folder, and with only labels in it: its name may be anything
        label_all, photo_all = _places((*label.folder.parts, *label.named, label.split)), _places(photo.folder.parts)
        foreign = _places((*_last(label_path, len(below) + NEAR), *label.named, label.split)) - photo_all
        own = _places(_last(photo_path, depth + NEAR)) - label_all
        foreign_stated, own_stated = foreign & _places((*stated, *label.named)), own & _places(_last(photo_path, depth))
        if _splits(foreign) and _splits(own) and _splits(foreign).isdisjoint(_splits(own)):
            return None
        if (others := _without_splits(foreign)) and (ours := _without_splits(own)):
            is_elsewhere = any(
                (above / name).is_dir() and not label.folder.is_relative_to(above / name)
                for name in (*stated, *label.named)
                if place_words(name) in others
                for above in photo.folder.parents[:NEAR]
            )
            are_stated = others & foreign_stated and ours & own_stated
            are_known = others & self._of_photos or ours & self._of_labels
            if is_elsewhere or are_stated or are_known or any(_are_alike(a, b) for a in others for b in ours):
                return None
        label_raw, photo_raw = _raw((*below, *label.named)), _raw(photo.folder.parts)
        shared = _shared(label_raw, photo_raw)
        is_mirror = shared == len(label_raw) == len(_raw(_last(photo.folder.parts, photo.depth)))
        return len(label_all & photo_all), not own_stated, shared, label.folder == photo.folder, is_mirror

    def _below(self, folder: Path) -> tuple[str, ...]:
        return folder.relative_to(self.root).parts if folder.is_relative_to(self.root) else ()


def _places(names: Iterable[str]) -> set[Place]:
    return set(filter(None, map(place_words, names)))


def _shared(first: Iterable[str], second: Iterable[str]) -> int:
    """How many they have in common from the start."""
    return sum(takewhile(bool, map(str.__eq__, first, second)))


def _last(parts: tuple[str, ...], count: int) -> tuple[str, ...]:
    return parts[max(0, len(parts) - count) :]


def _raw(names: tuple[str, ...]) -> list[str]:
    return [name for name in map(str.casefold, reversed(names)) if name not in _GENERIC]


def _is_split(place: Place) -> bool:
    """Such as train or val2017, but not "load test"."""
    return place[0] in SPLITS and all(word.isdecimal() or word == "crop" for word in place[1:])


def _splits(places: Iterable[Place]) -> set[str]:
    return {place[0] for place in places if _is_split(place)}


def _without_splits(places: Iterable[Place]) -> set[Place]:
    return {place for place in places if not _is_split(place)}


def _are_alike(first: Place, second: Place) -> bool:
    """As pier A and pier B are."""
    if len(first) != len(second) or len(first) < 2:
        return False
    differences = [pair for pair in zip(first, second, strict=True) if pair[0] != pair[1]]
    return len(differences) == 1 and all(len(w) < 3 or w.isdecimal() or w in SPLITS for w in differences[0])
