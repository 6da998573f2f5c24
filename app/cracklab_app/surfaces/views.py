"""Which photo to open for a place or a defect on a surface."""

import numpy as np
from msgspec.structs import replace

from cracklab.defects.inventory import Defect
from cracklab.labels.shapes import Position
from cracklab.surfaces.coverage import best_photo_at
from cracklab.surfaces.layout import Surface
from cracklab.surfaces.plane import mapped
from cracklab_app.state.navigator import Destination


def view_of_defect(defect: Defect, photo_id: int | None = None, place: Position | None = None) -> Destination:
    photo_id = photo_id or defect.seen_in[0].photo_id
    return Destination(photo_id, place, tuple(each.finding for each in defect.seen_in if each.photo_id == photo_id))


def view_of_place(surface: Surface, place: Position, defect: Defect | None) -> Destination | None:
    """With a defect there, the best of the photos in which that was found."""
    if defect:
        seen = {each.photo_id for each in defect.seen_in}
        surface = replace(surface, photos=tuple(each for each in surface.photos if each.picture_id in seen))
    if not (best := best_photo_at(surface, place)):
        return view_of_defect(defect) if defect else None
    x, y = mapped(best.inverse, np.array([place]))[0].tolist()
    return view_of_defect(defect, best.picture_id, (x, y)) if defect else Destination(best.picture_id, (x, y))
