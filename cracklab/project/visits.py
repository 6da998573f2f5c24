"""A project's visits. Each is a date, as in 2027-05-11, with the photos that were taken for it."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from cracklab.errors import CrackLabError, PhotoError
from cracklab.imaging.discovery import PhotoFile, real_paths
from cracklab.imaging.photo import read_header, time_taken
from cracklab.project.details import INSPECTION_DATE, load_details
from cracklab.project.records import PhotoRecord
from cracklab.project.store import Project
from cracklab.wording import counted, listed

UNDATED = ""  # the only visit of a project to which none has been added
DECISIONS = "decisions"  # the setting that holds what the engineer has decided about each visit's changes
GUESSED = ". They hold no date of their own, so correct it if it is wrong"
SAMPLED_PHOTOS = 12
FIRST_YEAR = 1900


class Dating(NamedTuple):
    """A date for photos that are in no visit yet."""

    day: date
    source: str = ""  # nothing if the engineer gave it

    @property
    def is_guess(self) -> bool:
        return self.source.endswith(GUESSED)

    def told(self, whose: str) -> str:
        return f"{whose} are now the visit of {self.day}{f', {self.source}' * bool(self.source)}."


def by_visit(records: Iterable[PhotoRecord]) -> dict[str, list[PhotoRecord]]:
    """In order of date."""
    visits = defaultdict(list)
    for record in records:
        visits[record.visit].append(record)
    return dict(sorted(visits.items()))


def parse_date(text: str) -> date:
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text := text.strip()) and int(text[:4]) >= FIRST_YEAR:
            return date.fromisoformat(text)
    raise CrackLabError(f"'{text}' is not a date. Write it as YYYY-MM-DD, such as 2027-05-11")


def chosen_visit(project: Project, day: date | None) -> str:
    """The visit of that date, or else the latest. A project with no visits answers to its `first_date`."""
    visits = list(by_visit(project.photos())) or [UNDATED]
    if day is None:
        return visits[-1]
    dates = {visit or first_date(project).isoformat(): visit for visit in visits}
    if day.isoformat() not in dates:
        raise CrackLabError(f"{project.name} has no visit on {day}. It has {listed(list(dates))}")
    return dates[day.isoformat()]


def suggested_date(files: Sequence[PhotoFile]) -> date | None:
    """The day on which the camera took most of a sample of them."""
    days = Counter(_camera_dates([file.path for file in files]))
    return max(sorted(days), key=days.__getitem__, default=None)


def first_date(project: Project) -> date:
    """That of its first visit. With no visits, the detail "Inspection date", else the day of its earliest photo."""
    visit, records = next(iter(by_visit(project.photos()).items()), (UNDATED, []))
    return date.fromisoformat(visit) if visit else date_before(project, records, date.max).day


def date_before(project: Project, records: Sequence[PhotoRecord], day: date) -> Dating:
    """For these undated photos, when a visit on `day` joins them.

    Copying a file changes its date. So that alone never puts them in the new visit, or after it.
    """
    with suppress(CrackLabError):
        return Dating(parse_date(load_details(project).texts.get(INSPECTION_DATE, "")), "by the report details")
    records = sorted(records, key=lambda record: record.taken)
    if taken := min(_camera_dates([record.path for record in records]), default=None):
        return Dating(taken, "by the camera's clock")
    if (changed := date.fromtimestamp(max(0, records[0].taken)) if records else date.today()) < day:
        return Dating(changed, f"by their files' dates{GUESSED}")
    return Dating(day - timedelta(days=1), f"a day before the new one{GUESSED}")


def add_visit(
    project: Project,
    files: Sequence[PhotoFile],
    day: date,
    first: date | None = None,
    *,
    move: bool = False,
    tell: Callable[[str], None] = lambda text: None,
) -> list[int]:
    """Adds the photos as that visit, or to it, and returns the ids of those that are in it now.

    The project's undated photos become a visit too, on `first`. Photos of another visit stay there unless `move` is
    set. `tell` gets a sentence for each of these that happens.
    """
    project.relink(files, visit := day.isoformat())
    paths, before = set(real_paths(files)), project.photos()
    undated = [record for record in before if record.visit == UNDATED]
    earlier = [record for record in undated if record.path not in paths]
    if not earlier and not move and paths.difference(record.path for record in before):
        earlier = undated  # the new photos lie in one folder with all the old ones
    dating = Dating(first or day) if first or not earlier else date_before(project, earlier, day)
    dates = {record.id: visit for record in undated} | {record.id: dating.day.isoformat() for record in earlier}
    dates |= {record.id: visit for record in before if move and record.path in paths}
    ids = dict.fromkeys(project.add_photos(files, visit, dates))
    given = by_visit(record for record in project.photos() if record.id in ids)
    own = given.pop(visit, [])
    others = listed([f"{counted(len(records), 'photo')} in the visit of {other}" for other, records in given.items()])
    if given and not own:
        raise CrackLabError(f"these photos are in the project already: {others}. They stay there unless you move them")
    if earlier:
        tell(dating.told(f"The photos that the project had ({len(earlier):,})"))
    if given:
        tell(f"Left where they were: {others}.")
    return [record.id for record in own]


def redate(project: Project, old: str, new: date) -> None:
    """The engineer's decisions follow. `UNDATED` gives a project with no visits its date."""
    visit = new.isoformat()
    with project.database.writing() as sql:
        visits = {each for (each,) in sql.execute("SELECT DISTINCT visit FROM photos")}
        if old not in visits:
            raise CrackLabError(f"there is no visit on {old}" if old else "the project has no undated photos")
        if visit in visits - {old}:
            raise CrackLabError(f"there is already a visit on {visit}")
        project.set_visits_in(sql, {each.id: visit for each in project.photos_in(sql) if each.visit == old})
        if old:  # in that JSON, only a visit is a bare date
            renaming = "UPDATE settings SET value = replace(value, ?, ?) WHERE name = ?"
            sql.execute(renaming, (f'"{old}"', f'"{visit}"', DECISIONS))


def _camera_dates(paths: Sequence[Path]) -> list[date]:
    """Of a sample that starts with the first."""
    days = []
    for path in paths[:: len(paths) // SAMPLED_PHOTOS + 1]:
        with suppress(PhotoError, OSError):
            day = date.fromtimestamp(time_taken(path))  # or the file's own, if the camera gives none
            if str(read_header(path).exif.get("DateTimeOriginal")).startswith(f"{day:%Y:%m:%d}"):
                days.append(day)
    return days
