import threading
from dataclasses import replace

import cv2
import numpy as np
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from cracklab.analysis import Models
from cracklab.review.state import Verdict
from cracklab.samples import SAMPLES
from driver import LEFT, PLAIN
from pictures import cracked, save, surface


def statuses(app):
    return [str(record.status) for record in app.session.records.values()]


def listed(app):
    return [app.session.records[photo_id].name for photo_id in app.session.order]


def table(app, column):
    rows = app.inspector.table.model()
    return [rows.index(row, column).data() for row in range(rows.rowCount())]


def test_a_whole_review_from_the_keyboard(app):
    app.keys("N", "C", "N", "Del", "Ctrl+Return")
    app.until_shown("b.png")
    app.keys("Ctrl+A", "Del", "Ctrl+Return")
    app.until_shown("deck/c.png")
    app.keys("Ctrl+U")
    assert statuses(app) == ["Approved, with cracks", "Approved, no cracks", "Not assessable"]
    app.keys("Ctrl+Shift+U", "A", "A")
    app.until_shown("a.png")
    assert (list(app.review.cracks), statuses(app)[2]) == (["C1", "C3"], "To review")


def test_stepping_goes_on_from_a_deleted_crack(app):
    app.keys("N", "N", "Del", "N")
    assert app.selection == ["C3"]


def test_undo_works_after_visiting_other_photos(app):
    original = app.mask
    app.keys("N", "Del", "Ctrl+Return", "D")
    app.until_shown("deck/c.png")
    assert 1 not in app.session.held
    app.click_widget(app.photos.view.viewport(), QPoint(100, 20))
    app.until_shown("a.png")
    app.keys("Ctrl+Z")
    assert app.stored().state.verdict == Verdict.OPEN
    app.keys("Ctrl+Z")
    assert np.array_equal(app.stored().mask.to_dense(), original)


def test_the_table_sorts_and_is_linked_both_ways(app):
    view = app.inspector.table
    app.until(lambda: all(table(app, 1)[:3]))
    header = view.horizontalHeader()
    app.click_widget(header.viewport(), QPoint(header.sectionViewportPosition(1) + 25, 10))
    assert table(app, 0) == ["C2", "C1", "C3", "Maybe", "Maybe"]
    app.click((100, 110))
    assert [index.row() for index in view.selectionModel().selectedRows()] == [2]
    app.click_widget(view.viewport(), QPoint(100, 8))
    assert app.selection == ["C2"]
    assert app.canvas.visible().center().toTuple() == app.review.cracks["C2"].box.centre
    app.keys("N")
    assert app.selection == ["C1"]


def test_filters_and_orders(app):
    photos = app.photos
    app.keys("Ctrl+A", "Del", "Ctrl+Return")
    app.until_shown("b.png")
    app.choose(photos.status, "To review")
    assert listed(app) == ["b.png", "deck/c.png"]
    app.choose(photos.folder, "deck")
    app.until_shown("deck/c.png")
    app.choose(photos.folder, "All folders")
    app.choose(photos.status, "Any status")
    app.keys("/")
    app.type("B.P")
    assert listed(app) == ["b.png"]
    app.keys("Ctrl+A", "Backspace", "Esc")
    for photo_id, taken, width, doubt in ((1, 30, 0, 9), (2, 10, 2, 0.1), (3, 20, 5, 0.8)):
        app.session.records[photo_id] = replace(
            app.session.records[photo_id], taken=taken, max_width_px=width, doubt=doubt
        )
    for order, ids in (
        ("By time taken", [2, 3, 1]),
        ("Widest crack first", [3, 2, 1]),
        ("Most useful to review", [3, 2, 1]),
    ):
        app.choose(photos.order, order)
        assert app.session.order == ids


def test_analysis_starts_by_itself_with_the_photo_on_screen_and_lists_bad_files(launch, tmp_path, monkeypatch):
    go_on, predict = threading.Event(), Models.predict
    monkeypatch.setattr(Models, "predict", lambda *arguments: go_on.wait(60) and predict(*arguments))
    for name in "acd":
        save(tmp_path / "new" / f"{name}.jpg", cracked()[0])
    (tmp_path / "new" / "b.jpg").write_bytes((tmp_path / "new" / "a.jpg").read_bytes()[:9000])
    app = launch().open(tmp_path / "new")
    app.until(app.workspace.status.pause.isVisible)
    app.click_widget(app.workspace.status.pause)
    go_on.set()
    app.until(lambda: not app.workspace.analyser.busy_with)
    assert statuses(app)[2:] == ["Not analysed"] * 2
    app.keys("D", "D", "D")
    app.until_shown("d.jpg")
    app.keys("Ctrl+Return")
    assert statuses(app)[3] == "Not analysed"
    app.click_widget(app.workspace.status.pause)
    assert app.workspace.analyser.busy_with == app.session.current_id
    app.until_analysed()
    assert statuses(app) == ["To review", "Failed", "To review", "To review"]
    assert app.session.records[2].error == "the file is cut off"
    assert list(app.review.cracks) == ["C1"]


def test_analysing_again_keeps_corrections_even_in_the_middle_of_a_stroke(app, qtbot):
    app.keys("B", "F5")
    app.press((100, 300))
    app.move((200, 300))
    qtbot.wait(1200)
    app.release((300, 300))
    app.until_analysed()
    assert app.mask[300, 100:300].all()
    assert not app.mask[110].any()
    assert app.mask[150:260].any()
    app.assert_saved()


def test_a_blurred_photo_does_not_pass_as_sound_unasked(launch, tmp_path):
    app = launch().open(save(tmp_path / "new" / "a.png", cv2.GaussianBlur(surface(), (0, 0), 6)))
    app.until_analysed()
    assert app.workspace.review.warning.isVisible()
    app.keys("Ctrl+Return")
    assert statuses(app) == ["To review"]
    app.answer("Not assessable")
    assert statuses(app) == ["Not assessable"]


def test_a_failed_save_is_shown_and_the_edit_is_kept_until_it_can_be_saved(app):
    def set_read_only(on):
        with app.session.project.database.path.open("r+b") as file:  # file modes would not stop an administrator
            file.seek(18)  # a write version above 2 makes SQLite treat the file as read-only
            file.write(bytes([3 if on else 1]))
            file.seek(24)  # and a new change counter makes it look again
            file.write(bytes([1, 0, 0, on]))

    set_read_only(True)
    app.keys("N", "Del", "D", "D")
    app.until_shown("deck/c.png")
    assert "not saved" in app.workspace.alarm.text()
    assert app.workspace.alarm.isVisible()
    assert not app.window.close()
    app.answer("Stay")
    app.keys("A", "A")
    app.until_shown("a.png")
    assert "C1" in app.stored().cracks.keys() - app.review.cracks.keys()
    set_read_only(False)
    app.until(lambda: not app.workspace.alarm.isVisible())
    app.assert_saved()


def test_a_gesture_that_fails_halfway_leaves_the_review_as_it_was(app, qtbot, monkeypatch):
    def broken(review, items):
        review.pixels(review.cracks["C1"]).fill(review.layers().corrections, 2)
        raise RuntimeError

    monkeypatch.setattr("cracklab.review.edits.delete", broken)
    with qtbot.captureExceptions() as errors:
        app.keys("N", "Del")
    assert len(errors) == 1
    assert not app.corrections.tiles


def test_the_welcome_screen_opens_samples_drops_and_recent_projects(launch, site, monkeypatch):
    monkeypatch.setattr("cracklab.samples.SAMPLES", SAMPLES[1:2])
    app = launch()
    app.click_widget(app.window.welcome.samples_button)
    app.until_shown("column.jpg")
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(site)])
    details = Qt.DropAction.CopyAction, dropped, LEFT, PLAIN
    QApplication.sendEvent(app.handle, QDragEnterEvent(QPointF(700, 300), *details))
    QApplication.sendEvent(app.handle, QDropEvent(QPointF(700, 300), *details))
    app.until_shown("a.png")
    app.keys("Ctrl+W")
    recent = app.window.welcome.recent
    assert [recent.item(row).text() for row in range(recent.count())] == ["site", "Sample photos"]
    app.click_widget(recent.viewport(), recent.visualItemRect(recent.item(1)).center())
    app.until_shown("column.jpg")


def test_a_folder_without_photos_is_refused_and_the_open_project_stays(app, tmp_path):
    (tmp_path / "empty").mkdir()
    app.window.open_paths([tmp_path / "empty"])
    assert "no photos" in app.dialog().text()
    assert app.workspace
