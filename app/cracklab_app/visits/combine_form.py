"""Taking another project in as further visits."""

from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from cracklab.errors import CrackLabError
from cracklab.project.location import find_project
from cracklab.project.store import Project
from cracklab.project.visits import UNDATED, Dating, by_visit, date_before
from cracklab.team.combining import combine
from cracklab.wording import counted, listed
from cracklab_app.dialogs.form import Form
from cracklab_app.dialogs.progress import Outcome, Progress, change_photos
from cracklab_app.state.session import Session
from cracklab_app.visits.date_field import DateField, check_apart
from cracklab_app.widgets.basics import tell_problems

TITLE = "Combine with another project"


class Other(NamedTuple):
    """The project that is about to be taken in."""

    folder: Path
    name: str
    photos: int
    visits: list[str]
    day: Dating | None  # if it has no visits
    first: Dating | None  # for the open project, if that has none

    @classmethod
    def of(cls, project: Project, folder: Path) -> "Other":
        """`folder` is the project's own, or the one of photos that it was opened from. For a worker."""
        own = find_project(folder)
        if own.samefile(project.folder):
            raise CrackLabError("that is the project that is open")
        with Project(own, upgrade=False) as other:
            other.database.upgrade_copy()
            visits = by_visit(theirs := other.photos())
            day = date_before(other, theirs, date.max) if UNDATED in visits else None
            undated = by_visit(project.photos()).get(UNDATED)
            first = date_before(project, undated, day.day if day else date.max) if undated else None
            return cls(own, other.name, len(theirs), [each for each in visits if each], day, first)


class CombineForm(Form):
    def __init__(self, parent: QWidget, session: Session, other: Other) -> None:
        self._parent, self._session, self._other = parent, session, other
        self.day, self.first = (each and DateField(each) for each in (other.day, other.first))
        photos = counted(other.photos, "photo") + f", of {listed(other.visits)}" * bool(other.visits)
        text = (
            f"The project {other.name} has {photos}. They are added with their reviews. The other project stays as it "
            "is, and this one keeps its model and its details."
        )
        dates = {"Date of its photos": self.day, "Date of this project's photos": self.first}
        fields = {title: field for title, field in dates.items() if field}
        super().__init__(parent, TITLE, text, fields, "Combine", self._combine)
        if field := self.day or self.first:
            field.start_typing()

    def _combine(self) -> None:
        parent, project, folder = self._parent, self._session.project, self._other.folder
        day, first = (each.typed() if each else None for each in (self.day, self.first))
        check_apart(day, first)

        def work(progress: Progress) -> Outcome:
            return combine(project, folder, partial(progress.stage, "Copying reviews"), day=day, first=first), {}

        change_photos(parent, self._session, "Combining", work, lambda text: tell_problems(parent, TITLE, text, {}))
