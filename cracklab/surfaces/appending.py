"""A few more photos on a large surface, which leave the others where they lie."""

from collections.abc import Mapping

import cv2
import numpy as np
from msgspec.structs import replace

from cracklab.surfaces.layout import Placement, Surface, rows_of
from cracklab.surfaces.links import Link, Pair
from cracklab.surfaces.pictures import Picture
from cracklab.surfaces.plane import mapped, scaling
from cracklab.surfaces.scales import passed_scale

MOST_APPENDED = 0.05  # of its photos. Then all are solved together again, so that errors do not pile up
MOST_MISFIT = 0.003  # of a photo's longer side


def appended(surface: Surface, new: Mapping[int, Picture], links: Mapping[Pair, Link]) -> Surface | None:
    """None if they call for solving the whole again."""
    count, old = surface.appended + len(new), {each.picture_id: each for each in surface.photos}
    if count > MOST_APPENDED * len(old) or any(each < 0 or own.scale for each, own in new.items()):
        return None
    added = []
    for photo_id, picture in new.items():
        around = [(old[b], link) for (a, b), link in links.items() if a == photo_id and b in old]
        around += [(old[a], link.reversed) for (a, b), link in links.items() if b == photo_id and a in old]
        if not around:
            return None
        here = np.concatenate([link.anchors for _, link in around])
        there = np.concatenate([mapped(other.matrix @ link.matrix, link.anchors) for other, link in around])
        if (fitted := cv2.findHomography(here, there - there[0])[0]) is None:
            return None
        matrix = scaling(1, *there[0]) @ fitted / float(fitted[2] @ np.array([*np.divide(picture.size, 2), 1]))
        if np.abs(mapped(np.linalg.inv(matrix), there) - here).max() > MOST_MISFIT * max(picture.size):
            return None
        uncertainty = max((other.scale and other.scale.uncertainty) or 0 for other, _ in around)
        scale = surface.scale and passed_scale(surface.scale, matrix, picture.size, uncertainty)
        added.append(Placement(photo_id, picture.size, rows_of(matrix), picture.blur, scale))
    corners = np.concatenate([[(0, 0), surface.size], *(each.outline for each in added)])
    shift = scaling(1, *-(low := np.floor(corners.min(axis=0))))
    photos, drawings = (
        tuple(replace(each, to_surface=rows_of(shift @ each.matrix)) for each in own)
        for own in ((*surface.photos, *added), surface.drawings)
    )
    width, height = np.ceil(corners.max(axis=0) - low).astype(int).tolist()
    return replace(surface, size=(width, height), photos=photos, drawings=drawings, appended=count)
