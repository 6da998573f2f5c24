"""Fields for the engineer's words. What is typed goes to what it was begun for, even if the selection has moved on."""

from collections.abc import Callable, Collection, Sequence

from PySide6.QtCore import QObject, QStringListModel, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QCompleter, QLineEdit, QListView, QPlainTextEdit, QStyledItemDelegate

from cracklab_app.state.session import Session
from cracklab_app.widgets import theme

Write = Callable[[str], object]
LONGEST_LINE = 2000
WIDEST_LIST_PX = 500
PAUSE_MS = 1500  # in typing, after which a long text is saved


class Draft(QObject):
    """The text in a field, until it has been written."""

    def __init__(self, field: QObject, session: Session, read: Callable[[], str], put: Callable[[str], None]) -> None:
        super().__init__(field)
        self._session, self._read, self._put = session, read, put
        self._subject: object = None
        self._write: Write | None = None
        self._shown, self._is_touched = "", False
        session.finishing.connect(self.save)

    @property
    def is_open(self) -> bool:
        return self._is_touched or self._read().strip() != self._shown

    def show(self, subject: object, texts: Collection[str], write: Write) -> None:
        """Where the texts differ the field is empty, and what is typed replaces them all."""
        if subject != self._subject:
            self.save()
        if not self.is_open:
            text = min(texts) if len(set(texts)) == 1 else ""
            # While saving fails, the field has newer words than the project.
            if subject != self._subject or (text != self._shown and not self._session.save_error):
                self._put(text)
            self._subject, self._write, self._shown = subject, write, self._read().strip()

    def touch(self) -> None:
        """So that a field that was empty for differing texts can clear them all."""
        self._is_touched = True

    def save(self) -> None:
        if self.is_open and self._write:
            self._shown, self._is_touched = self._read().strip(), False
            self._write(self._shown)


class TextField(QLineEdit):
    entered = Signal()  # with Enter or from the list, so the keys can go back to where they were

    def __init__(self, session: Session, name: str) -> None:
        super().__init__(maxLength=LONGEST_LINE, placeholderText=name)
        self.setAccessibleName(name)
        self._name, self._draft = name, Draft(self, session, self.text, self._put)
        self.textEdited.connect(self._draft.touch)
        self.editingFinished.connect(self._draft.save)
        self.returnPressed.connect(self._enter)

    def show_texts(self, subject: object, texts: Collection[str], write: Write, name: str = "") -> None:
        self._draft.show(subject, texts, write)
        self.setEnabled(bool(texts))
        self.setPlaceholderText((name or self._name) + " (they differ)" * (len(set(texts)) > 1))

    def save(self) -> None:
        self._draft.save()

    def _put(self, text: str) -> None:
        self.setText(text)
        self.setCursorPosition(len(text) if self.hasFocus() else 0)

    def _enter(self) -> None:
        self._draft.save()
        self.entered.emit()


class ChoiceField(TextField):
    """It offers the firm's list, and takes any other words too."""

    def __init__(self, session: Session, name: str, choices: Callable[[], Sequence[str]]) -> None:
        super().__init__(session, name)
        self._choices, self._listed = choices, QStringListModel(list(choices()), self)
        self.offers = QCompleter(self._listed, self, caseSensitivity=Qt.CaseSensitivity.CaseInsensitive)
        self.offers.setFilterMode(Qt.MatchFlag.MatchContains)
        self.offers.setMaxVisibleItems(15)
        self._popup = QListView()
        self._popup.setProperty("role", "offers")
        self.offers.setPopup(self._popup)
        self._popup.setItemDelegate(QStyledItemDelegate(self._popup))  # the completer's own ignores the style sheet
        self.setCompleter(self.offers)
        self.offers.activated.connect(self._take)
        arrow = self.addAction(theme.icon("down"), QLineEdit.ActionPosition.TrailingPosition)
        arrow.triggered.connect(self._offer_all)
        session.profile_changed.connect(self._list)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._offer_all() if event.key() == Qt.Key.Key_Down else super().keyPressEvent(event)

    def _list(self) -> None:
        self._listed.setStringList(list(self._choices()))

    def _offer_all(self) -> None:
        self.setFocus()
        self.offers.setCompletionPrefix("")
        self._popup.setMinimumWidth(min(self._popup.sizeHintForColumn(0) + 16, WIDEST_LIST_PX))
        self.offers.complete()

    def _take(self, text: str) -> None:
        self.setText(text)
        self._enter()
        self.setCursorPosition(0)


class TextBox(QPlainTextEdit):
    """For paragraphs."""

    def __init__(self, session: Session, name: str, hint: str) -> None:
        super().__init__(placeholderText=hint, tabChangesFocus=True)
        self.setAccessibleName(name)
        self._draft = Draft(self, session, self.toPlainText, self.setPlainText)
        self._pause = QTimer(self, interval=PAUSE_MS, singleShot=True)
        self._pause.timeout.connect(self._draft.save)
        self.textChanged.connect(self._pause.start)

    def show_texts(self, subject: object, texts: Collection[str], write: Write) -> None:
        self._draft.show(subject, texts, write)
        self.setEnabled(bool(texts))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._draft.save()
