import struct

import numpy as np
import pytest
from PIL import ExifTags, Image

from cracklab.imaging.copies import copy_photo
from cracklab.imaging.georeference import read_georeference
from cracklab.imaging.photo import open_photo
from pictures import cracked, geotiff


@pytest.mark.parametrize("bigtiff", ["no", "yes"])
def test_an_orthomosaic_loses_its_place_without_being_encoded_again(tmp_path, monkeypatch, bigtiff):
    for module in ("photo", "copies"):
        monkeypatch.setattr(f"cracklab.imaging.{module}.MAX_IN_MEMORY_PX", 0)
    path = geotiff(tmp_path / "map.tif", cracked()[0], tiled=True, compress="jpeg", bigtiff=bigtiff)
    copy, easting = copy_photo(path, tmp_path / "out" / "map", keep_gps=False), struct.pack("<d", 500000)
    assert (copy.had_place, read_georeference(copy.path)) == (True, None)
    assert [easting in each.read_bytes() for each in (path, copy.path)] == [True, False]
    assert copy.path.stat().st_size == path.stat().st_size
    assert np.array_equal(*(open_photo(each).read_all() for each in (path, copy.path)))
    assert copy_photo(path, tmp_path / "out" / "map", keep_gps=True).path.read_bytes() == path.read_bytes()


@pytest.mark.parametrize("suffix", [".tif", ".jpg"])
def test_an_orthomosaic_loses_its_camera_position_without_being_encoded_again(tmp_path, monkeypatch, suffix):
    for module in ("photo", "copies"):
        monkeypatch.setattr(f"cracklab.imaging.{module}.MAX_IN_MEMORY_PX", 0)
    exif, path = Image.Exif(), tmp_path / f"map{suffix}"
    exif[ExifTags.IFD.GPSInfo] = {1: "S", 2: (33.0, 30.0, 0.0), 18: "a secret datum"}
    exif[ExifTags.Base.XMLPacket] = b'<x drone:GpsLatitude="a secret latitude"/>'
    Image.fromarray(cracked()[0]).save(path, exif=exif.tobytes())
    copy = copy_photo(path, tmp_path / "out" / "map", keep_gps=False)
    assert (copy.had_place, copy.path.suffix) == (True, suffix)
    assert [each.read_bytes().count(b"a secret") for each in (path, copy.path)] == [2, 0]
    with Image.open(copy.path) as image, Image.open(path) as original:
        assert (dict(image.getexif().get_ifd(ExifTags.IFD.GPSInfo)), np.array_equal(image, original)) == ({}, True)
    assert np.array_equal(*(open_photo(each).read_all() for each in (path, copy.path)))
