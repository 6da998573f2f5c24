"""All defects of the visit, and the engineer's judgement of those that are selected."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit

from cracklab.defects.inventory import Defect
from cracklab.imaging.discovery import natural_key
from cracklab.wording import counted
from cracklab_app.panels.judgement_form import JudgementForm
from cracklab_app.report.defect_rows import CLASS, COLUMNS, ELEMENT, FILTERS, is_suggested, judged_row, measured_row
from cracklab_app.report.page import Page
from cracklab_app.report.picture import FindingPicture
from cracklab_app.report.table import Row, Table
from cracklab_app.state.editor import Editor
from cracklab_app.state.reporting import Reporting
from cracklab_app.state.view_options import ViewOptions
from cracklab_app.surfaces.views import view_of_defect
from cracklab_app.widgets.basics import ElidedLabel, button, column, combo, holder, label, row


class DefectsPage(Page):
    TITLE = "Defects"
    HINT = "Select one defect or many, and judge them on the right. Double-click one for its best view."

    destination_chosen = Signal(object)

    def __init__(self, editor: Editor, reporting: Reporting, options: ViewOptions) -> None:
        super().__init__(reporting)
        self.table, self.form = Table(editor, COLUMNS), JudgementForm(self.session)
        self.picture = FindingPicture(self.session, options)
        self.search = QLineEdit(placeholderText="Search ids, photos and words", clearButtonEnabled=True)
        self.defect_class, self.element = combo({"All classes": None}), combo({"All elements": None})
        self.judged = combo(dict.fromkeys(FILTERS))
        self.tally, self.title = label(role="muted"), ElidedLabel(heading=True)
        self._where, self.remark = ElidedLabel(mode=Qt.TextElideMode.ElideMiddle), label(role="muted", wrap=True)
        self._open = button("Open in Review", self._open_best_view, "small")
        self._measured: dict[str, tuple[Defect, Row]] = {}
        self._basis: object = None
        filters = row(self.search, self.defect_class, self.element, self.judged, self.tally, margin=6)
        for index, share in enumerate((5, 3, 4, 5)):
            filters.setStretch(index, share)
        above = column(row(self.title, self._open), self._where, margin=8, spacing=2)
        (right := column(above, self.picture, column(self.remark, self.form, margin=8), spacing=0)).setStretch(1, 1)
        self.arrange(holder(column(filters, self.table, spacing=0), "panel"), holder(right, "panel"), 340)
        self.set_keys(self.table, *self.form.fields, self.form.leads, self._open)

        self.table.picked.connect(self._show_chosen)
        self.table.opened.connect(self._open_best_view)
        self.form.entered.connect(self.table.setFocus)
        self.search.textChanged.connect(self._filter)
        for choice in (self.defect_class, self.element, self.judged):
            choice.currentIndexChanged.connect(self._filter)

    @property
    def chosen(self) -> list[Defect]:
        return [self._measured[item][0] for item in self.table.chosen]

    def refresh(self) -> None:
        reporting, session = self.reporting, self.session
        elements = {each.id: each.element for each in reporting.photos.values()}
        if (basis := (reporting.defects, elements, session.details, session.classes)) != self._basis:
            self._basis = basis
            self._measured = {each.id: (each, measured_row(reporting, each)) for each in reporting.defects}
            for choice, place in ((self.defect_class, CLASS), (self.element, ELEMENT)):
                _offer(choice, {own.cells[place] for _, own in self._measured.values()})
        self._list(kept=set(self.table.chosen))

    def _filter(self) -> None:
        self._list(kept=set())

    def _list(self, kept: set[str]) -> None:
        """A defect that has just been judged out of the filter is `kept` for the rest of its judgement."""
        reporting, rows, words = self.reporting, [], self.search.text().casefold().split()
        fits, wanted = FILTERS[self.judged.currentText()], {CLASS: self.defect_class, ELEMENT: self.element}
        cells = {place: text for place, choice in wanted.items() if (text := choice.currentData()) is not None}
        for defect, measured in self._measured.values():
            own = judged_row(measured, said := reporting.judgement(defect))
            photos = (reporting.surfaces.name_of(each.photo_id) for each in defect.seen_in)
            text = " ".join((*own.cells, said["note"], *photos)).casefold() if words else ""
            is_found = all(own.cells[e] == cells[e] for e in cells) and all(word in text for word in words)
            if own.item in kept or (is_found and fits(said)):
                rows.append(own)
        empty = "No defect fits this filter." if self._measured else "No defects were found."
        self.table.show_rows(rows, empty if reporting.inventory else "Counting the defects…")
        self.tally.setText(f"{len(rows):,} of " * (len(rows) < len(self._measured)) + f"{len(self._measured):,}")
        self._show_chosen()

    def _show_chosen(self) -> None:
        reporting = self.reporting
        self.form.turn_to((reporting.visit, self.table.chosen))
        chosen = self.chosen
        firm = [each for each in chosen if not is_suggested(each)]
        is_behind = not all(map(reporting.can_judge, firm))
        targets = [] if is_behind else firm
        self.form.show_judged(list(map(reporting.judgement, targets)), partial(reporting.statements.judge, targets))
        if is_behind:
            self.remark.setText("Its photos have changed. You can judge it once they have been counted again.")
        else:
            suggestions = counted(len(chosen) - len(firm), "suggested area")
            self.remark.setText(f"This leaves out {suggestions}. Accept such areas in Review to judge them.")
        self.remark.setVisible(len(targets) < len(chosen))
        self._open.setEnabled(bool(chosen))
        if not chosen:
            self.title.show_text("No defect is selected")
            self._where.show_text("")
            self.picture.show_nothing("Select a defect to see it. Shift+click, Ctrl+click or Ctrl+A select many.")
            return
        first, best = chosen[0], view_of_defect(chosen[0])
        self.title.show_text(first.id if len(chosen) == 1 else f"{counted(len(chosen), 'defect')}, from {first.id} on")
        self._where.show_text(f"{', '.join(best.findings)} in {reporting.surfaces.name_of(best.photo_id)}")
        self.picture.show_photo(best.photo_id, best.findings)

    def _open_best_view(self) -> None:
        if chosen := self.chosen:
            self.destination_chosen.emit(view_of_defect(chosen[0]))


def _offer(choice: QComboBox, texts: Iterable[str]) -> None:
    """After its first entry, which stands for all."""
    offered, chosen = sorted(texts, key=natural_key), choice.currentData()
    if offered != [choice.itemData(index) for index in range(1, choice.count())]:
        with QSignalBlocker(choice):
            while choice.count() > 1:
                choice.removeItem(1)
            for text in offered:
                choice.addItem(text, text)
            choice.setCurrentIndex(max(0, choice.findData(chosen)))
