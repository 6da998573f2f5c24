"""The files in which labelling tools name their classes."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from cracklab.exchange.annotations import MALFORMED
from cracklab.imaging.names import words_of

Colour = tuple[int, int, int]
Row = tuple[str, int | None, Colour | None]  # a name, with its number and its colour where they are given
MAX_BYTES = 1_000_000
LEVELS_ABOVE = 2  # a list often lies a folder or two above the labels
_LIST_WORDS = re.compile(
    r"class(es)?|label(s|map)?|(class|label)?names?|categories|palette|grayscale|legend|colou?r(s|map)?"
)
_OTHER_WORDS = re.compile(r"list|dict|map|mapping|mask|obj|to|machine|predefined|darknet|id|rgb|index|seg")
_SEPARATOR = r"[,;:=\t]"
_JSON_STEMS = ("notes", "meta", "dataset_meta", "dataset")
_LIST_KEYS = ("names", "classes", "class_names", "categories", "colors", "label_map", "id2label", "labels")


@dataclass(frozen=True)
class ClassList:
    by_number: dict[int, str] = field(default_factory=dict)
    by_colour: dict[Colour, str] = field(default_factory=dict)
    is_counted: bool = False  # the numbers are only places in the list
    problem: str = ""
    lines: tuple[str, ...] = ()  # of a plain text file

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self.by_number.values())


class ClassLists:
    """Finds the list that speaks for a label file."""

    def __init__(self, root: Path, files: Iterable[Path]) -> None:
        self._root, self._below = root, list(filter(is_class_list, files))
        self._read, self.nearest = cache(_read), cache(self._nearest)

    def _nearest(self, folder: Path, for_masks: bool) -> ClassList:
        above = folder.parents[: len(folder.parts) - len(self._root.parts) + LEVELS_ABOVE]
        for files in (*(sorted(filter(is_class_list, each.glob("*"))) for each in (folder, *above)), self._below):
            if lists := {file.name: found for file in files if (found := self._read(file))}:
                return _agreed(lists, for_masks)
        return ClassList()


def is_class_list(file: Path) -> bool:
    """By its name. Most YAML files turn out to be something else."""
    suffix = file.suffix.lower()
    if suffix not in (".txt", ".csv", ".json") or file.name.startswith("."):
        return suffix in (".yaml", ".yml", ".names", ".labels", ".pbtxt") and not file.name.startswith(".")
    words = [word for word in words_of(file.stem.replace("id2", "")) if not _OTHER_WORDS.fullmatch(word)]
    is_known_json = suffix == ".json" and file.stem.lower() in _JSON_STEMS
    return is_known_json or (bool(words) and all(map(_LIST_WORDS.fullmatch, words)))


def _agreed(lists: dict[str, ClassList], for_masks: bool) -> ClassList:
    """Where some of them give colours, those are for the masks, and the others for numbered shapes."""
    # Lines that repeat another list's names are only those names, whatever digits and commas they hold.
    named = {each.names for each in lists.values() if each.names and not each.lines}
    lists = {name: each for name, each in lists.items() if each.lines not in named}
    fitting = {name: each for name, each in lists.items() if each.problem or bool(each.by_colour) == for_masks} or lists
    (name, first), *others = sorted(fitting.items(), key=lambda pair: not pair[1].problem)
    for other, second in others:
        pairs = ((first.by_number[key], second.by_number[key]) for key in first.by_number.keys() & second.by_number)
        if any(one.casefold() != another.casefold() for one, another in pairs):
            return ClassList(problem=f"{name} and {other} name the classes differently")
    return first


def _read(file: Path) -> ClassList | None:
    """None if it is no such list."""
    try:
        if not file.is_file() or file.stat().st_size > MAX_BYTES:
            return None
        text = file.read_text("utf-8-sig", errors="replace")
        if "\0" in text:
            return ClassList(problem=f"{file.name}, which may name the classes, is not in UTF-8")
        rows = list(_rows(file.suffix.lower(), text))
    except (*MALFORMED, csv.Error, yaml.YAMLError) as error:
        detail = getattr(error, "problem", None) or getattr(error, "strerror", None) or error
        return ClassList(problem=f"{file.name}, which names the classes, cannot be read ({detail})")
    rows = rows[1:] if rows and rows[0][:2] == ("__ignore__", None) else rows  # LabelMe's class -1
    by_number = {place if number is None else number: name for place, (name, number, _) in enumerate(rows)}
    by_colour = {colour: name for name, _, colour in rows if colour}
    lines = tuple(text.splitlines()) if file.suffix.lower() == ".txt" else ()
    return ClassList(by_number, by_colour, all(number is None for _, number, _ in rows), lines=lines) if rows else None


def _rows(suffix: str, text: str) -> Iterable[Row]:
    if suffix in (".yaml", ".yml"):
        return _from_data(yaml.safe_load(text)["names"]) if re.search(r"^[\"']?names[\"']? *:", text, re.M) else ()
    if suffix == ".json":
        data = json.loads(text)
        if isinstance(data, dict) and (key := next((key for key in _LIST_KEYS if key in data), None)):
            return () if "annotations" in data else _from_data(data[key])
        return _from_data(data) if _is_plain_table(data) else ()
    if suffix == ".pbtxt":
        items = (dict(re.findall(r"(\w+)\s*:\s*[\"']?([^\"',\n}]+)", item)) for item in text.split("{")[1:])
        return ((item["name"], int(item["id"]), None) for item in items)
    return _from_lines([line for line in map(str.strip, text.splitlines()) if line and not line.startswith("# ")])


def _is_plain_table(data: Any) -> bool:
    """Other files of these names hold anything."""
    if isinstance(data, dict):
        return all(str(key).isdecimal() or isinstance(value, int) or _colour(value) for key, value in data.items())
    return all(isinstance(each, str) or (isinstance(each, dict) and _name_in(each)) for each in data)


def _from_data(data: Any) -> Iterator[Row]:
    if isinstance(data, str):
        data = [data]
    for key, value in data.items() if isinstance(data, dict) else ((None, each) for each in data):
        if isinstance(value, dict):
            number = value.get("id", key if str(key).isdecimal() else None)
            yield _name_in(value) or str(key), None if number is None else int(number), _colour(value.get("color"))
        elif key is None or str(key).isdecimal():
            yield str(value), None if key is None else int(key), None
        else:
            yield str(key), value if isinstance(value, int) else None, _colour(value)


def _name_in(item: dict[str, Any]) -> str:
    return str(item.get("name") or item.get("title") or "")


def _from_lines(lines: Sequence[str]) -> list[Row]:
    """A name on each line; or on each line but a heading, a name with a number, a colour or both."""
    rows = [_row(line) for line in lines]
    table = rows[1:] if len(rows) > 1 and rows[0][1:] == (None, None) and re.search(_SEPARATOR, lines[0]) else rows
    if any(re.search(r"\.(jpe?g|png|tiff?|bmp)\b", line, re.IGNORECASE) for line in lines[:3]):
        return []  # it gives each photo a class
    if all(name and (number is not None or colour) for name, number, colour in table):
        return table
    return [(name.strip(), None, None) for name in (lines if len(lines) != 1 else lines[0].split(","))]


def _row(line: str) -> Row:
    cells = _cells(line)
    numbers, hexes = [int(cell) for cell in cells if cell.isdecimal()], [cell for cell in cells if _colour(cell)]
    name = next((cell for cell in cells if cell and not cell.isdecimal() and cell not in hexes), "")
    return name, numbers[0] if len(numbers) in (1, 4) else None, _colour(hexes[0] if hexes else numbers[-3:])


def _cells(line: str) -> list[str]:
    if re.search(_SEPARATOR, line):
        cells = [cell.strip("\"'()[] ") for cell in re.split(_SEPARATOR, line)]
        return [part for cell in cells for part in (cell.split() if re.fullmatch(r"[\d ]+", cell) else [cell])]
    # With only spaces: numbers before the name, or a colour after it. In "crack 2", the number is part of the name.
    found = re.search(r"^\d+( +\d+)* | (\d+ +\d+ +\d+|#\w{6})$", line)
    return [*found[0].split(), line.replace(found[0], "", 1).strip()] if found else [line]


def _colour(value: Any) -> Colour | None:
    if isinstance(value, str) and re.fullmatch(r"#[0-9a-fA-F]{6}", value):
        value = list(bytes.fromhex(value[1:]))
    is_colour = isinstance(value, list) and len(value) == 3 and all(isinstance(each, int) for each in value)
    return (value[0], value[1], value[2]) if is_colour else None
