"""The menu bar."""

from cracklab_app.commands import edit, file, report, review, scale, surfaces, tools, view, visits, widths
from cracklab_app.commands.scopes import OnWindow
from cracklab_app.dialogs.shortcuts import show_shortcuts
from cracklab_app.widgets.actions import Menu

MENUS: dict[str, Menu] = {
    "&File": file.MENU,
    "&Edit": edit.MENU,
    "&Tools": tools.MENU,
    "&Review": review.MENU,
    "&Widths": widths.MENU,
    "&Scale": scale.MENU,
    "S&urfaces": surfaces.MENU,
    "&Changes": visits.MENU,
    "Re&port": report.MENU,
    "&View": view.MENU,
    "&Help": (OnWindow("shortcuts", "Keyboard and mouse", lambda w: show_shortcuts(w, w.commands), ("F1",)),),
}
