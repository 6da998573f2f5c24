"""Which classes of a set of labels are cracks."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from cracklab.errors import CrackLabError
from cracklab.exchange.annotations import Entry
from cracklab.imaging.names import words_of
from cracklab.wording import counted

PLAIN, VOID = "mask", "__ignore__"  # the only class of masks that name none, and the border that VOC draws
MOST_LISTED = 40
_CRACK = re.compile(
    r"crack|riss|fissur|fisura|grieta|scheur|crepa|trinca|sprick|трещин|裂|ひび|クラック|균열|^d[012]0$"
)
_NO_CRACK = re.compile(
    r"\b(no|non|not|un|without|kein)[\W_]*(crack|riss)|crack[\W_]*free|back[\W_]?ground|hintergrund|背景"
    r"|^[\W_]*(ignore|void|bg|none|unlabell?ed|sound|intact|concrete|wall|surface)[\W_]*$"
)
_OTHER_DEFECT = re.compile(
    r"spall(s|ed|ing|ation)?|rust(y|ing)?|corro(sion|ded)|rebars?|reinforcement|efflorescences?|honeycomb(ing)?"
    r"|delamination|damp|wet|leak(s|age)?|stain(s|ing)?|graffiti|(pot|bug)?holes?|joints?|scaling|moss|vegetation"
    r"|formwork|planking|patch(es)?|abplatzung(en)?|rost"
)
_UNNAMED = re.compile(r"\d*|#[0-9a-f]{6}")


def is_crack(name: str) -> bool:
    return bool(_CRACK.search(name.casefold())) and not is_background(name)


def is_background(name: str) -> bool:
    return bool(_NO_CRACK.search(name.casefold()))


def other_defects_in(name: str) -> set[str]:
    return set() if is_crack(name) else set(filter(_OTHER_DEFECT.fullmatch, words_of(name)))


def crack_classes(present: Iterable[str], declared: Collection[str] = ()) -> list[str] | None:
    """Of those that are `present`. None if that leaves a choice to the engineer."""
    candidates = [name for name in present if not is_background(name)]
    others = [name for name in candidates if name != PLAIN]
    if not others or any(map(is_crack, others)):
        return [name for name in candidates if is_crack(name) or name == PLAIN]
    if any(map(is_crack, declared)):  # then the rest are known not to be, if they are on the list
        return [PLAIN] * (PLAIN in candidates) if set(others) <= set(declared) else None
    is_alone = len({*others, *(name for name in declared if not is_background(name))}) == 1
    return candidates if is_alone and not other_defects_in(others[0]) else None


@dataclass(frozen=True)
class Classes:
    photos: Counter[str]  # how many show each class
    aliases: dict[str, tuple[str, ...]]  # what else a mask's class may be called: its value, and its colour in words
    default: list[str] | None
    problem: str  # with the file that names them

    @classmethod
    def of(cls, by_photo: Collection[Collection[Entry]]) -> "Classes":
        entries = [entry for own in by_photo for entry in own]
        photos = Counter(name for own in by_photo for name in {s.label: 0 for entry in own for s in entry.shapes})
        aliases = {shape.label: shape.aliases for entry in entries for shape in entry.shapes}
        declared = {name for names in {entry.declared for entry in entries} for name in names}
        problem = next((entry.names_problem for entry in entries if entry.names_problem and entry.shapes), "")
        return cls(photos, aliases, None if problem else crack_classes(photos, declared), problem)

    def title(self, name: str) -> str:
        look = [self.aliases[name][-1]] if self.aliases[name] and _UNNAMED.fullmatch(name) else []
        return f"{name or '(no name)'} ({', '.join([*look, 'in ' + counted(self.photos[name], 'photo')])})"

    def choose(self, wanted: str | None = None) -> list[str]:
        """`wanted` is as typed: names with commas between them, or "all"."""
        if wanted == "all":
            return list(self.photos)
        if not wanted and self.default is not None:
            return self.default
        cause = self.problem or "it is not clear which classes are cracks"
        if wanted:
            found = {name: self._called(name) for name in ([wanted] if wanted in self.photos else wanted.split(","))}
            if not (unclear := [name for name, classes in found.items() if len(classes) != 1]):
                return [classes[0] for classes in found.values()]
            cause = f"{'several classes are' if found[unclear[0]] else 'no class is'} called '{unclear[0].strip()}'"
        titles = [self.title(name) for name, _ in self.photos.most_common(MOST_LISTED)]
        raise CrackLabError(f"{cause}. Say with --classes which of these count, or 'all': {', '.join(titles)}")

    def describe(self, chosen: Collection[str]) -> list[str]:
        counted_names, others = ([n or "(no name)" for n in self.photos if (n in chosen) == side] for side in (1, 0))
        lines = [f"Counted as cracks: {', '.join(counted_names) or 'none'}", f"Not counted: {', '.join(others)}"]
        return lines[: 1 + bool(others)]

    def _called(self, typed: str) -> list[str]:
        if (typed := typed.strip()) in self.photos:
            return [typed]
        typed = typed.casefold().replace("gray", "grey")
        return [name for name in self.photos if typed in (name.casefold(), *self.aliases[name])]
