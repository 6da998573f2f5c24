from functools import partial

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QLabel

from cracklab.measure.units import Unit, scale_bar
from cracklab_app.canvas.label_places import place_labels
from driver import LEFT, PLAIN
from pictures import brush, cracked, save, surface

ON_C3, FAINT = (200.5, 110.5), (150.5, 330.5)


def orangeness(colour):
    return colour[..., 0] - colour[..., 2]


def test_hold_to_hide_outline_and_opacity(app):
    app.wheel(ON_C3, 8)
    full = orangeness(app.colour_at(ON_C3))
    QTest.keyPress(app.handle, Qt.Key.Key_H)
    assert orangeness(app.screen()).max() < 10
    QTest.keyRelease(app.handle, Qt.Key.Key_H)
    assert orangeness(app.colour_at(ON_C3)) == full > 180
    app.keys("O")
    assert orangeness(app.colour_at(ON_C3)) == 0
    assert orangeness(app.colour_at((200.5, 113.5))) > 180
    app.keys("O")
    QTest.keyClick(app.inspector.opacity, Qt.Key.Key_Home)
    assert 0 < orangeness(app.colour_at(ON_C3)) < 40


def test_the_heat_map_shows_what_is_under_the_threshold_and_contrast_can_be_raised(app):
    assert np.ptp(app.colour_at(FAINT)) == 0
    app.keys("G")
    assert np.ptp(app.colour_at(FAINT)) > 30
    app.keys("Shift+H")
    plain = app.screen()[200:400, 200:500].std()
    app.keys("L")
    assert app.screen()[200:400, 200:500].std() > 1.5 * plain


def test_the_sensitivity_slider_acts_at_once_without_the_model(app, monkeypatch):
    monkeypatch.setattr("cracklab.analysis.Models.predict", lambda *_: pytest.fail("the model ran"))
    slider = app.inspector.sensitivity
    middle, right = (slider.mapTo(app.window, QPoint(slider.width() * n // 100, 9)) for n in (50, 85))
    QTest.mousePress(app.handle, LEFT, PLAIN, middle)
    QTest.mouseMove(app.handle, right)
    assert orangeness(app.colour_at(FAINT)) > 180
    QTest.mouseRelease(app.handle, LEFT, PLAIN, right)
    assert orangeness(app.colour_at(FAINT)) > 180
    app.until(lambda: len(app.review.cracks) == 4)
    assert len(app.stored().cracks) == 4
    app.keys("Ctrl+Z")
    app.until(lambda: list(app.review.cracks) == ["C1", "C2", "C3"])
    assert slider.value() == 50
    app.keys(*"." * 5, "Ctrl+Return")
    assert len(app.stored(1).cracks) == app.session.records[1].cracks == 4


def test_a_large_photo_shows_its_preview_and_mask_while_it_is_decoded(launch, tmp_path):
    for name in "abc":
        save(tmp_path / "large" / f"{name}.jpg", np.tile(cracked()[0], (1, 4, 1)))
    app = launch().open(tmp_path / "large")
    app.until_analysed()
    app.session.show(3)
    assert app.session.current is None
    assert (orangeness(app.screen()) > 150).any(axis=0).sum() > app.canvas.width() / 2


def test_a_hairline_stays_whole_when_zoomed_out(launch, tmp_path):
    app = launch().open(save(tmp_path / "large" / "a.jpg", surface(shape=(900, 4000))))
    app.workspace.analyser.set_paused(True)
    app.workspace.editor.apply("brush stroke", partial(brush, start=(100, 301), end=(3900, 555), size=1))
    left, right = (int(app.on_canvas((x, 0)).x()) for x in (110, 3890))
    assert app.canvas.zoom < 0.2
    assert (orangeness(app.screen())[:, left:right] < -100).any(axis=0).all()


def test_pixels_are_sharp_when_zoomed_in(app):
    app.wheel((300, 280), 15)
    row = app.screen()[100, :, 0]
    assert 5 < np.count_nonzero(np.diff(row)) <= len(row) / app.canvas.zoom + 1


def test_panning_by_space_arrows_and_minimap(app):
    assert not app.canvas.minimap.isVisible()
    app.keys("B")
    app.wheel((300, 200), 8)
    before = app.canvas.visible().center()
    QTest.keyPress(app.handle, Qt.Key.Key_Space)
    app.drag((300, 200), (280, 200))
    QTest.keyRelease(app.handle, Qt.Key.Key_Space)
    assert app.canvas.visible().center().x() > before.x() + 15
    assert not app.corrections.tiles
    app.keys("Down")
    assert app.canvas.visible().center().y() > before.y()
    app.click_widget(app.canvas.minimap, QPoint(17, 17))
    assert app.canvas.visible().center().toTuple() == pytest.approx((60, 60))
    assert not app.corrections.tiles


def test_the_scale_bar_is_in_pixels_until_there_is_a_scale():
    assert scale_bar(300, None, Unit.MM) == (200, "200 px")
    assert scale_bar(37, 0.1, Unit.MM) == (pytest.approx(20), "2 mm")


def test_the_layout_fits_a_small_laptop_and_is_remembered(app, launch, site):
    app.keys("B", "O", "D")
    assert app.window.minimumSizeHint().width() <= 1200
    assert app.window.minimumSizeHint().height() <= 600
    app.workspace.review.setSizes([310, 600, 400])
    sizes, dark = app.workspace.review.sizes(), app.window.palette().window().color().lightness() < 128
    app.window.commands["dark_theme"].trigger()
    app.window.close()
    again = launch().open(site)
    assert (again.window.palette().window().color().lightness() < 128) != dark
    assert (again.session.record.name, again.workspace.options.outline) == ("b.png", True)
    assert again.workspace.review.sizes()[::2] == sizes[::2]


def test_every_key_is_unique_and_stands_in_its_tooltip_and_in_the_help(app):
    commands = [command for menu in app.window.commands.commands.values() for command in menu]
    keys = [key for command in commands for key in command.keys]
    assert len(keys) == len(set(keys))
    app.keys("F1")
    listed = {label.text() for label in app.window.findChild(QDialog).findChildren(QLabel)}
    for command in (command for command in commands if command.keys):
        assert command.keys_text in listed
        assert command.keys_text in app.window.commands[command.name].toolTip()


def test_boxes_can_be_hidden_while_the_cracks_stay(app):
    app.keys("B")
    app.drag((100, 110), (100, 170))
    app.keys("V")
    row = round(app.on_canvas((0, app.review.cracks["C3"].box.y1)).y())
    edge = np.s_[row - 5 : row + 6, int(app.on_canvas((250, 0)).x())]
    assert np.ptp(app.screen()[edge], axis=1).max() > 50
    app.keys("Shift+B")
    assert np.ptp(app.screen()[edge], axis=1).max() < 10
    assert orangeness(app.colour_at(ON_C3)) > 180


def test_labels_never_cover_each_other():
    rng, size = np.random.default_rng(0), (30, 16)
    boxes = [(x, y, x + 25, y + 25) for x, y in rng.uniform(-10, 200, (150, 2)).tolist()]
    places = list(place_labels([(box, size) for box in boxes], (200, 200)))
    covered = np.zeros((200, 200), int)
    for x, y in filter(None, places):
        covered[round(y) : round(y) + 16, round(x) : round(x) + 30] += 1
    assert covered.max() == 1
    assert covered.sum() == 30 * 16 * sum(map(bool, places)) > 0.4 * covered.size
