"""Asking where a project is to live, and which of several is to be opened."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFileDialog, QLayout, QLineEdit, QWidget

from cracklab.errors import CrackLabError
from cracklab.project.nearby import SeveralProjects
from cracklab.team.folders import check_unused, portable, unused_path
from cracklab_app.dialogs.form import Form
from cracklab_app.team.two_line_list import TwoLineList
from cracklab_app.widgets.basics import STRETCH, button, column, row

WIDTH_PX = 680


class FolderForm(Form):
    """For a new or an empty folder. It starts with the first of the `offered` ones."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        text: str,
        verb: str,
        name: str,
        offered: Mapping[str, Path],
        then: Callable[[Path], object],
    ) -> None:
        self._name, self._then = name, then
        self.path = QLineEdit(str(next(iter(offered.values()), "")))
        fields: dict[str, QLayout] = {"Folder": row(self.path, button("Choose…", self._browse))}
        if len(offered) > 1:
            offers = (button(where, partial(self._offer, path), "small") for where, path in offered.items())
            fields[""] = row(*offers, STRETCH)
        super().__init__(parent, title, text, fields, verb, self._check)
        self.setMinimumWidth(WIDTH_PX)
        self.accepted.connect(self._go_on)

    @property
    def folder(self) -> Path:
        return Path(self.path.text().strip()).expanduser()

    def _offer(self, path: Path) -> None:
        self.path.setText(str(path))

    def _browse(self) -> None:
        if chosen := QFileDialog.getExistingDirectory(self, self.windowTitle(), str(self.folder.parent)):
            is_used = any(Path(chosen).iterdir())
            self._offer(unused_path(Path(chosen, portable(self._name))) if is_used else Path(chosen))

    def _check(self) -> None:
        if not self.folder.is_absolute():
            raise CrackLabError("give the folder's whole path")
        check_unused(self.folder)

    def _go_on(self) -> None:
        self._then(self.folder)


class ProjectChoice(Form):
    """`then` gets the project to open, and the user's own if that is to be merged into it."""

    def __init__(self, parent: QWidget, found: SeveralProjects, then: Callable[[Path, Path | None], object]) -> None:
        self._own, self._then = found.private if found.private and found.private.photos else None, then
        titles = {each.folder: f"Near the photos: {each.describe()}" for each in found.nearby}
        if found.private:
            titles[found.private.folder] = f"Your own: {self._own.describe()}" if self._own else "A new one of your own"
        self._folders = list(titles)
        self.choices = TwoLineList(f"{title}\n{folder}" for folder, title in titles.items())
        self.choices.setCurrentRow(0)
        rows = column(self.choices, spacing=12)
        self.merge = QCheckBox("Merge my own work into it. I see first what that would do")
        self.merge.setChecked(bool(self._own))
        if self._own:
            text = "You have work on these photos in a project of your own, and another project lies near them."
            rows.addWidget(self.merge)
        elif len(found.nearby) > 1:
            text = "Several projects link these photos. File > Merge joins them later."
        else:
            text = "A project links some of these photos. Opening it adds the others to it."
        super().__init__(parent, "Which project?", text, {"": rows}, "Open", self._open)
        self.setMinimumWidth(WIDTH_PX)
        self.choices.currentRowChanged.connect(self._chosen)

    def _chosen(self, number: int) -> None:
        self.merge.setEnabled(bool(self._own and self._folders[number] != self._own.folder))

    def _open(self) -> None:
        own = self._own.folder if self._own and self.merge.isEnabled() and self.merge.isChecked() else None
        self._then(self._folders[self.choices.currentRow()], own)
