"""A line of text that belongs to the selected findings, such as their note."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QLineEdit

from cracklab.review.review import Review
from cracklab.wording import counted
from cracklab_app.state.editor import Editor


class TextField(QLineEdit):
    """What is typed goes to the findings that it was begun for, even if the selection has moved on."""

    def __init__(self, editor: Editor, name: str, write: Callable[[Review, list[str], str], None]) -> None:
        super().__init__(maxLength=2000)
        self._editor, self._name, self._write = editor, name, write
        self._items: list[str] = []
        self.editingFinished.connect(self.save)
        editor.session.finishing.connect(self.save)

    def show_texts(self, texts: Mapping[str, str]) -> None:
        """By id. Where they differ the field is empty, and what is typed replaces them all."""
        if list(texts) != self._items:
            self.save()
        distinct = set(texts.values())
        if not self.isModified():
            self._items = list(texts)
            self.setText(min(distinct) if len(distinct) == 1 else "")
            self.setCursorPosition(len(self.text()) if self.hasFocus() else 0)
        self.setEnabled(bool(texts))
        whose = min(texts) if len(texts) == 1 else counted(len(texts), "area") + " (they differ)" * (len(distinct) > 1)
        self.setPlaceholderText(
            f"{self._name.capitalize()} on {whose}" if texts else f"Select a finding to write a {self._name}"
        )

    def save(self) -> None:
        review, text = self._editor.review, self.text().strip()
        if self.isModified() and review:
            self.setModified(False)
            if items := [item for item in self._items if item in review.findings]:
                self._editor.apply(self._name, lambda review: self._write(review, items, text), items)
