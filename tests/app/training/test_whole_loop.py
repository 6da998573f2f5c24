from pathlib import Path

import numpy as np

from cracklab.inference.model_file import open_model
from cracklab.project.models import active_models
from cracklab.rendering.cracks import CrackPath, draw_crack
from cracklab.rendering.noise import Ink, blurred, coat
from pictures import save, surface, wandering
from projects import FIXTURES


def marked_wall(seed):
    """A crack, and above it one that lime has filled with white."""
    line, ink = wandering(seed + 50, y=70), Ink((400, 600))
    ink.line(line, 4)
    crack = CrackPath(wandering(seed), np.full(520, 3.0))
    wall, _ = draw_crack(np.random.default_rng(seed), surface(seed), [crack], faintest=0.7)
    return coat(blurred(wall, 0.6), np.array([245, 245, 240]), blurred(ink.coverage(), 0.6) * 0.85), line


def white_share(app):
    return app.mask[:140].any(axis=0).sum() / 520


def test_open_detect_correct_fine_tune(launch, tmp_path):
    for seed in range(3):
        save(tmp_path / "bridge" / f"{seed}.png", marked_wall(seed)[0])
    app = launch().open(tmp_path / "bridge")
    app.until_analysed()
    bundled, tab = open_model().id, app.workspace.training
    assert app.review.prediction.source == bundled
    assert app.mask[140:].any(), "the crack is found"
    assert white_share(app) < 0.3, "and the white one is not, which is the mistake to correct"
    app.keys("Ctrl+2")
    assert not tab.start_button.isEnabled()
    app.keys("Ctrl+1")

    app.keys("B")
    app.drag(*marked_wall(0)[1][::4] + 0.5)
    app.click_widget(app.inspector.approve)
    app.until_shown("1.png")
    before, dark_before = white_share(app), app.mask[140:].any(axis=0).sum()

    tabs = app.workspace.tabs.tabBar()
    app.click_widget(tabs, tabs.tabRect(1).center())
    assert tab.lessons.text() == "It will learn from 1 approved photo."
    app.choose(tab.duration, "Until stopped")
    app.click_widget(tab.start_button)
    for steps in range(10, 81, 10):  # each wait has its own patience, so that a slow computer passes too
        app.until(lambda steps=steps: len(tab.loss.points) >= steps or not app.workspace.trainer.is_running)
    app.click_widget(tab.stop_button)
    app.until(lambda: not app.workspace.trainer.is_running)
    assert "It is now in use" in tab.state.text()
    assert len(tab.validation.points) >= 2
    assert tab.live.comparison.before != tab.live.comparison.after
    assert tab.changes.views[0].comparison.photo.startswith("0.png")
    assert len(tab.scores.precision.listDataItems()) >= 2

    app.click_widget(tabs, tabs.tabRect(0).center())
    app.until_analysed()
    tuned = active_models(app.session.project, "cpu").segmenter
    assert (tuned.card.parent, app.review.prediction.source) == (bundled, tuned.id)
    assert white_share(app) > before + 0.4
    assert app.mask[140:].any(axis=0).sum() > 0.9 * dark_before
    assert [record.source for record in app.session.records.values()] == [bundled, tuned.id, tuned.id]

    app.keys("Ctrl+2")
    tab.pages.setCurrentWidget(history := tab.history)
    cells = [history.table.item(history.table.rowCount() - 1, column).text() for column in (0, 1, 7)]
    assert cells == ["tuned-1", "masks and boxes", "fast"]
    assert history.effort.plotItem.items[0].opts["height"][0] > 500
    history.table.selectRow(0)
    app.click_widget(history.use)
    app.until_analysed()
    assert white_share(app) == before


def test_a_killed_trainer_changes_nothing_and_closing_leaves_no_process(app):
    tab, trainer = app.workspace.training, app.workspace.trainer
    app.keys("N", "Del", "Ctrl+2", "Ctrl+Z")
    assert "C1" not in app.review.cracks, "keys do not edit a photo that is out of sight"
    app.click_widget(tab.start_button)
    trainer.process.waitForStarted()
    trainer.process.kill()
    app.until(lambda: "failed" in tab.state.text())
    assert active_models(app.session.project, "cpu").source == open_model().id

    app.click_widget(tab.start_button)
    assert not app.window.close()
    ended = []
    trainer.destroyed.connect(lambda: ended.append(True))
    app.answer("Leave")
    app.until(lambda: not app.window.isVisible())
    assert ended or not trainer.is_running


def test_advanced_offers_each_architecture_its_own_models_and_settings(app, tmp_path):
    app.keys("Ctrl+2")
    tab, advanced = app.workspace.training, app.workspace.training.advanced
    app.click_widget(tab.show_advanced)
    app.choose(advanced.architecture, "centernet")
    assert (advanced.start.currentText(), advanced.wavelet.isEnabled()) == ("centernet", False)
    app.choose(advanced.architecture, "unet-dwta")
    app.choose(advanced.wavelet, "sym2")
    options = dict(option.split("=", 1) for option in advanced.options("cpu"))
    assert (Path(options["--from"]).stem, Path(options["--against"]).stem) == ("unet-dwta", "fast")
    assert options["--set"] == "wavelet=sym2"

    tab.pages.setCurrentWidget(tab.history)
    tab.history.import_from(FIXTURES / "format-1.safetensors")
    tab.history.export_to(tmp_path / "shared.safetensors")
    assert open_model(tmp_path / "shared.safetensors").card.name == "tiny"
    assert [combo.findText("imported-1") >= 0 for combo in app.workspace.models.roles.values()] == [True, False]
