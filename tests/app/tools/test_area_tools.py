import threading
from dataclasses import replace

import cv2
import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cracklab.areas import encoder_file
from cracklab.labels.classes import OFFERED
from cracklab.labels.sparse import SparseMask
from cracklab.project.classes import change_classes, load_classes
from cracklab.project.records import Status
from cracklab.review.judgement import Severity
from cracklab.review.predictions import adopt
from cracklab_app.panels.photo_rows import detail
from driver import LEFT, PLAIN, SHIFT
from pictures import SHAPE
from projects import editing


def discs(inside, outside=(), value=1):
    values = np.zeros(SHAPE, np.uint8)
    for places, fill in ((inside, value), (outside, 0)):
        for x, y in places:
            cv2.circle(values, (round(x), round(y)), 30, fill, -1)
    return SparseMask.from_dense(values)


@pytest.fixture
def outliners(monkeypatch):
    """Discs stand in for outlines, so that each stroke's effect is known. None is ready until `ready` is set."""

    class Discs:
        ready, made = threading.Event(), []

        def outline(self, strokes):
            return discs(*([p for each in strokes if each.removes == kind for p in each.points] for kind in (0, 1)))

        def __init__(self, photo, window, device, cache):
            self.made.append(window)
            assert self.ready.wait(60)

    monkeypatch.setattr("cracklab.areas.outliner.Outliner", Discs)
    yield Discs
    Discs.ready.set()


def areas_at(app, *places, name="spalling"):
    app.until(lambda: not app.workspace.editor.is_busy)
    return [app.review.finding_at(*place, name) for place in places]


def pick(app, choice, text):
    choice.showPopup()
    choice.view().setCurrentIndex(choice.model().index(choice.findText(text), 0))
    QTest.keyClick(choice.view(), Qt.Key.Key_Return)
    app.window.activateWindow()


def test_strokes_refine_one_outline_until_the_next_is_begun(app, outliners):
    assert not app.workspace.review.class_bar.isVisible()
    app.keys("2")
    app.until(lambda: outliners.made)
    app.click((100, 260))
    assert not app.review.areas
    outliners.ready.set()
    assert areas_at(app, (100, 260), (170, 260)) == ["S1", None]
    app.drag((140, 260), (155, 260), (170, 260))
    assert areas_at(app, (100, 260), (170, 260)) == ["S1", "S1"]
    QTest.mouseClick(app.handle, Qt.MouseButton.RightButton, PLAIN, app.point((190, 260)))
    assert areas_at(app, (80, 260), (170, 260)) == ["S1", None]
    app.keys("Ctrl+Z")
    app.click((60, 260), SHIFT)
    assert areas_at(app, (80, 260), (170, 260)) == [None, "S1"]

    app.click((480, 250))  # far off
    assert areas_at(app, (170, 260), (480, 250)) == ["S1", "S2"]
    app.keys("Return")
    app.click((480, 250), SHIFT)
    assert (areas_at(app, (480, 250)), len(outliners.made)) == (["S2"], 1)
    assert "eraser" in app.notice
    app.assert_saved()
    app.keys(*["Ctrl+Z"] * 4)
    assert not app.stored().areas


def test_the_tools_mark_the_active_class(app):
    cracks = app.mask
    app.keys("4", "Shift+P")
    for corner in ((100, 30), (300, 30), (300, 150), (100, 150)):
        app.click(corner)
    app.keys("Return", "B")
    app.drag((290, 80), (380, 80))
    app.keys("E")
    app.drag((200, 10), (200, 170))
    app.keys("Shift+E")
    app.drag((90, 20), (140, 20), (140, 70), (90, 70))
    assert areas_at(app, (370, 90), (150, 80), (200, 80), (120, 40), name="rust staining") == ["R1", "R1", None, None]
    assert np.array_equal(app.mask, cracks)
    tinted = app.colour_at((260, 80))
    app.keys("Shift+H")
    assert tinted[2] - tinted[1] > 20 > np.ptp(app.colour_at((260, 80)))

    app.keys("Shift+H", "Shift+F")
    app.click((500, 100))
    app.keys("T")
    assert not app.workspace.editor.is_on_areas
    app.keys("V")
    app.click((260, 80))
    assert (app.selection, app.workspace.editor.active_class.name) == (["R1"], "rust staining")
    app.keys("Shift+J", "Ctrl+A", "J")
    assert sorted(app.review.findings) == ["C1", "R1", "R2"]
    app.keys("Ctrl+A", "C", "Del")
    assert list(app.stored().findings) == []


def test_suggestions_are_answered_judged_and_approved(app):
    with editing(app.session.project.folder) as document:
        found = {OFFERED[0]: discs([(100, 260), (200, 262), (300, 264), (400, 266)], value=200)}
        document.edit("analysis", lambda review: adopt(review, replace(review.prediction, areas=found)))
    app.session.reread()
    lists, details = app.inspector.lists, app.inspector.area_details
    app.click((100, 260))
    app.click_widget(details.dismiss)
    app.keys("N", "Ctrl+F")
    app.click_widget(details.accept)
    assert [row.cells[0][0] for row in lists.areas.rows.rows] == ["S2", "S3?", "S4?"]
    app.click_widget(lists.dismiss_all)
    assert list(app.review.areas) == ["S2"]
    app.keys("Ctrl+Z")
    app.click_widget(lists.accept_all)

    app.click((300, 264), SHIFT)
    pick(app, app.inspector.judgement.severity, "Severe")
    app.click_widget(app.inspector.judgement.action)
    app.type("patch 1")
    app.window.activateWindow()  # after the list of actions
    app.keys("Return", "F2")
    app.type("<b>loose")
    app.click((400, 266))
    pick(app, details.defect_class, "damp")
    said = {item: (each.severity, each.action, each.note) for item, each in app.stored().areas.items()}
    assert said == dict.fromkeys(("S2", "S3"), (Severity.SEVERE, "patch 1", "<b>loose")) | {"W1": (None, "", "")}

    app.click_widget(app.inspector.approve)
    app.until_shown("b.png")
    app.click_widget(app.inspector.approve)
    first, second = app.session.records[1], app.session.records[2]
    assert (detail(first), second.status) == ("3 cracks, 3 areas", Status.APPROVED_WITH_CRACKS)
    assert second.inspected == ("damp", "spalling")
    app.until(lambda: app.photos.defect_class.findText("damp") > 0)
    app.choose(app.photos.defect_class, "damp")
    assert app.session.order == [1]


def test_classes_are_added_and_renamed_and_the_encoder_is_offered(app, monkeypatch):
    editor, bar, notice = app.workspace.editor, app.workspace.review.class_bar, app.inspector.area_notice
    app.run("add_class")
    app.fill(form := app.form(), {"Name": "Spalling"})
    assert "already" in form.problem.text()
    QTest.mouseClick(form.fields[""], LEFT, pos=form.fields[""].rect().adjusted(6, 6, 0, 0).topLeft())
    app.fill(form, {"Name": "pop-out"})
    app.run("change_class")
    app.fill(app.form(), {"Name": "pop-outs & pits"})
    assert editor.active_class == load_classes(app.session.project).members[-1]
    assert (editor.active_class.title, editor.active_class.is_hollow) == ("pop-outs & pits", True)
    change_classes(app.session.project, lambda classes: classes.with_new("graffiti")[0])
    app.session.reread()
    app.keys("0")
    assert editor.active_class.title == "graffiti"

    installed = []
    monkeypatch.setattr(encoder_file, "install", installed.append)
    monkeypatch.setattr("cracklab.areas.encoder.prepare", lambda device: None)
    monkeypatch.setattr(encoder_file, "is_installed", lambda: bool(installed))
    app.keys("2")
    assert "no bundled model" in notice.text.text()
    app.click_widget(notice.install)
    assert "sends nothing of yours" in app.dialog().text()
    app.answer("Download")
    app.until(lambda: not notice.install.isVisible())
    assert installed == [None]
    app.click_widget(bar, bar.chips()[0].area.center())
    assert (editor.is_on_areas, notice.isVisible()) == (False, False)
