import math

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from cracklab.defects.changes import Kind
from cracklab.defects.decisions import load_decisions
from cracklab.inference.model_file import open_model
from driver import LEFT, PLAIN
from pictures import prediction, save, wandering, with_line
from projects import analysed
from walls import EARLIER, LATER, LATER_VIEWS, THREE_VIEWS, changed_wall, revisit, shot, wall, wall_project


@pytest.fixture
def revisited(launch, tmp_path, monkeypatch):
    """The window on two visits to a wall, in its Changes tab."""
    reviews = revisit(wall_project(tmp_path / "wall"), tmp_path / "later")
    masks = [shot(wall()[1], view) for view in THREE_VIEWS] + [shot(changed_wall()[1], view) for view in LATER_VIEWS]
    with reviews.project:
        for photo_id, mask in enumerate(masks, 1):  # as by the active model, so that nothing is analysed
            analysed(reviews, prediction(mask.view(np.uint8), open_model().id), photo_id)
    monkeypatch.setattr("cracklab_app.state.surfaces.DELAY_MS", 20)
    app = launch().open(tmp_path / "wall")
    app.keys("Ctrl+4")
    app.until(lambda: app.workspace.changes.selected or app.workspace.surfaces.problem)
    assert not app.workspace.surfaces.problem
    return app


def titles(entries):
    return [title.split(" is ")[1] for title, _ in entries.entries.values()]


def test_the_engineer_compares_two_visits_decides_on_each_change_and_opens_its_photos(revisited):
    app, changes, tab = revisited, revisited.workspace.changes, revisited.workspace.changes_tab
    entries, (earlier, later) = tab.list.entries, tab.pair.views
    assert titles(entries) == ["wider", "new", "longer"]
    wider, new, longer = changes.listed
    app.until(lambda: earlier.picture and later.picture)
    assert [[each.picture_id for each in view.surface.photos] for view in tab.pair.views] == [[1, 2, 3], [4, 5]]
    assert math.dist(earlier.visible().center().toTuple(), wider.place) < 1
    first, second = tab.details.plots.widest.line.yData
    assert second - first == pytest.approx(2, abs=1)

    zoom = later.zoom
    QTest.wheelEvent(app.handle, QPointF(earlier.mapTo(app.window, QPoint(50, 80))), QPoint(0, 120))
    assert later.zoom > zoom
    assert later.visible() == earlier.visible()
    app.keys("Shift+L")
    app.until(lambda: tab.pair.on_top is later)
    app.keys("Shift+S")
    start, end = (tab.pair.mapTo(app.window, QPoint(x, 60)) for x in (tab.pair.width() // 2, 200))
    QTest.mousePress(app.handle, LEFT, PLAIN, start)
    QTest.mouseMove(app.handle, end)
    QTest.mouseRelease(app.handle, LEFT, PLAIN, end)
    assert [tab.pair.childAt(x, 60).parent() for x in (170, 230)] == [earlier, later]

    app.keys("Shift+V", "Shift+Return")
    assert changes.selected.number == new.number
    app.keys("Shift+K")
    menu = tab.details.kinds
    QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(menu.actions()[-1]).center())
    assert titles(entries) == ["wider", "unchanged", "longer"]
    assert tab.list.totals.text() == "3 changes, 1 to decide"
    stored = {key: each.kind for key, each in load_decisions(app.session.project).items()}
    assert stored == {(LATER, wider.number): Kind.WIDER, (LATER, new.number): Kind.UNCHANGED}
    app.until_done()
    app.click_widget(entries.viewport(), entries.visualItemRect(entries.item(1)).center())
    app.keys("Shift+U")
    assert titles(entries) == ["wider", "new", "longer"]

    app.keys("Ctrl+N", "Ctrl+Shift+D")
    app.until(lambda: app.workspace.is_reviewing and app.session.record.visit == LATER and app.selection)
    assert app.inspector.defect.text.startswith(f"D{longer.number}, since {EARLIER}, ")

    surfaces = app.workspace.surfaces_tab
    app.keys("Ctrl+3")
    assert (list(surfaces.lists.pictures.entries), len(surfaces.table.rows.rows)) == ([4, 5], 3)
    app.choose(surfaces.lists.visit, f"Visit of {EARLIER}")
    assert (list(surfaces.lists.pictures.entries), len(surfaces.table.rows.rows)) == ([1, 2, 3], 2)

    app.keys("Ctrl+4", "Ctrl+Shift+A")  # what is deleted at the earlier visit is not raised again
    app.until(lambda: app.session.record.visit == EARLIER and app.selection)
    app.keys("Del", "Ctrl+Return")
    app.session.show(4)
    app.until(lambda: app.session.current_id == 4 and app.workspace.proposals.open)
    assert "reviewed at an earlier visit" in app.inspector.proposals.text.text()


def test_visits_are_added_by_button_and_by_drop_and_listed_apart(app, tmp_path, monkeypatch):
    def visits():
        return [record.visit for record in app.session.project.photos()]

    for seed, name in enumerate(("next/d.png", "more/e.png"), 1):
        save(tmp_path / name, with_line(wandering(seed), 3))
    app.workspace.analyser.set_paused(True)
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / "next"))
    app.keys("Ctrl+4")
    app.click_widget(app.workspace.changes_tab.add_visit)
    form = app.form()
    for field in (form.day.text, form.first.text):
        field.selectAll()
        QTest.keyClicks(field, EARLIER)
    QTest.mouseClick(form.ok, LEFT)
    assert form.problem.text() == "Two visits need two dates."
    form.day.text.selectAll()
    QTest.keyClicks(form.day.text, LATER)
    app.fill(form, {})
    app.until_done()
    assert visits() == [EARLIER] * 3 + [LATER]
    assert (app.session.order, app.session.current_id) == ([4], 4)
    assert app.workspace.changes_tab.pair.isVisible()

    (dropped := QMimeData()).setUrls([QUrl.fromLocalFile(tmp_path / "more")])
    details = Qt.DropAction.CopyAction, dropped, LEFT, PLAIN
    QApplication.sendEvent(app.handle, QDragEnterEvent(QPointF(700, 20), *details))
    QApplication.sendEvent(app.handle, QDropEvent(QPointF(700, 20), *details))
    app.answer("Add them…")
    app.choose((form := app.form()).visit, f"Visit of {EARLIER}")
    app.fill(form, {})
    app.until_done()
    assert sorted(app.session.order) == [1, 2, 3, 5]

    app.run("redate")
    app.fill(app.form(), {"Date": "2028-01-31"})
    assert visits() == ["2028-01-31"] * 3 + [LATER, "2028-01-31"]
    assert sorted(app.session.order) == [1, 2, 3, 5]
