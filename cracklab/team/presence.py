"""Who has a project open in a window."""

import socket
import time
from contextlib import suppress
from pathlib import Path

from cracklab.files import write_file
from cracklab.profile import reviewer

LOCK_NAME, HOLDER_NAME = "window.lock", "window.who"
STALE_SECONDS = 120


def note_holder(folder: Path) -> None:
    with suppress(OSError):  # the lock holds without it
        write_file(
            folder / HOLDER_NAME, f"{reviewer() or 'somebody'} on {socket.gethostname()}".encode(errors="replace")
        )


def is_open(folder: Path) -> bool:
    with suppress(OSError):
        return abs(time.time() - (folder / LOCK_NAME).stat().st_mtime) < STALE_SECONDS
    return False


def why_locked(folder: Path, name: str) -> str:
    holder = ""
    with suppress(OSError):
        holder = f", by {(folder / HOLDER_NAME).read_text('utf-8', errors='replace')[:200]}"
    return (
        f"the project {name} is already open in another window{holder}. "
        "If that window has crashed, try again in two minutes"
    )
