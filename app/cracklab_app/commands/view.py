"""How the photo and the window look."""

from cracklab_app.commands.scopes import OnProject, OnReview, OnWindow
from cracklab_app.widgets.actions import Menu

ZOOM_STEP = 1.5


def switch(option: str, title: str, key: str, icon: str) -> OnReview:
    """For one of the `ViewOptions`."""
    return OnReview(
        option,
        title,
        lambda space: space.options.set(**{option: not getattr(space.options, option)}),
        (key,),
        icon,
        checked=lambda space: getattr(space.options, option),
    )


MENU: Menu = (
    OnReview("fit", "Fit the photo", lambda s: s.review.canvas.fit(), ("Ctrl+F",), "fit"),
    OnReview("actual", "Zoom to 100%", lambda s: s.review.canvas.zoom_to_actual_pixels(), ("Ctrl+0",), "actual"),
    OnReview("zoom_in", "Zoom in", lambda s: s.review.canvas.zoom_by(ZOOM_STEP), ("+", "="), repeats=True),
    OnReview("zoom_out", "Zoom out", lambda s: s.review.canvas.zoom_by(1 / ZOOM_STEP), ("-",), repeats=True),
    None,
    switch("hidden", "Hide the overlay (or hold H)", "Shift+H", "hide"),
    switch("hides_boxes", "Hide the boxes", "Shift+B", "no-boxes"),
    switch("outline", "Outlines only", "O", "outline"),
    switch("heat", "Probability heat map", "G", "heat"),
    switch("classes", "Colour by width class", "W", "classes"),
    switch("contrast", "Enhance contrast", "L", "contrast"),
    None,
    OnProject("review_tab", "Review", lambda s: s.tabs.setCurrentWidget(s.review), ("Ctrl+1",)),
    OnProject("training_tab", "Training", lambda s: s.tabs.setCurrentWidget(s.training), ("Ctrl+2",)),
    OnWindow("dark_theme", "Dark theme", lambda w: w.switch_theme(), checked=lambda w: w.theme_name == "dark"),
)
