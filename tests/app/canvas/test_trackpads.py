import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPointingDevice
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from driver import PLAIN

PLACE = (300, 270)


def scroll(app, x, y, modifiers=PLAIN):
    at = QPointF(app.point(PLACE))
    QTest.wheelEvent(app.handle, at, QPoint(2 * x, 2 * y), QPoint(x, y), modifiers, Qt.ScrollPhase.ScrollUpdate)


def test_a_pinch_zooms_at_the_fingers_and_two_fingers_pan(app):
    canvas, zoom, at = app.canvas, app.canvas.zoom, QPointF(app.on_canvas(PLACE))
    under = canvas.to_photo(at)
    kind, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    QApplication.sendEvent(canvas.viewport(), QNativeGestureEvent(kind, device, 2, at, at, at, 0.5, QPointF()))
    assert canvas.zoom == pytest.approx(1.5 * zoom)
    assert canvas.to_photo(at).toTuple() == pytest.approx(under.toTuple(), abs=0.1)

    scroll(app, 30, -20)
    assert canvas.zoom == pytest.approx(1.5 * zoom)
    assert canvas.to_photo(at + QPointF(30, -20)).toTuple() == pytest.approx(under.toTuple(), abs=0.1)


def test_small_scrolls_add_up_to_one_step_of_the_brush(app):
    sizes = []
    for _ in range(12):
        scroll(app, 0, 5, Qt.KeyboardModifier.ShiftModifier)
        sizes.append(app.workspace.options.brush_px)
    assert sizes == [5] * 11 + [6]
