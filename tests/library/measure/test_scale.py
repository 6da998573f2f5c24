import math

import cv2
import numpy as np
import pytest
import rasterio
from PIL import Image
from PIL.TiffImagePlugin import IFDRational as Fraction

from cracklab.analysis import analyse_prediction
from cracklab.errors import CrackLabError, PhotoError
from cracklab.imaging.camera_data import read_camera_data
from cracklab.imaging.photo import open_photo
from cracklab.imaging.pyramid import Photo
from cracklab.measure.scale import Scale
from cracklab.measure.scale_sources import camera_scale, find_scale, world_file_scale
from cracklab.measure.target import TARGETS, find_target
from cracklab.measure.units import Unit, parse_length_mm
from cracklab.measure.width_classes import WidthTable, bundled_tables
from pictures import geotiff, line_mask, prediction, save, surface, tilted, wall_with_target, with_line


@pytest.mark.parametrize(
    ("text", "mm"),
    [("12,5", 12.5), (" 0.3 M ", 300), ("0,125mm", 0.125), ('1 1/2"', 38.1), ("1.250,5", 1250.5), ("1,250.5", 1250.5),
     ("2 ft", 609.6), (".5 cm", 5), ("0,12 mm/px", 0.12), ("120 µm", 0.12)],
)  # fmt: skip
def test_lengths_as_people_type_them(text, mm):
    assert parse_length_mm(text) == pytest.approx(mm)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("1,250", "thousands or decimals"), ("", "not a length"), ("-3", "not a length"), ("0", "greater than 0"),
     ("3 yd", "not a unit"), ("1..2", "not a number"), ("nan", "not a length"), ("1/0", "not a length")],
)  # fmt: skip
def test_what_is_not_a_length_is_refused_with_its_cause(text, cause):
    with pytest.raises(CrackLabError, match=cause):
        parse_length_mm(text)


def test_width_classes_keep_each_tables_own_side_of_a_limit():
    aashto, eurocode = bundled_tables()["AASHTO reinforced"], bundled_tables()["EN 1992-1-1"]
    assert [aashto.classify(width) for width in (0.29, 0.3, 1.27, 1.28)] == [0, 1, 1, 2]
    assert [eurocode.classify(width) for width in (0.3, 0.31)] == [1, 2]
    assert (aashto.title(0, Unit.MM), aashto.title(2, Unit.INCH)) == (
        "State 1 (under 0.3 mm)",
        "State 3 (over 0.05 in)",
    )
    assert (eurocode.straddles(0.28, 0.03), eurocode.straddles(0.25, 0.03)) == (True, False)
    with pytest.raises(CrackLabError, match="greater than the one before"):
        WidthTable("mine", "", ("0,3", "0.2"), ("", "", ""))


@pytest.mark.parametrize("turn", [0, 37, 180])
@pytest.mark.parametrize("target", TARGETS)
def test_a_target_at_30_degrees_of_tilt_gives_lengths_and_widths(tmp_path, target, turn):
    mm_per_px, line = target.size_mm[0] / 420, np.linspace((650, 150), (1050, 750), 721)
    flat = wall_with_target(with_line(line, 8, (900, 1200)), target, mm_per_px)
    rgb, moved = tilted(flat, 30, turn)
    mask = line_mask(
        moved(line[[0, -1]]),
        [moved(np.array([(90, 90)]))[0], moved(np.array([(300, 90)]))[0]],
        shape=rgb.shape[:2],
        thickness=5,
    )
    analysis = analyse_prediction(save(tmp_path / "a.png", rgb), Photo(rgb), prediction(mask), None)
    (crack,) = analysis.cracks  # the false crack on the target is left out
    assert analysis.scale.source == "printed target"
    assert crack.length_mm == pytest.approx(721 * mm_per_px, rel=0.02)
    assert crack.mean_width_mm == pytest.approx(8 * mm_per_px, rel=0.06)


def test_markers_that_do_not_lie_as_printed_give_no_scale():
    rgb = wall_with_target(cv2.convertScaleAbs(surface(0, (900, 1200))), TARGETS[0], 0.4)
    assert find_target(Photo(rgb))
    rgb[330:520, 330:700] = np.roll(rgb[330:520, 330:700], 90, axis=1)
    assert find_target(Photo(rgb)) is None


@pytest.mark.parametrize("way", [1, -1])
def test_four_corners_correct_the_perspective_whichever_way_they_go(way):
    _, moved = tilted(np.zeros((900, 1200, 3), np.uint8), 40, 15)
    corners = moved(np.array([(300, 300), (700, 300), (700, 500), (300, 500)]))[::way]
    scale = Scale.from_rectangle(corners.tolist(), 200, 100)
    assert math.dist(*scale.to_mm(moved(np.array([(100, 100), (1000, 800)])))) == pytest.approx(
        math.hypot(450, 350), rel=1e-4
    )
    with pytest.raises(CrackLabError, match="going round"):
        Scale.from_rectangle(corners[[0, 2, 1, 3]].tolist(), 200, 100)


def camera_photo(path, size=(400, 300), xmp="", software="17.4.1", **tags):
    exif = Image.Exif()
    exif[305] = software
    codes = {"film": 41989, "focal": 37386, "resolution": 41486, "unit": 41488, "zoom": 41988}
    codes |= {"columns": 40962, "rows": 40963, "subject": 37396}
    exif.get_ifd(0x8769).update({codes[name]: value for name, value in tags.items()})
    Image.new("RGB", size).save(path, exif=exif.tobytes(), xmp=xmp.encode())
    return path


SENSOR = {"focal": Fraction(9), "resolution": Fraction(300), "unit": 3}


@pytest.mark.parametrize(
    "tags",
    [
        {"film": 26, "subject": (199, 149, 220, 132)},
        {"film": 26, "software": "HDR+ 1.0.540104767zd"},
        {
            "film": 26,
            "software": "Adobe Photoshop Lightroom",
            "focal": Fraction(10),
            "resolution": Fraction(300),
            "unit": 3,
        },
    ],
)
def test_a_cameras_own_file_has_a_scale_and_so_has_an_edited_one_whose_tags_confirm_each_other(tmp_path, tags):
    assert camera_scale(camera_photo(tmp_path / "a.jpg", **tags), 3000).mm_per_px == pytest.approx(10, rel=0.01)


@pytest.mark.parametrize(
    ("size", "tags", "cause"),
    [
        ((200, 150), {"film": 24, "columns": 400, "rows": 300}, "400 x 300 pixels, so it was cropped or resized"),
        ((200, 150), {"film": 24, "columns": 200, **SENSOR}, "does not fit its camera's sensor"),
        ((200, 133), {"columns": 200, **SENSOR}, "does not fit its camera's sensor"),
        ((400, 100), {"film": 24}, "cropped or stitched"),
        ((400, 300), {"film": 24, "zoom": Fraction(2)}, "2x digital zoom"),
        ((200, 150), {"film": 24, "columns": 200, "software": "GIMP 2.10.36"}, "saved by an editor"),
        ((200, 150), {"film": 24, "columns": 200, "xmp": '<a crs:HasCrop="True"/>'}, "saved by an editor"),
        ((200, 150), {"film": 24, "columns": 200, "subject": (199, 149, 220, 132)}, "saved by an editor"),
    ],
)
def test_tags_that_do_not_fit_the_picture_give_no_scale(tmp_path, size, tags, cause):
    with pytest.raises(PhotoError, match=cause):
        camera_scale(camera_photo(tmp_path / "a.jpg", size, **tags), 1000)


@pytest.mark.parametrize(("size", "tags"), [((400, 225), {}), ((400, 100), {"columns": 400, "rows": 300})])
def test_a_wide_crop_keeps_its_pixel_size(tmp_path, size, tags):
    scale = camera_scale(camera_photo(tmp_path / "a.jpg", size, film=24, **tags), 1000)
    assert scale.mm_per_px == pytest.approx(1000 / (24 * 500 / 43.27), rel=1e-3)


@pytest.mark.parametrize("film", [24, 70])
def test_a_camera_scales_uncertainty_covers_a_hand_held_tilt(tmp_path, film):
    scale = camera_scale(camera_photo(tmp_path / "a.jpg", film=film), 1000)
    tilt, slopes = np.radians(10), np.arange(-200, 201) * scale.mm_per_px / 1000
    errors = np.abs(np.diff(1000 * slopes / (np.cos(tilt) - slopes * np.sin(tilt))) / scale.mm_per_px - 1)
    assert np.quantile(errors, 0.9) < scale.uncertainty < 1.3 * errors.max()


def test_the_focal_length_comes_from_the_best_tag(tmp_path):
    sensor = {"film": 24, "columns": 400, **SENSOR}
    cases = {"a.jpg": {"film": 24}, "b.jpg": sensor, "c.tif": sensor}
    found = [read_camera_data(camera_photo(tmp_path / name, **tags)).focal_px()[0] for name, tags in cases.items()]
    assert found == pytest.approx([24 * 500 / 43.27, 270, 270])
    assert read_camera_data(camera_photo(tmp_path / "c.jpg", (400, 267), **SENSOR)).focal_px()[0] == 270
    dji = '<x drone-dji:CalibratedFocalLength="280" drone-dji:LRFStatus="{}" drone-dji:LRFTargetDistance="5.6"/>'
    assert camera_scale(camera_photo(tmp_path / "d.jpg", xmp=dji.format("Normal"), **sensor), None).mm_per_px == 20
    with pytest.raises(PhotoError, match="type the distance"):
        camera_scale(camera_photo(tmp_path / "e.jpg", xmp=dji.format("TooFar"), **sensor), None)
    with pytest.raises(PhotoError, match="focal length"):
        camera_scale(camera_photo(tmp_path / "f.jpg"), 5000)


@pytest.mark.parametrize(
    ("crs", "origin", "step", "mm_per_px"),
    [
        ("EPSG:32632", (500000, 5500000), (0.002, 0.002), 2),
        ("EPSG:2263", (1000000, 200000), (0.01, 0.01), 3.048),  # US feet
        ("EPSG:3857", (1000000, 8399738), (0.004, 0.004), 2),  # 60 degrees north
        ("EPSG:4326", (9, 60), (3.584e-8, 1.795e-8), 2),
        ('LOCAL_CS["site",UNIT["metre",1]]', (10, 20), (0.002, 0.002), 2),
    ],
)
def test_a_geotiff_gives_true_ground_sizes(tmp_path, crs, origin, step, mm_per_px):
    path = geotiff(tmp_path / "a.tif", np.zeros((40, 60, 3), np.uint8), crs, origin, step)
    scale, _ = find_scale(path, open_photo(path))
    for end in ((50, 0), (0, 50)):
        assert math.dist(*scale.to_mm(np.array([(0, 0), end]))) == pytest.approx(50 * mm_per_px, rel=0.004)


def test_the_unit_of_a_world_file_is_never_guessed(tmp_path):
    path = save(tmp_path / "a.jpg", surface())
    path.with_suffix(".jgw").write_bytes(b"0.002\r\n0\r\n0\r\n-0.002\r\n500000\r\n5500000\r\n")
    assert find_scale(path, open_photo(path)) == (None, ())
    assert world_file_scale(path, 304.8).mm_per_px == pytest.approx(0.6096, rel=1e-4)
    path.with_suffix(".prj").write_text(rasterio.CRS.from_epsg(32632).to_wkt())
    assert find_scale(path, open_photo(path))[0].mm_per_px == pytest.approx(2, rel=0.001)


@pytest.mark.parametrize(
    ("table", "reading", "index"),
    [("ACI 224R", "0.012 in", 3), ("ACI 224R", "0.004 in", 0), ("ACI 224R", "0.0161 in", 5)],
)
def test_limits_in_inches_are_kept_in_inches(table, reading, index):
    assert bundled_tables()[table].classify(parse_length_mm(reading)) == index
