"""GeoJSON: centrelines for georeferenced photos, and the camera's position for those with GPS tags."""

import json
from functools import partial
from pathlib import Path

import numpy as np

from cracklab.errors import PhotoError
from cracklab.files import write_file
from cracklab.imaging.camera_data import read_camera_data
from cracklab.imaging.georeference import read_georeference
from cracklab.project.details import Details
from cracklab.report.job import ExportJob, ReviewedPhoto
from cracklab.report.register import crack_row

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
        return features
    if position := read_camera_data(record.path).position:
        cracks = [crack_row(reviewed, details, crack) for crack in reviewed.analysis.cracks]
        facts = {
            "Element": record.element,
            "Photo": record.name,
            "Status": record.status,
            "Crack count": reviewed.analysis.totals.cracks,
        }
        return [_feature("Point", position, facts | {"Cracks": cracks})]
    raise PhotoError("it has neither a georeference nor a GPS position")


def _feature(kind: str, coordinates: object, properties: object) -> dict[str, object]:
    return {"type": "Feature", "geometry": {"type": kind, "coordinates": coordinates}, "properties": properties}
