import math

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from cracklab.inference.model_file import open_model
from cracklab.surfaces.plane import mapped
from driver import LEFT, PLAIN
from pictures import prediction, save
from projects import analysed
from walls import THREE_VIEWS, camera, shot, wall, wall_project


@pytest.fixture
def folder(tmp_path):
    """Three photos of one wall."""
    reviews = wall_project(tmp_path / "wall")
    with reviews.project:
        for photo_id, view in enumerate(THREE_VIEWS, 1):  # as by the active model, so that nothing is analysed
            analysed(reviews, prediction(shot(wall()[1], view).view(np.uint8), open_model().id), photo_id)
    return tmp_path / "wall"


@pytest.fixture
def app(launch, folder, monkeypatch):
    """The window, once it has placed and counted them by itself."""
    monkeypatch.setattr("cracklab_app.state.surfaces.DELAY_MS", 20)
    app = launch().open(folder)
    app.until(lambda: app.workspace.surfaces.inventory.defects or app.workspace.surfaces.problem)
    assert not app.workspace.surfaces.problem
    return app


def click_in(view, place):
    at = view.mapTo(view.window(), view.to_screen().map(QPointF(*place)).toPoint())
    QTest.mouseClick(view.window().windowHandle(), LEFT, PLAIN, at)


def choose(app, entries, title):
    (item,) = (entries.item(row) for row in range(entries.count()) if entries.item(row).text() == title)
    app.click_widget(entries.viewport(), entries.visualItemRect(item).center())


def in_photo(index, place):
    return mapped(camera(THREE_VIEWS[index]), np.array([place], float))[0]


def shortest(app):
    return min(app.review.cracks, key=lambda item: app.review.cracks[item].box.span)


def test_the_elevation_lists_each_crack_once_and_leads_to_its_photos_even_in_a_read_only_project(launch, folder):
    app = launch().open(folder)
    (database := app.session.project.database).freeze()  # as when a read-only project is upgraded
    with database.reading() as sql:
        sql.execute("PRAGMA query_only = 1")
    tab = app.workspace.surfaces_tab
    app.keys("Ctrl+3")
    app.until(lambda: (tab.view.picture and tab.table.rows.rows) or tab.remark.text())
    assert sorted(row.cells[4] for row in tab.table.rows.rows) == ["2", "3"]
    assert tab.totals.text.startswith("2 defects, ")

    long = max((row.defect for row in tab.table.rows.rows), key=lambda defect: defect.box.span)
    points = np.concatenate(long.lines)
    end = points[np.abs(points[:, 0] - points[:, 0].max() + 80).argmin()]  # which only the last photo shows
    click_in(tab.view, end)
    app.until_shown("3.png")
    assert app.workspace.is_reviewing
    assert app.inspector.defect.text == f"{long.id}, also in 2 other photos"
    middle, expected = app.canvas.visible().center(), mapped(app.workspace.surfaces.layout.placed[3][1].inverse, end)
    assert math.dist((middle.x(), middle.y()), expected) < 5

    app.keys("Ctrl+3")
    app.until(lambda: not app.workspace.surfaces.is_running)
    assert tab.table.selected is long
    line, short = next((line, row.defect) for line, row in enumerate(tab.table.rows.rows) if row.defect is not long)
    app.click_widget(tab.table.viewport(), QPoint(20, tab.table.rowViewportPosition(line) + 5))
    assert math.dist(tab.view.visible().center().toTuple(), short.box.centre) < 1
    app.keys("Return")
    app.until_shown(f"{short.seen_in[0].photo_id}.png")
    assert short.seen_in[0].finding in app.selection


def test_a_review_is_proposed_in_the_next_photo_and_taken_in_one_step(app):
    notice = app.inspector.proposals
    app.workspace.editor.select([shortest(app)])
    app.keys("Del", "Ctrl+Return")
    app.keys("D")
    app.until_shown("3.png")
    app.keys("Ctrl+Return", "A")
    app.until_shown("2.png")
    app.until(lambda: len(app.workspace.proposals.open) > 1)
    assert notice.text.text() == "2 findings were reviewed in other photos: 1 confirmed, 1 deleted."
    before, false_alarm = set(app.review.cracks), shortest(app)

    app.keys("Shift+A")
    app.until(lambda: not notice.isVisible())
    assert set(app.review.cracks) == before - {false_alarm}
    app.assert_saved()
    app.keys("Ctrl+Z")
    assert set(app.review.cracks) == before
    assert not app.workspace.editor.history.done

    app.until(lambda: len(app.workspace.proposals.open) > 1)
    app.click_widget(notice.step)
    app.keys("Z")
    app.until(lambda: notice.text.text() == f"1 of 1: {false_alarm} was deleted in 1.png.")
    assert app.review.cracks["C1"].is_confirmed
    app.click_widget(notice.leave)
    assert false_alarm in app.review.cracks
    assert not notice.isVisible()


def test_the_engineer_detaches_renames_and_places_on_a_drawing_whose_scale_passes_on(app, tmp_path, monkeypatch):
    tab, surfaces = app.workspace.surfaces_tab, app.workspace.surfaces
    lists = tab.lists
    app.keys("Ctrl+Return", "Ctrl+3")
    choose(app, lists.pictures, "3.png")
    app.click_widget(lists.buttons["detach"])
    app.until(lambda: list(lists.alone.entries) == [3])
    app.click_widget(lists.buttons["release"])
    app.until(lambda: list(lists.pictures.entries) == [1, 2, 3])
    app.click_widget(lists.buttons["rename_surface"])
    app.fill(app.form(), {"Name": "<b>North</b> wall"})
    app.until(lambda: lists.surfaces.item(0).text() == "<b>North</b> wall")

    save(tmp_path / "plan.png", np.full((900, 1800, 3), 250, np.uint8))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_, **__: (str(tmp_path / "plan.png"), ""))
    app.click_widget(lists.buttons["import_drawing"])
    app.until(lambda: list(lists.pictures.entries) == [-1])
    app.until_done()
    app.click_widget(lists.buttons["scale_drawing"])
    form = app.form()
    app.until(lambda: form.view.picture)
    for place in ((100, 450), (1700, 450)):
        click_in(form.view, place)
    app.fill(form, {"Length": "0.8 m"})

    choose(app, lists.surfaces, "<b>North</b> wall")
    choose(app, lists.pictures, "2.png")
    app.click_widget(lists.buttons["place_by_hand"])
    form = app.form()
    app.until(lambda: form.here.picture and form.there.picture)
    corners = (600, 220), (1200, 220), (1200, 650), (600, 650)
    for on_photo, on_drawing in zip(corners, (*corners[:3], (1700, 60)), strict=True):
        click_in(form.here, in_photo(1, on_photo))
        click_in(form.there, on_drawing)
    assert form.state.text().startswith("These points do not fit one flat face.")
    assert not form.ok.isEnabled()
    QTest.mouseClick(form.remove, LEFT)
    click_in(form.there, corners[3])
    click_in(form.here, in_photo(1, corners[3]))
    app.fill(form, {})

    app.until(lambda: list(lists.pictures.entries) == [-1, 1, 2, 3] and tab.give_scale.isVisible())
    app.until(lambda: app.review.state.scale)
    assert app.review.state.scale.mm_per_px == pytest.approx(0.5, rel=0.05)
    assert app.session.records[1].scale is None
    app.click_widget(tab.give_scale)
    app.answer("Give them the scale")
    app.until(lambda: app.session.records[1].scale and not tab.give_scale.isVisible())
    assert tab.totals.text.endswith(" mm of cracks")

    app.until_done()
    choose(app, lists.pictures, "plan")
    app.click_widget(lists.buttons["remove_drawing"])
    app.answer("Remove")
    app.until(lambda: -1 not in surfaces.layout.placed and not app.review.state.scale)
