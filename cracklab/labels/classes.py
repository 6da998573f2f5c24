"""The kinds of defect. Each has mask layers of its own, since one defect can lie on another."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from enum import StrEnum
from itertools import chain, count
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from cracklab.errors import CrackLabError

MOST_CLASSES, LONGEST_TITLE = 40, 60
Colour = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}$")]


class Geometry(StrEnum):
    LINE = "line"  # it has a length and a width
    AREA = "area"


class DefectClass(Struct, frozen=True):
    name: str  # the key of its layers and findings. It never changes, and users do not see it
    colour: Colour
    geometry: Geometry
    prefix: str  # of its findings' ids
    title: str = ""  # what users call it
    is_hollow: bool = False  # concrete is missing there, so a crack has no width in it


CRACK = DefectClass("crack", "#ff8a00", Geometry.LINE, "C", "crack")


def _offered(title: str, colour: str, prefix: str, *, is_hollow: bool = False) -> DefectClass:
    return DefectClass(title, colour, Geometry.AREA, prefix, title, is_hollow)


OFFERED = (
    _offered("spalling", "#ff4d6d", "S", is_hollow=True),
    _offered("exposed rebar", "#ffe14d", "B", is_hollow=True),
    _offered("rust staining", "#c77dff", "R"),
    _offered("efflorescence", "#7bf1a8", "E"),
    _offered("honeycombing", "#ff9ecd", "H", is_hollow=True),
    _offered("damp", "#4d8dff", "W"),
    _offered("delamination", "#b5d334", "L"),
)
_SPARE_COLOURS = ("#2ec4b6", "#d4a373", "#e040fb", "#90caf9", "#00c853", "#ffab91", "#8c9eff", "#f5f5dc")
# What other tools and data sets call the offered classes.
_ALSO_CALLED = {
    "spalling": r"spall(s|ings?|age|ation|ed)?( concrete)?|concrete spall(ing)?",
    "exposed rebar": r"(exposed ?)?(rebars?|reinforcement( bars?)?)|exposed ?bars?|rebar exposure",
    "rust staining": r"(rust|corrosion) ?(stain(s|ing)?)?",
    "efflorescence": r"efflorescences?",
    "honeycombing": r"honey ?comb(s|ing)?|rock ?pockets?",
    "damp": r"damp(ness)?|wet ?spots?|moisture",
    "delamination": r"delaminations?|hollow ?areas?",
}


def offered_as(title: str) -> str | None:
    """The name of the offered class that this title means."""
    return next((name for name, pattern in _ALSO_CALLED.items() if re.fullmatch(pattern, _plain(title))), None)


def folder_name(title: str) -> str:
    """One part of a path that every system takes. Two titles of one project never give the same."""
    name = re.sub(r'[\x00-\x1f<>:"/\\|?*]', "_", title).strip(". ") or "_"
    return f"_{name}" if re.fullmatch(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", name.casefold()) else name


class AreaClasses(Struct, frozen=True):
    """Those of one project, in the order of their number keys."""

    members: tuple[DefectClass, ...] = OFFERED

    def __iter__(self) -> Iterator[DefectClass]:
        return iter(self.members)

    def __getitem__(self, name: str) -> DefectClass:
        return {each.name: each for each in (CRACK, *self.members)}[name]

    @property
    def next_colour(self) -> str:
        return _SPARE_COLOURS[(len(self.members) - len(OFFERED)) % len(_SPARE_COLOURS)]

    def titled(self, title: str) -> DefectClass | None:
        """Letter case, and spaces against underscores, make no difference."""
        return next((each for each in self.members if _plain(each.title) == _plain(title)), None)

    def meant_by(self, title: str) -> DefectClass | None:
        """The one with this title, or with another word for the same."""
        alike = (each for each in self if (meant := offered_as(title)) and offered_as(each.title) == meant)
        return self.titled(title) or next(alike, None)

    def with_new(self, title: str, colour: str = "", *, is_hollow: bool = False) -> tuple["AreaClasses", DefectClass]:
        title = self._checked(title)
        if len(self.members) >= MOST_CLASSES:
            raise CrackLabError(f"a project can have at most {MOST_CLASSES} kinds of area")
        names, prefixes = {each.name for each in self}, {CRACK.prefix, "D", *(each.prefix for each in self)}
        letters = re.sub("[^A-Z]", "", unicodedata.normalize("NFKD", title).upper()) or "A"
        starts = chain([letters[0]], (letters[0] + other for other in letters[1:] + "ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
        new = DefectClass(
            next(name for number in count(1) if (name := f"area {number}") not in names),
            colour or self.next_colour,
            Geometry.AREA,
            next(each for each in chain(starts, ("Z" * length for length in count(2))) if each not in prefixes),
            title,
            is_hollow,
        )
        return AreaClasses((*self.members, new)), new

    def with_changed(self, name: str, title: str, colour: str) -> "AreaClasses":
        changed = replace(self[name], title=self._checked(title, name), colour=colour)
        return AreaClasses(tuple(changed if each.name == name else each for each in self))

    def taking(
        self, title: str, in_use: Collection[str], colour: str = "", *, is_hollow: bool = False
    ) -> tuple["AreaClasses", DefectClass]:
        """The class for a title from a label file or a model. One that is not `in_use` yet takes over its wording."""
        if meant := self.meant_by(title):
            stays = meant.name in in_use or self.titled(title)
            classes = self if stays else self.with_changed(meant.name, title, meant.colour)
            return classes, classes[meant.name]
        return self.with_new(title, colour, is_hollow=is_hollow)

    def _checked(self, title: str, name: str = "") -> str:
        title = unicodedata.normalize("NFC", " ".join(title.split()))
        if not 0 < len(title) <= LONGEST_TITLE:
            raise CrackLabError(f"a kind of defect needs a name of 1 to {LONGEST_TITLE} characters")
        if _plain(title) == CRACK.title or ((same := self.titled(title)) and same.name != name):
            raise CrackLabError(f"there is already a kind of defect called '{title}'")
        return title


def _plain(title: str) -> str:
    return " ".join(re.split(r"[\s_-]+", unicodedata.normalize("NFC", folder_name(title)).casefold())).strip()
