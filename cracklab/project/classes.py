"""A project's kinds of area."""

from collections.abc import Callable, Iterable

import msgspec

from cracklab.labels.classes import AreaClasses
from cracklab.project.records import PhotoRecord
from cracklab.project.store import Project

SETTING = "area_classes"


def load_classes(project: Project) -> AreaClasses:
    return decoded(project.setting(SETTING))


def change_classes(project: Project, change: Callable[[AreaClasses], AreaClasses]) -> AreaClasses:
    """In one transaction, so that two programs cannot give one name to different classes."""
    return decoded(project.change_setting(SETTING, lambda old: msgspec.json.encode(change(decoded(old))).decode()))


def classes_in_use(project: Project) -> set[str]:
    return classes_of(project.photos())


def classes_of(records: Iterable[PhotoRecord]) -> set[str]:
    """The names of those that any of these photos shows, or was inspected for."""
    return {name for record in records for name in (*record.areas, *record.inspected)}


def decoded(stored: str | None) -> AreaClasses:
    return msgspec.json.decode(stored or "{}", type=AreaClasses)
