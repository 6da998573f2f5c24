import os
import subprocess
import sys

import cv2
import numpy as np
import pytest
from PySide6.QtCore import QPointF

from cracklab.labels.boxes import Box
from cracklab.review.layers import Correction
from cracklab_app.canvas.layers import REST_MS
from driver import SHIFT
from pictures import line_mask, wandering

MISSED = wandering()
FROM_MISSED = cv2.distanceTransform(1 - line_mask(MISSED, thickness=1), cv2.DIST_L2, 3)


def assert_box(box, expected):
    np.testing.assert_allclose(box, expected, atol=1)


def pieces(app):
    return {item: len(crack.pieces) for item, crack in app.review.cracks.items()}


def test_trace_fills_a_missed_crack_in_two_clicks(app):
    app.keys("T")
    app.click(MISSED[0])
    app.move(MISSED[300])
    xs, ys = np.array(app.canvas.tool.preview()).astype(int).T
    assert xs.max() > 335
    assert FROM_MISSED[ys, xs].max() < 3
    app.click(MISSED[-1])
    app.until(lambda: app.corrections.tiles)
    traced = app.corrections.to_dense() > 0
    assert app.review.cracks["C4"].box.width > 515
    assert FROM_MISSED[traced].max() < 4
    app.assert_saved()
    app.keys("Ctrl+Z")
    assert not app.corrections.tiles


def test_a_trace_is_not_lost_by_leaving_the_photo_at_once(app):
    app.keys("T")
    app.click(MISSED[0])
    app.click(MISSED[-1])
    app.keys("D")
    app.until_shown("b.png")
    assert "C4" in app.stored(1).cracks
    assert not app.corrections.tiles


def test_escape_cancels_a_trace_and_a_stroke(app):
    app.keys("T")
    app.click(MISSED[0])
    app.keys("Esc")
    app.click(MISSED[-1])
    app.keys("B")
    app.press((100, 250))
    app.move((200, 250))
    assert np.ptp(app.colour_at((150, 250))) > 100
    app.keys("Esc")
    app.release((300, 250))
    assert not app.corrections.tiles
    assert np.ptp(app.colour_at((150, 250))) < 10
    assert not app.workspace.editor.history.done


@pytest.mark.parametrize("notches", [3, 10, 16])
def test_the_smallest_brush_paints_exactly_the_pixel_under_the_cursor(app, notches):
    app.keys("B", *"[[[[[[")
    app.wheel((333.5, 277.5), notches)
    before = app.screen()
    app.click((333.5, 277.5))
    assert np.argwhere(app.corrections.to_dense()).tolist() == [[277, 333]]
    if notches == 16:
        app.keys("V")
        red, _, blue = app.colour_at((333.5, 277.5))
        assert blue - red > 100
        for beside in ((332.8, 277.5), (334.2, 277.5), (333.5, 278.2)):
            assert abs(np.subtract(*app.colour_at(beside)[[0, 2]])) < 10
    assert (app.screen() != before).any()


def test_the_brush_shows_its_outline_and_shift_wheel_sizes_it(app, qtbot):
    qtbot.wait(3 * REST_MS)
    app.move((310, 270))
    bare = app.screen()
    app.keys("B")
    for _ in range(14):
        app.wheel((300, 270), 1, SHIFT)
    app.move((300, 270))
    size = app.workspace.options.brush_px
    changed = np.flatnonzero((app.screen() != bare).any(axis=(0, 2)))
    assert size > 20
    assert np.ptp(changed) / app.window.devicePixelRatioF() == pytest.approx(size * app.canvas.zoom, abs=5)


def test_a_stroke_is_one_step_and_is_saved_as_it_ends(app):
    original = app.mask
    app.keys("E")
    app.drag((150, 30), (150, 60), (150, 130))
    assert not app.mask[:, 150].any()
    assert pieces(app) == {"C1": 2, "C2": 1, "C3": 2}
    app.assert_saved()
    app.keys("Ctrl+Z")
    assert np.array_equal(app.mask, original)
    app.assert_saved()
    app.keys("Ctrl+Y")
    assert pieces(app) == {"C1": 2, "C2": 1, "C3": 2}


def test_a_wide_brush_can_paint_only_the_dark_pixels(app):
    app.keys("B", "K", *"]" * 16)
    app.drag(*MISSED[100:301:25])
    painted = app.corrections.to_dense() > 0
    assert app.workspace.options.brush_px > 30
    assert painted[:, 150:330].any(axis=0).all()
    assert FROM_MISSED[painted].max() < 3


def test_select_by_click_shift_click_and_lasso(app):
    app.click((100, 53))
    assert app.selection == ["C1"]
    app.click((100, 110), SHIFT)
    assert app.selection == ["C1", "C3"]
    app.click((500, 150))
    assert app.selection == []
    app.drag((20, 20), (450, 20), (450, 80), (20, 80))
    assert app.selection == ["C1", "C2"]


def test_confirm_delete_and_note(app):
    app.click((100, 50))
    app.keys("C", "F2")
    app.type("<b>bed</b> joint?")
    app.keys("Return")
    app.click((100, 110))
    app.keys("Del")
    stored = app.stored()
    assert list(stored.cracks) == ["C1", "C2"]
    assert (stored.cracks["C1"].is_confirmed, stored.cracks["C1"].note) == (True, "<b>bed</b> joint?")
    assert stored.layers().corrections.to_dense()[[50, 110], 100].tolist() == [Correction.PAINTED, Correction.ERASED]


def test_a_half_typed_note_stays_with_its_crack(app):
    app.click((100, 50))
    app.keys("F2")
    app.type("damp")
    app.click_widget(app.inspector.approve)
    app.until_shown("b.png")
    assert app.stored(1).cracks["C1"].note == "damp"
    assert not app.review.cracks["C1"].note


def test_split_by_click_or_line_and_join(app):
    app.keys("S")
    app.click((120, 112))
    assert list(app.review.cracks) == ["C1", "C2", "C3", "C4"]
    app.drag((330, 90), (340, 130))
    assert len(app.review.cracks) == 5
    app.keys("V")
    app.click((100, 50))
    app.click((350, 50), SHIFT)
    unjoined = app.mask
    app.keys("J")
    app.until(lambda: "C2" not in app.review.cracks)
    assert app.review.cracks["C1"].box.width > 350
    assert np.array_equal(app.mask, unjoined)
    app.assert_saved()
    app.keys("Shift+J")
    assert (pieces(app)["C1"], app.selection) == (1, ["C1", "C6"])


def test_a_click_deletes_one_branch_and_a_drag_one_stretch(app):
    original = app.mask
    app.keys("B")
    app.drag((200, 110), (200, 170))
    app.keys("Q")
    app.click((200, 150))
    assert not app.mask[116:].any()
    assert app.mask[original > 0].all()
    app.drag((100, 50), (130, 50), (160, 50))
    assert app.mask[50, [90, 110, 150, 170]].tolist() == [1, 0, 0, 1]
    assert pieces(app) == {"C1": 2, "C2": 1, "C3": 1}
    app.assert_saved()
    app.keys("Ctrl+Z")
    assert pieces(app)["C1"] == 1


def test_a_loop_erases_what_is_inside_it(app):
    app.keys("Shift+E")
    app.drag((280, 20), (450, 20), (450, 140), (280, 140))
    assert not app.mask[:, 282:].any()
    assert pieces(app) == {"C1": 1, "C3": 1}
    assert_box(app.review.cracks["C3"].box.x1, 280)
    app.assert_saved()


def test_draw_move_resize_and_delete_a_box(app):
    app.keys("R")
    app.drag((200, 300), (150, 280), (100, 250))
    assert_box(app.review.cracks["C4"].box, (100, 250, 200, 300))
    app.drag((150, 275), (180, 295))
    assert_box(app.review.cracks["C4"].box, (130, 270, 230, 320))
    app.drag((230, 320), (700, 340))
    assert_box(app.review.cracks["C4"].box, (130, 270, 600, 340))
    app.assert_saved()
    app.keys("Del")
    assert "C4" not in app.stored().cracks
    app.keys("Ctrl+Z", "Ctrl+Z")
    assert_box(app.review.cracks["C4"].box, (130, 270, 230, 320))


def test_a_box_follows_its_mask_until_it_is_set(app):
    app.keys("B")
    app.drag((100, 110), (100, 140))
    box = app.review.cracks["C3"].box
    assert box.y1 > 140
    app.keys("V")
    app.click((300, 110))
    app.drag((300, box.y1), (300, 130))
    app.keys("B")
    app.drag((200, 110), (200, 160))
    assert_box(app.review.cracks["C3"].box, box._replace(y1=130))
    app.window.commands["reset_box"].trigger()
    assert app.review.cracks["C3"].box.y1 > 160


@pytest.mark.parametrize(("key", "boxes"), [("C", [Box(420, 300, 540, 360)]), ("Del", [])])
def test_a_possible_crack_is_confirmed_or_dismissed(app, key, boxes):
    app.click((480, 330))
    faint, box = app.review.possible
    assert app.selection == [box]
    app.keys(key)
    assert list(app.stored().possible) == [faint]
    assert [crack.box for crack in app.stored().cracks.values() if not crack.pieces] == boxes


def test_a_left_out_area_hides_its_cracks_until_it_is_deleted(app):
    app.keys("P")
    for corner in ((280, 20), (580, 20), (580, 390), (280, 390)):
        app.click(corner)
    app.keys("Return")
    assert (list(app.stored().cracks), len(app.stored().possible)) == (["C1", "C3"], 1)
    assert not app.mask[:, 282:].any()
    app.keys("V")
    app.click((500, 200))
    app.keys("Del")
    assert len(app.stored().cracks) == 3
    assert len(app.stored().possible) == 2


def test_the_wheel_zooms_at_the_cursor(app):
    cursor = QPointF(app.on_canvas((123, 321)).toPoint())
    under, zoom = app.canvas.to_photo(cursor), app.canvas.zoom
    app.wheel((123, 321), 6)
    assert app.canvas.zoom == pytest.approx(zoom * 1.25**6)
    assert (app.canvas.to_photo(cursor) - under).manhattanLength() < 0.01
    app.keys("Ctrl+0")
    assert app.canvas.to_screen().m11() * app.window.devicePixelRatioF() == pytest.approx(1)


def test_the_display_scale_is_the_one_asked_for(app):
    assert app.window.devicePixelRatioF() == float(os.environ.get("QT_SCALE_FACTOR", 1))


@pytest.mark.skipif("QT_SCALE_FACTOR" in os.environ, reason="this is that run")
def test_every_tool_again_at_150_percent():
    command = [sys.executable, "-m", "pytest", "-q", "-n0", "-p", "no:cacheprovider", __file__]
    run = subprocess.run(command, env=os.environ | {"QT_SCALE_FACTOR": "1.5"}, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-4000:]
