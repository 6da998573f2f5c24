"""Everything that belongs to one open project, put together."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QTabWidget, QWidget

from cracklab.defects.open_points import Matter, OpenPoint
from cracklab.errors import ProjectError
from cracklab.project.records import PhotoRecord
from cracklab.project.store import Project
from cracklab.training.plan import Event, Failed, Finished
from cracklab_app.canvas.view import PhotoView
from cracklab_app.commands.tools import TOOLS
from cracklab_app.dialogs.scale import ScaleDialogs
from cracklab_app.panels.model_bar import ModelBar
from cracklab_app.panels.review_page import ReviewPage
from cracklab_app.panels.status_line import StatusLine
from cracklab_app.report.signing_page import number_of
from cracklab_app.report.tab import ReportTab
from cracklab_app.state.alike_offer import AlikeOffer
from cracklab_app.state.analyser import Analyser
from cracklab_app.state.changes import Changes
from cracklab_app.state.editor import Editor
from cracklab_app.state.learning import Learning
from cracklab_app.state.measurer import Measurer
from cracklab_app.state.navigator import Destination, Navigator
from cracklab_app.state.proposals import Proposals
from cracklab_app.state.reporting import Reporting
from cracklab_app.state.session import Session
from cracklab_app.state.surfaces import Surfaces
from cracklab_app.state.view_options import ViewOptions
from cracklab_app.state.watcher import Watcher
from cracklab_app.state.width_check import WidthCheck
from cracklab_app.state.width_probe import WidthProbe
from cracklab_app.surfaces.tab import SurfacesTab
from cracklab_app.system.preferences import Preferences
from cracklab_app.tools.select import Select
from cracklab_app.training.process import Trainer
from cracklab_app.training.tab import TrainingTab
from cracklab_app.visits.tab import ChangesTab
from cracklab_app.widgets.actions import Actions
from cracklab_app.widgets.basics import column, dress, label, sentence
from cracklab_app.widgets.plot import Plot


class Workspace(QWidget):
    # What commands act on.
    session: Session
    editor: Editor
    learning: Learning
    alike: AlikeOffer
    probe: WidthProbe
    width_check: WidthCheck
    options: ViewOptions
    review: ReviewPage
    training: TrainingTab
    surfaces: Surfaces
    proposals: Proposals
    surfaces_tab: SurfacesTab
    changes: Changes
    changes_tab: ChangesTab
    reporting: Reporting
    report_tab: ReportTab
    tabs: QTabWidget
    scales: ScaleDialogs

    def __init__(
        self, project: Project, records: Sequence[PhotoRecord], actions: Actions, preferences: Preferences
    ) -> None:
        super().__init__()
        self._actions, self._preferences = actions, preferences
        self.session = Session(project, records, self)
        Measurer(self.session)
        self._watcher = Watcher(self.session)
        self.editor = Editor(self.session)
        self.probe = WidthProbe(self.editor)
        self.options = ViewOptions(self)
        self.options.set(**preferences.get("view", {}))
        self.analyser = Analyser(self.session, preferences.get("device", "auto"))
        self.analyser.models_changed.connect(self.session.reread_classes)
        self.learning = Learning(self.session, self.analyser)
        self.alike = AlikeOffer(self.editor)
        self.trainer = Trainer(project, self)
        self.surfaces = Surfaces(self.session, self.analyser)
        self.proposals = Proposals(self.editor, self.surfaces)
        self.changes, self.reporting = Changes(self.surfaces), Reporting(self.surfaces)

        self.review = ReviewPage(
            self.editor, self.probe, self.proposals, self.analyser, self.options, actions, [tool.name for tool in TOOLS]
        )
        self.width_check = WidthCheck(self.editor, self.probe)  # after the canvas, which fits each new photo
        self._navigator = Navigator(self.editor)  # likewise
        self.surfaces_tab = SurfacesTab(self.editor, self.surfaces, self.options, actions)
        self.changes_tab = ChangesTab(self.changes, self.options, actions)
        self.report_tab = ReportTab(self.editor, self.reporting, self.options, actions)
        self.training = TrainingTab(self.session, self.analyser, self.trainer)
        self.models = ModelBar(project, self.analyser, preferences)
        self.status = StatusLine(self.analyser, self.learning, self.alike, actions)
        self.alarm = label(role="alarm", wrap=True)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.review, "Review")
        self.tabs.addTab(self.training, "Training")
        self.tabs.addTab(self.surfaces_tab, "Surfaces")
        self.tabs.addTab(self.changes_tab, "Changes")
        self.tabs.addTab(self.report_tab, "Report")
        self.tabs.setCornerWidget(self.models)
        dress(self, column(self.alarm, self.tabs, self.status, spacing=0))
        if sizes := preferences.get("panels", None):
            self.review.setSizes(sizes)

        self.scales = ScaleDialogs(self, self.session)
        self.session.notice.connect(self.status.notify)
        self.review.tool_changed.connect(self._show_hint)
        self.editor.class_changed.connect(self._show_hint)
        for signal in (
            self.session.photo_changed,
            self.session.review_changed,
            self.session.order_changed,
            self.editor.selection_changed,
            self.editor.busy_changed,
            self.learning.changed,
            self.alike.changed,
            self.surfaces.changed,
            self.surfaces_tab.changed,
            self.changes.changed,
            self.reporting.statements.changed,
            self.proposals.changed,
            self.probe.changed,
            self.probe.edges_moved,
            self.review.tool_changed,
        ):
            signal.connect(self._refresh_commands)
        self.width_check.arrived.connect(self._show_widest_point)
        for tab in (self.surfaces_tab, self.changes_tab, self.report_tab):
            tab.destination_chosen.connect(self._go_to)
        self.report_tab.signing.point_chosen.connect(self._settle)
        self.report_tab.page_changed.connect(self._show_hint)
        self.session.photos_changed.connect(self._show_hint)
        self._navigator.arrived.connect(self.review.canvas.frame)
        self.tabs.currentChanged.connect(self._tab_changed)
        self.trainer.running_changed.connect(self.analyser.leave_cores_to_training)
        self.trainer.promoted.connect(self._use_new_model)
        self.training.history.changed.connect(self._use_new_model)
        self.models.chosen.connect(self._use_new_model)
        self.trainer.reported.connect(self._tell_outcome)
        self.session.save_state_changed.connect(self._show_alarm)
        self.analyser.changed.connect(self._show_alarm)

    @property
    def is_reviewing(self) -> bool:
        return self.tabs.currentWidget() is self.review

    @property
    def is_on_surfaces(self) -> bool:
        return self.tabs.currentWidget() is self.surfaces_tab

    @property
    def is_on_changes(self) -> bool:
        """With two visits to compare."""
        return self.tabs.currentWidget() is self.changes_tab and self.session.is_revisited

    @property
    def is_on_report(self) -> bool:
        return self.tabs.currentWidget() is self.report_tab

    @property
    def view(self) -> PhotoView | None:
        """The picture that is in sight."""
        if self.is_on_changes:
            return self.changes_tab.pair.later
        return self.review.canvas if self.is_reviewing else self.surfaces_tab.view if self.is_on_surfaces else None

    def start(self, first: Path | None) -> None:
        session = self.session
        self._tab_changed()
        named = [record.id for record in session.records.values() if record.path == first]
        for photo_id in (*named, int(session.project.setting("last_photo") or 0), *session.order[:1]):
            if photo_id in session.records:
                session.show(photo_id)
                break
        self.analyser.use_active_models()

    def flush(self) -> None:
        """End whatever is half done, and try once more to save."""
        self.session.finishing.emit()
        self.session.save_pending()

    def shut_down(self) -> None:
        self.trainer.abandon()
        self._watcher.stop()
        self.surfaces.stop()
        self.reporting.hide()
        self.report_tab.preview.discard()
        view = {name: getattr(self.options, name) for name in ViewOptions.REMEMBERED}
        self._preferences.set(view=view, panels=self.review.sizes())
        with suppress(ProjectError):
            self.session.project.set_settings(last_photo=str(self.session.current_id))
        self.session.close()

    def recolour(self) -> None:
        for view in self.findChildren(PhotoView):
            view.recolour()
        for plot in self.findChildren(Plot):
            plot.recolour()

    def _refresh_commands(self) -> None:
        self._actions.refresh()

    def _show_widest_point(self) -> None:
        self.review.zoom_to_probe()
        self.status.notify("The widest point that is still to check. Y accepts it, U rejects it, and I passes it.")

    def _turn_to_review(self) -> None:
        self.tabs.setCurrentWidget(self.review)
        self.review.set_tool(Select(self.editor, self.options))  # the second half of a double click must not paint

    def _go_to(self, destination: Destination) -> None:
        self._turn_to_review()
        self._navigator.go(destination)

    def _settle(self, point: OpenPoint) -> None:
        if point.photo_id is None:
            self.tabs.setCurrentWidget(self.changes_tab)
            self.changes_tab.show_change(self.reporting.visit, number_of(point))
        elif point.matter == Matter.WIDTHS:
            self._turn_to_review()
            self.width_check.start_at((point.photo_id, point.finding))
        else:
            self._go_to(Destination(point.photo_id))
        if point.matter == Matter.SCALES:
            self.status.notify("Press Shift+M and click both ends of a known length. The Scale menu has other ways.")

    def _show_hint(self) -> None:
        hint = SurfacesTab.HINT * self.is_on_surfaces + ChangesTab.HINT * self.is_on_changes
        hint += self.report_tab.page.HINT * self.is_on_report
        self.status.set_hint(self.review.canvas.tool.describe() if self.is_reviewing else hint)

    def _tab_changed(self) -> None:
        self.session.finishing.emit()
        self._show_hint()
        self._refresh_commands()
        button = self.training.start_button if self.training.isVisible() else self.changes_tab.add_visit
        (self.report_tab.page.first if self.is_on_report else self.view or button).setFocus()

    def _use_new_model(self) -> None:
        self.models.refresh()
        self.analyser.use_active_models()
        self.training.follow_models()

    def _tell_outcome(self, event: Event) -> None:
        if isinstance(event, Finished | Failed) and self.tabs.currentWidget() is not self.training:
            improved = isinstance(event, Finished) and event.improved
            self.status.notify(f"Fine-tuning ended {'with a' if improved else 'without a'} better model. See Training.")

    def _show_alarm(self) -> None:
        if problem := self.session.save_error:
            self.alarm.setText(
                f"Your latest edits are not saved. {sentence(problem)} They are kept, and saved as soon as possible."
            )
        elif problem := self.analyser.problem:
            self.alarm.setText(f"Photos cannot be analysed. {sentence(problem)}")
        self.alarm.setVisible(bool(problem))
