"""Settings that follow from the rest of a project, and so can be made again."""

from contextlib import suppress
from typing import TypeVar

import msgspec

from cracklab.project.store import Project

Record = TypeVar("Record", bound=msgspec.Struct)


def load_derived(project: Project, name: str, kind: type[Record]) -> Record:
    """A blank one if it is missing or cannot be read."""
    with suppress(msgspec.MsgspecError):
        return msgspec.json.decode(project.setting(name) or "{}", type=kind)
    return kind()


def save_derived(project: Project, name: str, record: msgspec.Struct) -> None:
    project.set_settings(**{name: msgspec.json.encode(record).decode()})
