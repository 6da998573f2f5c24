"""What CrackLab remembers about its user and their firm, across projects."""

import getpass
from contextlib import suppress
from enum import StrEnum
from pathlib import Path

import msgspec
from msgspec import Struct

from cracklab.errors import CrackLabError
from cracklab.files import data_folder, write_file

CAUSES = (
    "Shrinkage",
    "Thermal movement",
    "Bending",
    "Shear",
    "Settlement",
    "Corrosion of reinforcement",
    "Freezing and thawing",
    "Alkali-silica reaction",
    "Leaking water",
    "Impact",
    "Poor workmanship",
)
ACTIONS = (
    "Monitor",
    "Seal the surface",
    "Inject with resin",
    "Break out and patch",
    "Remove loose concrete",
    "Clean and coat the reinforcement",
    "Stop the leak",
    "Investigate further",
)
CONDITIONS = ("Good", "Fair", "Poor", "Severe")


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Profile(Struct, frozen=True):
    reviewer: str = ""  # the name on approvals
    texts: dict[str, str] = {}  # the firm's part of a report's details
    logo: str = ""  # a PNG in base64
    paper: Paper = Paper.A4
    causes: tuple[str, ...] = CAUSES
    actions: tuple[str, ...] = ACTIONS
    conditions: tuple[str, ...] = CONDITIONS  # of an element


def load_profile() -> Profile:
    try:
        return msgspec.json.decode(_path().read_bytes(), type=Profile)
    except FileNotFoundError:
        return Profile()
    except msgspec.MsgspecError as error:
        raise CrackLabError(f"{_path()} is damaged ({error}). Mend it or delete it") from error


def usable_profile() -> Profile:
    """For work that must go on even if the file is damaged."""
    with suppress(CrackLabError, OSError):
        return load_profile()
    return Profile()


def save_profile(profile: Profile) -> None:
    write_file(_path(), msgspec.json.format(msgspec.json.encode(profile)))


def template_path() -> Path:
    """Of CrackLab's copy of the firm's Word template, if it has been given one."""
    return data_folder() / "template.docx"


def set_template(content: bytes) -> None:
    """Nothing removes it."""
    write_file(template_path(), content) if content else template_path().unlink(missing_ok=True)


def reviewer() -> str:
    """The name in the profile, or else that of whoever is logged in."""
    return usable_profile().reviewer or login_name()


def login_name() -> str:
    with suppress(OSError, KeyError, ImportError):  # an account may have no name
        return getpass.getuser()
    return ""


def _path() -> Path:
    return data_folder() / "profile.json"
