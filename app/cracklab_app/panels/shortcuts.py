"""The list of every key, from the table of commands."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFormLayout, QWidget

from cracklab_app.actions import GESTURES, MENUS, keys_text
from cracklab_app.widgets import label, row

COLUMNS = (("File", "Edit", "Mouse"), ("Tools", "View"), ("Review", "Scale", "Help"))


def show_shortcuts(parent: QWidget) -> None:
    groups = {
        title.lstrip("&"): [
            (command.text.rstrip("…"), keys_text(command)) for command in menu if command and command.keys
        ]
        for title, menu in MENUS.items()
    } | {"Mouse": list(GESTURES)}
    forms = [QFormLayout(horizontalSpacing=18, verticalSpacing=5) for _ in COLUMNS]
    for form, titles in zip(forms, COLUMNS, strict=True):
        for title in titles:
            form.addRow(label(f"\n{title}" if form.rowCount() else title, "heading"))
            for text, keys in groups[title]:
                form.addRow(label(text), label(keys, "muted"))
    dialog = QDialog(parent)
    dialog.setWindowTitle("Keyboard and mouse")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setLayout(row(*forms, margin=20, spacing=36))
    dialog.open()
