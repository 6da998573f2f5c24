"""Adding, renaming and recolouring a project's area classes."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QCheckBox, QColorDialog, QLineEdit, QPushButton, QWidget

from cracklab.labels.classes import LONGEST_TITLE
from cracklab_app.dialogs.form import Form
from cracklab_app.state.session import Session
from cracklab_app.widgets import theme
from cracklab_app.widgets.basics import combo


class ColourButton(QPushButton):
    def __init__(self, colour: str) -> None:
        super().__init__("Choose…", autoDefault=False)
        self.show_colour(QColor(colour))
        self.clicked.connect(self._choose)

    def show_colour(self, colour: QColor) -> None:
        self.colour = colour.name()
        self.setIcon(theme.icon("dot", self.colour))

    def _choose(self) -> None:
        dialog = QColorDialog(QColor(self.colour), self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.colorSelected.connect(self.show_colour)
        dialog.open()


def add_class(parent: QWidget, session: Session, on_added: Callable[[str], object]) -> None:
    def add() -> None:
        session.change_classes(lambda old: old.with_new(title.text(), colour.colour, is_hollow=hollow.isChecked())[0])
        on_added(session.classes.members[-1].name)

    title, colour = QLineEdit(maxLength=LONGEST_TITLE), ColourButton(session.classes.next_colour)
    hollow = QCheckBox("Concrete is missing there, so a crack has no width in it")
    text = "A kind of defect that you mark by its outline, or with a point marker."
    Form(parent, "Add a class", text, {"Name": title, "Colour": colour, "": hollow}, "Add", add)


def change_class(parent: QWidget, session: Session, name: str) -> None:
    def show_chosen() -> None:
        chosen = session.classes[choice.currentData()]
        title.setText(chosen.title)
        colour.show_colour(QColor(chosen.colour))

    def change() -> None:
        session.change_classes(lambda old: old.with_changed(choice.currentData(), title.text(), colour.colour))

    choice = combo({each.title: each.name for each in session.classes})
    title, colour = QLineEdit(maxLength=LONGEST_TITLE), ColourButton(session.classes[name].colour)
    choice.setCurrentIndex(choice.findData(name))
    choice.currentIndexChanged.connect(show_chosen)
    show_chosen()
    text = "This holds for all photos of the project. Their findings keep their ids."
    Form(
        parent, "Rename or recolour a class", text, {"Class": choice, "Name": title, "Colour": colour}, "Change", change
    )
    title.setFocus()
    title.selectAll()
