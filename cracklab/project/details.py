"""What a project's reports say about the job, and how they give widths."""

from dataclasses import dataclass, field

import msgspec

from cracklab.measure.units import Unit
from cracklab.measure.width_classes import WidthTable, bundled_tables
from cracklab.project.store import Project

INSPECTION_DATE = "Inspection date"
FIELDS = ("Structure", "Location", "Client", "Firm", "Inspector", INSPECTION_DATE, "Reference")


@dataclass(frozen=True)
class Details:
    texts: dict[str, str] = field(default_factory=dict)  # by `FIELDS`
    logo: str = ""  # a PNG in base64
    unit: Unit = Unit.MM
    table: WidthTable = field(default_factory=lambda: next(iter(bundled_tables().values())))


def load_details(project: Project) -> Details:
    return msgspec.json.decode(project.setting("details") or "{}", type=Details)


def save_details(project: Project, details: Details) -> None:
    project.set_settings(details=msgspec.json.encode(details).decode())
