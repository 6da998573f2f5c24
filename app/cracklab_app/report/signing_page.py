"""What is still open before the report can be signed, each with the way to where it is settled."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cracklab.defects.inventory import PREFIX
from cracklab.defects.open_points import Matter, OpenPoint
from cracklab.imaging.discovery import natural_key
from cracklab.review.figures import MeasuredCrack, widest_first
from cracklab.wording import counted
from cracklab_app.report.page import Page
from cracklab_app.report.table import Row, Table
from cracklab_app.state.editor import Editor
from cracklab_app.state.reporting import Reporting
from cracklab_app.surfaces.texts import size_text
from cracklab_app.widgets.basics import button, column, dress, holder, label, row

# What to do about it, the button that leads there, and the columns.
WAYS: dict[Matter, tuple[str, str, dict[str, float]]] = {
    Matter.PHOTOS: ("Approve each, or mark it as not assessable.", "Review it", {"Photo": 1}),
    Matter.WIDTHS: ("Accept, reject or gauge each.", "Check it", {"Width": 3, "Defect": 2, "Photo": 4}),
    Matter.SCALES: ("Their sizes are in pixels.", "Set its scale", {"Photo": 1}),
    Matter.CHANGES: ("Accept or correct each.", "Decide on it", {"Defect": 1, "Proposed": 2}),
}
READY = "Every photo is approved, every widest point is checked, and nothing else is open."
DRAFT = "Until these are settled, every page of the report is marked as a draft."


class Group(QWidget):
    """The open points of one matter."""

    def __init__(self, editor: Editor, matter: Matter) -> None:
        super().__init__()
        meaning, verb, columns = WAYS[matter]
        self.table, self.title = Table(editor, columns, is_single=matter != Matter.SCALES), label(matter, "heading")
        self.go, self.points = button(verb, self.table.opened.emit), dict[str, OpenPoint]()
        self.buttons = row(self.go)
        self.body = column(self.title, label(meaning, "muted", wrap=True), self.table, self.buttons, margin=12)
        dress(self, self.body, "card")

    @property
    def chosen(self) -> list[OpenPoint]:
        return [self.points[item] for item in self.table.chosen]


class SigningPage(Page):
    TITLE = "Before signing"
    HINT = "Double-click a line to go to where it is settled."

    point_chosen = Signal(object)  # an `OpenPoint`

    def __init__(self, editor: Editor, reporting: Reporting) -> None:
        super().__init__(reporting)
        self.groups = {matter: Group(editor, matter) for matter in Matter}
        self.title, self._meaning = label(role="subtitle"), label(role="muted", wrap=True)
        scales, self.excused = self.groups[Matter.SCALES], Table(editor, {"No scale can be had, as you said": 1})
        self.excuse = button("No scale can be had", self._excuse)
        self.take_back = button("Take that back", self._take_back)
        self._excused = holder(column(self.excused, self.take_back))
        scales.buttons.addWidget(self.excuse)
        scales.body.addWidget(self._excused)
        groups = row(*self.groups.values(), spacing=12)
        for index, share in enumerate((3, 4, 3, 3)):
            groups.setStretch(index, share)
        (layout := column(self.title, self._meaning, groups, margin=12)).setStretch(2, 1)
        self.addWidget(holder(layout))
        self.set_keys(self.groups[Matter.PHOTOS].table)
        for group in self.groups.values():
            group.table.opened.connect(partial(self._go, group))
            group.table.picked.connect(self._enable)
        self.excused.picked.connect(self._enable)

    def refresh(self) -> None:
        reporting, points = self.reporting, self.reporting.points
        self.title.setText(standing(reporting))
        self._meaning.setText(READY if reporting.is_current and not points else DRAFT if points else "")
        excused = [e for e in reporting.photos.values() if reporting.said_of(e.id).get("lacks_scale") and not e.scale]
        self.excused.show_rows([Row(str(e.id), [e.name], [natural_key(e.name)]) for e in excused], "")
        self._excused.setVisible(bool(excused))
        kinds = {each.number: str(each.kind) for each in reporting.inventory.changes} if reporting.inventory else {}
        for matter, group in self.groups.items():
            group.points = {f"{e.name} {e.photo_id}": e for e in points or () if e.matter == matter}
            rows = [Row(item, *self._cells(each, kinds)) for item, each in group.points.items()]
            group.table.show_rows(rows, "" if points is None else "✓  Nothing is open")
            group.title.setText(f"{matter}: {len(rows):,}" if rows else matter)
            if rows and not group.table.chosen:
                group.table.choose([group.table.rows.rows[0].item])
        self.groups[Matter.CHANGES].setVisible(bool(reporting.inventory and reporting.inventory.earlier))
        self._enable()

    def _cells(self, point: OpenPoint, kinds: dict[int, str]) -> tuple[Sequence[str], Sequence[object]]:
        """With what they are sorted by."""
        inventory = self.reporting.inventory
        if not inventory or point.matter in (Matter.PHOTOS, Matter.SCALES):
            return [point.name], [natural_key(point.name)]
        number = number_of(point)
        if point.matter == Matter.CHANGES:
            return [point.name, kinds[number].capitalize()], [number, kinds[number]]
        defect, photo = inventory.by_number[number], self.reporting.surfaces.name_of(point.photo_id or 0)
        order = widest_first(defect.figures) if isinstance(defect.figures, MeasuredCrack) else None
        return [size_text(defect, self.session.details.unit), point.name, photo], [order, number, natural_key(photo)]

    def _enable(self) -> None:
        for group in self.groups.values():
            group.go.setEnabled(bool(group.table.chosen))
        self.excuse.setEnabled(bool(self.groups[Matter.SCALES].table.chosen))
        self.take_back.setEnabled(bool(self.excused.chosen))

    def _go(self, group: Group) -> None:
        if chosen := group.chosen:
            self.point_chosen.emit(chosen[0])

    def _excuse(self) -> None:
        photo_ids = [each.photo_id for each in self.groups[Matter.SCALES].chosen if each.photo_id]
        self.reporting.statements.say_of_scale(photo_ids, is_lacking=True)

    def _take_back(self) -> None:
        self.reporting.statements.say_of_scale(list(map(int, self.excused.chosen)), is_lacking=False)


def number_of(point: OpenPoint) -> int:
    """Of the defect that it names."""
    return int(point.name.removeprefix(PREFIX))


def standing(reporting: Reporting) -> str:
    if reporting.points:
        return f"Draft: {counted(len(reporting.points), 'open point')}"
    return "Checking…" if not reporting.is_current else "Ready to sign" if reporting.photos else "Nothing to report"
