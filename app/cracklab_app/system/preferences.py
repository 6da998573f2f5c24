"""What the window remembers between runs."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from cracklab.files import data_folder, write_file

MAX_RECENT = 8


class Preferences:
    def __init__(self) -> None:
        self._path = data_folder() / "preferences.json"
        self._values: dict[str, Any] = {}
        with suppress(OSError, ValueError, TypeError):  # a damaged file is not worth refusing to start
            self._values = dict(json.loads(self._path.read_bytes()))

    def get(self, name: str, default: Any) -> Any:
        return self._values.get(name, default)

    def set(self, **values: object) -> None:
        self._values |= values
        with suppress(OSError):
            write_file(self._path, json.dumps(self._values).encode())

    def recent(self) -> list[tuple[str, Path]]:
        return [(name, Path(path)) for name, path in self.get("recent", [])]

    def remember(self, name: str, path: Path, earlier: Path) -> None:
        """In place of the `earlier` path, if it has moved from there."""
        others = [entry for entry in self.get("recent", []) if entry[1] not in (str(path), str(earlier))]
        self.set(recent=[[name, str(path)], *others][:MAX_RECENT])
