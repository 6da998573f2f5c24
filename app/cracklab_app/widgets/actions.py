"""What a command is made of, and the menus and actions that a table of commands becomes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from cracklab_app.widgets.theme import icon

Target = TypeVar("Target")


@dataclass(frozen=True)
class Command(Generic[Target]):
    name: str
    title: str
    run: Callable[[Target], object]
    keys: tuple[str, ...] = ()
    icon: str = ""
    when: Callable[[Target], object] = lambda target: True  # it can be used
    checked: Callable[[Target], bool] | None = None
    suffix: Callable[[Target], str] | None = None  # to its title
    repeats: bool = False  # while its key is held. Approve must not

    def target(self, window: Any) -> Target | None:
        """What it acts on. While there is none, it is disabled."""
        raise NotImplementedError

    @property
    def keys_text(self) -> str:
        texts = (QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) for key in self.keys)
        return ", ".join(dict.fromkeys(text.replace("Return", "Enter") for text in texts))


Menu = Sequence[Command[Any] | None]  # None is a separator


class Actions(dict[str, QAction]):
    """A window's actions by name."""

    def __init__(self, window: QMainWindow, menus: Mapping[str, Menu]) -> None:
        self._window = window
        self.commands = {title: [command for command in menu if command] for title, menu in menus.items()}
        self.menus: dict[str, QMenu] = {}
        for title, commands in menus.items():
            self.menus[title] = menu = window.menuBar().addMenu(title)
            for command in commands:
                menu.addAction(self._add(command)) if command else menu.addSeparator()

    def refresh(self) -> None:
        for command in self._all():
            action, target = self[command.name], command.target(self._window)
            action.setEnabled(target is not None and bool(command.when(target)))
            if command.checked and target is not None:
                action.setChecked(command.checked(target))
            if command.suffix:
                action.setText(f"{command.title} {'' if target is None else command.suffix(target)}".strip())

    def recolour(self) -> None:
        for command in self._all():
            if command.icon:
                self[command.name].setIcon(icon(command.icon))

    def _all(self) -> list[Command[Any]]:
        return [command for commands in self.commands.values() for command in commands]

    def _add(self, command: Command[Any]) -> QAction:
        self[command.name] = action = QAction(command.title, self._window, checkable=bool(command.checked))
        action.setShortcuts([QKeySequence(key) for key in command.keys])
        action.setAutoRepeat(command.repeats)
        action.setToolTip(f"{command.title}  ({command.keys_text})" if command.keys else command.title)
        action.setIconVisibleInMenu(not command.checked)
        action.triggered.connect(partial(self._run, command))
        return action

    def _run(self, command: Command[Any], *_: object) -> None:
        command.run(command.target(self._window))
        if command.checked:
            self.refresh()
