"""The Review tab's layout."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtWidgets import QSpinBox, QSplitter, QToolBar, QWidget

from cracklab.labels.shapes import Position
from cracklab_app.canvas.canvas import Canvas
from cracklab_app.panels.inspector import Inspector
from cracklab_app.panels.photo_list import PhotoList
from cracklab_app.state.analyser import Analyser
from cracklab_app.state.editor import Editor
from cracklab_app.state.view_options import MAX_BRUSH_PX, MIN_BRUSH_PX, ViewOptions
from cracklab_app.state.width_probe import WidthProbe
from cracklab_app.tools.base import Tool
from cracklab_app.tools.brush import Brush
from cracklab_app.tools.select import Select
from cracklab_app.widgets.actions import Actions
from cracklab_app.widgets.basics import ICON_SIZE, ElidedLabel, column, holder, label, row, tool_button


class ReviewPage(QSplitter):
    tool_changed = Signal()

    def __init__(
        self,
        editor: Editor,
        probe: WidthProbe,
        analyser: Analyser,
        options: ViewOptions,
        actions: Actions,
        tool_names: Sequence[str],
    ) -> None:
        super().__init__(handleWidth=1, childrenCollapsible=False)
        self._session, self._analyser, self._options = editor.session, analyser, options
        self._editor, self._probe = editor, probe
        self.photos = PhotoList(editor.session)
        self.canvas = Canvas(editor, probe, options)
        self.inspector = Inspector(editor, probe, analyser, options, actions)
        self.brush_size = QSpinBox(minimum=MIN_BRUSH_PX, maximum=MAX_BRUSH_PX, suffix=" px")
        self.brush_size.setMaximumHeight(ICON_SIZE.height() + 8)  # or the canvas would jump when it appears
        self.brush_size.setKeyboardTracking(False)
        self.brush_size.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.brush_size.setToolTip("Brush size  ([, ], Shift+wheel)")
        self.warning = label(role="warning", wrap=True)
        self._title, self._zoom = ElidedLabel(heading=True, mode=Qt.TextElideMode.ElideMiddle), ElidedLabel()
        self._zoom.setFixedWidth(self.fontMetrics().horizontalAdvance("00000%"))

        def buttons(*names: str) -> list[QWidget]:
            return [tool_button(actions[name]) for name in names]

        self._brush_options = holder(row(self.brush_size, *buttons("dark_only"), spacing=2))
        top = row(
            *buttons("previous", "next"), self._title, self._brush_options,
            *buttons("hidden", "hides_boxes", "outline", "heat", "classes", "contrast", "fit", "actual"), self._zoom,
            margin=4, spacing=2,
        )  # fmt: skip
        tools = QToolBar(orientation=Qt.Orientation.Vertical, iconSize=ICON_SIZE)
        tools.setProperty("role", "bar")
        tools.addActions([actions[name] for name in tool_names])
        tools.addSeparator()
        tools.addActions([actions["undo"], actions["redo"]])
        middle = column(
            holder(top, "bar"), row(tools, column(self.warning, self.canvas, spacing=0), spacing=0), spacing=0
        )
        middle.setStretch(1, 1)
        for index, (widget, width) in enumerate(((self.photos, 200), (holder(middle), 420), (self.inspector, 290))):
            widget.setMinimumWidth(width)
            self.addWidget(widget)
            self.setStretchFactor(index, int(index == 1))
        self.setSizes([250, 780, 330])

        self.brush_size.valueChanged.connect(self._set_brush)
        self.canvas.moved.connect(self._show_zoom)
        self.inspector.table.picked.connect(self._frame)
        plot = self.inspector.sizes.plot
        plot.pointed.connect(self.canvas.point_at)
        plot.clicked.connect(self._centre_on)
        self.canvas.hovered.connect(plot.follow)
        options.changed.connect(self._show_brush)
        for signal in (self._session.photo_changed, self._session.record_changed, analyser.changed):
            signal.connect(self._show_photo)
        for field in (self.brush_size, self.inspector.note, self.inspector.sizes.gauge.text, self.photos.search):
            field.editingFinished.connect(self._return_keys)
        for choice in (self.photos.status, self.photos.folder, self.photos.order):
            choice.activated.connect(self._focus_canvas)
        self._show_brush()
        self.set_tool(Select(editor, options))

    def set_tool(self, tool: Tool) -> None:
        self.canvas.set_tool(tool)
        self._brush_options.setVisible(isinstance(tool, Brush))
        self.tool_changed.emit()

    def zoom_to_probe(self) -> None:
        self.set_tool(Select(self._editor, self._options))
        held = self._session.current
        if held and (place := self._probe.place):
            width_px = held.review.state.measured[self._probe.item].max_width_px or 0
            self.canvas.bare_the_cracks()
            self.canvas.centre_on(QPointF(*place))
            self.canvas.zoom_by(
                min(self.canvas.width(), self.canvas.height()) / (160 + 12 * width_px) / self.canvas.zoom
            )

    def _centre_on(self, place: Position) -> None:
        self.canvas.centre_on(QPointF(*place))

    def _return_keys(self) -> None:
        """After Enter in a field, letters are shortcuts again."""
        if self.focusWidget() is self.sender():
            self.canvas.setFocus()

    def _focus_canvas(self) -> None:
        self.canvas.setFocus()

    def _frame(self, item: str) -> None:
        if (held := self._session.current) and (box := held.review.box_of(item)):
            self.canvas.frame(box)

    def _set_brush(self, size: int) -> None:
        self._options.set(brush_px=size)

    def _show_brush(self) -> None:
        self.brush_size.setValue(self._options.brush_px)

    def _show_zoom(self) -> None:
        self._zoom.show_text(f" {self.canvas.zoom * self.devicePixelRatioF():.0%}" if self._session.current else "")

    def _show_photo(self) -> None:
        record, busy = self._session.record, self._analyser.busy_with == self._session.current_id
        self._title.show_text(f" {record.name}  ·  {'Analysing…' if busy else record.status}" if record else "")
        flaws = " and ".join(record.flaws) if record else ""
        self.warning.setText(f"This photo looks {flaws}, so cracks may be missed. If so, mark it as not assessable.")
        self.warning.setVisible(bool(flaws))
