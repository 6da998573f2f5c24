"""What the values in a set of masks mean: which is the background, and what the others are called."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from PIL import ImageColor

from cracklab.exchange.class_lists import ClassList
from cracklab.exchange.classes import PLAIN, VOID, is_background, is_crack, other_defects_in
from cracklab.exchange.mask_values import BLACK, CLEAR, FAINT, NOISE, WHITE, Fit, Rgba, Swatch, is_same_hue

ROUNDING = 3
USUAL_BACKGROUND_SHARE = 1 / 3  # no class of defects fills as much of a set
_ONE, _VOC_BORDER = (1, 1, 1, 255), (224, 224, 192, 255)
_COLOUR_WORDS = "black grey white red maroon orange yellow olive green lime cyan teal blue navy purple magenta pink"


class MaskClass(NamedTuple):
    name: str
    aliases: tuple[str, ...]


def name_classes(masks: Sequence[tuple[Sequence[Swatch], ClassList]]) -> list[list[MaskClass | None]]:
    """For each swatch of each mask. None is the background, and what is no class."""
    colours = _shared_colours(masks)
    own = [[colours[swatch.colour, swatch.fit] for swatch in swatches] for swatches, _ in masks]
    totals, solid = Counter[Rgba](), set[Rgba]()
    for (swatches, _), shared in zip(masks, own, strict=True):
        for swatch, colour in zip(swatches, shared, strict=True):
            totals[colour] += swatch.pixels
            solid |= set() if swatch.is_speck else {colour}
    is_usual = totals[BLACK] >= USUAL_BACKGROUND_SHARE * totals.total()
    background = BLACK if is_usual else max(totals, key=totals.__getitem__)
    classes = (solid - {background, CLEAR}) or (totals.keys() - {background, CLEAR})
    if not any({_ONE, WHITE} <= set(shared) for shared in own) and {_ONE, WHITE} <= classes:  # two ways to say "on"
        own, classes = [[_ONE if each == WHITE else each for each in shared] for shared in own], classes - {WHITE}

    numbers = [
        {colour: 1 if colour == _ONE else swatch.number for swatch, colour in zip(swatches, shared, strict=True)}
        for (swatches, _), shared in zip(masks, own, strict=True)
    ]
    first = next((each[background] for each in numbers if background in each), None)
    last = max(
        (each[colour] or 0 for each in numbers for colour in classes & each.keys() - {WHITE, _VOC_BORDER}), default=0
    )
    names = [
        {colour: _name(colour, number, listed, first, last) for colour, number in each.items() if colour in classes}
        for each, (_, listed) in zip(numbers, masks, strict=True)
    ]
    is_plain = len({name or colour for each in names for colour, name in each.items() if name != VOID}) == 1
    return [
        [_described(c, named[c] or PLAIN * is_plain, numbered[c]) if c in named else None for c in shared]
        for shared, named, numbered in zip(own, names, numbers, strict=True)
    ]


def classes_of_one_hue(
    masks: Sequence[Sequence[Swatch]], named: Sequence[Sequence[MaskClass | None]]
) -> list[frozenset[str]]:
    """Pairs of names. Blur makes a thin line of the stronger class look like the fainter one."""
    ways = {
        each.name: np.subtract(swatch.colour, swatches[0].colour)
        for swatches, classes in zip(masks, named, strict=True)
        for swatch, each in zip(swatches[1:], classes[1:], strict=True)
        if each
    }
    return [
        frozenset((first, second))
        for (first, one), (second, other) in combinations(ways.items(), 2)
        if is_same_hue(one, other)
    ]


def _name(colour: Rgba, number: int | None, listed: ClassList, first: int | None, last: int) -> str:
    """`first` is the background's number, and `last` the highest of a class."""
    if colour == _VOC_BORDER and number == 255:
        return VOID
    if name := listed.by_colour.get((colour[0], colour[1], colour[2])):
        return "" if is_background(name) and colour == BLACK else name  # then the list is not about these masks
    is_grey, shift = len(set(colour[:3])) == 1, 0
    if number is None or (listed.by_colour and not is_grey):
        return ""
    if listed.is_counted:  # such a list may or may not start with the background
        start = next((place for place, name in listed.by_number.items() if is_background(name)), None)
        if start is not None:
            shift = (first or 0) - start
        elif first == 0:
            shift = int(
                is_crack(listed.names[0]) or bool(other_defects_in(listed.names[0])) or last == len(listed.names)
            )
        elif first != 255:
            return ""
    name = listed.by_number.get(number - shift, "")
    return "" if is_background(name) and number == 0 else name


@lru_cache(maxsize=256)
def _described(colour: Rgba, name: str, number: int | None) -> MaskClass:
    code = "#" + bytes(colour[:3]).hex()
    value = str(colour[0]) if len(set(colour[:3])) == 1 else code
    word = min(_COLOUR_WORDS.split(), key=lambda each: np.abs(np.subtract(ImageColor.getrgb(each), colour[:3])).sum())
    if value != code:
        word = (
            "white" if colour[0] > 240 else "grey" if colour[0] >= FAINT else f"value {value}" if colour[0] else "black"
        )
    return MaskClass(name or value, (value, code, str(number), word))


def _shared_colours(masks: Iterable[tuple[Sequence[Swatch], ClassList]]) -> Mapping[tuple[Rgba, Fit], Rgba]:
    """One colour for each class, however noise and blur have changed it from mask to mask."""
    bases, sizes, known = dict[tuple[Rgba, Fit], Rgba](), Counter[tuple[Rgba, Fit]](), dict[Rgba, None]()
    for swatches, listed in masks:
        known |= dict.fromkeys((*colour, 255) for colour in listed.by_colour)
        for swatch in swatches:
            bases[swatch.colour, swatch.fit] = swatches[0].colour
            sizes[swatch.colour, swatch.fit] += swatch.pixels

    def strength(key: tuple[Rgba, Fit]) -> int:
        return int(np.abs(np.subtract(key[0], bases[key])).max())

    shared: dict[tuple[Rgba, Fit], Rgba] = {}
    for key in sorted(sizes, key=lambda key: (key[1], -strength(key) if key[1] == Fit.SOFT else -sizes[key])):
        (colour, fit), others = key, np.array([*known, BLACK, WHITE])
        distances = np.abs(others - colour).max(axis=1)
        ways, way = others[:-2] - bases[key], np.subtract(colour, bases[key])
        lengths = np.linalg.norm(ways, axis=1)
        is_stronger = is_same_hue(ways, way) & (lengths > np.linalg.norm(way))
        is_number = fit == Fit.EXACT and max(colour[:3]) < 2 * FAINT
        if fit == Fit.SOFT and is_stronger.any():
            colour = tuple(others[(lengths * is_stronger).argmax()].tolist())
        elif distances.min() <= (NOISE if fit else ROUNDING) and not is_number:
            colour = tuple(others[distances.argmin()].tolist())
        shared[key], known[colour] = colour, None
    return shared
