"""Areas: a translucent fill with an edge, in a layer for each class. Suggestions are hatched and dashed."""

import cv2
import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QColor

from cracklab.arrays import Array
from cracklab.labels.classes import AreaClasses, Geometry
from cracklab.labels.sparse import TILE, TileKey
from cracklab.review.layers import Shown
from cracklab.review.review import Review
from cracklab.review.strokes import Stroke
from cracklab_app.canvas.layers import MaskLayer, colour_table, faded

# What is drawn. Each part has a second code for a model's pixels, and a third for those on a stripe.
_RIM, _FILL, _EDGE = 1, 2, 5
_BY_MODEL, _ON_STRIPE = 1, 2
_STRIPES = (np.add.outer(np.arange(TILE), np.arange(TILE)) % 8 < 3).view(np.uint8)
_SQUARE = np.ones((3, 3), np.uint8)


class AreaLayer(MaskLayer):
    def _outlined(self, level: int, key: TileKey) -> Array | None:
        if (values := self._with_border(level, key)) is None:
            return None
        inside = (values >= int(Shown.MODEL)).view(np.uint8)
        grown, shrunk = cv2.dilate(inside, _SQUARE)[1:-1, 1:-1], cv2.erode(inside, _SQUARE)[1:-1, 1:-1]
        inside, by_model = inside[1:-1, 1:-1], (values[1:-1, 1:-1] == int(Shown.MODEL)).view(np.uint8)
        parts = (grown - inside) * _RIM + shrunk * _FILL + (inside - shrunk) * _EDGE
        return np.asarray(parts + by_model * (_BY_MODEL + _STRIPES * (_ON_STRIPE - _BY_MODEL)))


class AreaLayers(pg.ItemGroup):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self._layers: dict[str, AreaLayer] = {}

    def show_review(self, review: Review | None, classes: AreaClasses, stroke: Stroke | None, *, filled: bool) -> None:
        held = (*(review.state.classes if review else ()), *([stroke.defect_class] if stroke else ()))
        names = {each.name for each in held if each.geometry == Geometry.AREA}
        for height, each in enumerate(classes):
            if review and each.name in names:
                if each.name not in self._layers:
                    self._layers[each.name] = layer = AreaLayer()
                    self.addItem(layer)
                    layer.setZValue(height)
                is_painted = stroke and stroke.defect_class.name == each.name
                shown = stroke.shown_over(review) if stroke and is_painted else review.layers(each.name).shown
                table = _table(QColor(each.colour), filled=filled, suggests=each.name not in review.state.inspected)
                self._layers[each.name].set_mask(shown, table, outline=True)
            elif each.name in self._layers:
                self._layers[each.name].set_mask(None, colour_table({}))


def _table(colour: QColor, *, filled: bool, suggests: bool) -> Array:
    # Each part's opacity: the engineer's own, and a suggestion's between its stripes and on them.
    parts = {_FILL: (0.3, 0.04, 0.4) if filled else (0, 0, 0), _EDGE: (1, 0.5, 1)}
    colours = {
        part + kind: faded(colour, alphas[kind * suggests])
        for part, alphas in parts.items()
        for kind in (0, _BY_MODEL, _ON_STRIPE)
    }
    return colour_table(colours | {_RIM: QColor(0, 0, 0, 80)})
