"""Every command with its shortcut and its icon, in one table."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from cracklab_app.theme import icon


class Command(NamedTuple):
    name: str
    text: str
    keys: tuple[str, ...] = ()
    icon: str = ""
    checkable: bool = False


TOOLS = (
    Command("select", "Select", ("V",), "select", True),
    Command("trace", "Trace", ("T",), "trace", True),
    Command("brush", "Brush", ("B",), "brush", True),
    Command("eraser", "Eraser", ("E",), "eraser", True),
    Command("box", "Box", ("R",), "box", True),
    Command("split", "Split", ("S",), "split", True),
    Command("polygon", "Leave out an area", ("P",), "polygon", True),
    Command("ruler", "Ruler", ("M",), "ruler", True),
)

# None is a separator.
MENUS: dict[str, tuple[Command | None, ...]] = {
    "&File": (
        Command("open_folder", "Open a folder or project…", ("Ctrl+O",), "folder"),
        Command("open_photos", "Open photos…", ("Ctrl+Shift+O",), "photo"),
        Command("samples", "Try the sample photos"),
        None,
        Command("add_photos", "Add a folder of photos…"),
        Command("import_file", "Import labels from a file…"),
        Command("import_folder", "Import labels from a folder…"),
        Command("find_moved", "Find moved photos…"),
        Command("remove_photos", "Remove photos from the project…"),
        None,
        Command("details", "Report details and width classes…", ("Ctrl+I",)),
        Command("export", "Export a report or labels…", ("Ctrl+E",)),
        Command("reveal", "Show the project's folder"),
        None,
        Command("close", "Close the project", ("Ctrl+W",)),
        Command("quit", "Quit", ("Ctrl+Q",)),
    ),
    "&Edit": (
        Command("undo", "Undo", ("Ctrl+Z",), "undo"),
        Command("redo", "Redo", ("Ctrl+Shift+Z", "Ctrl+Y"), "redo"),
        Command("cancel", "Cancel or deselect", ("Esc",)),
        None,
        Command("select_all", "Select all cracks", ("Ctrl+A",)),
        Command("confirm", "Confirm", ("C",), "confirm"),
        Command("delete", "Delete: not a crack", ("Del", "Backspace", "X"), "delete"),
        Command("join", "Join", ("J",), "join"),
        Command("note", "Write a note", ("F2",), "note"),
        Command("gauge", "Enter a gauge reading", ("F3",)),
        Command("reset_box", "Let the box follow the mask"),
    ),
    "&Tools": (
        *TOOLS,
        None,
        Command("dark_only", "Brush paints dark pixels only", ("K",), "dark", True),
        Command("smaller", "Smaller brush", ("[",)),
        Command("larger", "Larger brush", ("]",)),
    ),
    "&Review": (
        Command("previous", "Previous photo", ("A", "PgUp"), "previous"),
        Command("next", "Next photo", ("D", "PgDown"), "next"),
        Command("next_crack", "Next crack", ("N",)),
        Command("previous_crack", "Previous crack", ("Shift+N",)),
        Command("search", "Find a photo", ("/",)),
        None,
        Command("approve", "Approve", ("Ctrl+Return", "Ctrl+Enter"), "approve"),
        Command("unusable", "Not assessable", ("Ctrl+U",), "unusable"),
        Command("reopen", "Back to review", ("Ctrl+Shift+U",)),
        Command("element", "Assign to a structural element…"),
        None,
        Command("more_sensitive", "More sensitive", (".",)),
        Command("less_sensitive", "Less sensitive", (",",)),
        Command("again", "Analyse this photo again", ("F5",), "again"),
        Command("all_again", "Analyse all unapproved photos again", ("Shift+F5",)),
    ),
    "&Scale": (
        Command("scale_length", "From a known length", ("Shift+M",)),
        Command("scale_rectangle", "From a known rectangle, with perspective"),
        Command("scale_camera", "From the camera's data…"),
        Command("scale_world", "From a world file…"),
        Command("scale_typed", "Type the size of a pixel…"),
        None,
        Command("scale_copy", "Give this photo's scale to others…"),
        Command("scale_clear", "Remove the scale…"),
        Command("print_target", "Save the targets to print…"),
    ),
    "&View": (
        Command("fit", "Fit the photo", ("Ctrl+F",), "fit"),
        Command("actual", "Zoom to 100%", ("Ctrl+0",), "actual"),
        Command("zoom_in", "Zoom in", ("+", "=")),
        Command("zoom_out", "Zoom out", ("-",)),
        None,
        Command("hidden", "Hide the overlay (or hold H)", ("Shift+H",), "hide", True),
        Command("outline", "Outlines only", ("O",), "outline", True),
        Command("heat", "Probability heat map", ("G",), "heat", True),
        Command("classes", "Colour by width class", ("W",), "classes", True),
        Command("contrast", "Enhance contrast", ("L",), "contrast", True),
        None,
        Command("review_tab", "Review", ("Ctrl+1",)),
        Command("training_tab", "Training", ("Ctrl+2",)),
        Command("dark_theme", "Dark theme", (), "", True),
    ),
    "&Help": (Command("shortcuts", "Keyboard and mouse", ("F1",)),),
}
COMMANDS = {command.name: command for menu in MENUS.values() for command in menu if command}
REPEATING = (
    "previous",
    "next",
    "next_crack",
    "previous_crack",
    "undo",
    "redo",
    "smaller",
    "larger",
    "zoom_in",
    "zoom_out",
)

GESTURES = (
    ("Zoom at the cursor", "Wheel"),
    ("Pan", "Space-drag, middle-drag, arrows"),
    ("Brush size", "Shift+wheel"),
    ("See the bare photo", "Hold H"),
    ("Add to the selection", "Shift+click"),
)

Handlers = Mapping[str, Callable[[], object]]


def keys_text(command: Command) -> str:
    texts = (QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) for key in command.keys)
    return ", ".join(dict.fromkeys(text.replace("Return", "Enter") for text in texts))


class Actions(dict[str, QAction]):
    """The window's actions by name. One is enabled only while something handles it."""

    def __init__(self, window: QMainWindow) -> None:
        self._handlers: dict[str, Callable[[], object]] = {}
        self.menus: dict[str, QMenu] = {}
        tools = QActionGroup(window)
        for title, commands in MENUS.items():
            self.menus[title] = menu = window.menuBar().addMenu(title)
            for command in commands:
                if command is None:
                    menu.addSeparator()
                    continue
                self[command.name] = action = QAction(command.text, window, checkable=command.checkable, enabled=False)
                action.setShortcuts([QKeySequence(key) for key in command.keys])
                action.setAutoRepeat(command.name in REPEATING)  # a held key must not approve photo after photo
                action.setToolTip(f"{command.text}  ({keys_text(command)})" if command.keys else command.text)
                action.setIconVisibleInMenu(not command.checkable)
                action.triggered.connect(partial(self._run, command.name))
                menu.addAction(tools.addAction(action) if command in TOOLS else action)

    def bind(self, handlers: Handlers) -> None:
        self._handlers |= handlers
        for name in handlers:
            self[name].setEnabled(True)

    def unbind(self, handlers: Handlers) -> None:
        for name in handlers:
            del self._handlers[name]
            self[name].setEnabled(False)

    def recolour(self) -> None:
        for name, command in COMMANDS.items():
            if command.icon:
                self[name].setIcon(icon(command.icon))

    def _run(self, name: str, *_: object) -> None:
        self._handlers[name]()
