"""The file from which a long run that was killed goes on."""

from collections import defaultdict
from pathlib import Path

import safetensors
import safetensors.torch

from cracklab.files import write_file
from cracklab.training.loop import Weights


class Checkpoint:
    """`identity` names the run: a file left by another run is ignored."""

    def __init__(self, out: Path, identity: str) -> None:
        self._path = out.with_name(out.name + ".resume")
        self._identity = identity

    def save(self, state: dict[str, Weights], seconds: float) -> None:
        flat = {f"{part}/{name}": value.cpu().contiguous() for part in state for name, value in state[part].items()}
        write_file(self._path, safetensors.torch.save(flat, {"identity": self._identity, "seconds": str(seconds)}))

    def load(self) -> tuple[dict[str, Weights], float] | None:
        try:
            with safetensors.safe_open(self._path, "pt") as file:
                metadata = file.metadata() or {}
            flat = safetensors.torch.load(self._path.read_bytes())
        except (FileNotFoundError, safetensors.SafetensorError):
            return None
        if metadata.get("identity") != self._identity:
            return None
        state: dict[str, Weights] = defaultdict(dict)
        for key, value in flat.items():
            part, name = key.split("/")
            state[part][name] = value
        return state, float(metadata["seconds"])

    def delete(self) -> None:
        self._path.unlink(missing_ok=True)
