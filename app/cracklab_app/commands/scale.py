"""Giving photos a scale."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog

from cracklab.labels.shapes import Position
from cracklab_app.commands.scopes import OnProject, OnReview
from cracklab_app.tools.ruler import Reference, Ruler
from cracklab_app.widgets.actions import Menu

if TYPE_CHECKING:
    from cracklab_app.shell.workspace import Workspace


def _pick_reference(count: int, space: "Workspace") -> None:
    def picked(points: list[Position]) -> None:
        space.review.set_tool(Ruler(space.editor, space.options))
        space.scales.from_points(points)

    space.review.set_tool(Reference(space.editor, space.options, count, picked))


def _save_targets(space: "Workspace") -> None:
    def write() -> None:
        from cracklab.report.target_sheet import write_target_sheet

        write_target_sheet(Path(path))

    if path := QFileDialog.getSaveFileName(space, "Save the targets", "CrackLab targets.pdf", "PDF (*.pdf)")[0]:
        space.session.jobs.run("export", write, lambda _: QDesktopServices.openUrl(QUrl.fromLocalFile(path)))


def _shows_photo(space: "Workspace") -> bool:
    return space.editor.review is not None


MENU: Menu = (
    OnReview("scale_length", "From a known length", partial(_pick_reference, 2), ("Shift+M",), when=_shows_photo),
    OnReview(
        "scale_rectangle", "From a known rectangle, with perspective", partial(_pick_reference, 4), when=_shows_photo
    ),
    OnProject("scale_camera", "From the camera's data…", lambda space: space.scales.from_camera()),
    OnProject("scale_world", "From a world file…", lambda space: space.scales.from_world_file()),
    OnProject("scale_typed", "Type the size of a pixel…", lambda space: space.scales.typed()),
    None,
    OnProject("scale_copy", "Give this photo's scale to others…", lambda space: space.scales.copy()),
    OnProject("scale_clear", "Remove the scale…", lambda space: space.scales.clear()),
    OnProject("print_target", "Save the targets to print…", _save_targets),
)
