"""The selected crack's width: its figures, its course along the crack, and the engineer's gauge reading."""

from functools import partial

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from cracklab.errors import CrackLabError
from cracklab.labels.regions import Region
from cracklab.measure.centreline import centreline
from cracklab.measure.measurement import Widths, widths_along
from cracklab.measure.units import parse_length_mm
from cracklab.project.details import Details
from cracklab.review import edits
from cracklab.review.figures import MeasuredCrack
from cracklab.review.measuring import measure_review
from cracklab.review.review import Review
from cracklab_app.state.editor import Editor
from cracklab_app.widgets import theme
from cracklab_app.widgets.basics import column, dress, label, message_box, sentence
from cracklab_app.widgets.plot import Plot


def width_text(crack: MeasuredCrack, details: Details) -> str:
    unit, table, parts = details.unit, details.table, []
    if crack.max_width_mm is not None:
        width, spread = (
            f"{unit.of(mm):.{unit.decimals[1]}f}" for mm in (crack.max_width_mm, crack.width_uncertainty_mm)
        )
        parts.append(f"Max. width {width} ± {spread} {unit}, {crack.width_basis}.")
    elif crack.max_width_px is not None:
        parts.append(f"Max. width {crack.max_width_px:.1f} ± {crack.width_uncertainty_px:.1f} px, {crack.width_basis}.")
    if (index := crack.width_class(table)) is not None:
        why = " by your gauge" if crack.is_gauged else ", near a limit" * crack.is_borderline(table)
        parts.append(f"Class: {table.title(index, unit)}{why}.")
    if crack.gauge_mm and not crack.is_gauged:
        parts.append("Your gauge reading covers only a part of it.")
    if crack.pieces > 1:
        parts.append(f"In {crack.pieces:,} pieces.")
    if crack.orientation_deg is not None:
        parts.append(f"Angle {round(crack.orientation_deg) % 180}°.")
    return " ".join(parts)


class WidthPlot(Plot):
    pointed = Signal(object)  # a place in the photo, or None
    clicked = Signal(object)

    def __init__(self) -> None:
        super().__init__("")
        self.setFixedHeight(105)
        self._widths: Widths | None = None
        self._per_px = 1.0
        self.line = self.plot(pen=pg.mkPen(theme.ENGINEER, width=1.5), connect="finite", antialias=True)
        self._cursor = pg.InfiniteLine(pen=pg.mkPen("#8a93a3"))
        self.addItem(self._cursor, ignoreBounds=True)
        self._cursor.hide()

    def show_widths(self, widths: Widths | None, per_px: float, unit: str) -> None:
        self._widths, self._per_px = widths, per_px
        self.setLabel("left", unit)
        if widths is None or np.isnan(heights := widths.width_px * widths.stretch * per_px).all():
            self.line.setData([], [])
        else:
            self.line.setData(widths.along_px * per_px, heights)
            self.setRange(xRange=(0, max(widths.along_px[-1], 1) * per_px), yRange=(0, max(np.nanmax(heights), per_px)))

    def follow(self, place: QPointF) -> None:
        """The mouse is over this place in the photo."""
        if self._widths and self.isVisible():
            distances = np.hypot(*(self._widths.points - (place.x(), place.y())).T)
            self._cursor.setValue(self._widths.along_px[distances.argmin()] * self._per_px)
            self._cursor.setVisible(bool(distances.min() < 40))

    def _place(self, event: QMouseEvent) -> QPointF | None:
        if not self._widths:
            return None
        along = self.getViewBox().mapSceneToView(self.mapToScene(event.position().toPoint())).x()
        station = np.abs(self._widths.along_px * self._per_px - along).argmin()
        self.follow(place := QPointF(*self._widths.points[station]))
        return place

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointed.emit(self._place(event))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if place := self._place(event):
            self.clicked.emit(place)

    def leaveEvent(self, event: QEvent) -> None:
        self._cursor.hide()
        self.pointed.emit(None)


class CrackSizes(QWidget):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor, self._session = editor, editor.session
        self._item, self._plotted = "", tuple[object, ...]()
        self.text, self.plot = label(wrap=True), WidthPlot()
        self.gauge = QLineEdit(maxLength=30)
        dress(self, column(self.text, self.plot, self.gauge))
        self.gauge.editingFinished.connect(self._save_gauge)
        self._session.finishing.connect(self._save_gauge)
        session = self._session
        for signal in (session.photo_changed, session.review_changed, session.measured, editor.selection_changed):
            signal.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        held, selection, details = self._session.current, self._editor.selection, self._session.details
        item = selection[0] if held and len(selection) == 1 and selection[0] in held.review.cracks else ""
        if item != self._item:
            self._save_gauge()
        self._item = item
        self.setVisible(bool(item))
        if held and item:
            crack, unit = held.review.state.measured[item], details.unit
            self.text.setText(width_text(crack, details))
            if not self.gauge.isModified():
                self.gauge.setText(f"{unit.of(crack.gauge_mm):.4g} {unit}" if crack.gauge_mm else "")
            self.gauge.setPlaceholderText(f"Gauge reading for {item}, in {unit}")
            self._plot(held.review.regions(held.review.cracks[item]))

    def _plot(self, regions: list[Region]) -> None:
        held, unit = self._session.current, self._session.details.unit
        assert held
        if (wanted := (regions, scale := held.review.state.scale, unit)) == self._plotted:
            return
        per_px = unit.of(scale.mm_per_px) if scale else None
        show = partial(self.plot.show_widths, per_px=per_px or 1, unit=unit if per_px else "px")
        self._plotted = wanted
        show(None)
        distortion = held.review.state.distortion

        def work() -> Widths | None:
            if wanted != self._plotted:
                return None
            return widths_along([branch for region in regions for branch in centreline(region)], held.photo, distortion)

        if regions:
            self._session.jobs.run("widths", work, lambda widths: wanted == self._plotted and show(widths))

    def _save_gauge(self) -> None:
        held, item, text = self._session.current, self._item, self.gauge.text().strip()
        if not (self.gauge.isModified() and held and item in held.review.cracks):
            return
        self.gauge.setModified(False)

        def gesture(review: Review) -> None:
            measure_review(review, held.photo, [item])
            edits.set_gauge(review, item, gauge_mm)

        try:
            gauge_mm = parse_length_mm(text, self._session.details.unit) if text else None
        except CrackLabError as error:
            message_box(self, "Gauge reading", f"It was not stored for {item}. {sentence(str(error))}").open()
            self._refresh()
        else:
            self._editor.apply("gauge reading", gesture, [item])
