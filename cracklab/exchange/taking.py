"""Giving a project the area classes that a set of labels has."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from cracklab.exchange.annotations import ExportedClass
from cracklab.labels.classes import AreaClasses, DefectClass
from cracklab.project.classes import change_classes, classes_in_use, load_classes, take_classes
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
    """By title. Those of our own exports bring their colours, and stay apart even if their titles mean the same."""

    def add_exported(classes: AreaClasses) -> AreaClasses:
        taken = {same.name for each in own if (same := classes.titled(each.title))}
        for each in (each for each in own if not classes.titled(each.title)):
            classes, found = classes.taking(each.title, in_use | taken, each.colour, is_hollow=each.is_hollow)
            if found.name in taken:
                classes, found = classes.with_new(each.title, each.colour, is_hollow=each.is_hollow)
            taken.add(found.name)
        return classes

    if own := [exported[title] for title in titles if title in exported]:
        in_use = classes_in_use(project)
        change_classes(project, add_exported)
    return take_classes(project, titles) if titles else {}
