"""What a command acts on, and so when it is there at all."""

from typing import TYPE_CHECKING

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
