import json
from pathlib import Path

import cv2
import numpy as np
import pytest

from area_sets import HOLED, PATCH
from label_sets import PHOTO, write_files
from pictures import geotiff
from report_sites import csv_rows, lone_photos, placed_wall
from walls import wall


def test_geojson_has_centrelines_and_camera_positions(cracklab, copy_of):
    copy_of(lone_photos)
    assert "neither a georeference nor a GPS" in cracklab("export", "p", "--format", "geojson", "--out", "r.json").err
    crack, photo = json.loads(Path("r.json").read_bytes())["features"]
    assert [crack["properties"][name] for name in ("Crack", "Severity", "Cause")] == ["C1", None, ""]
    np.testing.assert_allclose(crack["geometry"]["coordinates"][0][0], (9, 49.6525), atol=1e-3)
    assert photo["geometry"] == {"type": "Point", "coordinates": [-70.25, -33.5]}


def test_geojson_has_polygons_with_holes_that_turn_the_right_way(cracklab):
    geotiff(Path("data/images/a.tif"), np.asarray(PHOTO))
    write_files(Path("data"), {"areas/spalling/a.png": HOLED | PATCH})
    cracklab("import", "p", "data", "--labels", "data")
    cracklab("export", "p", "--format", "geojson", "--out", "r.json")
    features = json.loads(Path("r.json").read_bytes())["features"]
    sizes = sorted(each["properties"]["Area (mm²)"] for each in features)
    assert sizes == pytest.approx([PATCH.sum(), HOLED.sum()], rel=0.002), "UTM shrinks each side by 0.04%"
    rings = max((each["geometry"]["coordinates"][0] for each in features), key=len)
    turns = [cv2.contourArea((np.subtract(ring, ring[0]) * 1e8).astype(np.float32), oriented=True) for ring in rings]
    assert (np.sign(turns).tolist(), rings[0][0]) == ([1, -1], rings[0][-1])


def test_one_georeferenced_photo_places_the_whole_wall(cracklab, copy_of):
    copy_of(placed_wall)
    assert cracklab("export", "p", "--format", "geojson", "--out", "r.geojson").status == 0
    rows = csv_rows("r.csv")
    long = max(rows, key=lambda row: float(row["Length (mm)"] or 0))
    features = {
        each["properties"]["Defect id"]: each for each in json.loads(Path("r.geojson").read_bytes())["features"]
    }
    assert set(features) == {row["Defect id"] for row in rows}
    longitudes = np.concatenate(features[long["Defect id"]]["geometry"]["coordinates"])[:, 0]
    assert np.ptp(longitudes) * 72.2e6 == pytest.approx(np.ptp(wall()[2][0][:, 0]), rel=0.02)  # mm in a degree there
