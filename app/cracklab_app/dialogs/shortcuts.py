"""The list of every key, from the table of commands."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFormLayout, QWidget

from cracklab_app.widgets.actions import Actions
from cracklab_app.widgets.basics import label, row

COLUMNS = (
    ("File", "Edit", "Mouse"),
    ("Tools", "View"),
    ("Review", "Widths", "Scale", "Help"),
    ("Surfaces", "Changes", "Report"),
)
MOUSE = [
    ("Zoom at the cursor", "Wheel, pinch"),
    ("Pan", "Space-drag, middle-drag, two fingers, arrows"),
    ("Brush size", "Shift+wheel"),
    ("See the bare photo", "Hold H"),
    ("Add to the selection", "Shift+click"),
    ("Take from an outline", "Right-click, Shift+click"),
]


def show_shortcuts(parent: QWidget, actions: Actions) -> None:
    groups = {
        title.replace("&", ""): [(command.title.rstrip("…"), command.keys_text) for command in commands if command.keys]
        for title, commands in actions.commands.items()
    } | {"Mouse": MOUSE}
    groups["Tools"].append(("Choose the class", "1 to 9, 0"))
    forms = [QFormLayout(horizontalSpacing=12, verticalSpacing=5) for _ in COLUMNS]
    for form, titles in zip(forms, COLUMNS, strict=True):
        for title in titles:
            form.addRow(label(f"\n{title}" if form.rowCount() else title, "heading"))
            for text, keys in groups[title]:
                form.addRow(label(text), label(keys, "muted"))
    dialog = QDialog(parent)
    dialog.setWindowTitle("Keyboard and mouse")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setLayout(row(*forms, margin=16, spacing=24))
    dialog.open()
