"""How the photo and the window look."""

from typing import TYPE_CHECKING

from cracklab_app.commands.scopes import OnPicture, OnProject, OnReview, OnView, OnWindow
from cracklab_app.widgets.actions import Command, Menu

if TYPE_CHECKING:
    from cracklab_app.shell.workspace import Workspace

ZOOM_STEP = 1.5


def switch(
    option: str, title: str, key: str, icon: str = "", scope: type[Command["Workspace"]] = OnReview
) -> Command["Workspace"]:
    """For one of the `ViewOptions`."""
    return scope(
        option,
        title,
        lambda space: space.options.set(**{option: not getattr(space.options, option)}),
        (key,),
        icon,
        checked=lambda space: getattr(space.options, option),
    )


MENU: Menu = (
    OnView("fit", "Fit the photo", lambda view: view.fit(), ("Ctrl+F",), "fit"),
    OnView("actual", "Zoom to 100%", lambda view: view.zoom_to_actual_pixels(), ("Ctrl+0",), "actual"),
    OnView("zoom_in", "Zoom in", lambda view: view.zoom_by(ZOOM_STEP), ("+", "="), repeats=True),
    OnView("zoom_out", "Zoom out", lambda view: view.zoom_by(1 / ZOOM_STEP), ("-",), repeats=True),
    None,
    switch("hidden", "Hide the overlay (or hold H)", "Shift+H", "hide", OnPicture),
    switch("hides_boxes", "Hide the boxes", "Shift+B", "no-boxes"),
    switch("outline", "Outlines only", "O", "outline"),
    switch("heat", "Probability heat map", "G", "heat"),
    switch("classes", "Colour by width class", "W", "classes"),
    switch("contrast", "Enhance contrast", "L", "contrast"),
    None,
    OnProject("review_tab", "Review", lambda s: s.tabs.setCurrentWidget(s.review), ("Ctrl+1",)),
    OnProject("training_tab", "Training", lambda s: s.tabs.setCurrentWidget(s.training), ("Ctrl+2",)),
    OnProject("surfaces_tab", "Surfaces", lambda s: s.tabs.setCurrentWidget(s.surfaces_tab), ("Ctrl+3",)),
    OnProject("changes_tab", "Changes", lambda s: s.tabs.setCurrentWidget(s.changes_tab), ("Ctrl+4",)),
    OnProject("report_tab", "Report", lambda s: s.tabs.setCurrentWidget(s.report_tab), ("Ctrl+5",)),
    OnWindow("dark_theme", "Dark theme", lambda w: w.switch_theme(), checked=lambda w: w.theme_name == "dark"),
)
