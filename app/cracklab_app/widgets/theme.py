"""Light and dark themes, icons, and the overlay's colours."""

from dataclasses import asdict, dataclass
from functools import cache
from string import Template

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPalette, QPixmap, qGray
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from cracklab_resources import ICONS, STYLE_SHEET

# After Okabe and Ito's palette: orange and blue stay apart under every common colour blindness.
MODEL = QColor("#ff8a00")
ENGINEER = QColor("#1eaaff")
POSSIBLE = QColor("#f0e442")
REMOVED = QColor("#cc79a7")
SELECTED = QColor("#ffffff")


@dataclass(frozen=True)
class Theme:
    window: str
    panel: str
    field: str
    canvas: str
    border: str
    hover: str
    chosen: str
    text: str
    muted: str
    accent: str
    good: str
    warning: str
    bad: str


THEMES = {
    "dark": Theme(
        window="#1b1e24", panel="#22262e", field="#2b303a", canvas="#121418", border="#383e4a", hover="#343a46",
        chosen="#28456b", text="#e6e9ef", muted="#98a1b1", accent="#2f74d0", good="#4cc99a", warning="#f2b440",
        bad="#ff7d70",
    ),
    "light": Theme(
        window="#eef0f4", panel="#f9fafc", field="#ffffff", canvas="#d5d9e0", border="#cfd4dd", hover="#e3e7ee",
        chosen="#d0e3fb", text="#1c2129", muted="#5f6877", accent="#1f66c9", good="#0b7a54", warning="#9a6200",
        bad="#c23325",
    ),
}  # fmt: skip
current = THEMES["dark"]


def system_theme() -> str:
    return "light" if QApplication.styleHints().colorScheme() == Qt.ColorScheme.Light else "dark"


def apply_theme(name: str) -> None:
    global current
    current = THEMES[name]
    role, palette = QPalette.ColorRole, QPalette(QColor(current.field), QColor(current.window))
    for colour, roles in (
        (current.text, (role.WindowText, role.Text, role.ButtonText, role.HighlightedText, role.ToolTipText)),
        (current.field, (role.Base, role.ToolTipBase)),
        (current.chosen, (role.Highlight,)),
        (current.muted, (role.PlaceholderText,)),
        (current.accent, (role.Link, role.Accent)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    application.setStyle("Fusion")
    application.setPalette(palette)
    application.setStyleSheet(
        Template(STYLE_SHEET.read_text("utf-8")).substitute(asdict(current), icons=ICONS.as_posix())
    )


def ink_on(colour: str) -> QColor:
    """For text on a colour that the user may have chosen."""
    return QColor("black" if qGray(QColor(colour).rgb()) > 100 else "white")


def icon(name: str, colour: str | None = None) -> QIcon:
    return _icon(name, colour or current.text, current.muted)


@cache
def _icon(name: str, colour: str, muted: str) -> QIcon:
    drawing, result = (ICONS / f"{name}.svg").read_text("utf-8"), QIcon()
    for mode, ink, opacity in ((QIcon.Mode.Normal, colour, 1.0), (QIcon.Mode.Disabled, muted, 0.45)):
        renderer = QSvgRenderer(QByteArray(drawing.replace("currentColor", ink).encode()))
        for side in (20, 30, 40, 144):  # 100%, 150% and 200% display scaling, and large uses
            pixmap = QPixmap(side, side)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setOpacity(opacity)
                renderer.render(painter)
            result.addPixmap(pixmap, mode)
    return result
