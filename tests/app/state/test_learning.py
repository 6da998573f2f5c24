import numpy as np
import pytest

from cracklab.inference.predictor import Predictor
from pictures import iou, save, stained, stained_folder, trickled_wall


def trickles(review):
    return [item for item, crack in review.cracks.items() if crack.box.y0 > 450]


@pytest.fixture
def app(launch, tmp_path):
    for seed in range(3):
        save(tmp_path / "pier" / f"{seed}.bmp", trickled_wall(seed)[0])
    app = launch().open(tmp_path / "pier")
    app.until_analysed()
    assert [len(trickles(app.stored(each))) for each in (1, 2, 3)] == [2, 2, 2]
    return app


def test_an_approval_teaches_the_untouched_photos_without_the_network(app, monkeypatch):
    monkeypatch.delattr(Predictor, "sight")
    line = app.workspace.status.learned
    app.workspace.editor.select(trickles(app.review))
    app.keys("Del", "Ctrl+Return")
    app.until(lambda: line.text().startswith("Learned from 1 photo: to doubt"))
    app.until_analysed()
    assert [(len(app.stored(each).cracks), trickles(app.stored(each))) for each in (2, 3)] == [(1, [])] * 2

    for command, count, text in (("learn", 2, "Learning is off"), ("learn", 0, line.text()), ("forget", 2, "")):
        app.run(command)
        app.until(lambda: not app.workspace.learning.is_busy)
        app.until_analysed()
        assert (len(trickles(app.stored(3))), line.text()) == (count, text)
    assert len(app.stored(1).cracks) == 1


def test_deleting_a_false_crack_offers_the_others_like_it(app):
    app.keys("D")
    app.until_shown("1.bmp")
    app.workspace.editor.select(trickles(app.review)[:1])
    app.keys("C", "A")
    app.until_shown("0.bmp")
    app.workspace.editor.select(trickles(app.review)[:1])
    app.keys("Del")
    app.until(app.workspace.status.offer.isVisible)
    assert app.workspace.status.offer.text() == "4 more like it…", "not the cracks, nor the one that was confirmed"

    app.click_widget(app.workspace.status.offer)
    gallery = (form := app.form()).fields[""]
    gallery.item(3).setSelected(False)
    assert form.ok.text() == "Delete 3 findings"
    app.fill(form, {})
    app.until_done()
    app.until(lambda: not trickles(app.review))
    assert [len(app.stored(each).cracks) for each in (1, 2, 3)] == [1, 2, 2]
    app.keys("Ctrl+Z")
    app.until(lambda: len(trickles(app.review)) == 1)
    app.keys("Ctrl+Z")
    app.until(lambda: len(trickles(app.review)) == 2)
    assert not app.workspace.status.offer.isVisible()


def test_an_approved_area_is_suggested_in_the_other_photos(launch, tmp_path, colour_encoder):
    app = launch().open(stained_folder(tmp_path / "pier", range(2)) / "images")
    app.until_analysed()
    assert not colour_encoder, "a project without areas never runs the encoder"
    app.keys("4")
    app.click(np.argwhere(stained(0)[1]).mean(axis=0)[::-1])
    app.until(lambda: app.review.areas)
    app.keys("Ctrl+Return")
    app.until_shown("1.jpg")
    app.until(lambda: app.review.areas)
    assert app.workspace.status.learned.text() == "Learned rust staining from 1 photo"
    assert [(area.id, area.suggested) for area in app.review.state.figures.areas] == [("R1", True)]
    assert iou(app.review.layers("rust staining").mask.to_dense(), stained(1)[1]) > 0.85

    for command, count in (("learn", 0), ("learn", 1), ("forget", 0)):
        app.run(command)
        app.until(lambda: not app.workspace.learning.areas.is_busy)
        app.until_analysed()
        assert len(app.stored(2).areas) == count
    assert list(app.stored(1).areas) == ["R1"]
