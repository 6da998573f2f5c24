"""The selected crack's width: its figures, its plots, and the engineer's last word on it."""

import math

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cracklab.measure.marks import Pin, Rejection
from cracklab.measure.section import Section
from cracklab.measure.units import Unit, plus_minus
from cracklab.measure.widths import Widths
from cracklab.project.details import Details
from cracklab.review.figures import MeasuredCrack
from cracklab.review.width_marks import unchecked
from cracklab.wording import counted
from cracklab_app.panels.gauge_field import GaugeField
from cracklab_app.panels.width_plots import SectionPlot, WidthPlot
from cracklab_app.state.width_probe import WidthProbe
from cracklab_app.widgets.actions import Actions
from cracklab_app.widgets.basics import ElidedLabel, action_button, column, dress, label, row, tooltip


def width_text(crack: MeasuredCrack, details: Details) -> str:
    unit, table, parts = details.unit, details.table, []
    if crack.max_width_px is not None:
        parts.append(f"Max. width {crack.max_width_text(unit)}, {crack.basis}.")
    elif crack.why_no_width:
        parts.append(f"No width: {crack.why_no_width}.")
    if (index := crack.width_class(table)) is not None:
        why = " by your gauge" if crack.is_gauged else ", near a limit" * crack.is_borderline(table)
        parts.append(f"Class: {table.title(index, unit)}{why}.")
    if crack.gauge_readings and not crack.is_gauged:
        parts.append(f"It is wider elsewhere than at your {counted(len(crack.gauge_readings), 'gauge reading')}.")
    if crack.pieces > 1:
        parts.append(f"In {crack.pieces:,} pieces.")
    if crack.orientation_deg is not None:
        parts.append(f"Angle {round(crack.orientation_deg) % 180}°.")
    return " ".join(parts)


def lengths_text(crack: MeasuredCrack, details: Details) -> tuple[str, str]:
    """Its length in each width class: as rich text with the classes' colours, and in words."""
    unit, table, lengths_mm = details.unit, details.table, crack.lengths_by_class_mm(details.table)
    titles = {index: table.title(index, unit) for index in reversed(range(len(table.labels)))} | {None: "no width"}
    texts = {i: f"{unit.of(lengths_mm[i]):,.{unit.decimals[0]}f}" for i in titles if i in lengths_mm}
    dots = " &nbsp;".join(f"<font color={table.colour(index)}>●</font>&nbsp;{text}" for index, text in texts.items())
    words = "\n".join(f"{titles[index]}: {text} {unit}" for index, text in texts.items())
    return (f"Length by class: {dots}&nbsp;{unit}", words) if texts else ("", "")


class CrackSizes(QWidget):
    def __init__(self, probe: WidthProbe, actions: Actions) -> None:
        super().__init__()
        self._probe, self._session = probe, probe.session
        self._plotted: tuple[str, Widths | None, float] = "", None, 0
        self.text, self.here = label(wrap=True), ElidedLabel(heading=True)
        self.lengths = label(role="muted", wrap=True)
        self.lengths.setTextFormat(Qt.TextFormat.RichText)
        self.plot, self.section, self.gauge = WidthPlot(), SectionPlot(), GaugeField(probe)
        self.accept, self.pin, self.reject = buttons = [
            action_button(text, actions[f"{text.lower()}_width"], "small") for text in ("Accept", "Pin", "Reject")
        ]
        self._of_mask: list[QWidget] = [self.here, *buttons]
        self.has_room = True  # for the plots
        dress(
            self,
            column(self.text, self.lengths, self.plot, self.here, self.section, row(*buttons), self.gauge, spacing=3),
        )
        self.plot.clicked.connect(probe.move_to)
        self.plot.dragged.connect(probe.choose_stretch)
        self.section.edges_moved.connect(probe.move_edges)
        probe.changed.connect(self._refresh)
        probe.edges_moved.connect(self._show_section)
        self.hide()

    def set_room(self, has_room: bool) -> None:
        if has_room != self.has_room:
            self.has_room = has_room
            self._refresh()

    def _refresh(self) -> None:
        held, item, widths = self._session.current, self._probe.item, self._probe.widths
        self.setVisible(bool(item))
        if not (held and item):
            return
        crack, unit = held.review.state.measured[item], self._session.details.unit
        self.text.setText(width_text(crack, self._session.details))
        self.text.setToolTip(
            tooltip("\n".join(r.describe(unit) for r in crack.gauge_readings)) if crack.gauge_mm else ""
        )
        dots, words = lengths_text(crack, self._session.details)
        self.lengths.setText(dots)
        self.lengths.setToolTip(tooltip(words))
        self.lengths.setVisible(bool(dots))
        is_checked = crack.max_width_px and not unchecked(held.review.state, item)
        self.accept.setText("Checked ✓" if is_checked else "Accept")
        for widget in self._of_mask:
            widget.setVisible(bool(crack.pieces))
        for plot in (self.plot, self.section):
            plot.setVisible(bool(crack.pieces) and self.has_room)
        if widths is None and item == self._plotted[0]:  # new ones are on their way, and the plots need not blink
            return
        if (per_px := self._per_px()) != self._plotted[2] or widths is not self._plotted[1]:
            self.plot.show_widths(widths, per_px, unit.of(1) if held.review.state.scale else None)
        self._plotted = item, widths, per_px
        self._show_section()

    def _show_section(self) -> None:
        section, chosen, per_px = self._probe.section, self._probe.chosen, self._per_px()
        self.plot.show_place(section.index if section else None, chosen.reach_px if chosen else 0)
        self.section.show_section(section, per_px * _stretch(section))
        self.here.show_text(text := self._width_here(section) if section else "")
        self.here.setToolTip(text)
        kinds = {type(each) for each in self._probe.marks_here()}
        self.pin.setText("Unpin" if Pin in kinds and section and not section.is_moved else "Pin")
        self.reject.setText("Restore" if Rejection in kinds and not chosen else "Reject")

    def _width_here(self, section: Section) -> str:
        if section.flaw:
            return f"No width: {section.flaw}"
        unit: Unit | None = self._session.details.unit if self._is_scaled() else None
        factor = self._per_px() * _stretch(section)
        return f"Here: {plus_minus(section.width_px * factor, section.uncertainty_px * factor, unit)}"

    def _is_scaled(self) -> bool:
        return bool((held := self._session.current) and held.review.state.scale)

    def _per_px(self) -> float:
        scale = held.review.state.scale if (held := self._session.current) else None
        return self._session.details.unit.of(scale.mm_per_px if scale else None) or 1


def _stretch(section: Section | None) -> float:
    return section.stretch if section and math.isfinite(section.stretch) else 1
