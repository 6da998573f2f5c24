"""The Report tab: the engineer's judgement of one visit, what is open before signing, and the pages."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from cracklab.project.visits import UNDATED
from cracklab_app.report.captions_page import CaptionsPage
from cracklab_app.report.defects_page import DefectsPage
from cracklab_app.report.page import Page
from cracklab_app.report.preview_page import PreviewPage
from cracklab_app.report.signing_page import SigningPage, standing
from cracklab_app.report.summary_page import SummaryPage
from cracklab_app.state.editor import Editor
from cracklab_app.state.reporting import Reporting
from cracklab_app.state.view_options import ViewOptions
from cracklab_app.surfaces.texts import what_is_missing
from cracklab_app.widgets.actions import Actions
from cracklab_app.widgets.basics import (
    ElidedLabel,
    action_button,
    button,
    column,
    dress,
    holder,
    label,
    row,
    tell_problems,
    tool_button,
)
from cracklab_app.widgets.visit_choice import VisitChoice


class ReportTab(QWidget):
    page_changed = Signal()
    destination_chosen = Signal(object)

    def __init__(self, editor: Editor, reporting: Reporting, options: ViewOptions, actions: Actions) -> None:
        super().__init__()
        self._reporting, self._session = reporting, reporting.session
        self.defects, self.summary = DefectsPage(editor, reporting, options), SummaryPage(editor, reporting)
        self.captions, self.signing = CaptionsPage(editor, reporting, options), SigningPage(editor, reporting)
        self.preview = PreviewPage(reporting)
        self._pages: list[Page] = [self.defects, self.summary, self.captions, self.signing, self.preview]
        self._bar, self._stack = QTabBar(drawBase=False, expanding=False), QStackedWidget()
        self._bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._bar.setProperty("role", "pages")
        for page in self._pages:
            self._bar.addTab(page.TITLE)
            self._stack.addWidget(page)
        self.visit, self._activity, self.remark = VisitChoice(), ElidedLabel(), label(role="warning", wrap=True)
        self.visit.setMinimumContentsLength(14)
        self.standing = button("", lambda: self.turn_to(self.signing), "draft")
        self.standing.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        commands = {"Details…": "details", "Firm…": "firm", "Word…": "export_word", "PDF…": "export_pdf"}
        buttons = (action_button(text, actions[name], "small") for text, name in commands.items())
        steps = (tool_button(actions[name]) for name in ("undo", "redo"))
        top = row(self._bar, self._activity, *steps, self.visit, self.standing, *buttons)
        top.setContentsMargins(0, 2, 6, 2)
        (layout := column(holder(top, "above"), self.remark, self._stack, spacing=0)).setStretch(2, 1)
        dress(self, layout)

        self._bar.currentChanged.connect(self._show_page)
        self.visit.activated.connect(self._show_visit)
        self._session.photos_changed.connect(self._show_visit)
        self.defects.destination_chosen.connect(self.destination_chosen)
        self.captions.destination_chosen.connect(self.destination_chosen)
        reporting.statements.refused.connect(self._tell_refused)
        reporting.changed.connect(self._refresh)
        reporting.surfaces.progressed.connect(self._refresh)

    @property
    def page(self) -> Page:
        return self._pages[self._bar.currentIndex()]

    def turn_to(self, page: Page) -> None:
        self._bar.setCurrentIndex(self._pages.index(page))

    def turn(self, direction: int) -> None:
        self._bar.setCurrentIndex((self._bar.currentIndex() + direction) % len(self._pages))

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():  # as when the window comes back from being minimised
            self._show_visit()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._reporting.hide()

    def _show_visit(self) -> None:
        if self.isVisible():
            self.visit.offer(self._session.visits)
            self.visit.setVisible(self._session.is_revisited)
            self._reporting.show(self.visit.chosen or UNDATED)

    def _show_page(self) -> None:
        self._session.finishing.emit()
        self._stack.setCurrentWidget(self.page)
        if not self._bar.hasFocus():
            self.page.first.setFocus()
        self.page_changed.emit()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        reporting, surfaces = self._reporting, self._reporting.surfaces
        is_current = reporting.is_current
        self._activity.show_text(
            f"{surfaces.activity}… {surfaces.share:.0%}" * bool(surfaces.activity and not is_current)
        )
        self.standing.setText(standing(reporting))
        role = "ready" if is_current and reporting.photos and not reporting.points else "draft"
        if role != self.standing.property("role"):
            self.standing.setProperty("role", role)
            self.style().polish(self.standing)
        missing = what_is_missing(
            surfaces, (e.id for e in self._session.records.values() if e.visit == reporting.visit)
        )
        self.remark.setText(f"This is not up to date: {reporting.problem}." if reporting.problem else missing)
        self.remark.setVisible(bool(self.remark.text()))

    def _tell_refused(self, problems: dict[str, str]) -> None:
        tell_problems(self, "Report", "Your edit was not saved in these photos.", problems)
