import os

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from cracklab.review.state import Verdict
from cracklab.project.details import load_details
from pictures import line_mask, save, wandering


@pytest.fixture
def traced(app):
    """With the missed crack traced as C4, and selected."""
    app.keys("T")
    app.click(wandering()[0])
    app.click(wandering()[-1])
    app.until(lambda: "C4" in app.review.cracks)
    app.keys("V")
    app.click(wandering()[250])
    app.until(lambda: app.session.finding("C4").max_width_px)
    return app


def test_two_clicks_and_a_length_scale_the_table_and_the_ruler(app):
    app.keys("Shift+M")
    app.click((100, 250))
    app.click((500, 250))
    form = app.form()
    app.fill(form, {"Length": "1,000"})
    assert "thousands or decimals" in form.problem.text()
    form.fields["For"].setCurrentIndex(1)
    app.fill(form, {"Length": "0,2 m"})
    app.until(lambda: app.session.record.scale)
    assert [record.mm_per_px for record in app.session.records.values()] == pytest.approx([0.5] * 3, rel=0.005)
    assert "known length" in app.inspector.scale.text()
    assert app.inspector.table.rows.rows[0].values[1] == pytest.approx(102, abs=1.5)
    app.drag((100, 100), (250, 150), (400, 100))
    assert app.canvas.tool.reading() == "150 mm"


def test_four_corners_correct_the_perspective(app):
    before = app.session.finding("C1").length_px
    app.window.commands["scale_rectangle"].trigger()
    for corner in ((50, 50), (250, 50), (400, 350), (20, 350)):
        app.click(corner)
    app.fill(app.form(), {"From the first corner to the second": "1 m", "From the second to the third": "2 m"})
    app.until(lambda: app.session.finding("C1").length_mm)
    assert app.session.finding("C1").length_mm == pytest.approx(1000 * before / 200, rel=0.01)


def test_a_gauge_reading_takes_precedence_and_can_be_undone(traced):
    app = traced
    app.window.commands["scale_typed"].trigger()
    app.fill(app.form(), {"One pixel": "0.05"})
    app.until(lambda: "up to 0.2 mm" in app.inspector.sizes.text.text())
    app.keys("F3")
    app.type("0,45")
    app.keys("Return")
    assert "over 0.4 mm by your gauge" in app.inspector.sizes.text.text()
    assert app.session.finding("C4").max_width_mm < 0.2
    app.assert_saved()
    app.keys("W", "Esc")
    assert np.abs(app.colour_at(wandering()[250] + 0.5) - (106, 31, 181)).max() < 40
    app.keys("Ctrl+Z")
    assert app.session.finding("C4").gauge_mm is None


def test_the_width_plot_is_linked_to_the_canvas(traced):
    app, plot = traced, traced.inspector.sizes.plot
    app.until(lambda: plot.line.yData is not None)
    assert np.nanmedian(plot.line.yData) == pytest.approx(3, abs=0.4)
    assert app.review.crack_at(int(app.canvas.widest.x()), int(app.canvas.widest.y())) == "C4"
    places = []
    for share in (0.4, 0.9):
        QTest.mouseMove(app.handle, plot.mapTo(app.window, QPoint(int(plot.width() * share), 30)))
        places.append(app.canvas.pointed)
    assert abs(places[0].x() - places[1].x()) > 200
    assert all(app.review.crack_at(int(place.x()), int(place.y())) == "C4" for place in places)


def test_details_units_and_an_edited_table_are_kept(app, tmp_path):
    app.keys("Ctrl+I")
    form = app.form()
    form.unit.setCurrentText("Inches")
    form.load_logo(save(tmp_path / "logo.jpg", np.zeros((20, 60, 3))))
    form.classes.item(0, 0).setText("0,25")
    form.texts["Client"].setText("<b>Rail")
    app.fill(form, {})
    details = load_details(app.session.project)
    assert (details.texts["Client"], details.unit, details.logo[:5]) == ("<b>Rail", "in", "iVBOR")
    assert (details.table.name, details.table.limits_mm) == ("Custom", [0.25, 0.3, 0.4])


def test_elements_default_to_the_folder_and_are_assigned_in_bulk(app):
    assert [record.element for record in app.session.records.values()] == ["site", "site", "deck"]
    app.window.commands["element"].trigger()
    (form := app.form()).fields["For"].setCurrentIndex(2)
    app.fill(form, {"Element": "Pier 2"})
    assert [record.element for record in app.session.project.photos()] == ["Pier 2", "Pier 2", "deck"]


def test_importing_labels_shows_a_preview_and_spares_corrections(app, tmp_path):
    app.keys("N", "Del")
    for name in ("a", "b", "stranger"):
        save(tmp_path / "masks" / f"{name}.png", line_mask([(10, 10), (300, 10)]))
    (before := app.workspace).project_commands.import_labels(tmp_path / "masks")
    form = app.form()
    assert "match 2 of 3 photos" in form.explanation.text()
    assert "stranger.png: no photo has its name" in form.fields["Not used (1)"].toPlainText()
    assert (form.classes.item(0).checkState(), form.overwrite.isChecked()) == (Qt.CheckState.Checked, False)
    app.fill(form, {})
    assert "Kept your own review of 1 photo" in app.dialog().text()
    app.until(lambda: app.workspace not in (None, before))
    assert [(r.verdict, r.cracks) for r in app.session.records.values()] == [("", 2), (Verdict.APPROVED, 1), ("", 3)]


def test_removing_photos_asks_first(app, site):
    before = app.workspace
    app.window.commands["remove_photos"].trigger()
    assert len(app.session.project.photos()) == 3
    app.fill(app.form(), {})
    app.until(lambda: app.workspace not in (None, before))
    assert [record.name for record in app.session.records.values()] == ["b.png", "deck/c.png"]
    assert (site / "a.png").exists()


def test_a_lock_left_by_a_crash_does_not_shut_the_user_out(app, launch, site):
    lock = app.session.project.folder / "window.lock"
    content = lock.read_text().replace(str(os.getpid()), "4000000", 1)
    app.keys("Ctrl+W")
    lock.write_text(content)
    assert launch().open(site).review.cracks
