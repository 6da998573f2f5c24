"""The class of the selected areas, and the answer to those that are suggested."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cracklab.review import area_edits
from cracklab_app.state.editor import Editor
from cracklab_app.widgets import theme
from cracklab_app.widgets.actions import Actions
from cracklab_app.widgets.basics import action_button, combo, dress, holder, row


class AreaDetails(QWidget):
    def __init__(self, editor: Editor, actions: Actions) -> None:
        super().__init__()
        self._editor = editor
        self.defect_class = combo({})
        self.defect_class.setPlaceholderText("Several classes")
        self.defect_class.setToolTip("Moves the selected areas to another class")
        self.accept = action_button("Accept", actions["confirm"], "small")
        self.dismiss = action_button("Dismiss", actions["delete"], "small")
        self._answers = holder(row(self.dismiss, self.accept))
        dress(self, row(self.defect_class, self._answers))
        self.defect_class.activated.connect(self._move_to_class)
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
        self.setVisible(bool(areas))
        if review and areas:
            self._answers.setVisible(set(self._editor.selection) <= set(area_edits.suggestions(review)))
            names = {area.class_name for area in areas}
            self.defect_class.setCurrentIndex(self.defect_class.findData(min(names)) if len(names) == 1 else -1)

    def _move_to_class(self) -> None:
        editor, items = self._editor, [area.id for area in self._editor.selected_areas]
        chosen = editor.session.classes[self.defect_class.currentData()]
        moved = editor.apply(
            "change of class", partial(area_edits.move_to_class, items=items, defect_class=chosen), items
        )
        editor.select([*editor.selection, *(moved or ())])
