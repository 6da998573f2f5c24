"""The Review tab's layout."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QSpinBox, QSplitter, QToolBar, QWidget

from cracklab.labels.classes import CRACK, Geometry
from cracklab.labels.shapes import Position
from cracklab_app.canvas.canvas import Canvas
from cracklab_app.panels.class_bar import KEYS, ClassBar, ClassMenu, choices
from cracklab_app.panels.inspector import Inspector
from cracklab_app.panels.photo_list import PhotoList
from cracklab_app.state.analyser import Analyser
from cracklab_app.state.editor import Editor
from cracklab_app.state.proposals import Proposals
from cracklab_app.state.view_options import MAX_BRUSH_PX, MIN_BRUSH_PX, ViewOptions
from cracklab_app.state.width_probe import WidthProbe
from cracklab_app.tools.base import Tool
from cracklab_app.tools.brush import Brush
from cracklab_app.tools.outline import Outline
from cracklab_app.tools.select import Select
from cracklab_app.widgets import theme
from cracklab_app.widgets.actions import Actions
from cracklab_app.widgets.basics import ICON_SIZE, ElidedLabel, column, holder, label, row, tool_button


class ReviewPage(QSplitter):
    tool_changed = Signal()

    def __init__(
        self,
        editor: Editor,
        probe: WidthProbe,
        proposals: Proposals,
        analyser: Analyser,
        options: ViewOptions,
        actions: Actions,
        tool_names: Sequence[str],
    ) -> None:
        super().__init__(handleWidth=1, childrenCollapsible=False)
        self._session, self._analyser, self._options = editor.session, analyser, options
        self._editor, self._probe = editor, probe
        self.photos = PhotoList(editor.session)
        self.canvas = Canvas(editor, probe, proposals, options)
        self.inspector = Inspector(editor, probe, proposals, analyser, options, actions)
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

        self._dark_only = tool_button(actions["dark_only"])
        self._brush_options = holder(row(self.brush_size, self._dark_only, spacing=2))
        self.class_bar, self.class_menu = ClassBar(editor), ClassMenu(editor, actions, self)
        self.class_button = self.class_menu.button("Crack ▾")
        self.class_button.setIcon(theme.icon("dot", CRACK.colour))
        self._classes = holder(row(self.class_bar, self.class_menu.button("Classes ▾"), margin=2), "bar")
        self._classes.hide()
        top = row(
            *buttons("previous", "next"), self._title, self.class_button, self._brush_options,
            *buttons("hidden", "hides_boxes", "outline", "heat", "classes", "contrast", "fit", "actual"), self._zoom,
            margin=4, spacing=2,
        )  # fmt: skip
        tools = QToolBar(orientation=Qt.Orientation.Vertical, iconSize=ICON_SIZE)
        tools.setProperty("role", "bar")
        tools.addActions([actions[name] for name in tool_names])
        tools.addSeparator()
        tools.addActions([actions["undo"], actions["redo"]])
        middle = column(
            holder(top, "bar"),
            row(tools, column(self._classes, self.warning, self.canvas, spacing=0), spacing=0),
            spacing=0,
        )
        middle.setStretch(1, 1)
        for index, (widget, width) in enumerate(((self.photos, 200), (holder(middle), 420), (self.inspector, 290))):
            widget.setMinimumWidth(width)
            self.addWidget(widget)
            self.setStretchFactor(index, int(index == 1))
        self.setSizes([250, 780, 330])

        self.brush_size.valueChanged.connect(self._set_brush)
        self.canvas.moved.connect(self._show_zoom)
        self.inspector.lists.picked.connect(self._frame)
        proposals.stepped.connect(self.canvas.frame)
        plot = self.inspector.sizes.plot
        plot.pointed.connect(self.canvas.point_at)
        plot.clicked.connect(self._centre_on)
        self.canvas.hovered.connect(plot.follow)
        options.changed.connect(self._show_brush)
        for signal in (self._session.photo_changed, self._session.record_changed, analyser.changed):
            signal.connect(self._show_photo)
        self.class_bar.chosen.connect(self.choose_class)
        self.class_menu.chosen.connect(self.choose_class)
        for key in KEYS:
            QShortcut(QKeySequence(key), self, partial(self._choose_by_key, key))
        editor.selection_changed.connect(self._activate_selected_class)
        for signal in (editor.class_changed, self._session.record_changed):
            signal.connect(self._show_class)
        self.inspector.judgement.entered.connect(self._focus_canvas)
        for field in (self.brush_size, self.inspector.sizes.gauge.text, self.photos.search):
            field.editingFinished.connect(self._return_keys)
        for choice in (*self.photos.choices, self.inspector.area_details.defect_class):
            choice.activated.connect(self._focus_canvas)
        self._show_brush()
        self._reveal_classes(any(record.areas for record in self._session.records.values()))
        self.set_tool(Select(editor, options))

    def set_tool(self, tool: Tool) -> None:
        """One that cannot mark the active class brings its own."""
        self.canvas.set_tool(tool)
        if tool.only_for:
            self._editor.activate(CRACK.name if tool.only_for == Geometry.LINE else self._editor.last_area_class)
        self._brush_options.setVisible(isinstance(tool, Brush))
        self.tool_changed.emit()

    def choose_class(self, name: str) -> None:
        """With a tool that can mark it."""
        editor, tool = self._editor, self.canvas.tool
        editor.activate(name)
        if editor.is_on_areas and not tool.marks_areas:
            self.set_tool(Outline(editor, self._options))
        elif not editor.is_on_areas and tool.only_for == Geometry.AREA:
            self.set_tool(Select(editor, self._options))
        elif isinstance(tool, Outline):  # the next click starts an area
            self.canvas.cancel()

    def zoom_to_probe(self) -> None:
        self.set_tool(Select(self._editor, self._options))
        self.inspector.make_room_for_plots()
        held = self._session.current
        if held and (place := self._probe.place):
            width_px = held.review.state.measured[self._probe.item].max_width_px or 0
            self.canvas.bare_the_cracks()
            self.canvas.centre_on(QPointF(*place))
            self.canvas.zoom_by(
                min(self.canvas.width(), self.canvas.height()) / (160 + 12 * width_px) / self.canvas.zoom
            )

    def _choose_by_key(self, key: str) -> None:
        for choice in choices(self._editor):
            if choice.key == key:
                self.choose_class(choice.defect_class.name)

    def _activate_selected_class(self) -> None:
        """So that the eraser works on what has just been picked."""
        names = {each.class_name for each in self._editor.selected_findings}
        if len(names) == 1 and isinstance(self.canvas.tool, Select):
            self._editor.activate(names.pop())

    def _show_class(self, photo_id: int = 0) -> None:
        record, is_on_areas = self._session.records.get(photo_id), self._editor.is_on_areas
        self._reveal_classes(is_on_areas or bool(record and record.areas))
        self._dark_only.setVisible(not is_on_areas)
        self._options.set(is_on_areas=is_on_areas)

    def _reveal_classes(self, has_areas: bool) -> None:
        """The bar takes no room until areas are used. It then stays, or the photo would jump."""
        if has_areas:
            self._classes.show()
            self.class_button.hide()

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
        self._options.set_brush(size)

    def _show_brush(self) -> None:
        self.brush_size.setValue(self._options.active_brush_px)

    def _show_zoom(self) -> None:
        self._zoom.show_text(f" {self.canvas.zoom * self.devicePixelRatioF():.0%}" if self._session.current else "")

    def _show_photo(self) -> None:
        record, busy = self._session.record, self._analyser.busy_with == self._session.current_id
        self._title.show_text(f" {record.name}  ·  {'Analysing…' if busy else record.status}" if record else "")
        flaws = " and ".join(record.flaws) if record else ""
        self.warning.setText(f"This photo looks {flaws}, so cracks may be missed. If so, mark it as not assessable.")
        self.warning.setVisible(bool(flaws))
