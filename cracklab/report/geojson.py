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
from cracklab.report.register import crack_row
from cracklab.report.survey import Sheet, Survey

DEGREE_DECIMALS = 10  # a hundredth of a millimetre


def write_geojson(survey: Survey, path: Path) -> None:
    features = [feature for own in survey.each(partial(_features, survey.details)) for feature in own]
    write_file(path, json.dumps({"type": "FeatureCollection", "features": features}, ensure_ascii=False).encode())


def _features(details: Details, sheet: Sheet) -> list[dict[str, object]]:
    record = sheet.record
    if (place := read_georeference(record.path)) and place.is_on_globe:
        features = []
        for crack in sheet.analysis.cracks:
            row = crack_row(sheet, details, crack)
            lines = sheet.centrelines(crack) or [np.array([crack.box.centre])]
            degrees = place.longitude_latitude(np.concatenate(lines)).round(DEGREE_DECIMALS)
            parts = [part.tolist() for part in np.split(degrees, np.cumsum([len(line) for line in lines]))[:-1]]
            is_box = crack.length_px is None
            features.append(_feature("Point", parts[0][0], row) if is_box else _feature("MultiLineString", parts, row))
        return features
    if position := read_camera_data(record.path).position:
        cracks = [crack_row(sheet, details, crack) for crack in sheet.analysis.cracks]
        facts = {"Element": record.element, "Photo": record.name, "Status": record.status, "Crack count": len(cracks)}
        return [_feature("Point", position, facts | {"Cracks": cracks})]
    raise PhotoError("it has neither a georeference nor a GPS position")


def _feature(kind: str, coordinates: object, properties: object) -> dict[str, object]:
    return {"type": "Feature", "geometry": {"type": kind, "coordinates": coordinates}, "properties": properties}
