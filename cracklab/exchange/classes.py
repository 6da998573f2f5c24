"""What the name of a class in a set of labels says: a crack, the background or another defect."""

import re
from collections.abc import Collection, Iterable

from cracklab.imaging.names import words_of

PLAIN, VOID = "mask", "__ignore__"  # the only class of masks that name none, and the border that VOC draws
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
