"""GeoJSON: centrelines and outlines for georeferenced photos, and the camera's position for those with GPS tags."""

import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cracklab.arrays import Array
from cracklab.defects.inventory import Defect
from cracklab.errors import PhotoError
from cracklab.files import write_file
from cracklab.imaging.camera_data import read_camera_data
from cracklab.imaging.georeference import Georeference, read_georeference
from cracklab.project.records import PhotoRecord
from cracklab.report.cells import Row
from cracklab.report.finding_rows import area_rows, crack_rows
from cracklab.report.job import ExportJob, ReviewedPhoto, lacks_crack_search
from cracklab.report.surface import ReportedSurface
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import MeasuredCrack
from cracklab.surfaces.plane import mapped

DEGREE_DECIMALS = 10  # a hundredth of a millimetre
Feature = dict[str, object]
ToDegrees = Callable[[Array], Array]


class _Photo(NamedTuple):
    record: PhotoRecord
    status: str
    defects: list[tuple[Defect, Row]]  # that it shows best
    seen: list[str]  # the ids of all that it shows
    shapes: list[Feature]  # of those that are on no surface, if it has a georeference


class _Places:
    """Where the photos lie on the globe, or else where they were taken."""

    def __init__(self, job: ExportJob) -> None:
        self._job = job
        self.georeferences: dict[int, Georeference] = {}
        self.cameras: dict[int, object] = {}
        for record in job.written:
            with suppress(PhotoError):  # its turn in the export tells of that
                if (place := read_georeference(record.path)) and place.is_on_globe:
                    self.georeferences[record.id] = place
                elif position := read_camera_data(record.path).position:
                    self.cameras[record.id] = position

    def host(self, photo_ids: Sequence[int]) -> int | None:
        """The photo that gives these their place: one of them or of their surface, with a georeference if any has."""
        surface = self._job.surface_of(photo_ids[0])
        choices = [*photo_ids, *(each.picture_id for each in (surface.photos if surface else ()))]
        return next((each for known in (self.georeferences, self.cameras) for each in choices if each in known), None)

    def photo_to_degrees(self, photo_id: int, pixels: Array) -> Array:
        return self.georeferences[photo_id].longitude_latitude(pixels).round(DEGREE_DECIMALS)

    def surface_to_degrees(self, photo_id: int, points: Array) -> Array:
        """By the georeference of this photo on it."""
        return self.photo_to_degrees(photo_id, mapped(self._job.inventory.layout.placed[photo_id][1].inverse, points))


def write_geojson(job: ExportJob, path: Path) -> None:
    photos = list(job.each(partial(_photo, job, places := _Places(job))))
    surfaces = {shown.surface.id: shown for shown in job.surfaces}
    shapes = {photo.record.id: photo.shapes for photo in photos}
    at_cameras = defaultdict[int | None, list[tuple[Defect, Row]]](list)
    for photo in photos:
        for defect, row in photo.defects:
            host = places.host([seen.photo_id for seen in defect.seen_in])
            if host not in places.georeferences:
                at_cameras[host].append((defect, row))
            elif defect.surface_id is not None:
                to_degrees = partial(places.surface_to_degrees, host)
                shapes[photo.record.id].append(_shape(surfaces[defect.surface_id], defect.figures, row, to_degrees))
            elif host != photo.record.id:  # it is off its surface, so another photo's georeference says nothing of it
                shapes[photo.record.id].append({"type": "Feature", "geometry": None, "properties": row})
    features = []
    for photo in photos:
        features += shapes[own := photo.record.id]
        if own in places.cameras and places.host([own]) == own:
            features.append(_feature("Point", places.cameras[own], _camera_facts(job, photo, at_cameras[own])))
    write_file(path, json.dumps({"type": "FeatureCollection", "features": features}, ensure_ascii=False).encode())


def _photo(job: ExportJob, places: _Places, reviewed: ReviewedPhoto) -> _Photo:
    record = reviewed.record
    if places.host([record.id]) is None:
        raise PhotoError("it has neither a georeference nor a GPS position")
    seen = dict.fromkeys(defect.id for each in reviewed.findings if (defect := job.defect_of(record, each)))
    photo = _Photo(record, reviewed.status, crack_rows(job, reviewed) + area_rows(job, reviewed), list(seen), [])
    if record.id in places.georeferences:
        findings = reviewed.findings
        for defect, row in (pair for pair in photo.defects if pair[0].surface_id is None):
            finding = findings[defect.seen_in[0].finding]
            photo.shapes.append(_shape(reviewed, finding, row, partial(places.photo_to_degrees, record.id)))
    return photo


def _camera_facts(job: ExportJob, photo: _Photo, defects: list[tuple[Defect, Row]]) -> dict[str, object]:
    """Each defect is with one camera."""
    record, surface = photo.record, job.surface_of(photo.record.id)
    cracks = [(defect.figures, row) for defect, row in defects if isinstance(defect.figures, MeasuredCrack)]
    areas = [row for defect, row in defects if isinstance(defect.figures, MeasuredArea)]
    return {
        "Element": record.element,
        "Photo": record.name,
        "Status": photo.status,
        "Crack count": None if lacks_crack_search(record) and not cracks else sum(bool(c.pieces) for c, _ in cracks),
        "Cracks": [row for _, row in cracks],
        **({"Areas": areas} if areas or record.areas or record.inspected else {}),
        "Surface": surface and surface.name,
        "Defects seen": photo.seen,
    }


def _shape(
    shown: ReviewedPhoto | ReportedSurface, figures: MeasuredCrack | MeasuredArea, row: Row, to_degrees: ToDegrees
) -> Feature:
    def closed(ring: Array, *, is_hole: bool) -> object:
        """GeoJSON wants outer rings anticlockwise, and holes clockwise."""
        degrees = to_degrees(np.vstack([ring, ring[:1]]))
        x, y = (degrees - degrees[0]).T
        return (degrees[::-1] if (x[:-1] @ y[1:] > x[1:] @ y[:-1]) == is_hole else degrees).tolist()

    if isinstance(figures, MeasuredCrack):
        if not (lines := shown.centrelines(figures)):
            return _feature("Point", to_degrees(np.array([figures.box.centre]))[0].tolist(), row)
        parts = np.split(to_degrees(np.concatenate(lines)), np.cumsum([len(line) for line in lines]))[:-1]
        return _feature("MultiLineString", [part.tolist() for part in parts], row)
    row = row | {"Colour": shown.class_of(figures).colour}
    if figures.point:
        return _feature("Point", to_degrees(np.array([figures.point]))[0].tolist(), row)
    pieces = [[closed(ring, is_hole=index > 0) for index, ring in enumerate(own)] for own in shown.outlines(figures)]
    return _feature("MultiPolygon", pieces, row)


def _feature(kind: str, coordinates: object, properties: object) -> Feature:
    return {"type": "Feature", "geometry": {"type": kind, "coordinates": coordinates}, "properties": properties}
