"""The Report menu."""

from cracklab_app.widgets.actions import Menu

MENU: Menu = ()
