"""Sharing a project: moving, packing and merging it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog, QWidget

from cracklab.team.folders import portable, unused_path
from cracklab.team.moving import move_project, offered_homes
from cracklab.team.packing import pack
from cracklab.team.packs import SUFFIX, open_pack, unpack
from cracklab_app.commands.scopes import OnProject, OnWindow
from cracklab_app.system.jobs import Jobs
from cracklab_app.team.merge_flow import TITLE, MergeFlow
from cracklab_app.team.places import FolderForm
from cracklab_app.team.waiting import wait_for
from cracklab_app.widgets.actions import Menu
from cracklab_app.widgets.basics import ask, tell_problems

if TYPE_CHECKING:
    from cracklab_app.shell.window import Window
    from cracklab_app.shell.workspace import Workspace

PACKS = f"Packed projects (*{SUFFIX})"


def offer_to_unpack(parent: QWidget, jobs: Jobs, file: Path, then: Callable[[Path], object]) -> None:
    """`then` gets the project's folder."""

    def read(_: object) -> tuple[str, int]:
        with open_pack(file) as packed:
            return packed.contents.name, sum(packed.sizes.values())

    def offer(found: tuple[str, int]) -> None:
        name, size = found
        text = f"This pack holds the project {name} with its photos, and needs {size / 1e6:,.0f} MB. Where is it to go?"
        beside = unused_path(file.absolute().with_name(portable(name)))
        FolderForm(parent, "Open a packed project", text, "Unpack", name, {"Beside the pack": beside}, start)

    def start(folder: Path) -> None:
        wait_for(parent, jobs, "Unpacking", partial(unpack, file, folder), partial(done, folder))

    def done(folder: Path, missing: dict[str, str]) -> None:
        then(folder)
        if missing:
            tell_problems(parent, "Unpacking", "The pack lacks some photos.", missing)

    wait_for(parent, jobs, "Reading the pack", read, offer)


def merge_with(window: "Window", path: Path) -> None:
    if space := window.workspace:
        MergeFlow(space, space.session, path, window.while_closed)


def _move(window: "Window") -> None:
    def start(target: Path) -> None:
        window.while_closed("Moving the project", partial(move_project, project.folder, target))

    if space := window.workspace:
        project = space.session.project
        text = (
            f"The project is now in {project.folder}.\n\nIf it lies beside the photos or among them, a colleague who "
            "opens those gets this project. The photos stay where they are."
        )
        FolderForm(window, "Move the project", text, "Move", f"{project.name} CrackLab", offered_homes(project), start)


def _pack(space: "Workspace") -> None:
    def tell(outcome: tuple[str, dict[str, str]]) -> None:
        tell_problems(space, "Pack the project", *outcome)

    session = space.session
    offered = Path.home() / f"{portable(session.project.name)}{SUFFIX}"
    if file := QFileDialog.getSaveFileName(space, "Pack the project with its photos", str(offered), PACKS)[0]:
        session.save_everything()
        out = Path(file) if file.lower().endswith(SUFFIX) else unused_path(Path(file + SUFFIX), SUFFIX)
        wait_for(space, session.jobs, "Packing", partial(pack, session.project, out), tell)


def _merge(window: "Window") -> None:
    def from_pack() -> None:
        if file := QFileDialog.getOpenFileName(window, "The other copy", "", f"{PACKS};;All files (*)")[0]:
            merge_with(window, Path(file))

    def from_folder() -> None:
        if folder := QFileDialog.getExistingDirectory(window, "The other copy's folder"):
            merge_with(window, Path(folder))

    text = "This takes in the work that was done in another copy of the project. You see first what it would do."
    ask(window, TITLE, text, {"Choose a pack…": from_pack, "Choose a folder…": from_folder})


MENU: Menu = (
    OnWindow("move_project", "Move project to…", _move, when=lambda window: window.workspace),
    OnProject("pack", "Pack the project with its photos…", _pack),
    OnWindow("merge", "Merge another copy…", _merge, when=lambda window: window.workspace),
)
