"""What a run shows for itself: the same place before and after, scores, and their curves."""

import base64

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from cracklab.training.plan import Changed, Comparison, Scored
from cracklab_app.widgets import theme
from cracklab_app.widgets.basics import TextTable, card, column, dress, row
from cracklab_app.widgets.plot import Plot

SCORES = {
    "false_per_photo": "False cracks a photo",
    "missed_per_photo": "Missed cracks a photo",
    "line_recall": "Crack length found",
    "line_precision": "Found length that is right",
    "line_f1": "Line F1",
    "precision": "Pixel precision",
    "recall": "Pixel recall",
    "f1": "Pixel F1",
    "mean_iou": "Mean IoU",
    "mean_accuracy": "Mean accuracy",
    "accuracy": "Accuracy",
    "box_ap50": "Box AP50",
}


class BeforeAndAfter(QWidget):
    def __init__(self, empty_text: str) -> None:
        super().__init__()
        self.comparison: Comparison | None = None
        self._empty_text = empty_text
        self._images: list[QImage] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def compare(self, comparison: Comparison | None) -> None:
        self.comparison = comparison
        pictures = (comparison.before, comparison.after) if comparison else ()
        self._images = [QImage.fromData(base64.b64decode(picture)) for picture in pictures]
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(QColor(theme.current.muted))
            if not self.comparison:
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self._empty_text)
                return
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            line = self.fontMetrics().height() + 4
            room = QSize(self.width() // 2 - 3, self.height() - 2 * line)
            size = self._images[0].size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
            top = (room.height() - size.height()) // 2
            lefts = self.width() // 2 - 3 - size.width(), self.width() // 2 + 3
            for image, left, text in zip(self._images, lefts, ("Before", "After"), strict=True):
                painter.drawText(QRect(left, top, size.width(), line), Qt.AlignmentFlag.AlignCenter, text)
                painter.drawImage(QRect(left, top + line, size.width(), size.height()), image)
            name = self.fontMetrics().elidedText(self.comparison.photo, Qt.TextElideMode.ElideLeft, self.width())
            painter.drawText(
                QRect(0, top + line + size.height(), self.width(), line), Qt.AlignmentFlag.AlignCenter, name
            )


class Changes(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.views = [
            BeforeAndAfter("" if n else "The photos that a new model changes most appear here.") for n in range(4)
        ]
        grid = QGridLayout()
        for index, view in enumerate(self.views):
            grid.addWidget(view, *divmod(index, 2))
        dress(self, column(card("The photos that changed most", "", grid), margin=14))
        self.clear()

    def clear(self) -> None:
        for view in self.views:
            view.compare(None)
            view.setVisible(view is self.views[0])

    def add(self, change: Changed) -> None:
        view = next(view for view in self.views if not view.comparison)
        view.compare(change)
        view.show()


class Scores(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.precision = Plot("recall", "precision")
        self.roc = Plot("false positive rate", "true positive rate")
        self.table = TextTable(("", "Before", "After"))
        self.table.setMinimumWidth(330)
        self._scores: dict[bool, dict[str, float]] = {}
        key = "Grey is before, blue is after."
        layout = row(
            card("Scores", "On what was held out.", self.table),
            card("Precision and recall", f"{key} Dashed lines are boxes.", self.precision),
            card("ROC", key, self.roc),
            margin=14,
            spacing=14,
        )
        for index in (1, 2):
            layout.setStretch(index, 1)
        dress(self, layout)
        self.clear()

    def clear(self) -> None:
        for plot in (self.precision, self.roc):
            plot.clear()
            plot.setRange(xRange=(0, 1), yRange=(0, 1))
        self._scores = {False: {}, True: {}}
        self.table.fill([])

    def add(self, scored: Scored) -> None:
        self._scores[scored.is_new] = scored.scores
        self.table.fill(
            [
                [
                    text,
                    *(
                        f"{scores[name]:.{1 if 'photo' in name else 3}f}" if scores else ""
                        for scores in self._scores.values()
                    ),
                ]
                for name, text in SCORES.items()
                if name in scored.scores
            ]
        )
        colour = theme.ENGINEER if scored.is_new else QColor("#8a93a3")
        for name, points in scored.curves.items():
            pen = pg.mkPen(colour, width=2, dash=[3, 3] if name == "box_pr" else None)
            (self.roc if name == "roc" else self.precision).plot(np.reshape(points, (-1, 2)), pen=pen, antialias=True)
