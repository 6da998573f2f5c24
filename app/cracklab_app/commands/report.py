"""Moving about the Report tab, the firm, and the report's files."""

from functools import partial
from typing import TYPE_CHECKING

from cracklab.formats import Format
from cracklab_app.commands.scopes import OnProject, OnReport
from cracklab_app.dialogs.export import ExportForm
from cracklab_app.dialogs.firm import FirmForm
from cracklab_app.widgets.actions import Menu

if TYPE_CHECKING:
    from cracklab_app.shell.workspace import Workspace


def _export(form: Format, space: "Workspace") -> None:
    dialog = ExportForm(space, space.session, form)
    if space.is_on_report:
        dialog.visit.choose(space.reporting.visit)


def _show_open_points(space: "Workspace") -> None:
    space.tabs.setCurrentWidget(space.report_tab)
    space.report_tab.turn_to(space.report_tab.signing)


def _show_pages(space: "Workspace") -> None:
    space.tabs.setCurrentWidget(space.report_tab)
    space.report_tab.turn_to(space.report_tab.preview)


MENU: Menu = (
    OnProject("open_points", "What is open before signing", _show_open_points),
    OnProject("preview", "Preview the pages", _show_pages, ("Ctrl+P",)),
    OnReport("next_part", "Next part of the tab", lambda s: s.report_tab.turn(1), ("F6",)),
    OnReport("previous_part", "Previous part of the tab", lambda s: s.report_tab.turn(-1), ("Shift+F6",)),
    None,
    OnProject("firm", "You and your firm…", lambda s: FirmForm(s, s.session)),
    None,
    OnProject("export_word", "Export as Word…", partial(_export, Format.DOCX)),
    OnProject("export_pdf", "Export as PDF…", partial(_export, Format.PDF)),
)
