"""Looking over the findings that are like a deleted one, and deleting them together."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from cracklab.arrays import Array
from cracklab.project.alike import PICTURE_PX, Alike, dismiss, pictures_of
from cracklab.wording import counted
from cracklab_app.dialogs.form import Form
from cracklab_app.dialogs.progress import change_photos, run_with_progress
from cracklab_app.state.alike_offer import AlikeOffer
from cracklab_app.state.session import Session
from cracklab_app.widgets.basics import picture_icon, tooltip

TITLE = "Delete others like it"
COLUMNS, ROWS = 4, 2


class Gallery(QListWidget):
    """A click, or Space, chooses a picture or lets it go."""

    def __init__(self, pictures: dict[Alike, Array]) -> None:
        super().__init__()
        self._found, cell = list(pictures), QSize(PICTURE_PX + 20, PICTURE_PX + 32 + self.fontMetrics().height())
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setSelectionMode(QListWidget.SelectionMode.MultiSelection)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setIconSize(QSize(PICTURE_PX, PICTURE_PX))
        self.setGridSize(cell)
        columns, rows = min(len(pictures), COLUMNS), min(-(-len(pictures) // COLUMNS), ROWS)
        self.setMinimumSize(columns * cell.width() + 30, rows * cell.height() + 10)
        for alike, rgb in pictures.items():
            item = QListWidgetItem(picture_icon(rgb), text := f"{alike.item} in {alike.photo_name}", self)
            item.setSizeHint(cell - QSize(6, 6))
            item.setToolTip(tooltip(text))

    def chosen(self) -> list[Alike]:
        return [alike for row, alike in enumerate(self._found) if self.item(row).isSelected()]


def offer_alike(parent: QWidget, session: Session, offer: AlikeOffer) -> None:
    def show(pictures: dict[Alike, Array]) -> None:
        def delete() -> None:
            chosen = gallery.chosen()
            offer.withdraw()
            change_photos(parent, session, "Deleting", lambda _: dismiss(session.reviews, chosen))

        def count() -> None:
            form.ok.setText(f"Delete {counted(len(gallery.chosen()), 'finding')}")
            form.ok.setEnabled(bool(gallery.chosen()))

        if not pictures:
            offer.withdraw()
            session.notice.emit("Those findings have changed meanwhile.")
            return
        gallery = Gallery(pictures)
        text = "The highlighted ones will be deleted. Click any that is a real crack, to keep it."
        form = Form(parent, TITLE, text, {"": gallery}, "Delete", delete)
        gallery.itemSelectionChanged.connect(count)
        gallery.selectAll()

    session.save_everything()
    run_with_progress(parent, session, TITLE, partial(pictures_of, session.reviews, offer.found), show)
