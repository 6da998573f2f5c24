"""The captions of the report's photos."""

from collections import Counter
from functools import partial

from PySide6.QtCore import Signal

from cracklab.imaging.discovery import natural_key
from cracklab.wording import counted
from cracklab_app.panels.text_field import TextField
from cracklab_app.report.page import Page
from cracklab_app.report.picture import FindingPicture
from cracklab_app.report.table import Row, Table
from cracklab_app.state.editor import Editor
from cracklab_app.state.navigator import Destination
from cracklab_app.state.reporting import Reporting
from cracklab_app.state.view_options import ViewOptions
from cracklab_app.widgets.basics import ElidedLabel, button, column, holder, row

COLUMNS = {"Photo": 5, "Element": 3, "Defects": 1.6, "Caption": 7}


class CaptionsPage(Page):
    TITLE = "Captions"
    HINT = "Enter saves the caption and goes on to the next photo. A caption leaves an approval as it is."

    destination_chosen = Signal(object)

    def __init__(self, editor: Editor, reporting: Reporting, options: ViewOptions) -> None:
        super().__init__(reporting)
        self.table, self.picture = Table(editor, COLUMNS), FindingPicture(self.session, options)
        self.caption, self._title = TextField(self.session, "Caption"), ElidedLabel(heading=True)
        above = row(self._title, button("Open in Review", self._open_photo, "small"), margin=8)
        (right := column(above, self.picture, column(self.caption, margin=8), spacing=0)).setStretch(1, 1)
        self.arrange(self.table, holder(right, "panel"), 600)
        self.set_keys(self.table, self.caption)
        self.table.picked.connect(self._show_chosen)
        self.table.opened.connect(self.caption.setFocus)
        self.caption.entered.connect(self.table.step)

    def refresh(self) -> None:
        reporting, rows = self.reporting, []
        shown = Counter(photo for each in reporting.defects for photo in {seen.photo_id for seen in each.seen_in})
        for record in reporting.photos.values():
            if said := reporting.said_of(record.id):
                cells = record.name, record.element, f"{shown[record.id]:,}", said["caption"]
                values = natural_key(record.name), natural_key(record.element), -shown[record.id], cells[3] or None
                rows.append(Row(str(record.id), cells, values))
        self.table.show_rows(rows, "No photo has been analysed yet.")
        if rows and not self.table.chosen:
            self.table.choose([self.table.rows.rows[0].item])
        self._show_chosen()

    def _show_chosen(self) -> None:
        reporting, photo_ids = self.reporting, list(map(int, self.table.chosen))
        texts = [reporting.said_of(each)["caption"] for each in photo_ids]
        self.caption.show_texts(photo_ids, texts, partial(reporting.statements.caption, photo_ids))
        if len(photo_ids) == 1:
            self._title.show_text(reporting.surfaces.name_of(photo_ids[0]))
        else:
            self._title.show_text(counted(len(photo_ids), "photo"))
        self.picture.show_photo(photo_ids[0]) if photo_ids else self.picture.show_nothing("")

    def _open_photo(self) -> None:
        if self.table.chosen:
            self.destination_chosen.emit(Destination(int(self.table.chosen[0])))
