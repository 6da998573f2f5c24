"""The class, severity and action of the selected areas, and the answer to those that are suggested."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QWidget

from cracklab.review import area_edits, edits
from cracklab.review.judgement import Severity
from cracklab_app.panels.text_field import TextField
from cracklab_app.state.editor import Editor
from cracklab_app.widgets import theme
from cracklab_app.widgets.actions import Actions
from cracklab_app.widgets.basics import action_button, column, combo, dress, holder, row


class AreaDetails(QWidget):
    def __init__(self, editor: Editor, actions: Actions) -> None:
        super().__init__()
        self._editor = editor
        self.defect_class = combo({})
        self.defect_class.setPlaceholderText("Several classes")
        self.defect_class.setToolTip("Moves the selected areas to another class")
        self.severity = combo({"No severity": "", **{each.capitalize(): str(each) for each in Severity}})
        self.severity.setPlaceholderText("Several severities")
        self.action = TextField(editor, "action", lambda review, items, text: edits.judge(review, items, action=text))
        self.accept = action_button("Accept", actions["confirm"], "small")
        self.dismiss = action_button("Dismiss", actions["delete"], "small")
        self._answers = holder(row(self.dismiss, self.accept))
        dress(self, column(self._answers, row(self.defect_class, self.severity), self.action))
        self.defect_class.activated.connect(self._move_to_class)
        self.severity.activated.connect(self._set_severity)
        session = editor.session
        session.classes_changed.connect(self._list_classes)
        for signal in (session.photo_changed, session.review_changed, editor.selection_changed):
            signal.connect(self._refresh)
        self._list_classes()

    def _list_classes(self) -> None:
        self.defect_class.clear()
        for each in self._editor.session.classes:
            self.defect_class.addItem(theme.icon("dot", each.colour), each.title, each.name)
        self._refresh()

    def _refresh(self) -> None:
        review, areas = self._editor.review, self._editor.selected_areas
        self.action.show_texts({area.id: area.action for area in areas})
        self.setVisible(bool(areas))
        if review and areas:
            self._answers.setVisible(set(self._editor.selection) <= set(area_edits.suggestions(review)))
            _show(self.defect_class, {area.class_name for area in areas})
            _show(self.severity, {str(area.severity or "") for area in areas})

    def _items(self) -> list[str]:
        return [area.id for area in self._editor.selected_areas]

    def _set_severity(self) -> None:
        items, chosen = self._items(), self.severity.currentData()
        gesture = partial(edits.judge, items=items, severity=Severity(chosen) if chosen else None)
        self._editor.apply("severity", gesture, items)

    def _move_to_class(self) -> None:
        editor, items = self._editor, self._items()
        chosen = editor.session.classes[self.defect_class.currentData()]
        moved = editor.apply(
            "change of class", partial(area_edits.move_to_class, items=items, defect_class=chosen), items
        )
        editor.select([*editor.selection, *(moved or ())])


def _show(choice: QComboBox, values: set[str]) -> None:
    choice.setCurrentIndex(choice.findData(min(values)) if len(values) == 1 else -1)
