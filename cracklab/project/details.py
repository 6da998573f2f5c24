"""What a project's reports say about the job, and how they give widths."""

from dataclasses import dataclass, field, replace

import msgspec

from cracklab.measure.units import Unit
from cracklab.measure.width_classes import WidthTable, bundled_tables
from cracklab.profile import Paper, Profile, load_profile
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


def load_details(project: Project, profile: Profile | None = None) -> Details:
    """A project that has none yet takes the firm's."""
    if stored := project.setting("details"):
        return msgspec.json.decode(stored, type=Details)
    return with_firm(Details(), profile or load_profile())


def start_with_firm(project: Project, profile: Profile) -> None:
    """Store the firm in a new project, so that it stays the same for whoever opens that later."""
    if not (project.setting("details") or has_firm(Details(), profile)):
        save_details(project, with_firm(Details(), profile))


def with_firm(details: Details, profile: Profile) -> Details:
    texts = {name: text for name, text in details.texts.items() if name not in FIRM_FIELDS} | profile.texts
    return replace(details, texts=texts, logo=profile.logo, paper=profile.paper)


def remembering_firm(profile: Profile, details: Details) -> Profile:
    texts = {name: text for name in FIRM_FIELDS if (text := details.texts.get(name))}
    return msgspec.structs.replace(profile, texts=texts, logo=details.logo, paper=details.paper)


def has_firm(details: Details, profile: Profile) -> bool:
    """Whether they name the same firm, with the same logo and paper."""
    return remembering_firm(profile, details) == profile


def save_details(project: Project, details: Details) -> None:
    project.set_settings(details=msgspec.json.encode(details).decode())
