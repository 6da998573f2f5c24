import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from pictures import wandering


@pytest.fixture
def traced(app):
    """With the missed crack traced as C4, and selected."""
    app.keys("T")
    app.click(wandering()[0])
    app.click(wandering()[-1])
    app.until(lambda: "C4" in app.review.cracks)
    app.keys("V")
    app.click(wandering()[250])
    app.until(lambda: app.measured["C4"].max_width_px)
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
    app.until_done()
    assert [record.mm_per_px for record in app.session.records.values()] == pytest.approx([0.5] * 3, rel=0.005)
    assert "known length" in app.inspector.scale.text()
    assert app.inspector.table.rows.rows[0].values[1] == pytest.approx(102, abs=1.5)
    app.drag((100, 100), (250, 150), (400, 100))
    assert app.canvas.tool.reading() == "150 mm"


def test_four_corners_correct_the_perspective(app):
    before = app.measured["C1"].length_px
    app.window.commands["scale_rectangle"].trigger()
    for corner in ((50, 50), (250, 50), (400, 350), (20, 350)):
        app.click(corner)
    app.fill(app.form(), {"From the first corner to the second": "1 m", "From the second to the third": "2 m"})
    app.until(lambda: app.measured["C1"].length_mm)
    assert app.measured["C1"].length_mm == pytest.approx(1000 * before / 200, rel=0.01)


def test_a_gauge_reading_takes_precedence_and_can_be_undone(traced):
    app = traced
    app.window.commands["scale_typed"].trigger()
    app.fill(app.form(), {"One pixel": "0.05"})
    app.until_done()
    app.until(lambda: "up to 0.2 mm" in app.inspector.sizes.text.text())
    app.keys("F3")
    app.type("0,45")
    app.keys("Return")
    assert "over 0.4 mm by your gauge" in app.inspector.sizes.text.text()
    assert app.measured["C4"].max_width_mm < 0.2
    app.assert_saved()
    assert app.measured["C4"].gauge_readings[0].place == pytest.approx(wandering()[250], abs=3)
    app.keys("W", "Esc")
    assert np.abs(app.colour_at(wandering()[250] + 0.5) - (106, 31, 181)).max() < 40
    app.keys("Ctrl+Z")
    assert app.measured["C4"].gauge_mm is None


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


def test_elements_default_to_the_folder_and_are_assigned_in_bulk(app):
    assert [record.element for record in app.session.records.values()] == ["site", "site", "deck"]
    app.window.commands["element"].trigger()
    (form := app.form()).fields["For"].setCurrentIndex(2)
    app.fill(form, {"Element": "Pier 2"})
    assert [record.element for record in app.session.project.photos()] == ["Pier 2", "Pier 2", "deck"]
