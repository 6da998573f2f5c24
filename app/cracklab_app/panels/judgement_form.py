"""The fields in which the engineer judges one or many findings or defects."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from functools import partial
from typing import Any, cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QSizePolicy, QWidget

from cracklab.review.judgement import Said, Severity, Urgency
from cracklab_app.panels.text_field import ChoiceField, TextField
from cracklab_app.state.session import Session
from cracklab_app.widgets.basics import column, dress, holder, row

Judge = Callable[[str, Said], object]  # with the name of the step
NAMES = {"leads": "choice of what leads"}


class Grade(QComboBox):
    entered = Signal()  # from its list or with Enter. The arrow keys may have further to go

    def __init__(self, name: str, kind: type[StrEnum]) -> None:
        super().__init__(placeholderText=f"{name.capitalize()} (they differ)")
        self.setAccessibleName(name.capitalize())
        self._values, self._is_keyed = [None, *kind], False
        self.addItems([f"No {name}", *(each.capitalize() for each in kind)])
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 16)
        self.activated.connect(self._enter)

    @property
    def value(self) -> StrEnum | None:
        return self._values[self.currentIndex()]

    def show_values(self, values: set[StrEnum | None]) -> None:
        self.setCurrentIndex(-1 if len(values) > 1 else self._values.index(next(iter(values), None)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
            return
        self._is_keyed = True
        super().keyPressEvent(event)
        self._is_keyed = False

    def _enter(self) -> None:
        if not self._is_keyed:
            self.entered.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A wheel that strays from the table must not judge anything."""
        event.ignore()


class JudgementForm(QWidget):
    entered = Signal()

    def __init__(self, session: Session, beside_note: QWidget | None = None) -> None:
        """With something `beside_note` it is compact, and `grades` holds all but the note."""
        super().__init__()
        self._judge: Judge = lambda name, said: None
        self._subject: object = None
        self._all_lead = False
        self.severity, self.urgency = Grade("severity", Severity), Grade("urgency", Urgency)
        self.cause = ChoiceField(session, "Likely cause", lambda: session.profile.causes)
        self.action = ChoiceField(session, "Action", lambda: session.profile.actions)
        self.note, self.leads = TextField(session, "Note"), QCheckBox("Leads the report")
        self.leads.setToolTip("The report shows these first, each with a picture")
        self._texts = {"cause": self.cause, "action": self.action, "note": self.note}
        self._grades = {"severity": self.severity, "urgency": self.urgency}
        self.fields = self.severity, self.cause, self.action, self.urgency, self.note
        for field in self.fields:
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        if beside_note:
            pairs = row(self.severity, self.cause), row(self.action, self.urgency)
            self.grades = holder(column(*pairs, self.leads, spacing=4))
            (last := row(self.note, beside_note)).setStretch(0, 1)
            dress(self, column(self.grades, last, spacing=4))
        else:
            form = QFormLayout(fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
            for field in self.fields:
                form.addRow(field.accessibleName(), field)
            form.addRow("", self.leads)
            dress(self, column(form))
        for name, grade in self._grades.items():
            grade.activated.connect(partial(self._choose, name))
            grade.entered.connect(self.entered)
        self.leads.clicked.connect(self._lead)
        for text in self._texts.values():
            text.entered.connect(self.entered)

    def turn_to(self, subject: object) -> None:
        """Before its judgements are read, since what was typed for the last one may change them."""
        if subject != self._subject:
            self._subject = subject
            for text in self._texts.values():
                text.save()

    def show_judged(self, judged: Sequence[Mapping[str, Any]], judge: Judge, note: str = "") -> None:
        """`judge` must stay bound to this subject, since it may be called after another one has been chosen."""
        self._judge = judge
        for name, text in self._texts.items():
            texts = [each[name] for each in judged]
            text.show_texts(self._subject, texts, partial(_say, judge, name), note * (name == "note"))
        for name, grade in self._grades.items():
            grade.show_values({each[name] for each in judged})
            grade.setEnabled(bool(judged))
        leads, states = {each["leads"] for each in judged}, Qt.CheckState
        self._all_lead = leads == {True}
        self.leads.setCheckState(
            states.Checked if self._all_lead else states.PartiallyChecked if any(leads) else states.Unchecked
        )
        self.leads.setEnabled(bool(judged))

    def _choose(self, name: str, *_: object) -> None:
        _say(self._judge, name, self._grades[name].value)

    def _lead(self) -> None:
        _say(self._judge, "leads", not self._all_lead)
        self.entered.emit()


def _say(judge: Judge, name: str, value: object) -> None:
    judge(NAMES.get(name, name), cast(Said, {name: value}))
