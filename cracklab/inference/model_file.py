"""A model is one safetensors file whose metadata is its card. Nothing in it is ever executed."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np
import safetensors
import safetensors.numpy

from cracklab.arrays import Array
from cracklab.errors import ModelError
from cracklab.files import write_file
from cracklab.inference.architectures import Architecture, Settings, architecture_named
from cracklab.inference.area_head import AreaHead
from cracklab.inference.card_migrations import FORMAT_VERSION, migrated
from cracklab.inference.fitted import FOR_NEW_NETWORKS, Fitted, SecondStageFit
from cracklab_resources import MODELS

DEFAULT_MODEL = "fast"


@dataclass(frozen=True)
class Card:
    name: str
    architecture: str
    settings: Settings = field(default_factory=dict)  # the network's constructor arguments
    threshold: Annotated[float, msgspec.Meta(gt=0, lt=1)] = 0.5
    created: str = ""  # ISO 8601
    parent: str | None = None  # the id of the model that training started from
    training: dict[str, Any] = field(default_factory=dict)
    scores: dict[str, float] = field(default_factory=dict)  # on validation
    credits: str = ""
    box_level: Annotated[int, msgspec.Meta(ge=0, le=1)] | None = None  # if its detector learned at one scale only
    fitted: Fitted = FOR_NEW_NETWORKS
    areas: tuple[AreaHead, ...] = ()  # the area classes that it has learned

    @property
    def kind(self) -> Architecture:
        return architecture_named(self.architecture)

    def with_stage(self, stage: SecondStageFit) -> "Card":
        return replace(self, fitted=msgspec.structs.replace(self.fitted, second_stage=stage))


@dataclass(frozen=True)
class ModelFile:
    path: Path
    card: Card
    id: str  # a hash of the file

    def __reduce__(self) -> tuple[object, ...]:
        """On another computer, a bundled model lies in another folder."""
        return open_model, (self.path.stem if self.path.parent == MODELS else self.path.absolute(),)

    def weights(self) -> dict[str, Array]:
        return safetensors.numpy.load_file(self.path)


def bundled_names() -> list[str]:
    return sorted((path.stem for path in MODELS.glob("*.safetensors")), key=lambda name: (name != DEFAULT_MODEL, name))


def open_model(model: str | Path = DEFAULT_MODEL) -> ModelFile:
    """A bundled model by its name, or a model file."""
    path = MODELS / f"{model}.safetensors" if model in bundled_names() else Path(model)
    if not path.is_file():
        raise ModelError(f"{model} is neither a model file nor a bundled model ({', '.join(bundled_names())})")
    try:
        with safetensors.safe_open(path, "numpy") as file:
            metadata = file.metadata() or {}
        if (version := int(metadata["cracklab_format"])) > FORMAT_VERSION:
            raise ModelError(f"{path} was made by a newer CrackLab. Update CrackLab to use it")
        card = msgspec.convert(migrated(msgspec.json.decode(metadata["card"]), version), Card)
        card.kind.settings(card.settings)
    except (safetensors.SafetensorError, msgspec.MsgspecError, KeyError, TypeError, ValueError) as error:
        raise ModelError(f"{path} is not a CrackLab model, or it is damaged") from error
    return ModelFile(path, card, hashlib.sha256(path.read_bytes()).hexdigest()[:16])


def save_model(path: Path, card: Card, weights: Mapping[str, Array]) -> ModelFile:
    stored = {name: np.array(value, _stored_type(value), order="C") for name, value in weights.items()}
    metadata = {"cracklab_format": str(FORMAT_VERSION), "card": msgspec.json.encode(card, enc_hook=float).decode()}
    write_file(path, safetensors.numpy.save(stored, metadata), durable=True)
    return open_model(path)


def _stored_type(value: Array) -> np.dtype[np.generic]:
    fits_half = value.dtype.kind == "f" and np.abs(value).max() < np.finfo(np.float16).max
    return np.dtype(np.float16) if fits_half else value.dtype
