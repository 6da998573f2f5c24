"""Choosing the active class: a menu of all classes, and a bar with their keys, colours and counts."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolButton, QToolTip, QWidget

from cracklab.labels.classes import CRACK, DefectClass
from cracklab_app.state.editor import Editor
from cracklab_app.widgets import theme
from cracklab_app.widgets.actions import Actions
from cracklab_app.widgets.basics import tooltip

KEYS = "1234567890"
KEY_PX, GAP_PX, LONGEST_TITLE_PX = 18, 5, 150


class Choice(NamedTuple):
    defect_class: DefectClass
    key: str  # empty past the tenth
    found: int  # in the photo on screen


def choices(editor: Editor) -> list[Choice]:
    counts = Counter(each.class_name for each in editor.review.findings.values()) if editor.review else Counter()
    return [Choice(each, KEYS[i : i + 1], counts[each.name]) for i, each in enumerate((CRACK, *editor.session.classes))]


class ClassMenu(QMenu):
    chosen = Signal(str)

    def __init__(self, editor: Editor, actions: Actions, parent: QWidget) -> None:
        super().__init__(parent)
        self._editor, self._commands = editor, [actions["add_class"], actions["change_class"]]
        self.aboutToShow.connect(self._fill)

    def button(self, text: str) -> QToolButton:
        button = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        button.setText(text)
        button.setProperty("role", "quiet")
        button.setToolTip("The class to mark: cracks, spalling, rust or your own  (number keys)")
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        button.setMenu(self)
        return button

    def _fill(self) -> None:
        self.clear()
        for own, key, found in choices(self._editor):
            text = own.title.replace("&", "&&") + f"  ({found:,})" * bool(found)
            action = self.addAction(theme.icon("dot", own.colour), f"{text}\t{key}")
            action.triggered.connect(partial(self._choose, own.name))
        self.addSeparator()
        self.addActions(self._commands)

    def _choose(self, name: str, *_: object) -> None:
        self.chosen.emit(name)


class _Chip(NamedTuple):
    choice: Choice
    text: str
    area: QRect


class ClassBar(QWidget):
    """Where room is short, the active class keeps its title, and then those that the photo shows."""

    chosen = Signal(str)

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor, session = editor, editor.session
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(max(self.fontMetrics().height(), KEY_PX) + 8)
        for signal in (editor.class_changed, session.photo_changed, session.review_changed):
            signal.connect(self.update)

    def chips(self) -> list[_Chip]:
        every, active, metrics = choices(self._editor), self._editor.active_class, self.fontMetrics()
        texts, room = dict[Choice, str](), self.width()

        def width(text: str) -> int:
            return KEY_PX + 2 * GAP_PX + (metrics.horizontalAdvance(text) + GAP_PX if text else 0)

        def give(choice: Choice, title: str) -> None:
            nonlocal room
            title = metrics.elidedText(title, Qt.TextElideMode.ElideRight, LONGEST_TITLE_PX)
            text = f"{title} {f'({choice.found:,})' * bool(choice.found)}".strip()
            if (more := width(text) - (width(texts[choice]) if choice in texts else 0)) <= room:
                texts[choice], room = text, room - more

        by_need = sorted(every, key=lambda each: (each.defect_class != active, not each.found))
        give(by_need[0], active.title)
        for choice in by_need[1:]:
            if choice.key or choice.found:
                give(choice, "")
        for choice in by_need[1:]:
            give(choice, choice.defect_class.title)
        chips, left = [], 0
        for choice in filter(texts.__contains__, every):
            chips.append(_Chip(choice, texts[choice], QRect(left, 0, width(texts[choice]), self.height())))
            left += width(texts[choice])
        return chips

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for (own, key, found), text, area in self.chips():
                is_active = own == self._editor.active_class
                swatch = QRect(area.x() + GAP_PX, (area.height() - KEY_PX) // 2, KEY_PX, KEY_PX)
                painter.setPen(Qt.PenStyle.NoPen)
                for shape, colour in [(area, theme.current.chosen)] * is_active + [(swatch, own.colour)]:
                    painter.setBrush(QColor(colour))
                    painter.drawRoundedRect(shape, 4, 4)
                painter.setPen(theme.ink_on(own.colour))
                painter.drawText(swatch, Qt.AlignmentFlag.AlignCenter, key)
                painter.setPen(theme.current.text if is_active or found else theme.current.muted)
                painter.drawText(area.adjusted(KEY_PX + 2 * GAP_PX, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if choice := self._at(event.position().toPoint()):
            self.chosen.emit(choice.defect_class.name)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (choice := self._at(event.pos())):
            text = choice.defect_class.title + f"  ({choice.key})" * bool(choice.key)
            QToolTip.showText(event.globalPos(), tooltip(text), self)
            return True
        return super().event(event)

    def _at(self, point: QPoint) -> Choice | None:
        return next((chip.choice for chip in self.chips() if chip.area.contains(point)), None)
