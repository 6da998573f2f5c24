"""Users' text as a drawing can hold it: in one line, in pieces that are short enough, and with no codes."""

import re
import unicodedata
from collections.abc import Iterator

STYLE, FONT = "CrackLab", "arial.ttf"
LONGEST_BYTES = 250  # some CAD programs refuse a file with a string of over 255
NON_JOINER = "\u200c"


def one_line(text: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]+", " ", text)


def plain(text: str) -> str:
    """Programs disagree about how to escape "%%c" and "\\U+", so an invisible character parts them.

    It also follows a last "^", which some would drop.
    """
    return re.sub(r"%(?=[%<])|\\(?=[UuMm]\+)|\^$", rf"\g<0>{NON_JOINER}", one_line(text)).replace("^", "^ ")


def pieces(text: str) -> Iterator[str]:
    """Each is plain and fits in one string."""
    rest = one_line(text)
    while rest:
        size = min(len(rest), LONGEST_BYTES)
        while (excess := len(plain(rest[:size]).encode()) - LONGEST_BYTES) > 0:
            size -= max(1, excess // 4)
        yield plain(rest[:size])
        rest = rest[size:]


def table_name(title: str, longest_bytes: int = LONGEST_BYTES) -> str:
    """For a layer or a layout. It is unique only if a part of the title that is not users' text makes it so."""
    return re.sub(r"[^\w .()-]", "_", title).encode()[:longest_bytes].decode(errors="ignore").strip()


def width_of(text: str) -> float:
    """In heights of a capital, and rather too wide. It must not depend on this computer's fonts."""
    return sum(map(_letter_width, text))


def wrapped(text: str, width: float, most_lines: int) -> list[str]:
    """`width` is in heights of a capital. What does not fit gives way to an ellipsis."""
    lines, rest = list[str](), one_line(text).strip()
    while rest and len(lines) < most_lines:
        size, used = 0, 0.0
        while size < len(rest) and (used := used + _letter_width(rest[size])) <= width:
            size += 1
        if size < len(rest) and (space := rest.rfind(" ", size // 2, size + 1)) > 0:
            size = space
        lines.append(rest[:size])
        rest = rest[size:].lstrip()
    return [*lines[:-1], lines[-1][:-2] + "…"] if rest else lines


def _letter_width(letter: str) -> float:
    if letter in " .,:;!|'()/-fijlrtI":
        return 0.47
    if letter in "mwMW@%" or unicodedata.east_asian_width(letter) in "WF":
        return 1.4
    return 1.05 if letter.isupper() else 0.82
