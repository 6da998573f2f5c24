"""How the canvas shows things. None of it changes a result."""

from PySide6.QtCore import QObject, Signal

MIN_BRUSH_PX, MAX_BRUSH_PX = 1, 400


class ViewOptions(QObject):
    changed = Signal()

    REMEMBERED = (
        "opacity",
        "outline",
        "brush_px",
        "area_brush_px",
        "dark_only",
        "classes",
        "hides_boxes",
        "photo_outlines",
        "coverage_gaps",
    )

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.opacity = 0.85
        self.outline = False
        self.heat = False
        self.classes = False  # cracks take the colour of their width class
        self.contrast = False
        self.hidden = False
        self.hides_boxes = False
        self.photo_outlines = self.coverage_gaps = True  # on an elevation
        self.peeking = False  # the hide key is held down
        self.trial_threshold: float | None = None  # while the sensitivity slider is dragged
        self.brush_px = 5
        self.area_brush_px = 40
        self.is_on_areas = False
        self.dark_only = False

    @property
    def shows_overlay(self) -> bool:
        return not (self.hidden or self.peeking)

    @property
    def active_brush_px(self) -> int:
        return self.area_brush_px if self.is_on_areas else self.brush_px

    def set(self, **values: object) -> None:
        if any(getattr(self, name) != value for name, value in values.items()):
            vars(self).update(values)
            self.changed.emit()

    def resize_brush(self, steps: int) -> None:
        self.set_brush(self.active_brush_px + steps * max(1, self.active_brush_px // 5))

    def set_brush(self, size_px: int) -> None:
        self.set(**{"area_brush_px" if self.is_on_areas else "brush_px": min(max(size_px, MIN_BRUSH_PX), MAX_BRUSH_PX)})
