import subprocess
import sys

import numpy as np

from cracklab.inference.model_file import open_model
from cracklab.project import models
from cracklab.review.measuring import MeasuringJob
from pictures import line_mask, save
from projects import FIXTURES, findings_of

IMPORTED_MASK = line_mask([(10, 380), (300, 380)])


def take_a_new_model(app):
    """It finds other cracks than the prediction that the photos have."""
    path = FIXTURES / "format-1-fast.safetensors"
    models.use_model(app.session.project, models.import_model(app.session.project, path))
    app.workspace.trainer.promoted.emit()
    app.until_analysed()
    return open_model(path).id


def test_an_approval_is_the_same_after_a_new_model_undo_and_redo(app):
    app.keys("Ctrl+Return", "A")
    app.until_shown("a.png")
    signed, mask, tuned = app.review.state.approval, app.mask, take_a_new_model(app)
    assert [record.source == tuned for record in app.session.records.values()] == [False, True, True]
    for back, forward in (("Ctrl+Z", "Ctrl+Y"), ("Ctrl+Shift+U", "Ctrl+Z")):
        app.keys(back)
        app.until_analysed()
        assert app.review.state.approval is None
        assert "earlier model" in app.inspector.provenance.text
        app.keys(forward)
        assert app.stored().state.approval == signed
        assert np.array_equal(app.mask, mask)


def test_analysing_again_is_asked_for_and_undone_in_one_step(app):
    app.keys("N", "Del")
    before, tuned = findings_of(app.review), take_a_new_model(app)
    assert findings_of(app.review) == before
    app.keys("F5")
    app.until_analysed()
    assert (app.review.prediction.source, list(app.review.cracks)) == (tuned, ["C4"])
    app.keys("Ctrl+Z")
    app.until_analysed()
    assert findings_of(app.stored()) == before


def test_an_import_by_command_shows_in_the_window_and_outlasts_a_stroke(app, site, tmp_path):
    for name in "ab":
        save(tmp_path / "masks" / f"{name}.png", IMPORTED_MASK)
    command = ["import", app.session.project.folder, site, "--labels", tmp_path / "masks"]
    subprocess.run([sys.executable, "-c", "from cracklab_app.cli import main; main()", *command], check=True)
    app.keys("B")
    app.drag((100, 300), (200, 300))
    mask = app.stored().mask.to_dense()
    assert np.array_equal(mask[320:], IMPORTED_MASK[320:])
    assert (mask[300, 100:200].all(), mask[:280].any()) == (True, False)
    app.keys("D")
    app.until(lambda: app.session.current and np.array_equal(app.mask, IMPORTED_MASK))


def test_changing_an_approved_photo_says_that_it_is_no_longer_approved(app):
    app.keys("Ctrl+Return", "A")
    app.until_shown("a.png")
    app.keys("N", "Del")
    assert (app.session.record.status, "no longer approved" in app.notice) == ("To review", True)


def test_measuring_goes_on_after_it_has_failed_once(app, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(MeasuringJob, "run", lambda *_: 1 / 0)
        app.keys("B")
        app.drag((100, 300), (200, 300))
        app.until(lambda: "could not be measured" in app.notice)
    app.drag((100, 280), (200, 280))
    app.until(lambda: app.measured["C4"].length_px and app.measured["C5"].length_px)
