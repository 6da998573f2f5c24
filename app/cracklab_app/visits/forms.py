"""Adding photos as a visit or to one, and changing a visit's date."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from cracklab.errors import CrackLabError
from cracklab.imaging.discovery import Search, real_paths, search
from cracklab.project.store import Project
from cracklab.project.visits import GUESSED, UNDATED, Dating, add_visit, date_before, parse_date, redate, suggested_date
from cracklab.wording import counted
from cracklab_app.dialogs.form import Form
from cracklab_app.dialogs.progress import Outcome, Progress, change_photos
from cracklab_app.state.session import Session
from cracklab_app.visits.date_field import DATE_FORM, DateField, check_apart
from cracklab_app.widgets.visit_choice import VisitChoice

SAME_VISIT_DAYS = 7  # an inspection may take several days


class Arrival(NamedTuple):
    """Photos that are about to be added."""

    found: Search
    taken: date | None  # by their camera
    first: Dating | None  # for the project's undated photos
    known: list[str]  # the visit of each one that the project has already

    @classmethod
    def of(cls, project: Project, paths: list[Path]) -> "Arrival":
        """It reads files, so it is for a worker."""
        files, records = (found := search(paths)).require_photos(paths[0]), project.photos()
        taken, undated = suggested_date(files), [each for each in records if each.visit == UNDATED]
        first = date_before(project, undated, taken or date.today()) if undated else None
        own = set(real_paths(files))
        return cls(found, taken, first, sorted(each.visit for each in records if each.visit and each.path in own))


class AddVisitForm(Form):
    def __init__(
        self, parent: QWidget, session: Session, arrival: Arrival, on_added: Callable[[int], None], *, is_new: bool
    ) -> None:
        """Unless `is_new`, the photos' date proposes their visit. `on_added` gets the first of them."""
        self._parent, self._session, self._arrival, self._on_added = parent, session, arrival, on_added
        taken, dated = arrival.taken, [each for each in session.visits if each]
        self.visit, self.first = VisitChoice("A new visit"), arrival.first and DateField(arrival.first)
        self.day = DateField(
            Dating(taken, "by the camera's clock") if taken else Dating(date.today(), f"Today{GUESSED}")
        )
        self.moves = QCheckBox(f"Also move the {counted(len(arrival.known), 'photo')} that the project has already")
        self.visit.offer(dated)
        near = [each for each in dated if not taken or abs(parse_date(each) - taken).days <= SAME_VISIT_DAYS]
        near = [each for each in near if each in arrival.known] or near
        self.visit.choose(near[-1] if near and not is_new else None)
        fields: dict[str, QWidget] = {"Add them to": self.visit} if dated else {}
        fields["Date of the new visit"] = self.day
        text = f"Found {counted(len(arrival.found.photos), 'photo')}. {arrival.found.notice(most_named=2)}".strip()
        if self.first:
            text += " The project's own photos become a visit too."
            fields["Date of the project's photos"] = self.first
        fields |= {"": self.moves} if arrival.known else {}
        super().__init__(parent, "Add a visit" if is_new else "Add photos", text, fields, "Add", self._add)
        self.visit.currentIndexChanged.connect(self._follow_choice)
        self._follow_choice()
        if not self.visit.chosen:
            self.day.start_typing()

    def _follow_choice(self) -> None:
        self.day.setEnabled(not self.visit.chosen)

    def _add(self) -> None:
        session, files, moves = self._session, self._arrival.found.photos, self.moves.isChecked()
        day = parse_date(self.visit.chosen) if self.visit.chosen else self.day.typed()
        first, added = self.first.typed() if self.first else None, list[int]()
        check_apart(day, first)
        if not self.visit.chosen and str(day) in session.visits:
            raise CrackLabError(f"there is already a visit on {day}. Choose it above to add the photos to it")

        def work(progress: Progress) -> Outcome:
            told = list[str]()
            added.extend(add_visit(session.project, files, day, first, move=moves, tell=told.append))
            return " ".join([f"Added {counted(len(added), 'photo')} to the visit of {day}.", *told]), {}

        change_photos(self._parent, session, "Adding photos", work, lambda _: self._on_added(added[0]))


class DateForm(Form):
    def __init__(self, parent: QWidget, session: Session) -> None:
        self._session, self.visit, self.day = session, VisitChoice(), QLineEdit(placeholderText=DATE_FORM)
        self.visit.offer(session.visits)
        self.visit.choose(session.visit_of(session.current_id))
        text = "Visits are compared in order of date."
        fields = {"Visit": self.visit, "Date": self.day}
        super().__init__(parent, "Change a visit's date", text, fields, "Change", self._change)
        self.visit.currentIndexChanged.connect(self._show_date)
        self._show_date()
        self.day.setFocus()

    def _show_date(self) -> None:
        self.day.setText(self.visit.chosen or "")
        self.day.selectAll()

    def _change(self) -> None:
        redate(self._session.project, self.visit.chosen or UNDATED, parse_date(self.day.text()))
        self._session.reread()
