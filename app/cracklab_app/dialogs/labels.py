"""The preview of a label import: what matched, what did not, and what each class will become."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QHeaderView,
    QListWidget,
    QListWidgetItem,
    QPlainTextEdit,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from cracklab.arrays import Array
from cracklab.errors import CrackLabError
from cracklab.exchange.choosing import Choice
from cracklab.exchange.class_pictures import PICTURE_PX
from cracklab.exchange.importing import Import, outcome
from cracklab.exchange.taking import with_titles
from cracklab.wording import counted
from cracklab_app.dialogs.form import Form
from cracklab_app.dialogs.progress import Outcome, Progress, change_photos
from cracklab_app.state.session import Session
from cracklab_app.widgets.basics import picture_icon, sentence

MAX_LISTED, SHOWN_CLASSES, SHOWN_AREAS = 500, 2, 4
TICKED, UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class LabelsForm(Form):
    def __init__(self, parent: QWidget, session: Session, found: Import, pictures: dict[str, Array]) -> None:
        self._parent, self._session, self._found = parent, session, found
        self._classes = classes = found.matches.classes(session.classes)
        self._names, matched = [name for name, _ in classes.photos.most_common()], set(found.matched)
        cracks = classes.default_cracks(classes.default_areas)
        self._needs_a_choice = cracks != []
        self.classes = self._crack_list(cracks or [], pictures)
        self.areas, self._area_rows = self._area_table()
        self.outcome = QPlainTextEdit(readOnly=True)
        self.outcome.setFixedHeight(6 * self.outcome.fontMetrics().lineSpacing())
        reviewed = sum(record.name in matched and record.worked_on for record in session.records.values())
        self.overwrite = QCheckBox(f"Replace the review or the earlier labels of {counted(reviewed, 'photo')}")
        fields: dict[str, QWidget] = (
            {"Count as cracks": self.classes, "Count as areas": self.areas} if self._names else {}
        )
        fields["Result"] = self.outcome
        if problems := found.problems():
            fields[f"Not used ({len(problems):,})"] = QPlainTextEdit("\n".join(problems[:MAX_LISTED]), readOnly=True)
        fields |= {"": self.overwrite} if reviewed else {}
        text = f"{found.summary()}\nLabels from other programs count as approved."
        if cracks is None:
            text += f"\n{sentence(classes.problem or 'it is not clear which classes are cracks')} Tick those that are."
        self._show_outcome()
        super().__init__(parent, "Import labels", text, fields, "Import", self._import)
        self.classes.itemChanged.connect(self._on_crack)
        self.areas.itemChanged.connect(self._on_area)
        self.resize(680, self.height())
        self.ok.setEnabled(bool(matched))

    def _crack_list(self, ticked: list[str], pictures: dict[str, Array]) -> QListWidget:
        listed = QListWidget()
        listed.setIconSize(QSize(PICTURE_PX, PICTURE_PX))
        listed.setMinimumHeight(min(len(pictures), SHOWN_CLASSES) * (PICTURE_PX + 12))
        for name in self._names:
            item = QListWidgetItem(self._classes.title(name), listed)
            item.setCheckState(TICKED if name in ticked else UNTICKED)
            if name in pictures:
                item.setIcon(picture_icon(pictures[name]))
        return listed

    def _area_table(self) -> tuple[QTableWidget, list[tuple[QTableWidgetItem, QTableWidgetItem]]]:
        """Each row has a tick and a title."""
        table, rows, ticked = QTableWidget(len(self._names), 2), [], self._classes.default_areas
        table.setHorizontalHeaderLabels(["Class", "Kind of defect (double-click to change)"])
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.verticalHeader().hide()
        table.setFixedHeight((min(len(self._names), SHOWN_AREAS) + 1) * table.verticalHeader().defaultSectionSize() + 8)
        for line, name in enumerate(self._names):
            tick = QTableWidgetItem(self._classes.title(name))
            tick.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsUserCheckable)
            tick.setCheckState(TICKED if name in ticked else UNTICKED)
            rows.append((tick, title := QTableWidgetItem("" if self._classes.is_unnamed(name) else name)))
            table.setItem(line, 0, tick)
            table.setItem(line, 1, title)
        return table, rows

    def _on_crack(self, item: QListWidgetItem) -> None:
        if item.checkState() == TICKED:  # a class is never both
            self._area_rows[self.classes.row(item)][0].setCheckState(UNTICKED)
        self._show_outcome()

    def _on_area(self, item: QTableWidgetItem) -> None:
        tick, title = self._area_rows[item.row()]
        if item is title and title.text().strip():
            tick.setCheckState(TICKED)
        if tick.checkState() == TICKED:
            self.classes.item(item.row()).setCheckState(UNTICKED)
        self._show_outcome()

    def _choice(self) -> Choice:
        cracks = [name for line, name in enumerate(self._names) if self.classes.item(line).checkState() == TICKED]
        rows = zip(self._names, self._area_rows, strict=True)
        areas = {name: title.text().strip() for name, (tick, title) in rows if tick.checkState() == TICKED}
        return self._classes.choice(cracks, areas)

    def _show_outcome(self) -> None:
        choice = self._choice()
        self.outcome.setPlainText("\n".join([*self._classes.describe(choice), *self._found.remarks(choice)]))

    def _import(self) -> None:
        choice = self._choice()
        if self._needs_a_choice and not (choice.cracks or choice.areas):
            raise CrackLabError("tick the classes that are cracks or areas")
        with_titles(self._session.classes, choice.titles, self._found.matches.exported)  # it refuses a wrong title
        found, reviews, overwrite = self._found.labelled(), self._session.reviews, self.overwrite.isChecked()

        def work(progress: Progress) -> Outcome:
            done = []
            for photo in found.into(reviews, choice, overwrite=overwrite):
                done.append(photo)
                progress(len(done), len(found.photos))
            return outcome(done), {photo.name: photo.error for photo in done if photo.error}

        change_photos(self._parent, self._session, "Importing labels", work)
