"""The panel to the right of the canvas: findings, overlay and verdict."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QSlider, QWidget

from cracklab.analysis import networks_of
from cracklab.labels.prediction import IMPORTED
from cracklab.review.review import Review
from cracklab.review.state import Verdict
from cracklab.wording import counted
from cracklab_app.panels.area_details import AreaDetails
from cracklab_app.panels.area_notice import AreaNotice
from cracklab_app.panels.crack_sizes import CrackSizes
from cracklab_app.panels.finding_judgement import FindingJudgement
from cracklab_app.panels.finding_lists import FindingLists
from cracklab_app.panels.legend import Legend, width_colours
from cracklab_app.panels.other_photos import DefectLine, ProposalNotice
from cracklab_app.state.analyser import Analyser
from cracklab_app.state.editor import Editor
from cracklab_app.state.proposals import Proposals
from cracklab_app.state.view_options import ViewOptions
from cracklab_app.state.width_probe import WidthProbe
from cracklab_app.widgets import theme
from cracklab_app.widgets.actions import Actions
from cracklab_app.widgets.basics import ElidedLabel, action_button, column, dress, label, row, tool_button

SENSITIVITY_STEP = 5
TALL_PX = 800  # a panel with room for a crack's plots and its judgement at once


class Inspector(QWidget):
    def __init__(
        self,
        editor: Editor,
        probe: WidthProbe,
        proposals: Proposals,
        analyser: Analyser,
        options: ViewOptions,
        actions: Actions,
    ) -> None:
        super().__init__()
        self._editor, self._analyser, self._options = editor, analyser, options
        self._heading = ElidedLabel(heading=True)
        self.provenance = ElidedLabel()
        self.lists = FindingLists(editor, options, actions)
        self.table = self.lists.cracks
        self.area_details, self.area_notice = AreaDetails(editor, actions), AreaNotice(editor)
        self.sizes, self.totals, self.legend = CrackSizes(probe, actions), ElidedLabel(), Legend()
        self.proposals, self.defect = ProposalNotice(proposals, actions), DefectLine(editor, proposals.surfaces)
        self.scale = QPushButton()
        self.scale.setMenu(actions.menus["&Scale"])
        self.scale.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scale.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.judgement = FindingJudgement(editor, actions)
        self.opacity = _slider(10, 100, round(options.opacity * 100), "How strongly the masks cover the photo")
        self.sensitivity = _slider(5, 95, 50, "Further right finds more, in this photo. The keys are , and .")
        self.approve = action_button("Approve", actions["approve"], "primary")
        self.unusable = action_button("Not assessable", actions["unusable"])
        self.reopen = action_button("Back to review", actions["reopen"])
        self.newer_method = action_button("A better width method is available…", actions["measure_again"])
        self.newer_method.hide()

        sliders = row(label("Sensitivity"), self.sensitivity, label("Opacity"), self.opacity)
        sliders.setStretch(1, 2)
        sliders.setStretch(3, 1)
        commands = (tool_button(actions[name]) for name in ("confirm", "delete", "join"))
        verdicts = row(self.unusable, self.reopen, self.approve)
        below = column(
            self.defect,
            self.sizes,
            self.area_details,
            self.judgement,
            self.area_notice,
            self.legend,
            sliders,
            self.provenance,
            self.newer_method,
            verdicts,
            margin=8,
            spacing=6,
        )
        above = column(
            row(self._heading, *commands, spacing=2), self.totals, self.scale, self.proposals, margin=8, spacing=4
        )
        layout = column(above, self.lists, below, spacing=0)
        layout.setStretch(1, 1)
        dress(self, layout, "panel")

        self.table.rows.modelReset.connect(self._show_sizes)
        self.opacity.valueChanged.connect(self._set_opacity)
        self.sensitivity.valueChanged.connect(self._try_sensitivity)
        self.sensitivity.sliderReleased.connect(self._set_sensitivity)
        editor.class_changed.connect(self._show_sizes)
        for signal in (editor.session.photo_changed, editor.session.review_changed, editor.selection_changed):
            signal.connect(self._refresh)
        analyser.changed.connect(self._show_provenance)
        self.judgement.folded.connect(self._share_room)

    def nudge_sensitivity(self, direction: int) -> None:
        self.sensitivity.setValue(self.sensitivity.value() + direction * SENSITIVITY_STEP)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_room()

    def make_room_for_plots(self) -> None:
        if not self.sizes.has_room:
            self.judgement.unfold.setChecked(False)

    def _share_room(self) -> None:
        self.sizes.set_room(self.height() >= TALL_PX or not self.judgement.unfold.isChecked())

    def _refresh(self) -> None:
        review = self._editor.review
        self._heading.show_text(
            _counts(review) if review and (review.cracks or review.state.origin.source) else "Cracks"
        )
        self._show_provenance()
        self.newer_method.setVisible(bool(review and review.state.awaits_newer_method))
        is_open = review is None or review.state.verdict == Verdict.OPEN
        self.unusable.setVisible(is_open)
        self.reopen.setVisible(not is_open)
        self.approve.setText("Next photo" if review and review.state.verdict == Verdict.APPROVED else "Approve")
        self.sensitivity.setEnabled(self._editor.has_sensitivity)
        if review and not (self.sensitivity.isSliderDown() or self._editor.coming_threshold):
            self.sensitivity.blockSignals(True)
            self.sensitivity.setValue(round(100 * (1 - (review.state.threshold or review.prediction.threshold))))
            self.sensitivity.blockSignals(False)

    def _show_provenance(self) -> None:
        review, models, text = self._editor.review, self._analyser.models, ""
        if review and review.state.approval:
            text = review.state.approval.describe()
        elif review and review.state.origin.source == IMPORTED:
            text = "Imported labels"
        elif (
            review
            and models
            and self._editor.has_sensitivity
            and (source := review.state.origin.source) != models.source
        ):
            made = (
                "Analysed before the latest lessons"
                if networks_of(source) == models.networks
                else "By an earlier model"
            )
            text = f"{made}. F5 analyses it again"
        self.provenance.show_text(text)
        self.provenance.setVisible(bool(text))

    def _show_sizes(self) -> None:
        session = self._editor.session
        held, unit = session.current, session.details.unit
        scale = held.review.state.scale if held else None
        in_full = scale.describe() if scale else "No scale: sizes are in pixels"
        self.scale.setText(
            replace(scale, source="from its surface").describe() if scale and scale.is_passed else in_full
        )
        self.scale.setToolTip(in_full)
        facts = ""
        if held:
            totals = held.review.state.figures.totals
            if totals.spacing_mm:
                length, spacing = (
                    f"{unit.of(mm):,.{unit.decimals[0]}f} {unit}" for mm in (totals.length_mm, totals.spacing_mm)
                )
                facts = f"{length}, {totals.density_m_per_m2:.2f} m/m², spacing {spacing}"
            elif totals.spacing_px:
                facts = f"{totals.length_px:,.0f} px in all, spacing {totals.spacing_px:,.0f} px"
        self.totals.show_text(facts)
        keys = {"Model": theme.MODEL, "Yours": theme.ENGINEER, "Maybe": theme.POSSIBLE, "Erased": theme.REMOVED}
        colours = {text: colour.name() for text, colour in keys.items()}
        self.legend.setVisible(not self._editor.is_on_areas)  # it is about cracks, and the notice takes its room
        self.legend.show_colours(width_colours(session.details) if self._options.classes else colours)

    def _set_opacity(self, value: int) -> None:
        self._options.set(opacity=value / 100)

    def _try_sensitivity(self) -> None:
        if self.sensitivity.isSliderDown():
            self._options.set(trial_threshold=self._threshold())
        else:
            self._set_sensitivity()

    def _set_sensitivity(self) -> None:
        self._editor.set_threshold(self._threshold())
        self._options.set(trial_threshold=None)

    def _threshold(self) -> float:
        return (100 - self.sensitivity.value()) / 100


def _counts(review: Review) -> str:
    totals = review.state.figures.totals
    boxes = [f"{totals.boxes:,} box{'es' * (totals.boxes > 1)}"] * bool(totals.boxes)
    return ", ".join(
        [counted(totals.cracks, "crack"), *boxes, *[f"{len(review.possible)} possible"] * bool(review.possible)]
    )


def _slider(low: int, high: int, value: int, tip: str) -> QSlider:
    slider = QSlider(Qt.Orientation.Horizontal)
    slider.setRange(low, high)
    slider.setToolTip(tip)
    slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    slider.setValue(value)
    return slider
