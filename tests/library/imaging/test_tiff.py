import socket

import numpy as np
import pytest
import rasterio
import tifffile
from PIL import Image

from cracklab.errors import PhotoError
from cracklab.imaging.georeference import read_georeference
from cracklab.imaging.photo import open_photo, read_small, save_upright, time_taken
from pictures import cracked, geotiff

RGB = cracked()[0][100:300, :270] * np.float32([1, 0.9, 0.8])
RGB = RGB.round().astype(np.uint8)
GREY = RGB[..., :1]


def difference(path, expected=RGB):
    return np.abs(open_photo(path).read_all().astype(int) - expected).mean()


@pytest.mark.parametrize(
    "options",
    [
        {"compress": "zstd", "tiled": True},
        {"compress": "lzma"},
        {"compress": "lerc"},
        {"compress": "deflate", "interleave": "band"},
        {"compress": "jpeg", "photometric": "ycbcr", "jpeg_quality": 98},
        {"bigtiff": "YES", "endianness": "BIG"},
    ],
)
def test_every_layout_gives_the_same_pixels_and_none_passes_when_cut_off(tmp_path, options):
    path = geotiff(tmp_path / "a.tif", RGB, **options)
    assert difference(path) < 1
    assert abs(read_small(path, 40).mean() - RGB.mean()) < 2
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    with pytest.raises(PhotoError, match="cut off"):
        open_photo(path)


@pytest.mark.parametrize("mode", ["P", "CMYK", "L", "LA", "1", "F", "I"])
def test_every_kind_of_pixel(tmp_path, mode):
    (image := Image.fromarray(RGB).convert(mode)).save(tmp_path / "a.tif")
    assert difference(tmp_path / "a.tif", np.asarray(image.convert("RGB"))) < 1


def test_white_may_be_zero(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", 255 - GREY[..., 0], photometric="miniswhite")
    assert difference(tmp_path / "a.tif", GREY) == 0


def test_a_hot_pixel_or_nodata_does_not_change_the_bit_depth(tmp_path):
    deep = (RGB * (4095 / 255)).round().astype(np.uint16)
    deep[0, 0] = 65535
    assert difference(geotiff(tmp_path / "a.tif", deep)) < 0.1
    Image.fromarray(deep[..., 0]).save(tmp_path / "a.png")
    assert difference(tmp_path / "a.png", GREY) < 0.1
    deep[:50] = 65535
    assert np.array_equal(open_photo(geotiff(tmp_path / "b.tif", deep, nodata=65535)).read_all()[50:], RGB[50:])


@pytest.mark.parametrize("tile", [None, (64, 64)])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_opens_upright_also_from_the_disk(tmp_path, monkeypatch, orientation, tile):
    stored = (RGB.swapaxes(0, 1) if orientation > 4 else RGB)[:: -1 if orientation in (3, 4, 6, 7) else 1]
    stored = stored[:, :: -1 if orientation in (2, 3, 7, 8) else 1]
    tifffile.imwrite(path := tmp_path / "a.tif", stored, tile=tile, extratags=[(274, "H", 1, orientation)])
    with Image.open(path) as theirs:
        assert np.array_equal(np.asarray(theirs.convert("RGB")), RGB)
    assert difference(path) == 0
    monkeypatch.setattr("cracklab.imaging.photo.MAX_IN_MEMORY_PX", 0)
    assert np.array_equal(open_photo(path).read(10, 20, 100, 70), RGB[20:70, 10:100])
    save_upright(path, tmp_path / "copy.tif")
    assert np.array_equal(tifffile.imread(tmp_path / "copy.tif"), RGB)


def test_a_tiffs_exif_is_read(tmp_path):
    for name in ("a.tif", "a.jpg"):
        exif = Image.Exif()
        exif.get_ifd(0x8769)[0x9003] = "2024:05:01 10:00:30"
        Image.fromarray(RGB).save(tmp_path / name, exif=exif.tobytes())
    assert time_taken(tmp_path / "a.tif") == time_taken(tmp_path / "a.jpg") < (tmp_path / "a.tif").stat().st_mtime


def test_a_raw_file_is_never_read_from_its_preview(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", RGB, extratags=[(50706, "B", 4, (1, 4, 0, 0))])
    with pytest.raises(PhotoError, match="raw file"):
        open_photo(tmp_path / "a.tif")


def test_a_georeference_may_lie_in_an_aux_file(tmp_path):
    transform = rasterio.transform.from_origin(500000, 5500000, 0.001, 0.001)
    with rasterio.open(tmp_path / "a.png", "w", "PNG", 270, 200, 3, "EPSG:32632", transform, "uint8") as file:
        file.write(RGB.transpose(2, 0, 1))
    assert read_georeference(tmp_path / "a.png").to_map[0, 0] == 0.001


def test_no_sidecar_leads_to_the_network(tmp_path, monkeypatch):
    monkeypatch.setenv("GDAL_HTTP_TIMEOUT", "1")
    with socket.create_server(("127.0.0.1", 0)) as ours:
        address = f"http://127.0.0.1:{ours.getsockname()[1]}/a"
        for ending in ("ovr", "msk"):
            (tmp_path / f"a.tif.{ending}").write_text(
                f"<GDAL_WMTS><GetCapabilitiesUrl>{address}</GetCapabilitiesUrl></GDAL_WMTS>"
            )
        with rasterio.Env(GDAL_DISABLE_READDIR_ON_OPEN="EMPTY_DIR"):
            path = geotiff(tmp_path / "other" / "a.tif", RGB).rename(tmp_path / "a.tif")
        assert difference(path) == 0
        assert read_small(path, 20).any()
        with rasterio.open(other := geotiff(tmp_path / "b.tif", RGB), "r+") as file:
            file.update_tags(ns="OVERVIEWS", OVERVIEW_FILE=f"/vsicurl/{address}")
        with pytest.raises(PhotoError, match="does not follow"):
            open_photo(other)
        ours.setblocking(False)
        with pytest.raises(BlockingIOError):
            ours.accept()
