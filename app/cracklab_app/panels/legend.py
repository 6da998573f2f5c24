"""What the colours on a canvas mean."""

import html
from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from cracklab.project.details import Details


class Legend(QLabel):
    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self.setProperty("role", "muted")

    def show_colours(self, colours: Mapping[str, str]) -> None:
        dots = (
            f"<font color={colour}>●</font>\xa0{html.escape(text).replace(' ', '&nbsp;')}"
            for text, colour in colours.items()
        )
        self.setText(" &nbsp; ".join(dots))


def width_colours(details: Details) -> dict[str, str]:
    table = details.table
    colours = {table.title(index, details.unit): table.colour(index) for index in range(len(table.labels))}
    return colours | {"no class": table.colour(None)}
