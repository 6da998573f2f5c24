"""The area classes that a project finds: those of its model, and what it has learned at once on top of them."""

from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from cracklab.inference.area_head import AreaHead, checksum, placed
from cracklab.project.classes import change_classes, classes_in_use, load_classes
from cracklab.project.derived import load_derived, save_derived
from cracklab.project.store import Project

Heads = tuple[AreaHead, ...]


class LearnedAreas(msgspec.Struct, frozen=True):
    forgotten: tuple[int, ...] = ()  # photos that no longer teach at once
    start: str = ""  # the checksum of the model's heads that the rest holds for
    basis: str = ""  # changes with the reviews that it is from
    photos: int = 0
    heads: Heads = ()  # only those that beat the model's own


def adopted(project: Project, heads: Iterable[AreaHead]) -> Heads:
    """A model's heads under the project's classes, to which those that it lacks are added."""
    if not (heads := tuple(heads)):
        return ()
    in_use = classes_in_use(project)
    return placed(heads, change_classes(project, lambda classes: placed(heads, classes, in_use)[0]), in_use)[1]


def set_model_heads(project: Project, heads: Iterable[AreaHead]) -> None:
    """They are copied, so that they stay with their classes when those are renamed."""
    project.set_settings(model_areas=msgspec.json.encode(adopted(project, heads)).decode())


def model_heads(project: Project) -> Heads:
    return _named(project, msgspec.json.decode(project.setting("model_areas") or "[]", type=Heads))


def heads_in_use(project: Project, *, with_learned: bool) -> Heads:
    own, learned = model_heads(project), load_learned_areas(project)
    better = _named(project, learned.heads) if with_learned and learned.start == checksum(own) else ()
    return tuple({head.defect_class.name: head for head in (*own, *better)}.values())


def load_learned_areas(project: Project) -> LearnedAreas:
    return load_derived(project, "learned_areas", LearnedAreas)


def save_learned_areas(project: Project, learned: LearnedAreas) -> None:
    save_derived(project, "learned_areas", learned)


def forget_areas(project: Project) -> None:
    save_learned_areas(project, LearnedAreas(tuple(record.id for record in project.photos() if record.inspected)))


def _named(project: Project, heads: Heads) -> Heads:
    """With their classes' present titles and colours."""
    classes = load_classes(project)
    return tuple(replace(head, defect_class=classes[head.defect_class.name]) for head in heads)
