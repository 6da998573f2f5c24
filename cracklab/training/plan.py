"""What a training run is asked to do, and what it reports. Importing this does not import torch."""

import json
import typing
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import TypeAlias

from cracklab.inference.architectures import Settings
from cracklab.inference.area_head import AreaHead
from cracklab.inference.devices import AUTO
from cracklab.inference.model_file import ModelFile
from cracklab.labels.classes import AreaClasses
from cracklab.training.recipes import Recipe


@dataclass(frozen=True)
class Plan:
    data: tuple[Path, ...]  # projects or labelled folders
    out: Path
    start: ModelFile | str  # a model to fine-tune, or an architecture to train anew
    minutes: float = 1.0  # infinite for a run that goes on until it is stopped
    steps: int | None = None  # in place of `minutes`, for a run that does not depend on the computer's speed
    seed: int = 0
    device: str = AUTO
    rival: ModelFile | None = None  # the model to beat, if it is not the starting one
    detector: ModelFile | None = None  # the one in use, which keeps its role unless it is beaten too
    recipe: Recipe | None = None  # by default, the architecture's own
    settings: Settings = field(default_factory=dict)
    encoder: Path | None = None  # pretrained weights for a new network
    crack_free: tuple[Path, ...] = ()
    unlabelled: tuple[Path, ...] = ()  # photos that a new network labels for itself
    validation: tuple[Path, ...] = ()  # by default, a part of `data` is held out
    credits: str = ""
    classes: str | None = None  # in labelled folders, those that are cracks, as typed
    areas: str | None = None  # and more that are areas
    area_classes: AreaClasses | None = None  # a project's
    area_heads: tuple[AreaHead, ...] | None = None  # to start from, in place of the starting model's

    @property
    def earlier_areas(self) -> tuple[AreaHead, ...]:
        if self.area_heads is None and isinstance(self.start, ModelFile):
            return self.start.card.areas
        return self.area_heads or ()


@dataclass(frozen=True)
class Stage:
    text: str
    done: float = 0.0


@dataclass(frozen=True)
class Told:
    """What was made of a labelled folder."""

    text: str


@dataclass(frozen=True)
class Skipped:
    photo: str
    cause: str


@dataclass(frozen=True)
class Step:
    seconds: float
    done: float
    loss: float


@dataclass(frozen=True)
class Validated:
    seconds: float
    quality: float  # 0..1


@dataclass(frozen=True)
class Comparison:
    """One place as the model in use and the new one see it, each a JPEG in base64."""

    photo: str
    before: str
    after: str


@dataclass(frozen=True)
class Changed(Comparison):
    """In one of the photos that changed most."""


@dataclass(frozen=True)
class Scored:
    """On the validation photos."""

    is_new: bool
    scores: dict[str, float]
    curves: dict[str, list[list[float]]]


@dataclass(frozen=True)
class Finished:
    roles: Sequence[str]  # in which the new model is the better one
    summary: str

    @property
    def improved(self) -> bool:
        return bool(self.roles)


@dataclass(frozen=True)
class Failed:
    message: str


Event: TypeAlias = Stage | Told | Skipped | Step | Validated | Comparison | Changed | Scored | Finished | Failed


def event_to_json(event: Event) -> str:
    return json.dumps({"event": type(event).__name__, **asdict(event)})


def event_from_json(line: str) -> Event:
    fields = json.loads(line)
    event: Event = {kind.__name__: kind for kind in typing.get_args(Event)}[fields.pop("event")](**fields)
    return event
