"""The first screen."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel, QListWidget, QListWidgetItem, QWidget

from cracklab_app.widgets import theme
from cracklab_app.widgets.actions import Actions
from cracklab_app.widgets.basics import STRETCH, button, column, dress, holder, label, row, tooltip

WIDTH_PX = 560


class Welcome(QWidget):
    recent_chosen = Signal(object)

    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.open_button = button("Open a folder of photos…", actions["open_folder"].trigger, "primary")
        self.samples_button = button("Try the sample photos", actions["samples"].trigger)
        for choice in (self.open_button, self.samples_button):
            choice.setMinimumHeight(42)
        self.recent = QListWidget()
        self.recent.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.recent.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.recent.setCursor(Qt.CursorShape.PointingHandCursor)
        self.recent.itemClicked.connect(self._chosen)
        self.recent.itemActivated.connect(self._chosen)
        self._recent_card = holder(column(label("Recent projects", "heading"), self.recent, margin=14), "card")
        self._state = label(role="muted", wrap=True)
        words = column(
            label("CrackLab", "title"), label("Find, correct and measure cracks in concrete.", "muted"), spacing=2
        )
        middle = holder(
            column(
                row(QLabel(pixmap=theme.icon("logo").pixmap(64)), words, STRETCH, spacing=16),
                row(self.open_button, self.samples_button, spacing=10),
                self._state,
                self._recent_card,
                spacing=20,
            )
        )
        middle.setFixedWidth(WIDTH_PX)
        dress(self, column(STRETCH, row(STRETCH, middle, STRETCH), STRETCH))
        self.set_busy("")

    def set_recent(self, projects: list[tuple[str, Path]]) -> None:
        self.recent.clear()
        for name, path in projects:
            item = QListWidgetItem(theme.icon("folder", theme.current.muted), name, self.recent)
            item.setData(Qt.ItemDataRole.UserRole, str(path))
            item.setToolTip(tooltip(str(path)))
        self.recent.setFixedHeight(len(projects) * (self.fontMetrics().height() + 18) + 4)
        self._recent_card.setVisible(bool(projects))

    def set_busy(self, text: str) -> None:
        self._state.setText(
            text or "Or drop photos, a folder or a pack here. Photos are never changed, and never leave this computer."
        )
        self.setEnabled(not text)

    def _chosen(self, item: QListWidgetItem) -> None:
        self.recent_chosen.emit(Path(item.data(Qt.ItemDataRole.UserRole)))
