"""Which classes of a set of labels are cracks, and which are areas."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from cracklab.errors import CrackLabError
from cracklab.exchange.annotations import Entry
from cracklab.exchange.classes import PLAIN, crack_classes, is_background, is_crack, other_defects_in
from cracklab.labels.classes import AreaClasses, folder_name, offered_as
from cracklab.wording import counted

MOST_LISTED = 40
ALL, NONE = "all", "none"  # as typed in place of classes
_UNNAMED = re.compile(r"\d*|#[0-9a-f]{6}")


@dataclass(frozen=True)
class Choice:
    """What the classes of a set become."""

    cracks: tuple[str, ...] = ()
    knows_cracks: bool = True  # else a photo with no crack in its labels may still have some
    areas: dict[str, str] = field(default_factory=dict)  # by label, the title of its area class
    folders: dict[str, str] = field(default_factory=dict)  # the same for the folders in `areas`
    titles: tuple[str, ...] = ()  # of all area classes, with those that only our own notes speak of
    outlined: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by label, the formats that outline it
    declared: tuple[str, ...] = ()

    def speaks_of(self, entry: Entry, label: str) -> bool:
        """Whether whoever made it would have outlined that class."""
        is_on_another_list = label in self.declared and bool(entry.declared) and label not in entry.declared
        return entry.format in self.outlined.get(label, ()) and not is_on_another_list


@dataclass(frozen=True)
class Classes:
    photos: Counter[str]  # how many show each class
    aliases: dict[str, tuple[str, ...]]  # what else a mask's class may be called: its value, and its colour in words
    declared: tuple[str, ...]
    problem: str  # with the file that names them
    outlined: dict[str, tuple[str, ...]]  # as in `Choice`
    folders: Counter[str]  # in `areas`, with how many photos each has a mask for
    exported: Sequence[str]  # the titles in our own notes
    known: AreaClasses

    @classmethod
    def of(
        cls, by_photo: Collection[Collection[Entry]], exported: Sequence[str] = (), known: AreaClasses | None = None
    ) -> "Classes":
        folders = Counter(entry.area_class for own in by_photo for entry in own if entry.area_class)
        by_photo = [[entry for entry in own if not entry.area_class] for own in by_photo]
        entries = [entry for own in by_photo for entry in own]
        photos = Counter(name for own in by_photo for name in {s.label: 0 for entry in own for s in entry.shapes})
        aliases = {shape.label: shape.aliases for entry in entries for shape in entry.shapes}
        declared = tuple(sorted({name for names in {entry.declared for entry in entries} for name in names}))
        problem = next((entry.names_problem for entry in entries if entry.names_problem and entry.shapes), "")
        outlines = {(shape.label, entry.format) for entry in entries for shape in entry.shapes if shape.kind.is_outline}
        outlined = {name: tuple(sorted(form for label, form in outlines if label == name)) for name in photos}
        return cls(photos, aliases, declared, problem, outlined, folders, exported, known or AreaClasses())

    @property
    def default_areas(self) -> dict[str, str]:
        """By label, the title of its area class."""
        return {name: name for name in self.photos if self._is_area(name)}

    def default_cracks(self, areas: Collection[str]) -> list[str] | None:
        """Beside these labels of areas. None if that leaves a choice to the engineer."""
        if self.problem:
            return None
        rest, declared = [name for name in self.photos if name not in areas], self._declared_beside(areas)
        if not areas or any(map(is_crack, (*rest, *declared))):
            return crack_classes(rest, declared)
        is_clear = all(name == PLAIN or is_background(name) or other_defects_in(name) for name in rest)
        return [PLAIN] * (PLAIN in rest) if is_clear else None

    def is_unnamed(self, name: str) -> bool:
        """Whether it is only a value or a colour in masks."""
        return not name or (bool(self.aliases.get(name)) and (name == PLAIN or bool(_UNNAMED.fullmatch(name))))

    def title(self, name: str) -> str:
        look = [self.aliases[name][-1]] if self.aliases[name] and _UNNAMED.fullmatch(name) else []
        return f"{name or '(no name)'} ({', '.join([*look, 'in ' + counted(self.photos[name], 'photo')])})"

    def choose(self, cracks: str | None = None, areas: str | None = None) -> Choice:
        """Both are as typed: names with commas between them, "all" or "none". An area may be LABEL=TITLE."""
        named = self._named_areas(areas) if areas and areas != ALL and not self._says(areas, NONE) else {}
        usual = {} if self._says(areas, NONE) else self.default_areas
        if cracks == ALL:
            chosen = [name for name in self.photos if name not in named]
        elif cracks:
            chosen = [] if self._says(cracks, NONE) else self._named(cracks)
        elif areas == ALL and not self.problem:
            chosen = [name for name in self.photos if (is_crack(name) or name == PLAIN) and name not in usual]
        elif (default := self.default_cracks(usual | named)) is None:
            raise self._unclear(self.problem or "it is not clear which classes are cracks")
        else:
            chosen = default
        if both := [name for name in chosen if name in named]:
            raise CrackLabError(f"'{both[0]}' cannot be both a crack and an area")
        if areas == ALL:
            rest = (name for name in self.photos if not (is_background(name) or name in chosen))
            usual |= {name: self._as_title(name) for name in rest}
        return self.choice(chosen, {name: title for name, title in (usual | named).items() if name not in chosen})

    def choice(self, cracks: Sequence[str], areas: dict[str, str]) -> Choice:
        """Labels that mean one class, such as "Spall" and "spalling", get one title."""
        first = {title.casefold(): title for title in self.exported}

        def shared(title: str) -> str:
            return title if title in self.exported else first.setdefault(offered_as(title) or title.casefold(), title)

        exact = {folder_name(title): title for title in self.exported}
        folders = {name: shared(exact.get(name, name)) for name in self.folders}
        areas = {name: shared(title) for name, title in areas.items()}
        noted = (title for title in self.exported if title not in self.photos or title in areas)
        titles = tuple(dict.fromkeys((*noted, *folders.values(), *areas.values())))
        knows_cracks = bool(cracks) or self._says_there_are_no_cracks(areas)
        return Choice(tuple(cracks), knows_cracks, areas, folders, titles, self.outlined, self.declared)

    def describe(self, choice: Choice) -> list[str]:
        """What becomes of each class."""
        cracks = ", ".join(name or "(no name)" for name in self.photos if name in choice.cracks)
        named = (*choice.folders.items(), *choice.areas.items())
        areas = ", ".join(dict.fromkeys(name if name == title else f"{name} (as {title})" for name, title in named))
        rest = [name or "(no name)" for name in self.photos if name not in (*choice.cracks, *choice.areas)]
        lines = [f"Counted as cracks: {cracks or 'none'}", *[f"Counted as areas: {areas}"] * bool(areas)]
        return lines + [f"Not counted: {', '.join(rest)}"] * bool(rest)

    def _says_there_are_no_cracks(self, areas: Collection[str]) -> bool:
        """Where none of its classes counts as one. Our own notes say that photo by photo."""
        if any(name == PLAIN or (is_crack(name) and name not in areas) for name in self.photos):
            return False
        is_blank = all(is_background(name) and name not in areas for name in self.photos)
        return is_blank or bool(self.exported) or any(map(is_crack, self._declared_beside(areas)))

    def _is_area(self, name: str) -> bool:
        return not self.is_unnamed(name) and bool(name in self.exported or self.known.titled(name) or offered_as(name))

    def _declared_beside(self, areas: Collection[str]) -> list[str]:
        return [name for name in self.declared if name not in areas and not (is_crack(name) and self._is_area(name))]

    def _says(self, typed: str | None, word: str) -> bool:
        return typed == word and word not in self.photos

    def _named(self, typed: str) -> list[str]:
        return [self._called(name) for name in ([typed] if typed in self.photos else typed.split(","))]

    def _named_areas(self, typed: str) -> dict[str, str]:
        named = {}
        for each in [typed] if typed in self.photos else typed.split(","):
            label, _, title = (each, "", "") if each in self.photos else each.partition("=")
            if title or label.strip().casefold() not in map(str.casefold, self.folders.keys() - self.photos.keys()):
                name = self._called(label)
                named[name] = title.strip() or self._as_title(name)
        return named

    def _as_title(self, name: str) -> str:
        if self.is_unnamed(name):
            raise CrackLabError(f"the class {name} has no name. Give it one, as in --areas {name}=spalling")
        return name

    def _called(self, typed: str) -> str:
        if (typed := typed.strip()) in self.photos:
            return typed
        plain = typed.casefold().replace("gray", "grey")
        if len(found := [name for name in self.photos if plain in (name.casefold(), *self.aliases[name])]) != 1:
            raise self._unclear(f"{'several classes are' if found else 'no class is'} called '{typed}'")
        return found[0]

    def _unclear(self, cause: str) -> CrackLabError:
        titles = ", ".join(self.title(name) for name, _ in self.photos.most_common(MOST_LISTED))
        ask = "Say with --classes which of these are cracks, or 'all' or 'none', and with --areas which are areas"
        return CrackLabError(f"{cause}. {ask}: {titles}")
