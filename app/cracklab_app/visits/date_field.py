"""A visit's date, as it is proposed and typed."""

from datetime import date

from PySide6.QtWidgets import QLineEdit, QWidget

from cracklab.errors import CrackLabError
from cracklab.project.visits import Dating, parse_date
from cracklab_app.widgets.basics import column, dress, label, sentence

DATE_FORM = "YYYY-MM-DD"


class DateField(QWidget):
    """It says where the proposed date comes from."""

    def __init__(self, proposed: Dating) -> None:
        super().__init__()
        self.text = QLineEdit(str(proposed.day), placeholderText=DATE_FORM)
        dress(self, column(self.text, label(sentence(proposed.source), "muted", wrap=True), spacing=2))

    def typed(self) -> date:
        return parse_date(self.text.text())

    def start_typing(self) -> None:
        self.text.setFocus()
        self.text.selectAll()


def check_apart(day: date | None, other: date | None) -> None:
    if day and day == other:
        raise CrackLabError("two visits need two dates")
