"""What a project's reports say about the job, and how they give widths."""

from dataclasses import dataclass, field

import msgspec

from cracklab.measure.units import Unit
from cracklab.measure.width_classes import WidthTable, bundled_tables
from cracklab.profile import Paper, load_profile
from cracklab.project.store import Project

INSPECTION_DATE = "Inspection date"
FIRM_FIELDS = ("Firm", "Address", "Contact")  # the profile remembers these
FIELDS = ("Structure", "Location", "Client", *FIRM_FIELDS, "Inspector", INSPECTION_DATE, "Reference")


@dataclass(frozen=True)
class Details:
    texts: dict[str, str] = field(default_factory=dict)  # by `FIELDS`
    logo: str = ""  # a PNG in base64
    unit: Unit = Unit.MM
    table: WidthTable = field(default_factory=lambda: next(iter(bundled_tables().values())))
    paper: Paper = Paper.A4


def load_details(project: Project) -> Details:
    """A project that has none yet takes the firm's."""
    if stored := project.setting("details"):
        return msgspec.json.decode(stored, type=Details)
    profile = load_profile()
    return Details(profile.texts, profile.logo, paper=profile.paper)


def save_details(project: Project, details: Details) -> None:
    project.set_settings(details=msgspec.json.encode(details).decode())
