"""The canvas: shows the session's photo through the view options, and hands the mouse to the current tool."""

import cv2
import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QWheelEvent

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import Box
from cracklab.labels.classes import CRACK
from cracklab.labels.prediction import probability_level
from cracklab.labels.regions import Region
from cracklab.labels.sparse import SparseMask
from cracklab.review.layers import Shown
from cracklab.review.review import Review
from cracklab_app.canvas.annotations import Annotations
from cracklab_app.canvas.areas import AreaLayers
from cracklab_app.canvas.layers import MaskLayer, PhotoLayer, colour_table, faded
from cracklab_app.canvas.navigation import Minimap, paint_scale_bar
from cracklab_app.canvas.proposal_marks import paint_proposal
from cracklab_app.canvas.view import PhotoView, notches
from cracklab_app.canvas.width_marks import paint_width_marks
from cracklab_app.state.editor import Editor
from cracklab_app.state.proposals import Proposals
from cracklab_app.state.view_options import ViewOptions
from cracklab_app.state.width_probe import WidthProbe
from cracklab_app.tools.base import Pointer, Tool, outline
from cracklab_app.widgets import theme
from cracklab_app.widgets.basics import sentence

VIEW_REST_MS = 200


_SHOWN = colour_table(
    {Shown.REMOVED: faded(theme.REMOVED, 0.4), Shown.MODEL: theme.MODEL, Shown.ENGINEER: theme.ENGINEER}
)
_ENGINEER_ONLY = colour_table({Shown.REMOVED: theme.REMOVED, Shown.ENGINEER: theme.ENGINEER})
_SELECTED = colour_table({1: theme.SELECTED})
_VIRIDIS = cv2.applyColorMap(np.arange(256, dtype=np.uint8)[:, None], cv2.COLORMAP_VIRIDIS)[:, 0, ::-1].tolist()
_HEAT = colour_table({value: faded(QColor(*_VIRIDIS[value]), min(1, 0.4 + value / 100)) for value in range(1, 256)})


class Canvas(PhotoView):
    hovered = Signal(QPointF)  # in pixels of the photo

    def __init__(self, editor: Editor, probe: WidthProbe, proposals: Proposals, options: ViewOptions) -> None:
        super().__init__()
        self._editor, self._session, self._options = editor, editor.session, options
        self._probe, self._proposals = probe, proposals
        self._photo, self._probability, self._mask, self._selected = PhotoLayer(), MaskLayer(), MaskLayer(), MaskLayer()
        self._areas, self._annotations = AreaLayers(), Annotations()
        self.add_layers(self._photo, self._areas, self._probability, self._mask, self._selected, self._annotations)
        self.minimap = Minimap(self)
        self.tool = Tool(editor, options)
        self._preview: tuple[Photo, SparseMask] | None = None
        self._by_class: SparseMask | None = None  # made when it is first shown
        self.widest: QPointF | None = None
        self.pointed: QPointF | None = None
        self._widest_px = 0.0
        self._is_bare = False  # of masks
        self._space_held = False
        self._mouse: QPointF | None = None  # while it is over the canvas
        self._panning_from: QPointF | None = None
        self._notches = 0.0
        self._resting = QTimer(self, singleShot=True, interval=VIEW_REST_MS)
        self._resting.timeout.connect(self._tell_rest)
        self._session.photo_changed.connect(self._show_photo)
        self._session.classes_changed.connect(self._show_review)
        self._session.review_changed.connect(self._show_review)
        self._session.measured.connect(self._show_review)
        editor.selection_changed.connect(self._cover_the_cracks)
        for signal in (probe.changed, probe.edges_moved, proposals.changed):
            signal.connect(self.viewport().update)
        editor.painted.connect(self._show_pixels)
        options.changed.connect(self._show_options)
        self.moved.connect(self._tell_view)
        self.moved.connect(self._repeat_move)
        self.moved.connect(self._photo.hurry)
        self.recolour()

    def set_tool(self, tool: Tool) -> None:
        self._editor.end()
        self.tool.reset()
        self.tool = tool
        self._tell_view()
        if self._is_bare:
            self._cover_the_cracks()
        self._repeat_move()
        self._show_tool()

    def cancel(self) -> bool:
        """Whether there was a gesture to cancel."""
        was_busy = self.tool.is_busy
        self._editor.cancel_stroke()
        self.tool.reset()
        self._show_tool()
        return was_busy

    def set_space_held(self, held: bool) -> None:
        self._space_held = held
        self._show_tool()

    def _show_photo(self) -> None:
        held = self._session.current
        self.tool.reset()
        self._preview = None if held else self._session.preview()
        self.bounds = held.review.bounds if held else self._preview[1].bounds if self._preview else Box(0, 0, 1, 1)
        self.minimap.set_photo(held.photo if held else None)
        self.fit()
        self._photo.come_to_rest()
        self._show_review()

    def bare_the_cracks(self) -> None:
        """Until the selection or the tool changes: a mask hides the very edges that a width is judged by."""
        self._is_bare = True
        self._show_options()

    def _cover_the_cracks(self) -> None:
        self._is_bare = False
        self._show_selection()

    def point_at(self, place: QPointF | None) -> None:
        self.pointed = place
        self.viewport().update()

    def _show_review(self) -> None:
        self._by_class = None
        self._show_selection()

    def _show_selection(self) -> None:
        review, selection = self._editor.review, self._editor.selection
        self._annotations.set_review(review, selection, self._session.classes)
        selected, self.widest = None, None
        if review and (findings := self._editor.selected_findings):
            selected = Region.union(map(review.pixels, findings)).as_mask(review.bounds.width, review.bounds.height)
            if len(selection) == 1 and (crack := review.state.measured.get(selection[0])) and crack.widest_point:
                self.widest, self._widest_px = QPointF(*crack.widest_point), crack.max_width_px or 0
        self._selected.set_mask(selected, _SELECTED, outline=True)
        self._show_options()

    def _show_pixels(self) -> None:
        options, held, review = self._options, self._session.current, self._editor.review
        photo, shown = (held.photo, held.review.layers().shown) if held else self._preview or (None, None)
        if review and (stroke := self._editor.stroke) and stroke.defect_class == CRACK:
            shown = stroke.shown_over(review)
        self._areas.show_review(review, self._session.classes, self._editor.stroke, filled=not options.outline)
        self._photo.set_photo(photo, options.contrast)
        # While the slider moves, and until the new mask is ready, a colour table stands in for it.
        trial = options.trial_threshold or self._editor.coming_threshold
        table = colour_table(dict.fromkeys(range(probability_level(trial), 256), theme.MODEL)) if trial else _HEAT
        probability = review.prediction.probability if review and (trial or options.heat) else None
        self._probability.set_mask(probability, table)
        colours = _ENGINEER_ONLY if probability else _SHOWN
        if review and options.classes and not (probability or self._editor.stroke):
            shown, colours = self._classes(review)
        self._mask.set_mask(shown, colours, outline=options.outline)

    def _classes(self, review: Review) -> tuple[SparseMask, Array]:
        """1 for a crack without a class, and upwards from there, so that an overview shows the widest."""
        table = self._session.details.table
        if self._by_class is None:
            self._by_class = SparseMask(review.bounds.width, review.bounds.height)
            for item, crack in review.cracks.items():
                index = review.state.measured[item].width_class(table)
                review.pixels(crack).fill(self._by_class, 1 if index is None else index + 2)
        indices = None, *range(len(table.labels))
        return self._by_class, colour_table({value: QColor(table.colour(i)) for value, i in enumerate(indices, 1)})

    def _show_options(self) -> None:
        self._show_pixels()
        self._annotations.hides_boxes = self._options.hides_boxes
        for layer in (self._areas, self._probability, self._mask):
            layer.setOpacity(self._options.opacity)
        for item in (self._areas, self._probability, self._mask, self._selected):
            item.setVisible(self._options.shows_overlay and not self._is_bare)
        self._annotations.setVisible(self._options.shows_overlay)
        self.viewport().update()

    def _show_tool(self) -> None:
        hand = Qt.CursorShape.ClosedHandCursor if self._panning_from else Qt.CursorShape.OpenHandCursor
        panning = self._space_held or self._panning_from
        self.viewport().setCursor(hand if panning else self.tool.cursor if self._session.current else Tool.cursor)
        self.viewport().update()

    def drawForeground(self, painter: QPainter, exposed: QRectF) -> None:
        record = self._session.record
        if held := self._session.current:
            scale, middle = held.review.state.scale, self.visible().center()
            mm_per_px = scale.mm_per_px_at((middle.x(), middle.y())) if scale else None
            paint_scale_bar(painter, self.rect(), self.zoom, mm_per_px, self._session.details.unit)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            around = 13 + self._widest_px * self.zoom  # clear of the crack, which the engineer has to see
            for place, colour, radius in ((self.widest, theme.POSSIBLE, around), (self.pointed, theme.ENGINEER, 8)):
                if place is not None and self._options.shows_overlay:
                    ring = QPainterPath()
                    ring.addEllipse(self.to_screen().map(place), radius, radius)
                    outline(painter, ring, colour)
            for proposal in self._proposals.open if self._options.shows_overlay else ():
                paint_proposal(painter, self.to_screen(), proposal, is_shown=proposal is self._proposals.shown)
            if self._options.shows_overlay and (crack := held.review.cracks.get(self._probe.item)):
                paint_width_marks(painter, self.to_screen(), held.review.state.marks_on(crack), self._probe.section)
            painter.setTransform(self.to_screen(), combine=True)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            self.tool.paint(painter)
        elif record and not self._preview:
            problem = f"{record.name} cannot be shown.\n{sentence(record.error)}"
            painter.setPen(QColor(theme.current.muted))
            text = problem if record.error and not self._session.is_loading else f"Opening {record.name}…"
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus()
        if not self._is_for_tool(event) or self._space_held:
            self._panning_from = event.position()
        elif self._session.current:
            self.tool.press(self._pointer(event))
        self._show_tool()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._session.current and not self._space_held:
            self.tool.double_click(self._pointer(event))
            self._show_tool()
        else:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._mouse = event.position()
        if self._panning_from is not None:
            self.pan_by(event.position() - self._panning_from)
            self._panning_from = event.position()
        elif self._session.current:
            self.hovered.emit(self.to_photo(event.position()))
            before = self.tool.painted_area()
            self.tool.move(self._pointer(event))
            for area in filter(None, (before, self.tool.painted_area())):
                self.viewport().update(
                    self.to_screen().mapRect(area).intersected(self.rect()).toRect().adjusted(-4, -4, 4, 4)
                )
            self.viewport().setCursor(Qt.CursorShape.OpenHandCursor if self._space_held else self.tool.cursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._panning_from = None
        if self._is_for_tool(event) and self._session.current:
            self.tool.release(self._pointer(event))
        self._show_tool()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            super().wheelEvent(event)
            return
        self._notches += notches(event)  # a trackpad sends many small parts of one
        if steps := int(round(self._notches, 6)):
            self._notches -= steps
            self._options.resize_brush(steps)

    def leaveEvent(self, event: QEvent) -> None:
        self._mouse = None
        self.tool.leave()
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.tool.finish()
            self._show_tool()
        else:
            super().keyPressEvent(event)

    def _tell_view(self) -> None:
        area = self.visible()
        self.tool.view = (
            Box.spanning(area.left(), area.top(), area.right(), area.bottom()).grown(1).clipped(self.bounds)
        )
        self._resting.start()

    def _tell_rest(self) -> None:
        if self._session.current:
            self.tool.view_at_rest()

    def _is_for_tool(self, event: QMouseEvent) -> bool:
        is_right = event.button() == Qt.MouseButton.RightButton
        return event.button() == Qt.MouseButton.LeftButton or (is_right and self.tool.takes_right_button)

    def _repeat_move(self) -> None:
        """The photo or the tool has changed under a mouse that is at rest."""
        if self._mouse is not None and self._session.current and not self._editor.stroke:
            point = self.to_photo(self._mouse)
            self.tool.move(Pointer((point.x(), point.y()), self.zoom, adding=False))

    def _pointer(self, event: QMouseEvent) -> Pointer:
        point = self.to_photo(event.position())
        adding = event.modifiers() & (Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier)
        return Pointer((point.x(), point.y()), self.zoom, bool(adding) or event.button() == Qt.MouseButton.RightButton)
