import cv2
import numpy as np
import pytest
import rasterio
from PIL import Image

import cracklab
from cracklab.imaging.gaps import Gaps, gap_cells
from cracklab.imaging.photo import open_photo
from cracklab.labels.shapes import fill_polygons
from pictures import cracked, geotiff, line_mask

RGB = cracked()[0].clip(1)
VALID = line_mask([(100, 60), (300, 90), (500, 50)], thickness=4) == 0


def write(folder, how, rgb, valid):
    hidden, alpha = rgb * valid[..., None], 255 * valid.astype(np.uint8)
    if how == "png":
        Image.fromarray(np.dstack([hidden, alpha])).save(folder / "a.png")
        return folder / "a.png"
    if how in ("alpha", "jpeg"):
        options = {"compress": "jpeg", "jpeg_quality": 90} if how == "jpeg" else {}
        return geotiff(folder / "a.tif", np.dstack([hidden, alpha]), photometric="RGB", alpha="YES", **options)
    if how == "nan":
        return geotiff(folder / "a.tif", np.where(valid[..., None], rgb / 255, np.nan).astype(np.float32))
    path = geotiff(folder / "a.tif", hidden, nodata=0 if how == "nodata" else None)
    if how != "nodata":
        with rasterio.Env(GDAL_TIFF_INTERNAL_MASK=how == "mask"), rasterio.open(path, "r+") as file:
            file.write_mask(alpha)
    return path


@pytest.mark.parametrize("how", ["png", "alpha", "jpeg", "nodata", "nan", "mask", "sidecar"])
def test_a_gap_is_left_out_and_is_no_crack(tmp_path, how):
    analysis = cracklab.analyze(write(tmp_path, how, RGB, VALID))
    assert (len(analysis.cracks), analysis.mask[:120].any()) == (1, False)
    assert fill_polygons(analysis.left_out, 600, 400).to_dense()[~VALID].mean() > 0.9


def test_a_transparent_border_changes_neither_density_nor_flaws(tmp_path):
    frame = (500, 700), (300, 600)
    plain = cracklab.analyze(geotiff(tmp_path / "plain.tif", RGB))
    framed = cracklab.analyze(write(tmp_path, "alpha", np.pad(RGB, (*frame, (0, 0))), np.pad(RGB[..., 0] > 0, frame)))
    assert framed.totals.density_m_per_m2 == pytest.approx(plain.totals.density_m_per_m2, rel=0.02)
    assert framed.flaws == plain.flaws == ()


@pytest.mark.parametrize("level", [0, 2])
def test_outlines_cover_the_gaps_and_spare_the_islands_in_them(level):
    valid = np.zeros((800, 1200), np.uint8)
    for centre, radius, value in (((300, 300), 250, 1), ((300, 300), 60, 0), ((900, 500), 200, 1)):
        cv2.circle(valid, centre, radius, value, -1)
    valid[100:300, 700:1100] = 1
    valid[200:204, 720:1080] = 0
    covered = fill_polygons(Gaps(gap_cells(valid > 0, level), level).outlines(), 1200, 800).to_dense()
    assert covered[valid == 0].mean() > 0.998
    assert covered[200:204, 720:1080].all()
    assert not covered[cv2.erode(valid, np.ones((3 + 4 * level,) * 2)) > 0].any()


def test_a_photo_on_the_disk_has_the_same_gaps(tmp_path, monkeypatch):
    whole = open_photo(path := write(tmp_path, "mask", RGB, VALID)).gaps
    monkeypatch.setattr("cracklab.imaging.photo.MAX_IN_MEMORY_PX", 0)
    monkeypatch.setattr("cracklab.imaging.photo.BLOCK_PX", 128)
    assert np.array_equal(open_photo(path).gaps.cells, whole.cells)


def test_a_crack_across_a_narrow_gap_stays_one_crack(tmp_path):
    valid = line_mask([(250, 20), (330, 380)], thickness=4) == 0
    analysis = cracklab.analyze(write(tmp_path, "alpha", RGB, valid))
    assert [crack.pieces for crack in analysis.cracks] == [2]
