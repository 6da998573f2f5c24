"""Works the real window with real input events, addressed in pixels of the photo."""

import numpy as np
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QImage, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from cracklab_app.dialogs.form import Form
from cracklab_app.dialogs.progress import ProgressDialog
from projects import assert_same, stored

LEFT, PLAIN, SHIFT = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier
PATIENCE_MS = 120_000


class Driver:
    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.handle = qtbot, window, window.windowHandle()

    workspace = property(lambda self: self.window.workspace)
    session = property(lambda self: self.workspace.session)
    canvas = property(lambda self: self.workspace.review.canvas)
    inspector = property(lambda self: self.workspace.review.inspector)
    photos = property(lambda self: self.workspace.review.photos)
    review = property(lambda self: self.session.current.review)
    selection = property(lambda self: self.workspace.editor.selection)
    mask = property(lambda self: self.review.mask.to_dense())
    corrections = property(lambda self: self.review.layers().corrections)
    measured = property(lambda self: self.review.state.measured)
    notice = property(lambda self: self.workspace.status.message.text)

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def open(self, path):
        self.window.open_paths([path])
        self.until_shown()
        return self

    def until_shown(self, name=None):
        self.until(lambda: self.workspace and self.session.current and name in (None, self.session.record.name))
        QApplication.processEvents()

    def until_analysed(self):
        self.until(lambda: not self.workspace.analyser.remaining() and not self.workspace.analyser.busy_with)

    def stored(self, photo_id=None):
        return stored(self.session.project.folder, photo_id or self.session.current_id)

    def assert_saved(self):
        assert_same(self.stored(), self.review)

    def until_done(self):
        """With the work behind a progress bar."""
        self.until(lambda: not any(dialog.isVisible() for dialog in self.window.findChildren(ProgressDialog)))
        self.window.activateWindow()
        QApplication.processEvents()

    def run(self, command):
        assert self.window.commands[command].isEnabled()
        self.window.commands[command].trigger()

    def keys(self, *sequences):
        for sequence in sequences:
            QTest.keySequence(self.handle, QKeySequence(sequence))

    def type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)

    def on_canvas(self, position):
        return self.canvas.to_screen().map(QPointF(*position))

    def point(self, position):
        return self.canvas.mapTo(self.window, self.on_canvas(position).toPoint())

    def move(self, position):
        QTest.mouseMove(self.handle, self.point(position))

    def click(self, position, modifiers=PLAIN):
        self.move(position)
        QTest.mouseClick(self.handle, LEFT, modifiers, self.point(position))

    def press(self, position):
        self.move(position)
        QTest.mousePress(self.handle, LEFT, PLAIN, self.point(position))

    def release(self, position):
        self.move(position)
        QTest.mouseRelease(self.handle, LEFT, PLAIN, self.point(position))

    def drag(self, *positions):
        self.press(positions[0])
        for position in positions[1:]:
            self.move(position)
        self.release(positions[-1])

    def wheel(self, position, notches, modifiers=PLAIN):
        QTest.wheelEvent(self.handle, QPointF(self.point(position)), QPoint(0, 120 * notches), QPoint(), modifiers)

    def click_widget(self, widget, at=None):
        QApplication.processEvents()
        assert widget.isVisible()
        assert widget.isEnabled()
        QTest.mouseClick(self.handle, LEFT, PLAIN, widget.mapTo(self.window, at or widget.rect().center()))

    def choose(self, combo, text):
        combo.setFocus()
        steps = combo.findText(text) - combo.currentIndex()
        for _ in range(abs(steps)):
            QTest.keyClick(combo, Qt.Key.Key_Down if steps > 0 else Qt.Key.Key_Up)
        assert combo.currentText() == text

    def dialog(self):
        def shown():
            return [box for box in self.window.findChildren(QMessageBox) if box.isVisible()]

        self.until(shown)
        return shown()[0]

    def form(self):
        self.until(lambda: any(form.isVisible() for form in self.window.findChildren(Form)))
        return next(form for form in self.window.findChildren(Form) if form.isVisible())

    def fill(self, form, texts):
        for name, text in texts.items():
            form.fields[name].selectAll()
            QTest.keyClicks(form.fields[name], text)
        QTest.mouseClick(form.ok, LEFT)
        self.window.activateWindow()
        QApplication.processEvents()

    def answer(self, text):
        (button,) = (button for button in self.dialog().buttons() if button.text().replace("&", "") == text)
        QTest.mouseClick(button, LEFT)
        self.window.activateWindow()
        QApplication.processEvents()

    def screen(self):
        """The canvas as RGB, in device pixels."""
        image = self.canvas.viewport().grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
        return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)[..., :3].astype(int)

    def colour_at(self, position):
        point = self.on_canvas(position) * self.window.devicePixelRatioF()
        return self.screen()[int(point.y()), int(point.x())]
