import struct

import numpy as np
import pytest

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
