"""Giving a project the area classes that a set of labels has."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path

from cracklab.exchange.annotations import ExportedClass
from cracklab.labels.classes import AreaClasses, DefectClass
from cracklab.project.classes import change_classes, classes_in_use, load_classes
from cracklab.project.store import Project, is_project


def classes_in(folder: Path) -> AreaClasses:
    """Those of the project there, or else those that a new one has."""
    if not is_project(folder):
        return AreaClasses()
    with Project(folder) as project:
        return load_classes(project)


def take_area_classes(
    project: Project, titles: Sequence[str], exported: Mapping[str, ExportedClass]
) -> dict[str, DefectClass]:
    """By title. Those that the project lacks are added."""
    if not titles:
        return {}
    in_use = classes_in_use(project)
    return by_title(change_classes(project, lambda classes: with_titles(classes, titles, exported, in_use)), titles)


def with_titles(
    classes: AreaClasses, titles: Sequence[str], exported: Mapping[str, ExportedClass], in_use: Collection[str] = ()
) -> AreaClasses:
    """Classes from our own exports bring their colours, and stay apart even if their titles mean the same."""
    taken = {same.name for title in titles if (same := classes.titled(title))}
    for title in titles:
        if not classes.titled(title):
            colour, is_hollow = (own.colour, own.is_hollow) if (own := exported.get(title)) else ("", False)
            classes, found = classes.taking(title, {*in_use, *taken}, colour, is_hollow=is_hollow)
            if own and found.name in taken:
                classes, found = classes.with_new(title, colour, is_hollow=is_hollow)
            taken.add(found.name)
    return classes


def by_title(classes: AreaClasses, titles: Iterable[str]) -> dict[str, DefectClass]:
    """Of classes that have taken these titles."""
    return {title: classes.taking(title, [each.name for each in classes])[1] for title in titles}
