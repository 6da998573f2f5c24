"""What a training run is asked to do, and what it reports. Importing this does not import torch."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TypeAlias

from cracklab.inference.devices import AUTO
from cracklab.inference.model_file import ModelFile


@dataclass(frozen=True)
class Plan:
    data: tuple[Path, ...]  # projects or labelled folders
    out: Path
    start: ModelFile | str  # a model to fine-tune, or an architecture to train from its ImageNet encoder
    minutes: float = 1.0
    steps: int | None = None  # in place of `minutes`, for a run that does not depend on the computer's speed
    seed: int = 0
    device: str = AUTO
    crack_free: tuple[Path, ...] = ()
    unlabelled: tuple[Path, ...] = ()  # photos that a new network labels for itself
    validation: tuple[Path, ...] = ()  # by default, a part of `data` is held out
    credits: str = ""


@dataclass(frozen=True)
class Stage:
    text: str
    done: float = 0.0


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
class Finished:
    improved: bool
    verdict: str


@dataclass(frozen=True)
class Failed:
    message: str


Event: TypeAlias = Stage | Skipped | Step | Validated | Finished | Failed


def event_to_json(event: Event) -> str:
    return json.dumps({"event": type(event).__name__, **asdict(event)})


def event_from_json(line: str) -> Event:
    fields = json.loads(line)
    kinds = {kind.__name__: kind for kind in (Stage, Skipped, Step, Validated, Finished, Failed)}
    event: Event = kinds[fields.pop("event")](**fields)
    return event
