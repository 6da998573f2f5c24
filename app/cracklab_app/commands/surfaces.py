"""The engineer's say in how photos form surfaces, and taking over reviews from one photo to another."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog, QLineEdit

from cracklab.project.store import Project
from cracklab.surfaces import choices
from cracklab.wording import counted, listed
from cracklab_app.commands.file import PICTURE_PATTERNS
from cracklab_app.commands.scopes import OnProject, OnReview, OnSurfaces
from cracklab_app.commands.view import switch
from cracklab_app.dialogs.form import Form
from cracklab_app.dialogs.progress import Outcome, Progress, change_photos, run_with_progress
from cracklab_app.surfaces.drawing_scale import DrawingScaleForm
from cracklab_app.surfaces.matching import MatchingForm
from cracklab_app.widgets.actions import Menu
from cracklab_app.widgets.basics import ask

if TYPE_CHECKING:
    from cracklab_app.shell.workspace import Workspace


def _picture(space: "Workspace") -> int:
    """The one that is chosen in the Surfaces tab, or else on screen. 0 for none."""
    if space.is_reviewing:
        return space.session.current_id
    return (space.is_on_surfaces and space.surfaces_tab.lists.picture_id) or 0


def _is_drawing(space: "Workspace") -> bool:
    return _picture(space) < 0


def _can_place(space: "Workspace") -> bool:
    return _picture(space) > 0 and len(space.session.records) + len(space.surfaces.choices.drawings) > 1


def _can_detach(space: "Workspace") -> bool:
    return _picture(space) > 0 and _picture(space) in space.surfaces.layout.placed


def _can_release(space: "Workspace") -> bool:
    chosen = space.surfaces.choices
    return _picture(space) in (*chosen.detached, *(link.photo_id for link in chosen.by_hand))


def _change_photo(change: Callable[[Project, list[int]], None], notice: str, space: "Workspace") -> None:
    change(space.session.project, [photo_id := _picture(space)])
    space.surfaces.follow_choices()
    space.status.notify(notice.format(space.surfaces.name_of(photo_id)))


def _rename(space: "Workspace") -> None:
    def rename(surface_id: int) -> None:
        choices.rename(space.session.project, surface_id, name.text())
        space.surfaces.follow_choices()

    if surface := space.surfaces_tab.lists.surface:
        (name := QLineEdit(surface.name, maxLength=choices.LONGEST_NAME)).selectAll()
        text = "Reports and drawings use this name."
        Form(space, "Rename the surface", text, {"Name": name}, "Rename", partial(rename, surface.id))


def _import_drawing(space: "Workspace") -> None:
    def show(drawing: choices.Drawing) -> None:
        space.surfaces.follow_choices()
        space.tabs.setCurrentWidget(space.surfaces_tab)
        space.surfaces_tab.lists.choose_picture(drawing.id)

    if file := QFileDialog.getOpenFileName(space, "Import a drawing", filter=f"Pictures ({PICTURE_PATTERNS})")[0]:
        add = partial(choices.add_drawing, space.session.project, Path(file))
        failure = "The drawing was not imported."
        run_with_progress(space, space.session, "Importing the drawing", lambda _: add(), show, failure)


def _remove_drawing(space: "Workspace") -> None:
    def remove() -> None:
        choices.remove_drawing(space.session.project, drawing_id)
        space.surfaces.follow_choices()

    drawing_id = _picture(space)
    text = f"The project loses its copy of {space.surfaces.name_of(drawing_id)}, and the points that you clicked on it."
    ask(space, "Remove the drawing?", text, {"Remove": remove})


def _pass_scale(space: "Workspace") -> None:
    def work(progress: Progress) -> Outcome:
        from cracklab.surfaces.scales import pass_scales

        changed = pass_scales(space.session.reviews, space.surfaces.layout, approved_too=True)
        return f"Changed the scale of {counted(len(changed), 'photo')}.", {}

    awaiting = space.surfaces.awaiting_scale
    visits = sorted(set(filter(None, map(space.session.visit_of, awaiting))))
    text = (
        f"This changes the figures of {counted(len(awaiting), 'approved photo')}"
        f"{f' from {listed(visits)}' * bool(visits)}. Each stays "
        "approved, under your name and with the figures that follow from its surface's scale."
    )
    give = partial(change_photos, space, space.session, "Setting the scale", work)
    ask(space, "Give approved photos the scale?", text, {"Give them the scale": give})


MENU: Menu = (
    OnReview(
        "take_proposals", "Take all proposals from other photos", lambda s: s.proposals.take_all(), ("Shift+A",),
        when=lambda s: s.proposals.open,
    ),
    OnReview(
        "next_proposal", "Show the next proposal", lambda s: s.proposals.step(), ("Shift+D",),
        when=lambda s: s.proposals.open,
    ),
    OnReview(
        "take_proposal", "Take this proposal", lambda s: s.proposals.take_shown(), ("Z",),
        when=lambda s: s.proposals.shown,
    ),
    OnReview(
        "leave_proposal", "Leave this proposal", lambda s: s.proposals.leave_shown(), ("Shift+Z",),
        when=lambda s: s.proposals.shown,
    ),
    None,
    OnProject(
        "place_by_hand", "Place this photo by hand…", lambda s: MatchingForm(s, s.surfaces, _picture(s)),
        when=_can_place,
    ),
    OnProject(
        "detach", "Detach this photo", partial(_change_photo, choices.detach, "{} now counts by itself."),
        when=_can_detach,
    ),
    OnProject(
        "release", "Let this photo find its place again",
        partial(_change_photo, choices.release, "{} is left to find its own place."), when=_can_release,
    ),
    None,
    OnProject("import_drawing", "Import a drawing…", _import_drawing),
    OnSurfaces(
        "scale_drawing", "Set the drawing's scale…", lambda s: DrawingScaleForm(s, s.surfaces, _picture(s)),
        when=_is_drawing,
    ),
    OnSurfaces("remove_drawing", "Remove the drawing…", _remove_drawing, when=_is_drawing),
    None,
    OnSurfaces("rename_surface", "Rename the surface…", _rename, when=lambda s: s.surfaces_tab.lists.surface),
    OnProject(
        "pass_scale", "Give approved photos their surface's scale…", _pass_scale,
        when=lambda s: s.surfaces.awaiting_scale,
    ),
    OnSurfaces(
        "best_view", "Open the defect's best view", lambda s: s.surfaces_tab.open_best_view(),
        when=lambda s: s.surfaces_tab.table.selected,
    ),
    None,
    switch("photo_outlines", "Photo outlines", "Shift+O", scope=OnSurfaces),
    switch("coverage_gaps", "Gaps in coverage", "Shift+G", scope=OnSurfaces),
)  # fmt: skip
