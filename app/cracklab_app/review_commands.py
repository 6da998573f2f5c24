"""What the Review tab's commands do, and when each of them can be used."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from cracklab.labels import edits
from cracklab.labels.marks import Verdict
from cracklab.labels.prediction import IMPORTED
from cracklab.labels.regions import Region
from cracklab.labels.shapes import Position
from cracklab.project.reviewing import FILE_CHANGED
from cracklab.tracing.edits import bridges
from cracklab_app.actions import Actions, Handlers
from cracklab_app.analyser import Analyser
from cracklab_app.editor import Editor
from cracklab_app.panels.review_page import ReviewPage
from cracklab_app.panels.status_line import StatusLine
from cracklab_app.tools.boxes import BoxTool
from cracklab_app.tools.brush import Brush, Eraser
from cracklab_app.tools.polygon import LeaveOut
from cracklab_app.tools.ruler import Reference, Ruler
from cracklab_app.tools.select import Select
from cracklab_app.tools.split import Split
from cracklab_app.tools.trace import Trace
from cracklab_app.view_options import ViewOptions
from cracklab_app.widgets import ask

TOOLS = {
    "select": Select,
    "trace": Trace,
    "brush": Brush,
    "eraser": Eraser,
    "box": BoxTool,
    "split": Split,
    "polygon": LeaveOut,
    "ruler": Ruler,
}
SWITCHES = ("hidden", "outline", "heat", "classes", "contrast", "dark_only")


class ReviewCommands(QObject):
    reference_picked = Signal(object)  # the points that a scale is to be set from

    def __init__(
        self,
        page: ReviewPage,
        status: StatusLine,
        editor: Editor,
        analyser: Analyser,
        options: ViewOptions,
        actions: Actions,
    ) -> None:
        super().__init__(page)
        self._page, self._status, self._editor, self._session = page, status, editor, editor.session
        self._options, self._actions, self._active = options, actions, False
        session, canvas, inspector = editor.session, page.canvas, page.inspector
        self._handlers: Handlers = {
            **{name: partial(self._choose_tool, name) for name in TOOLS},
            **{name: partial(self._switch, name) for name in SWITCHES},
            "undo": editor.undo,
            "redo": editor.redo,
            "cancel": self._cancel,
            "select_all": lambda: editor.select(row.item for row in inspector.table.rows.rows),
            "confirm": self._confirm,
            "delete": self._delete,
            "join": self._join,
            "note": inspector.note.setFocus,
            "gauge": inspector.sizes.gauge.setFocus,
            "scale_length": partial(self._pick_reference, 2),
            "scale_rectangle": partial(self._pick_reference, 4),
            "reset_box": lambda: editor.apply(
                "box change", lambda review: edits.release_boxes(review, editor.selection)
            ),
            "smaller": partial(options.resize_brush, -1),
            "larger": partial(options.resize_brush, 1),
            "previous": partial(self._go, -1),
            "next": partial(self._go, 1),
            "next_crack": partial(inspector.table.step, 1),
            "previous_crack": partial(inspector.table.step, -1),
            "search": page.photos.search.setFocus,
            "approve": self._approve,
            "unusable": partial(self._conclude, Verdict.NOT_ASSESSABLE),
            "reopen": lambda: editor.apply("reopening", lambda review: review.mark(verdict=Verdict.OPEN)),
            "more_sensitive": partial(inspector.nudge_sensitivity, 1),
            "less_sensitive": partial(inspector.nudge_sensitivity, -1),
            "again": partial(self._analyse_again, analyser),
            "all_again": lambda: analyser.analyse_again(list(session.records)),
            "fit": canvas.fit,
            "actual": canvas.zoom_to_actual_pixels,
            "zoom_in": partial(canvas.zoom_by, 1.5),
            "zoom_out": partial(canvas.zoom_by, 1 / 1.5),
        }
        for name in SWITCHES:
            actions[name].setChecked(getattr(options, name))
        for signal in (
            session.photo_changed,
            session.review_changed,
            session.order_changed,
            editor.selection_changed,
            editor.waiting,
        ):
            signal.connect(self._enable)
        self._choose_tool("select")

    def set_active(self, active: bool) -> None:
        """Keys must not edit a photo that is out of sight."""
        if active != self._active:
            self._active = active
            (self._actions.bind if active else self._actions.unbind)(self._handlers)
            self._status.set_hint(self._page.canvas.tool.hint if active else "")
            self._enable()

    def _enable(self) -> None:
        if not self._active:
            return
        review, history, selection = self._editor.review, self._editor.history, self._editor.selection
        cracks = [review.cracks[item] for item in selection if review and item in review.cracks]
        is_open = review and review.marks.verdict == Verdict.OPEN
        conditions = {
            "undo": review and (history.done or self._editor.is_waiting),
            "redo": review and history.undone,
            "confirm": review and any(item not in review.areas for item in selection),
            "delete": selection,
            "join": len(self._selected_regions()) > 1,
            "note": len(cracks) == len(selection) == 1,
            "gauge": len(cracks) == len(selection) == 1,
            "scale_length": review,
            "scale_rectangle": review,
            "reset_box": any(crack.tag.box and crack.region for crack in cracks),
            "previous": self._session.neighbour(-1),
            "next": self._session.neighbour(1),
            "approve": review and review.prediction.source,  # or a photo nobody has looked at would pass as sound
            "unusable": is_open,
            "reopen": review and not is_open,
            "more_sensitive": self._page.inspector.sensitivity.isEnabled(),
            "less_sensitive": self._page.inspector.sensitivity.isEnabled(),
            "again": not review or (is_open and review.prediction.source != IMPORTED),
        }
        for name, condition in conditions.items():
            self._actions[name].setEnabled(bool(condition))
        for name, steps in (("Undo", history.done), ("Redo", history.undone)):
            self._actions[name.lower()].setText(f"{name} {steps[-1].name}" if steps else name)

    def _choose_tool(self, name: str) -> None:
        tool = TOOLS[name](self._editor, self._options)
        self._actions[name].setChecked(True)
        self._page.canvas.set_tool(tool)
        self._page.show_brush_options(isinstance(tool, Brush))
        self._status.set_hint(tool.hint)

    def _pick_reference(self, count: int) -> None:
        def picked(points: list[Position]) -> None:
            self._choose_tool("ruler")
            self.reference_picked.emit(points)

        self._choose_tool("ruler")
        self._page.canvas.set_tool(tool := Reference(self._editor, self._options, count, picked))
        self._status.set_hint(tool.hint)

    def _switch(self, name: str) -> None:
        self._options.set(**{name: self._actions[name].isChecked()})

    def _cancel(self) -> None:
        if not self._page.canvas.hasFocus():
            self._page.canvas.setFocus()
        elif not self._page.canvas.cancel():
            self._editor.select([])

    def _go(self, step: int) -> None:
        if photo_id := self._session.neighbour(step):
            self._session.show(photo_id)

    def _confirm(self) -> None:
        selection = self._editor.selection
        self._editor.select(self._editor.apply("confirming", lambda review: edits.confirm(review, selection)) or [])

    def _delete(self) -> None:
        selection = self._editor.selection
        self._editor.apply("deleting", lambda review: edits.delete(review, selection))
        self._editor.select([])  # the ids of left-out areas move up

    def _selected_regions(self) -> list[Region]:
        cracks = self._editor.review.cracks if self._editor.review else {}
        return [region for item in self._editor.selection if item in cracks and (region := cracks[item].region)]

    def _join(self) -> None:
        if held := self._session.current:
            self._editor.apply_soon("joining", partial(bridges, held.photo, self._selected_regions()))

    def _approve(self) -> None:
        record, approve = self._session.record, partial(self._conclude, Verdict.APPROVED)
        if record and record.flaws and not record.cracks and record.verdict != Verdict.APPROVED:
            text = f"This photo looks {' and '.join(record.flaws)}, so it may hide cracks. Does it show sound concrete?"
            answers = {"Not assessable": partial(self._conclude, Verdict.NOT_ASSESSABLE), "Approve: no cracks": approve}
            ask(self._page, "Approve with no cracks?", text, answers)
        else:
            approve()

    def _conclude(self, verdict: Verdict) -> None:
        self._editor.apply(f"'{verdict}'", lambda review: review.mark(verdict=verdict))
        if self._session.neighbour(1):
            self._go(1)
        else:
            self._status.notify("That was the last photo in the list.")

    def _analyse_again(self, analyser: Analyser) -> None:
        session = self._session
        if not session.current and (record := session.record) and record.error == FILE_CHANGED:
            text = "The file has changed since you reviewed it. Keep your corrections, and review the new picture?"
            ask(self._page, "Use the changed file?", text, {"Use the changed file": session.accept_changed_file})
        else:
            session.reload()
            analyser.analyse_again([session.current_id])
