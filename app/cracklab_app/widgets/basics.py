"""Small building blocks for the panels. Text in them is always plain, so a file name cannot become markup."""

import html
from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QColor, QIcon, QImage, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMessageBox,
    QPushButton,
    QSizePolicy,
    QTableWidget,
    QTableWidgetItem,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from cracklab.arrays import Array
from cracklab_app.widgets import theme

STRETCH = None
ICON_SIZE = QSize(20, 20)


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setProperty("role", role)
    return widget


class ElidedLabel(QWidget):
    """One line that takes the room it is given. A QLabel would lay out and repaint the window for each new text."""

    def __init__(self, *, heading: bool = False, mode: Qt.TextElideMode = Qt.TextElideMode.ElideRight) -> None:
        super().__init__()
        self.text, self._heading, self._mode = "", heading, mode
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setMinimumHeight(self.fontMetrics().height())

    def show_text(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.setAccessibleName(text)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            font = painter.font()
            font.setBold(self._heading)
            painter.setFont(font)
            painter.setPen(QColor(theme.current.text if self._heading else theme.current.muted))
            text = painter.fontMetrics().elidedText(self.text, self._mode, self.width())
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)


def button(text: str, on_click: Callable[[], object], role: str = "") -> QPushButton:
    widget = QPushButton(text)
    widget.setProperty("role", role)
    widget.clicked.connect(on_click)
    return widget


def action_button(text: str, action: QAction, role: str = "") -> QPushButton:
    widget = button(text, action.trigger, role)
    widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    widget.setToolTip(action.toolTip())
    widget.setEnabled(action.isEnabled())
    action.enabledChanged.connect(widget.setEnabled)
    return widget


def tool_button(action: QAction) -> QToolButton:
    widget = QToolButton()
    widget.setIconSize(ICON_SIZE)
    widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    widget.setDefaultAction(action)
    return widget


def combo(choices: Mapping[str, object]) -> QComboBox:
    widget = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    for text, value in choices.items():
        widget.addItem(text, value)
    return widget


def row(*items: QWidget | QLayout | None, margin: int = 0, spacing: int = 6) -> QBoxLayout:
    return _filled(QHBoxLayout(), items, margin, spacing)


def column(*items: QWidget | QLayout | None, margin: int = 0, spacing: int = 6) -> QBoxLayout:
    return _filled(QVBoxLayout(), items, margin, spacing)


def holder(layout: QLayout, role: str = "") -> QWidget:
    return dress(QWidget(), layout, role)


def dress(widget: QWidget, layout: QLayout, role: str = "") -> QWidget:
    widget.setProperty("role", role)
    widget.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
    widget.setLayout(layout)
    return widget


def card(title: str, meaning: str, content: QWidget | QLayout) -> QWidget:
    layout = column(label(title, "heading"), *[label(meaning, "muted", wrap=True)] * bool(meaning), content, margin=14)
    layout.setStretch(layout.count() - 1, 1)
    return holder(layout, "card")


class TextTable(QTableWidget):
    """Rows of text that cannot be edited."""

    def __init__(self, headers: Sequence[str]) -> None:
        super().__init__(0, len(headers))
        self.setHorizontalHeaderLabels(list(headers))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setStretchLastSection(True)

    def fill(self, rows: Sequence[Sequence[str]]) -> None:
        self.setRowCount(len(rows))
        for line, texts in enumerate(rows):
            for place, text in enumerate(texts):
                self.setItem(line, place, QTableWidgetItem(text))
        self.resizeColumnsToContents()
        for place in range(self.columnCount() - 1):
            self.setColumnWidth(place, self.columnWidth(place) + 12)


def paint_in_middle(viewport: QWidget, text: str) -> None:
    """For a view that has nothing to show."""
    with QPainter(viewport) as painter:
        painter.setPen(QColor(theme.current.muted))
        area = viewport.rect().adjusted(20, 0, -20, 0)
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so it has to be HTML."""
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>"


def sentence(text: str) -> str:
    """From an error message, which starts in lower case, or with a path that must stay as it is."""
    first, space, rest = text.partition(" ")
    return f"{first.capitalize() if first.isalpha() else first}{space}{rest}".rstrip(".") + "."


def message_box(parent: QWidget, title: str, text: str) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.NoIcon, title, text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def tell_problems(parent: QWidget, title: str, summary: str, problems: Mapping[str, str]) -> QMessageBox:
    """`problems` are by photo."""
    lines = [f"{name}: {cause}." for name, cause in problems.items()]
    box = message_box(parent, title, "\n".join([summary, *lines[:8]]))
    if len(lines) > 8:
        box.setDetailedText("\n".join(lines))
    box.addButton(QMessageBox.StandardButton.Ok)
    box.open()
    return box


def ask(parent: QWidget, title: str, text: str, answers: Mapping[str, Callable[[], object]]) -> None:
    """Returns at once. The first answer is the default, and Cancel is added."""
    box = message_box(parent, title, text)
    for answer, then in reversed(list(answers.items())):
        choice = box.addButton(answer, QMessageBox.ButtonRole.AcceptRole)
        choice.clicked.connect(then)
        box.setDefaultButton(choice)
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.open()


def _filled(layout: QBoxLayout, items: tuple[QWidget | QLayout | None, ...], margin: int, spacing: int) -> QBoxLayout:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def picture_icon(rgb: Array) -> QIcon:
    """It keeps its colours when it is selected."""
    pixmap = QPixmap(QImage(rgb.data, rgb.shape[1], rgb.shape[0], 3 * rgb.shape[1], QImage.Format.Format_RGB888))
    (icon := QIcon(pixmap)).addPixmap(pixmap, QIcon.Mode.Selected)
    return icon
