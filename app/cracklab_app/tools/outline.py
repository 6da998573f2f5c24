"""Outline: an area from a click or a scribble inside it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from cracklab.labels.boxes import Box
from cracklab.labels.classes import Geometry
from cracklab.labels.shapes import Position, Scribble
from cracklab.labels.sparse import SparseMask
from cracklab.review.outlining import Outlined, paint_outline
from cracklab_app.canvas.annotations import label_picture
from cracklab_app.state.editor import Editor
from cracklab_app.state.outliners import ComingOutliner, Outliners
from cracklab_app.state.view_options import ViewOptions
from cracklab_app.tools.base import EVERYWHERE, Pointer, Tool, outline, path_through
from cracklab_app.widgets import theme

MOST_POINTS = 60  # of one scribble
NEAR_OUTLINE, NEAR_IN_VIEW = 0.5, 0.1  # how far off a stroke still adds, as shares of those spans
TAG_SCREEN_PX = 110
ADDING, REMOVING = theme.SELECTED, QColor("#ff5040")


@dataclass(frozen=True)
class _Draft:
    """An outline that further strokes refine."""

    outliner: ComingOutliner
    strokes: tuple[Scribble, ...]
    painted: Outlined | None = None
    items: tuple[str, ...] = ()  # the areas that it has made or grown; the one of the latest stroke is last

    @property
    def inside(self) -> list[Position]:
        return [point for stroke in self.strokes if not stroke.removes for point in stroke.points]


class Outline(Tool):
    area_hint = "Click or scribble inside {}. Another stroke adds, the right button removes, and Enter starts the next."
    cursor = Qt.CursorShape.CrossCursor
    only_for, marks_areas, takes_right_button = Geometry.AREA, True, True

    def __init__(self, editor: Editor, options: ViewOptions) -> None:
        super().__init__(editor, options)
        self._outliners = Outliners(editor.session)
        self._drafts: list[_Draft] = []  # one for each stroke, so that refining goes on after an undo
        self._coming: _Draft | None = None
        self._removes = False
        self._hover: Pointer | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self.points or self._draft())

    def painted_area(self) -> QRectF | None:
        if self.points or not self._hover:
            return EVERYWHERE if self.points else None
        return QRectF(*self._hover.position, *[TAG_SCREEN_PX / self._hover.zoom] * 2) if self._drafts else None

    def view_at_rest(self) -> None:
        if (held := self.editor.session.current) and not self.view.is_empty:
            self._outliners.for_view(held.photo, self.view)

    def press(self, pointer: Pointer) -> None:
        self.points, self._removes = [pointer.position], pointer.adding

    def double_click(self, pointer: Pointer) -> None:
        """Its first click has done the work already."""

    def move(self, pointer: Pointer) -> None:
        self._hover = pointer
        if self.points and pointer.has_left(self.points[-1]):
            self.points.append(pointer.position)

    def release(self, pointer: Pointer) -> None:
        self.move(pointer)
        view = self.view
        points = [(x, y) for x, y in self.points if view.x0 <= x < view.x1 and view.y0 <= y < view.y1]
        self.points = []
        if points:
            self._add(Scribble(tuple(points[:: math.ceil(len(points) / MOST_POINTS)]), self._removes))

    def leave(self) -> None:
        self._hover = None

    def finish(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.points, self._drafts = [], []

    def paint(self, painter: QPainter) -> None:
        draft, zoom = (self.editor.is_busy and self._coming) or self._draft(), painter.worldTransform().m11()
        for stroke in filter(lambda each: each.points, (*(draft.strokes if draft else ()), self._stroke())):
            outline(painter, _path(stroke, 4 / zoom), REMOVING if stroke.removes else ADDING)
        if draft and draft.items and self._hover and self._is_near(draft, [self._hover.position]):
            corner = painter.transform().map(QPointF(*self._hover.position)) + QPointF(12, 12)
            painter.resetTransform()
            ratio = painter.device().devicePixelRatioF()
            painter.drawPixmap(corner, label_picture(f"± {draft.items[-1]}", self.editor.active_class.colour, ratio))

    def _stroke(self) -> Scribble:
        return Scribble(tuple(self.points), self._removes)

    def _draft(self) -> _Draft | None:
        review = self.editor.review
        return next((d for d in self._drafts[::-1] if review and d.painted and d.painted.can_be_replaced(review)), None)

    def _box(self, draft: _Draft) -> Box:
        boxes = (self.editor.review.box_of(item) for item in draft.items if self.editor.review)
        return Box.around([*filter(None, boxes), Box.around_pixels(np.array(draft.inside))])

    def _is_near(self, draft: _Draft, points: Sequence[Position]) -> bool:
        box = self._box(draft)
        near = box.grown(round(max(NEAR_OUTLINE * box.span, NEAR_IN_VIEW * self.view.span)))
        return any(near.contains(*point) for point in points)

    def _add(self, stroke: Scribble) -> None:
        editor = self.editor
        editor.end()
        if not (held := editor.session.current):
            return
        draft = self._draft()
        if draft and (stroke.removes or self._is_near(draft, stroke.points)):
            if not draft.outliner.covers(self.view):
                window = Box.around([draft.outliner.window, self.view])
                draft = replace(draft, outliner=self._outliners.for_view(held.photo, window))
            draft = replace(draft, strokes=(*draft.strokes, stroke))
        elif stroke.removes:
            editor.session.notice.emit("No outline is open. To take something from an earlier area, use the eraser.")
            return
        else:
            draft = _Draft(self._outliners.for_view(held.photo, self.view), (stroke,))
        self._coming = draft
        editor.wait_for(partial(_find, draft), partial(self._paint_found, draft, self._drafts))

    def _paint_found(self, draft: _Draft, drafts: list[_Draft], where: SparseMask) -> None:
        editor, defect_class, inside = self.editor, self.editor.active_class, draft.inside
        self._coming = None
        if not where.tiles:
            editor.session.notice.emit("No outline was found there. Scribble across the defect, or use the polygon.")
            editor.painted.emit()
            return
        gesture = partial(paint_outline, where=where, inside=inside, defect_class=defect_class, earlier=draft.painted)
        if (painted := editor.apply("outline", gesture)) and (review := editor.review):
            found = [review.finding_at(int(x), int(y), defect_class.name) for x, y in reversed(inside)]
            items = tuple(dict.fromkeys(filter(None, found)))[::-1]
            drafts.append(replace(draft, painted=painted, items=items))
            editor.select(items[-1:])


def _find(draft: _Draft) -> SparseMask:
    return draft.outliner.get().outline(draft.strokes)


def _path(stroke: Scribble, radius: float) -> QPainterPath:
    """A click shows as a plus or a minus."""
    if len(stroke.points) > 1:
        return path_through([*stroke.points])
    x, y = stroke.points[0]
    path = path_through([(x - radius, y), (x + radius, y)])
    if not stroke.removes:
        path.addPath(path_through([(x, y - radius), (x, y + radius)]))
    return path
