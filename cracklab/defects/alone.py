"""The defects that have no place on a surface. Each is one finding."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np

from cracklab.defects.inventory import Defect, Seen
from cracklab.defects.tally import Tally
from cracklab.defects.views import View
from cracklab.errors import PhotoError
from cracklab.imaging.photo import open_photo
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import MeasuredCrack
from cracklab.review.measuring import MeasuringJob
from cracklab.review.state import ReviewState
from cracklab.surfaces.layout import Placement, Surface, rows_of


def measured_state(reviews: Reviews, record: PhotoRecord) -> ReviewState:
    if not (state := reviews.state(record.id)).unmeasured():
        return state
    document = reviews.read(record.id)
    reviews.add_measurements(document, MeasuringJob.of(document.review).run(open_photo(record.path)))
    return document.review.state


def by_themselves(reviews: Reviews, view: View, items: Collection[str]) -> Iterator[Defect]:
    """These findings, less what they leave to the photos of another face."""
    if items and view.state.unmeasured():
        with suppress(PhotoError):
            view = replace(view, state=measured_state(reviews, view.record))
    shrunk = view.shrunk.intersection(items)
    for own in list[MeasuredCrack | MeasuredArea]((*view.state.figures.cracks, *view.state.figures.areas)):
        if own.id in items and own.id not in shrunk:
            class_name, seen = view.state.listed[own.id].class_name, Seen(view.record.id, own.id)
            yield Defect(0, class_name, None, (seen,), own, view.is_reviewed(own.id))
    if shrunk and (size := view.state.size):  # the photo is then counted as a surface in itself
        scale = view.record.scale and replace(view.record.scale, distortion=())
        surface = Surface(0, "", size, scale, (Placement(view.record.id, size, rows_of(np.eye(3))),))
        found = (each for each in Tally(surface, [view], {}, []).defects if each.seen_in[0].finding in shrunk)
        yield from (replace(each, surface_id=None, lines=(), outlines=()) for each in found)
