import threading

import numpy as np
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialogButtonBox

from cracklab.labels.prediction import Prediction
from cracklab.labels.sparse import SparseMask
from cracklab.review import measuring
from cracklab.review.predictions import adopt
from cracklab_app.dialogs.progress import ProgressDialog
from driver import LEFT


def test_joining_thousands_of_pieces_shows_progress_and_can_be_cancelled(app, monkeypatch):
    dashes, go_on, once = np.zeros((400, 600), np.uint8), threading.Semaphore(0), app.review.cracks["C1"].pieces[0]
    dashes[::8] = np.arange(600) % 15 < 10
    monkeypatch.setattr(measuring, "measure", lambda *_: go_on.acquire(timeout=60) and once.measurement)
    app.session.at_rest.disconnect()  # or they would be measured in the background
    app.workspace.editor.apply("labels", lambda review: adopt(review, Prediction.given(SparseMask.from_dense(dashes))))
    app.keys("Ctrl+A", "J")
    go_on.release()
    app.until(lambda: (dialog := app.window.findChild(ProgressDialog)) and dialog.bar.maximum() == 2000)
    QTest.mouseClick(app.window.findChild(ProgressDialog).buttons.button(QDialogButtonBox.StandardButton.Cancel), LEFT)
    go_on.release(9000)
    app.until_done()
    assert len(app.stored().cracks) == 2000
    app.keys("J")
    app.until_done()
    assert [len(crack.pieces) for crack in app.stored().cracks.values()] == [2000]


def test_a_scale_for_the_whole_list_is_one_step_to_undo(app):
    app.run("scale_typed")
    app.fill(app.form(), {"One pixel": "0.1"})
    app.until_done()
    app.run("scale_typed")
    (form := app.form()).fields["For"].setCurrentIndex(1)
    app.fill(form, {"One pixel": "0.5"})
    app.until_done()
    for key, scales in (("Ctrl+Z", [0.1, None, None]), ("Ctrl+Y", [0.5] * 3)):
        app.keys(key)
        app.until_done()
        assert [record.mm_per_px for record in app.session.records.values()] == scales
        assert app.review.state.scale.mm_per_px == scales[0]


def test_renumbering_can_be_undone(app):
    app.keys("N", "Del")
    app.run("renumber")
    app.fill(app.form(), {})
    app.until_done()
    assert list(app.review.cracks) == ["C1", "C2"]
    app.keys("Ctrl+Z")
    assert list(app.stored().cracks) == ["C2", "C3"]
