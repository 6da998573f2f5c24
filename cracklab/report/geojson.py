"""GeoJSON: centrelines and outlines for georeferenced photos, and the camera's position for those with GPS tags."""

import json
from functools import partial
from pathlib import Path

import numpy as np

from cracklab.arrays import Array
from cracklab.errors import PhotoError
from cracklab.files import write_file
from cracklab.imaging.camera_data import read_camera_data
from cracklab.imaging.georeference import Georeference, read_georeference
from cracklab.project.details import Details
from cracklab.report.area_rows import area_row
from cracklab.report.job import ExportJob, ReviewedPhoto, lacks_crack_search
from cracklab.report.register import crack_row
from cracklab.review.area_figures import MeasuredArea

DEGREE_DECIMALS = 10  # a hundredth of a millimetre


def write_geojson(job: ExportJob, path: Path) -> None:
    features = [feature for own in job.each(partial(_features, job.details)) for feature in own]
    write_file(path, json.dumps({"type": "FeatureCollection", "features": features}, ensure_ascii=False).encode())


def _features(details: Details, reviewed: ReviewedPhoto) -> list[dict[str, object]]:
    record = reviewed.record
    if (place := read_georeference(record.path)) and place.is_on_globe:
        features = []
        for crack in reviewed.analysis.cracks:
            row = crack_row(reviewed, details, crack)
            lines = reviewed.centrelines(crack) or [np.array([crack.box.centre])]
            degrees = place.longitude_latitude(np.concatenate(lines)).round(DEGREE_DECIMALS)
            parts = [part.tolist() for part in np.split(degrees, np.cumsum([len(line) for line in lines]))[:-1]]
            is_box = not crack.pieces
            features.append(_feature("Point", parts[0][0], row) if is_box else _feature("MultiLineString", parts, row))
        return features + [_area_feature(reviewed, details, area, place) for area in reviewed.areas]
    if position := read_camera_data(record.path).position:
        cracks = [crack_row(reviewed, details, crack) for crack in reviewed.analysis.cracks]
        facts = {
            "Element": record.element,
            "Photo": record.name,
            "Status": reviewed.status,
            "Crack count": None if lacks_crack_search(record) else reviewed.analysis.totals.cracks,
        }
        areas = {"Areas": [area_row(reviewed, details.unit, area) for area in reviewed.areas]}
        return [
            _feature(
                "Point", position, facts | {"Cracks": cracks} | (areas if record.areas or record.inspected else {})
            )
        ]
    raise PhotoError("it has neither a georeference nor a GPS position")


def _area_feature(
    reviewed: ReviewedPhoto, details: Details, area: MeasuredArea, place: Georeference
) -> dict[str, object]:
    def closed(ring: Array, *, is_hole: bool) -> object:
        """GeoJSON wants outer rings anticlockwise, and holes clockwise."""
        degrees = place.longitude_latitude(np.vstack([ring, ring[:1]])).round(DEGREE_DECIMALS)
        x, y = (degrees - degrees[0]).T
        return (degrees[::-1] if (x[:-1] @ y[1:] > x[1:] @ y[:-1]) == is_hole else degrees).tolist()

    row = area_row(reviewed, details.unit, area) | {"Colour": reviewed.class_of(area).colour}
    if area.point:
        return _feature(
            "Point", place.longitude_latitude(np.array([area.point]))[0].round(DEGREE_DECIMALS).tolist(), row
        )
    pieces = [
        [closed(ring, is_hole=index > 0) for index, ring in enumerate(rings)] for rings in reviewed.outlines(area)
    ]
    return _feature("MultiPolygon", pieces, row)


def _feature(kind: str, coordinates: object, properties: object) -> dict[str, object]:
    return {"type": "Feature", "geometry": {"type": kind, "coordinates": coordinates}, "properties": properties}
