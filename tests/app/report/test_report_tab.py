import docx
import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from cracklab.defects.open_points import Matter
from cracklab.errors import CrackLabError, ProjectError
from cracklab.inference.model_file import open_model
from cracklab.profile import Paper, Profile, load_profile, save_profile, template_path
from cracklab.project.details import load_details
from cracklab.project.location import open_paths
from cracklab.project.reviews import Reviews
from cracklab.project.write_ups import Assessment, WriteUp, load_write_up
from cracklab.review.judgement import Severity, Urgency
from cracklab.surfaces.choices import detach
from cracklab_app.state.surfaces import Surfaces
from driver import LEFT, PLAIN
from pictures import line_mask, prediction, save, wandering, with_line
from projects import analysed


@pytest.fixture
def app(launch, tmp_path, monkeypatch):
    """On the Report tab, with the cracks D1 and D2 in deck/b.png, and D3 and D4 in a.png."""
    monkeypatch.setattr("cracklab_app.state.reporting.DELAY_MS", 0)
    line = wandering()
    found = prediction(line_mask(line.tolist(), [(50, 30), (250, 30)]).view("uint8"), open_model().id)
    for name in ("a.png", "deck/b.png"):
        save(tmp_path / "site" / name, with_line(line, 3))
    with open_paths([tmp_path / "site"]) as project:
        for record in project.photos():
            analysed(Reviews(project), found, record.id)
        detach(project, (1, 2))
    app = launch().open(tmp_path / "site")
    app.keys("Ctrl+5")
    app.until(lambda: app.workspace.reporting.is_current)
    return app


def click_row(app, table, line, modifiers=PLAIN):
    at = table.viewport().mapTo(app.window, table.visualRect(table.rows.index(line, 0)).center())
    QTest.mouseClick(app.handle, LEFT, modifiers, at)


def stored(app, name):
    """Of each listed defect's best view."""
    seen = (each.seen_in[0] for each in app.workspace.reporting.defects)
    return [getattr(app.session.reviews.state(photo).listed[item], name) for photo, item in seen]


def test_many_defects_are_judged_at_once_and_it_shows_before_they_are_counted_again(app):
    page = app.workspace.report_tab.defects
    table, form = page.table, page.form
    click_row(app, table, 0)
    click_row(app, table, 2, Qt.KeyboardModifier.ControlModifier)
    app.keys("Tab", "Down", "Down", "Down")
    app.choose(form.urgency, "At once")
    app.click_widget(form.leads, form.leads.rect().adjusted(6, 8, 0, 0).topLeft())
    app.click_widget(form.note)
    app.type("<b>loose")
    click_row(app, table, 1)
    assert stored(app, "note") == ["<b>loose", "", "<b>loose", ""]
    assert table.rows.rows[2].cells[5:] == ("Severe", "", "", "At once", "★")
    assert (form.note.text(), form.severity.value) == ("", None)
    assert [each.urgency for each in app.review.cracks.values()].count(Urgency.AT_ONCE) == 1
    app.assert_saved()

    app.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Y")
    assert (stored(app, "note"), stored(app, "leads")) == ([""] * 4, [True, False, True, False])
    app.choose(page.judged, "Severe")
    assert [row.item for row in table.rows.rows] == ["D1", "D3"]
    page.search.setText("DECK")
    click_row(app, table, 0)
    app.until(lambda: page.picture.picture)
    app.keys("Return")
    app.until_shown("deck/b.png")
    assert app.workspace.is_reviewing
    assert [each.severity for each in app.workspace.editor.selected_findings] == [Severity.SEVERE]


def test_words_outlast_a_failed_save_and_quitting(app, monkeypatch):
    tab, folder = app.workspace.report_tab, app.session.project.folder
    app.keys("F6")
    app.click_widget(tab.summary.summary)
    app.type("Sound")

    def refuse():
        raise ProjectError("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(app.session.project.database, "writing", refuse)
        app.click_widget(tab.summary.comment)
        assert "not saved" in app.workspace.alarm.text()
        app.workspace.reporting.changed.emit()
        assert tab.summary.summary.toPlainText() == "Sound"
    app.type("Damp")
    app.keys("F6")
    assert not app.workspace.alarm.isVisible()
    app.click_widget(tab.captions.caption)
    app.type("North")
    app.keys("Return")
    app.type("South")
    app.window.close_project()
    with open_paths([folder]) as project:
        assert load_write_up(project, "") == WriteUp("Sound", {"deck": Assessment(comment="Damp")})
        assert [Reviews(project).state(each).caption for each in (1, 2)] == ["North", "South"]
        assert not any(each.worked_on for each in project.photos())


def test_open_points_lead_to_where_they_are_settled(app):
    tab, reporting = app.workspace.report_tab, app.workspace.reporting
    app.click_widget(tab.standing)
    scales, widths = tab.signing.groups[Matter.SCALES], tab.signing.groups[Matter.WIDTHS]
    scales.table.selectAll()
    app.click_widget(tab.signing.excuse)
    app.until(lambda: not scales.points)
    click_row(app, tab.signing.excused, 1)
    app.click_widget(tab.signing.take_back)
    app.until(lambda: [each.name for each in scales.points.values()] == ["deck/b.png"])
    app.keys("Ctrl+Z")

    assert tab.standing.text().startswith("Draft")
    widths.table.choose([next(item for item, each in widths.points.items() if each.photo_id == 2)])
    app.session.held.pop(2, None)  # so that it has to be opened first
    app.click_widget(widths.go)
    for photo_id in (2, 1):
        app.until(lambda own=photo_id: app.session.current_id == own and app.workspace.probe.can_accept)
        app.keys("Y")
    for name in ("a.png", "deck/b.png"):
        app.until_shown(name)
        app.keys("Ctrl+Return")
    app.keys("Ctrl+5")
    app.until(lambda: reporting.is_current)
    assert tab.standing.text() == "Ready to sign"


def test_the_pages_are_made_again_only_when_they_are_out_of_date(app, monkeypatch):
    made = []

    def preview(job, out):
        made.append(job.write_up.summary)
        for number in range(1, 3):
            QImage(21, 30, QImage.Format.Format_RGB888).save(str(out / f"page-{number:03}.png"))

    monkeypatch.setattr("cracklab.exporting.preview", preview)
    page = (tab := app.workspace.report_tab).preview
    for summary in ("", "", "New"):
        tab.turn_to(tab.summary)
        tab.summary.summary.setPlainText(summary)
        app.keys("Ctrl+P")
        app.until(lambda: page.status.text == "2 pages.")
    assert made == ["", "New"]
    app.click_widget(page.again)
    page.stop.click()
    assert page.status.text.startswith("Cancelled")


def test_the_firm_is_remembered_and_a_colleagues_project_leaves_it_alone(app, tmp_path):
    app.run("firm")
    form = app.form()
    form.reviewer.setText("Ada")
    form.texts["Firm"].setText("Ours")
    form.paper.setCurrentText("Letter")
    with pytest.raises(CrackLabError, match="not a Word template"):
        form.load_template(tmp_path / "site" / "a.png")
    docx.Document().save(tmp_path / "firm.docx")
    form.load_template(tmp_path / "firm.docx")
    form.lists["causes"].setPlainText(" Fire \n\nFire\nFlood")
    app.fill(form, {})
    profile = load_profile()
    assert profile == Profile("Ada", {"Firm": "Ours"}, paper=Paper.LETTER, causes=("Fire", "Flood"))
    assert app.workspace.report_tab.defects.form.cause.offers.model().stringList() == ["Fire", "Flood"]
    assert template_path().read_bytes() == (tmp_path / "firm.docx").read_bytes()
    app.run("firm")
    (form := app.form()).no_template.click()
    app.fill(form, {})
    assert not template_path().exists()

    app.keys("Ctrl+I")
    (form := app.form()).texts["Firm"].setText("Theirs")
    app.fill(form, {})
    assert (app.session.details.texts["Firm"], app.session.details.paper) == ("Theirs", Paper.LETTER)
    assert load_profile() == profile

    save(tmp_path / "new" / "a.png", with_line(wandering(), 3))
    app.window.close_project()
    app.open(tmp_path / "new")
    save_profile(replace(profile, texts={"Firm": "Another"}))
    assert load_details(app.session.project).texts == {"Firm": "Ours"}


def test_cracks_are_judged_in_review_too_and_their_defects_wait_until_they_are_counted(app, monkeypatch):
    form, page = app.inspector.judgement, app.workspace.report_tab.defects
    click_row(app, page.table, 2)
    monkeypatch.setattr(app.workspace.surfaces, "catch_up", lambda: None)
    app.keys("Ctrl+1", "N")
    assert not form.severity.isVisible()
    app.keys("Shift+F2", "Down", "Down", "Return", "Ctrl+A")
    assert form.severity.currentIndex() == -1
    app.click_widget(form.cause)
    app.type("Fire")
    app.keys("Ctrl+5")
    said = [(each.severity, each.cause) for each in app.stored().cracks.values()]
    assert said == [(Severity.MODERATE, "Fire"), (None, "Fire")]
    assert not page.form.severity.isEnabled()  # after a renumbering, its id would name another finding
    Surfaces.catch_up(app.workspace.surfaces)
    app.until(page.form.severity.isEnabled)
    assert page.form.cause.text() == "Fire"
