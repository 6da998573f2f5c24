"""The log file, where tracebacks go in place of the user's screen."""

import contextlib
import traceback
from datetime import datetime
from pathlib import Path

from cracklab.errors import CrackLabError
from cracklab.files import data_folder


def explain(error: BaseException) -> str:
    """One line for the user. Errors that nobody foresaw are written to the log file."""
    if isinstance(error, CrackLabError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        path = error.filename2 or error.filename
        return f"{error.strerror}: {path}" if path else error.strerror
    if isinstance(error, MemoryError):
        return "the computer ran out of memory"
    log = write_log("".join(traceback.format_exception(error)))
    return f"something unexpected went wrong ({type(error).__name__}). The details are in {log}"


def write_log(text: str) -> Path:
    log = data_folder() / "errors.log"
    with contextlib.suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"\n{datetime.now():%Y-%m-%d %H:%M:%S}\n{text}")
    return log
