"""What a command acts on, and so when it is there at all."""

from typing import TYPE_CHECKING

from cracklab_app.canvas.view import PhotoView
from cracklab_app.widgets.actions import Command

if TYPE_CHECKING:
    from cracklab_app.shell.window import Window
    from cracklab_app.shell.workspace import Workspace


class OnWindow(Command["Window"]):
    def target(self, window: "Window") -> "Window":
        return window


class OnProject(Command["Workspace"]):
    def target(self, window: "Window") -> "Workspace | None":
        return window.workspace


class OnReview(Command["Workspace"]):
    """Keys must not edit a photo that is out of sight."""

    def target(self, window: "Window") -> "Workspace | None":
        return window.workspace if window.workspace and window.workspace.is_reviewing else None


class OnSurfaces(Command["Workspace"]):
    def target(self, window: "Window") -> "Workspace | None":
        return window.workspace if window.workspace and window.workspace.is_on_surfaces else None


class OnChanges(Command["Workspace"]):
    def target(self, window: "Window") -> "Workspace | None":
        return window.workspace if window.workspace and window.workspace.is_on_changes else None


class OnReport(Command["Workspace"]):
    def target(self, window: "Window") -> "Workspace | None":
        return window.workspace if window.workspace and window.workspace.is_on_report else None


class OnEdits(Command["Workspace"]):
    """In the tabs that have steps to undo."""

    def target(self, window: "Window") -> "Workspace | None":
        return space if (space := window.workspace) and (space.is_reviewing or space.is_on_report) else None


class OnPicture(Command["Workspace"]):
    """In any tab that shows a photo or an elevation."""

    def target(self, window: "Window") -> "Workspace | None":
        return window.workspace if window.workspace and window.workspace.view else None


class OnView(Command[PhotoView]):
    """The photo or the elevation, whichever is in sight."""

    def target(self, window: "Window") -> PhotoView | None:
        return window.workspace.view if window.workspace else None
