import sys
import zlib

import cv2
import numpy as np
import pillow_heif
import pytest
import pyvips
from PIL import Image

from cracklab.errors import PhotoError
from cracklab.imaging.discovery import find_photos, output_stems, search
from cracklab.imaging.enhance import read_enhanced
from cracklab.imaging.photo import open_photo, read_header, time_taken
from cracklab.imaging.pyramid import DiskPhoto, Photo
from cracklab.imaging.quality import find_flaws
from cracklab.imaging.thumbnails import thumbnail
from pictures import cracked, geotiff, save

RGB, MASK = cracked()
STORED = {
    1: RGB, 2: RGB[:, ::-1], 3: RGB[::-1, ::-1], 4: RGB[::-1], 5: RGB.transpose(1, 0, 2), 6: np.rot90(RGB),
    7: RGB[::-1, ::-1].transpose(1, 0, 2), 8: np.rot90(RGB, -1),
}  # fmt: skip


def difference(path):
    return np.abs(open_photo(path).read_all().astype(int) - RGB).mean()


@pytest.mark.parametrize("orientation", STORED)
def test_every_orientation_opens_upright(tmp_path, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    Image.fromarray(STORED[orientation]).save(path := tmp_path / "桥墩 é [1].JPG", exif=exif, quality=98)
    assert difference(path) < 1
    assert cv2.imdecode(np.frombuffer(thumbnail(path), np.uint8), cv2.IMREAD_COLOR).shape == (213, 320, 3)


@pytest.mark.parametrize(
    ("name", "mode"),
    [("a.png", "RGBA"), ("a.png", "L"), ("a.png", "P"), ("a.tif", "RGB"), ("a.webp", "RGB"), ("a.bmp", "RGB")],
)
def test_the_same_picture_opens_alike_in_each_form(tmp_path, name, mode):
    Image.fromarray(RGB).convert(mode, palette=Image.Palette.ADAPTIVE).save(tmp_path / name, lossless=True)
    assert difference(tmp_path / name) < 1
    assert thumbnail(tmp_path / name)


def test_16_bit_and_heic_open_like_8_bit(tmp_path):
    pyvips.Image.new_from_array(RGB * np.uint16(257), interpretation="rgb16").tiffsave(tmp_path / "deep.tif")
    pillow_heif.from_pillow(Image.fromarray(RGB)).save(tmp_path / "phone.heic", quality=90)
    assert difference(tmp_path / "deep.tif") < 1
    assert difference(tmp_path / "phone.heic") < 2


@pytest.mark.parametrize("suffix", [".jpg", ".png"])
def test_a_bad_file_names_its_cause(tmp_path, suffix):
    whole = save(path := tmp_path / f"a{suffix}", RGB).read_bytes()
    for content, cause in ((b"", "empty"), (b"not a photo", "not an image"), (whole[: len(whole) // 2], "cut off")):
        path.write_bytes(content)
        with pytest.raises(PhotoError, match=cause):
            open_photo(path)
    with pytest.raises(PhotoError, match="missing"):
        open_photo(tmp_path / "gone.jpg")


def test_a_header_over_the_limit_is_refused_at_once(tmp_path):
    content = bytearray(save(path := tmp_path / "a.png", RGB).read_bytes())
    content[16:24] = (200_000).to_bytes(4) * 2
    content[29:33] = zlib.crc32(content[12:29]).to_bytes(4)
    path.write_bytes(content)
    with pytest.raises(PhotoError, match="over the limit"):
        open_photo(path)


@pytest.mark.parametrize("options", [{"mode": "CMYK"}, {"progressive": True}, {"format": "MPO"}, {"format": "PNG"}])
def test_every_kind_of_file_that_is_called_jpg(tmp_path, options):
    image = Image.fromarray(RGB).convert(options.pop("mode", "RGB"))
    image.save(
        tmp_path / "a.JpG", quality=98, append_images=[image.rotate(180)], save_all="format" in options, **options
    )
    assert difference(tmp_path / "a.JpG") < 1.5


@pytest.mark.parametrize("white", [4095, 16383, 65535])
def test_a_bigtiff_with_more_bits_is_not_black(tmp_path, white):
    deep = (RGB * (white / 255)).round().astype(np.uint16)
    assert difference(geotiff(tmp_path / "a.tif", deep, photometric="RGB", bigtiff="YES")) < 0.5
    assert difference(geotiff(tmp_path / "grey.tif", deep[..., 1:2])) < 1.5


def test_a_gap_in_an_orthophoto_does_not_look_like_a_crack(tmp_path):
    gapped = RGB.clip(1)
    gapped[100:103] = 0
    Image.fromarray(np.dstack([gapped, 255 * (gapped[..., 0] > 0).astype(np.uint8)])).save(tmp_path / "alpha.png")
    for path in (geotiff(tmp_path / "a.tif", gapped, nodata=0), tmp_path / "alpha.png"):
        rgb = open_photo(path).read_all()
        assert (rgb[100:103] >= 128).all()
        assert np.array_equal(rgb[103:], gapped[103:])


@pytest.mark.parametrize("name", ["a.tif", "a.png"])
def test_a_photo_read_from_the_disk_equals_one_in_memory(tmp_path, monkeypatch, name):
    path = geotiff(tmp_path / name, RGB[1:, 3:], tiled=True) if "tif" in name else save(tmp_path / name, RGB[1:, 3:])
    whole = open_photo(path)
    for limit, value in (("photo.MAX_IN_MEMORY_PX", 0), ("pyramid.MAX_HELD_PX", 20_000), ("pyramid.BLOCK_PX", 128)):
        monkeypatch.setattr(f"cracklab.imaging.{limit}", value)
    on_disk = open_photo(path)
    assert isinstance(on_disk, DiskPhoto)
    for level in range(4):
        assert np.array_equal(on_disk.read(-5, 7, 900, 900, level), whole.read(-5, 7, 900, 900, level))


def test_the_time_taken_comes_from_the_camera(tmp_path):
    for name, when in (("late.jpg", "2024:05:01 10:00:30"), ("early.jpg", "2024:05:01 10:00:00")):
        exif = Image.Exif()
        exif.get_ifd(0x8769)[0x9003] = when
        Image.fromarray(RGB).save(tmp_path / name, exif=exif)
    assert time_taken(tmp_path / "late.jpg") - time_taken(tmp_path / "early.jpg") == 30


def test_photos_are_found_in_natural_order_without_litter(tmp_path):
    for name in (
        "b/10.jpg",
        "b/9.JPG",
        "a.png",
        "a.jpg",
        "._a.jpg",
        "Thumbs.db",
        ".git/x.png",
        "d/images/1.jpg",
        "d/masks/1.png",
    ):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    names = [photo.name for photo in find_photos([tmp_path])]
    assert names == ["a.jpg", "a.png", "b/9.JPG", "b/10.jpg", "d/images/1.jpg"]
    assert list(output_stems(names).values())[:3] == ["a.jpg", "a.png", "b/9"]


def test_blur_and_bad_exposure_are_flagged():
    spoilt = cv2.GaussianBlur(RGB, (0, 0), 5), RGB // 8, cv2.add(RGB, (110,) * 3)
    assert [find_flaws(Photo(rgb)) for rgb in (RGB, *spoilt)] == [(), ("blurred",), ("too dark",), ("too bright",)]


def test_the_enhanced_view_has_more_contrast_and_no_seams():
    whole = read_enhanced(Photo(RGB), 0, 0, 600, 400, 0)
    assert whole.std() > 2 * RGB.std()
    assert np.array_equal(read_enhanced(Photo(RGB), 256, 256, 512, 512, 0), whole[256:, 256:512])


def test_jfif_and_avif_are_photos(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(RGB).save(tmp_path / "a.jfif", "JPEG", quality=98)
    Image.fromarray(STORED[6]).save(tmp_path / "b.avif", quality=95, exif=exif, speed=10)
    assert [difference(photo.path) < 1.5 for photo in find_photos([tmp_path])] == [True, True]
    assert read_header(tmp_path / "b.avif").size == (600, 400)


def test_heic_never_reaches_libvips(tmp_path, monkeypatch):
    pillow_heif.from_pillow(Image.fromarray(RGB)).save(path := tmp_path / "phone.jpg", quality=90)
    monkeypatch.delattr("cracklab.imaging.decoders.VipsPicture")
    assert (read_header(path).size, difference(path) < 2, bool(thumbnail(path))) == ((600, 400), True, True)


@pytest.mark.parametrize(("side", "cause"), [(65_000, "over the limit"), (20_000, "cut off")])
def test_a_tiny_progressive_jpeg_cannot_claim_a_vast_size(tmp_path, side, cause):
    Image.fromarray(RGB).save(path := tmp_path / "a.jpg", progressive=True)
    start = (content := bytearray(path.read_bytes())).index(b"\xff\xc2") + 5
    content[start : start + 4] = side.to_bytes(2) * 2
    path.write_bytes(content)
    with pytest.raises(PhotoError, match=cause):
        read_header(path)


@pytest.mark.skipif(sys.platform == "win32", reason="making links needs special rights")
def test_linked_folders_are_followed_once_and_a_dead_link_is_named(tmp_path):
    for name in ("site/deck/a.jpg", "drive/b.jpg"):
        save(tmp_path / name, RGB)
    links = {"pier": "drive", "same": "drive", "alias": "site/deck", "up": ".", "nas": "unplugged"}
    for name, target in links.items():
        (tmp_path / "site" / name).symlink_to(tmp_path / target)
    found = search([tmp_path / "site"])
    assert [photo.name for photo in found.photos] == ["deck/a.jpg", "pier/b.jpg"]
    assert found.notice() == "Passed over: 1 unreadable folder (nas)."
