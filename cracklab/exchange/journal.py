"""The results of a batch so far, one JSON line each, from which an interrupted batch goes on."""

import json
from contextlib import suppress
from pathlib import Path

from cracklab.exchange.results import PhotoResult


class Journal:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.done: dict[str, PhotoResult] = {}
        for line in path.read_bytes().splitlines() if path.is_file() else ():
            with suppress(ValueError):  # a kill may have cut it off
                key, result = json.loads(line)
                self.done[key] = result

    def add(self, key: str, result: PhotoResult) -> PhotoResult:
        if key:
            with self._path.open("a", encoding="utf-8") as file:
                file.write("\n" + json.dumps([key, result]))
        return result

    def delete(self) -> None:
        self._path.unlink(missing_ok=True)
