"""The photo list with its filters."""

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import QLineEdit, QListView, QWidget

from cracklab.imaging.discovery import Search
from cracklab.labels.classes import CRACK
from cracklab.project.listing import Listing, Order, folders
from cracklab.project.records import PhotoRecord, Status
from cracklab.review.state import Verdict
from cracklab.wording import counted
from cracklab_app.panels.photo_rows import PhotoDelegate, PhotoRows
from cracklab_app.state.session import Session
from cracklab_app.widgets import theme
from cracklab_app.widgets.basics import column, combo, dress, label, tooltip
from cracklab_app.widgets.visit_choice import VisitChoice

FLAWED = "Blurred or badly exposed"
REARRANGE_MS = 400


class PhotoList(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.search = QLineEdit(placeholderText="Find by name", clearButtonEnabled=True)
        self.status = combo({"Any status": "", **{text: text for text in (*map(str, Status), FLAWED)}})
        self.folder = combo({"All folders": ""})
        self.order = combo({str(order): str(order) for order in Order})
        self.defect_class = combo({})
        self.visit = VisitChoice(any_text="All visits")
        self.choices = self.visit, self.status, self.defect_class, self.folder, self.order
        self._offered: object = None  # the classes in that filter
        self._summary = label(role="muted", wrap=True)
        self.passed_over = label(role="muted", wrap=True)
        self.passed_over.hide()
        self._rows = PhotoRows(session)
        self.view = QListView(uniformItemSizes=True)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.view.setModel(self._rows)
        self.view.setItemDelegate(PhotoDelegate(self._rows))
        filters = column(self.search, *self.choices, self._summary, self.passed_over, margin=8)
        dress(self, column(filters, self.view, spacing=0), "panel")
        self._list_visits()
        self._list_folders()
        self._list_classes()

        self._later = QTimer(self, singleShot=True, interval=REARRANGE_MS)
        self._later.timeout.connect(self._rearrange)
        self.search.textChanged.connect(self._refilter)
        for choice in self.choices:
            choice.currentIndexChanged.connect(self._refilter)
        self.view.selectionModel().currentChanged.connect(self._chosen)
        self._rows.thumbnail_arrived.connect(self._record_changed)
        session.record_changed.connect(self._record_changed)
        session.classes_changed.connect(self._record_changed)
        session.photo_changed.connect(self._follow)
        session.photos_changed.connect(self._show_other_photos)
        self._show_order(self._arranged())

    def tell_passed_over(self, found: Search) -> None:
        """The names would crowd the panel, so they are in its tooltip."""
        self.passed_over.setText(found.notice(most_named=0))
        self.passed_over.setToolTip(tooltip(found.notice(most_named=30)))
        self.passed_over.setVisible(bool(found.passed_over))

    def _list_visits(self) -> None:
        """One visit is listed, unless the engineer has asked for all."""
        lists_all = self.visit.chosen is None and self.visit.count() > 2
        self.visit.offer(self._session.visits if self._session.is_revisited else [])
        if self._session.is_revisited and not lists_all:
            self._choose_current_visit()
        self.visit.setVisible(self._session.is_revisited)

    def _choose_current_visit(self) -> None:
        with QSignalBlocker(self.visit):
            self.visit.choose(record.visit if (record := self._session.record) else self._session.visits[-1])

    def _list_folders(self) -> None:
        chosen = self.folder.currentData()
        with QSignalBlocker(self.folder):
            self.folder.clear()
            for name in ("", *folders(self._session.records.values())):
                self.folder.addItem(name or "All folders", name)
            self.folder.setCurrentIndex(max(0, self.folder.findData(chosen)))
        self.folder.setVisible(self.folder.count() > 1)

    def _list_classes(self) -> None:
        """Those that any photo shows, and the chosen one. With cracks alone there is nothing to choose."""
        session, choice, chosen = self._session, self.defect_class, self.defect_class.currentData()
        names = {chosen, *(name for record in session.records.values() for name in record.areas)}
        if (offered := [each for each in session.classes if each.name in names]) != self._offered:
            self._offered = offered
            with QSignalBlocker(choice):
                choice.clear()
                choice.addItem("Any class", "")
                for each in (CRACK, *offered):
                    choice.addItem(theme.icon("dot", each.colour), each.title, each.name)
                choice.setCurrentIndex(max(0, choice.findData(chosen)))
        choice.setVisible(bool(offered or chosen))

    def _show_other_photos(self) -> None:
        self._list_visits()
        self._list_folders()
        self._rearrange()

    def _listing(self) -> Listing:
        status = self.status.currentData()
        return Listing(
            self.search.text().strip(),
            Status(status) if status not in ("", FLAWED) else None,
            status == FLAWED,
            self.folder.currentData(),
            Order(self.order.currentData()),
            self.defect_class.currentData(),
        )

    def _of_visit(self) -> list[PhotoRecord]:
        visit = self.visit.chosen
        return [record for record in self._session.records.values() if visit in (None, record.visit)]

    def _arranged(self) -> list[int]:
        records, listing = self._of_visit(), self._listing()
        return [record.id for record in records] if listing == Listing() else listing.arrange(records)

    def _refilter(self) -> None:
        session = self._session
        self._show_order(self._arranged())
        if session.order and (session.current_id not in session.order or self.sender() is self.order):
            session.show(session.order[0])

    def _rearrange(self) -> None:
        """The photo on screen stays listed even if it no longer matches, so that "next" has a place to start."""
        self._list_classes()
        session, order = self._session, self._arranged()
        if session.record and session.current_id in session.order and session.current_id not in order:
            order.insert(session.order.index(session.current_id), session.current_id)
        self._show_order(order)

    def _show_order(self, order: list[int]) -> None:
        records = self._of_visit()
        if order != self._session.order:
            scrolled = self.view.verticalScrollBar().value()
            self._rows.beginResetModel()
            self._session.order = order
            self._rows.endResetModel()
            self._highlight()
            self.view.verticalScrollBar().setValue(scrolled)
            self._session.order_changed.emit()
        done = sum(record.verdict != Verdict.OPEN for record in records)
        listed = f"{len(order):,} of " * (len(order) != len(records)) + counted(len(records), "photo")
        self._summary.setText(f"{listed}, {done:,} reviewed" if order else "No photo matches these filters.")

    def _record_changed(self) -> None:
        self.view.viewport().update()
        self._rearrange_soon()

    def _follow(self) -> None:
        """A photo of another visit brings that visit's list."""
        if (record := self._session.record) and self.visit.chosen not in (None, record.visit):
            self._choose_current_visit()
            self._rearrange()
        self._highlight()
        self._rearrange_soon()

    def _rearrange_soon(self) -> None:
        if not self._later.isActive():
            self._later.start()

    def _highlight(self) -> None:
        if self._session.current_id in self._session.order:
            index = self._rows.index(self._session.order.index(self._session.current_id))
            self.view.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def _chosen(self, index: QModelIndex) -> None:
        if index.isValid():
            self._session.show(self._rows.record(index).id)
