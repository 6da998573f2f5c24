import numpy as np
import pytest
from PySide6.QtCore import QDate, QPoint
from PySide6.QtTest import QTest

from cracklab.inference.model_file import open_model
from cracklab.project.location import open_paths
from cracklab.project.reviews import Reviews
from driver import LEFT, PLAIN
from pictures import line_mask, prediction, save, with_line
from projects import analysed, approve, copied_job

LINE = np.linspace((20, 200), (580, 200), 561)


@pytest.fixture
def app(launch, tmp_path):
    """a.png has a crack of 3 px. That of b.png, which is approved, has 2 px, and 9 px from x = 100 to 180."""
    save(tmp_path / "site/a.png", with_line(LINE, 3))
    save(tmp_path / "site/b.png", np.minimum(with_line(LINE, 2), with_line(LINE[80:160], 9)))
    with open_paths([tmp_path / "site"]) as project:
        for record in project.photos():
            document = analysed(reviews := Reviews(project), prediction(line_mask(LINE), open_model().id), record.id)
        approve(document)
        reviews.save(document)
    return launch().open(tmp_path / "site")


def look_at(app, place):
    app.click(place)
    app.until(lambda: app.workspace.probe.section)
    return app.inspector.sizes


def until_checking(app, name):
    app.until_shown(name)
    app.until(lambda: app.workspace.probe.section and app.window.commands["accept_width"].isEnabled())


def drag_in(app, plot, *shares):
    start, end = (plot.mapTo(app.window, QPoint(int(plot.width() * share), 30)) for share in shares)
    QTest.mousePress(app.handle, LEFT, PLAIN, start)
    QTest.mouseMove(app.handle, end)
    QTest.mouseRelease(app.handle, LEFT, PLAIN, end)


def test_a_click_shows_the_profile_there_whose_edges_can_be_moved_and_pinned(app):
    sizes = look_at(app, (400, 200))
    assert float(sizes.here.text.split()[1]) == pytest.approx(3, abs=0.3)
    assert sizes.section.line.yData.min() < 40 < 150 < sizes.section.line.yData.max()
    drag_in(app, sizes.section, 0.6, 0.8)
    moved_px = app.workspace.probe.section.width_px
    assert moved_px > 7 > app.measured["C1"].max_width_px
    app.click_widget(sizes.pin)
    crack = app.measured["C1"]
    assert (crack.max_width_px, crack.width_basis) == (pytest.approx(moved_px, abs=0.01), "pinned")
    assert crack.widest_point == pytest.approx((400, 200), abs=3)
    app.assert_saved()
    app.until(lambda: sizes.pin.text() == "Unpin")
    app.click_widget(sizes.pin)
    assert app.measured["C1"].max_width_px < 4
    app.keys("Ctrl+Z")
    assert app.measured["C1"] == crack
    app.until(lambda: app.workspace.probe.section)
    app.keys("U")
    assert (app.review.state.pins, app.measured["C1"].max_width_px < 4) == ((), True)


def test_a_stretch_that_is_dragged_over_can_be_rejected_and_restored(app):
    sizes = look_at(app, (400, 200))
    drag_in(app, sizes.plot, 0.3, 0.7)
    app.keys("U")
    (rejection,) = app.review.state.rejections
    assert rejection.reach_px == pytest.approx(130, abs=20)
    app.until(lambda: app.workspace.probe.section)
    app.click(rejection.place)
    assert (sizes.here.text, sizes.reject.text()) == ("No width: the engineer rejected it", "Restore")
    app.keys("U")
    assert not app.review.state.rejections


def test_one_key_steps_through_the_projects_widest_points_worst_first(app):
    app.keys("I")
    until_checking(app, "b.png")
    assert app.canvas.visible().center().x() == pytest.approx(140, abs=40)
    app.keys("U")
    until_checking(app, "a.png")
    assert not app.stored(2).state.approval, "its figures have changed"
    app.keys("Y")
    until_checking(app, "b.png")
    assert app.measured["C1"].max_width_px == pytest.approx(2, abs=0.4)
    app.keys("I")
    app.until(lambda: "come again" in app.notice)
    app.keys("Y", "I")
    app.until(lambda: app.notice == "Every widest point has been checked.")


def test_accepting_a_widest_point_keeps_the_approval(app):
    app.keys("I")
    until_checking(app, "b.png")
    approval = app.review.state.approval
    app.keys("Y")
    assert (app.stored(2).state.approval, len(app.stored(2).state.accepted)) == (approval, 1)


def test_gauge_readings_keep_their_places_and_dates(app):
    for x, text, day in ((100, "0,3", 4), (400, "0.5", 5)):
        field = look_at(app, (x, 200)).gauge
        assert not field.text.text()
        field.date.setDate(QDate(2026, 5, day))
        app.keys("F3")
        app.type(text)  # and left by the next click
    field = look_at(app, (105, 200)).gauge
    readings = [(each.width_mm, round(each.place[0], -1), each.date.day) for each in app.review.cracks["C1"].readings]
    assert readings == [(0.3, 100, 4), (0.5, 400, 5)]
    assert (field.text.text(), field.date.date().day()) == ("0.3 mm", 4)
    app.keys("F3", "Ctrl+A", "Backspace", "Return")
    assert [each.width_mm for each in app.stored().cracks["C1"].readings] == [0.5]


def test_the_window_offers_the_newer_method_for_an_approved_photo(launch, tmp_path):
    app = launch().open(copied_job("format-3-job", tmp_path))
    app.session.show(next(each.id for each in app.session.records.values() if each.name == "corrected.jpg"))
    app.until_shown("corrected.jpg")
    approved = app.measured
    app.click_widget(app.inspector.newer_method)
    app.fill(app.form(), {})
    app.until_done()
    app.until(lambda: not app.review.state.approval and not app.review.state.unmeasured())
    assert app.measured != approved
    assert not app.inspector.newer_method.isVisible()
    app.keys("Ctrl+Z")
    assert (app.measured, app.inspector.newer_method.isVisible()) == (approved, True)
