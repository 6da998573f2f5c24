import cv2
import numpy as np
import pytest
import scipy.io
from PIL import Image

from cracklab.errors import CrackLabError, PhotoError
from label_sets import CRACK, JOINT, MASK, PHOTO, SHAPE, SPALL, found_in, masks_in, painted, write_files

BLACK, WHITE, RED, GREEN, YELLOW = (0, 0, 0), (255, 255, 255), (255, 0, 0), (40, 110, 30), (250, 200, 50)
NUMBERED, COLOURED = painted(0, (CRACK, 2), (SPALL, 1)), painted(BLACK, (CRACK, GREEN), (SPALL, YELLOW))


def read(root, masks, beside=None, classes=None):
    files = {f"masks/{name}": mask for name, mask in masks.items()}
    write_files(root, files | {f"images/{name.partition('.')[0]}.jpg": PHOTO for name in masks} | (beside or {}))
    return list(masks_in(root, "images", "masks", classes).values())


def with_palette(indices, *colours):
    image = Image.fromarray(indices).convert("P")
    image.putpalette(np.ravel(colours).tolist())
    return image


def with_strays(mask, *values):
    mask = mask.copy()
    mask[100, 5 : 5 + 4 * len(values) : 4] = values
    return mask


def softened(mask, sigma):
    return cv2.GaussianBlur(mask, (0, 0), sigma)


def is_about(found, expected=CRACK):
    return (found & expected).sum() > 0.8 * (found | expected).sum()


@pytest.mark.parametrize(
    ("name", "mask"),
    [
        ("a.png", CRACK),
        ("a.png", painted(0, (CRACK, 1))),
        ("a.png", CRACK * np.uint16(65535)),
        ("a.tif", CRACK.astype(np.float32)),
        ("a.bmp", 255 - MASK),
        ("a.gif", MASK),
        ("a.png", painted(1, (CRACK, 2))),
        ("a.png", painted((68, 1, 84), (CRACK, (253, 231, 36)))),
        ("a.png", painted(WHITE, (CRACK, RED))),
        ("a.png", painted((0, 0, 0, 0), (CRACK, (0, 0, 0, 255)))),
        ("a.png", painted((255, 255, 255, 0), (CRACK, (255, 0, 0, 100)))),
        ("a.png", with_palette(CRACK.astype(np.uint8), WHITE, BLACK)),
        ("a.png", with_palette(CRACK.astype(np.uint8), BLACK, BLACK)),
        ("a.png", with_strays(MASK, 1)),
        ("a.png", with_strays(MASK, *[3] * 12, 128, 200)),
        ("a.png", with_strays(painted(0, (CRACK, 1)), 255)),
        ("a.png", np.maximum(MASK, np.random.default_rng(0).integers(0, 4, SHAPE, np.uint8))),
        ("a.jpg", MASK),
        ("a.jpg", 255 - MASK),
    ],
)
def test_a_mask_with_one_class_reads_alike_however_it_was_saved(tmp_path, name, mask):
    assert np.array_equal(read(tmp_path, {name: mask})[0], CRACK)


@pytest.mark.parametrize(
    ("name", "mask"),
    [
        ("a.png", softened(MASK, 0.6)),
        ("a.png", softened(MASK, 1.0)),
        ("a.png", 255 - softened(MASK, 0.8)),
        ("a.png", cv2.resize(cv2.resize(MASK, None, fx=2, fy=2)[1:, 1:], SHAPE[::-1], interpolation=cv2.INTER_AREA)),
        ("a.png", np.maximum(MASK, cv2.dilate(MASK, np.ones((3, 3))) // 3)),
        ("a.png", softened(painted(BLACK, (CRACK, RED)), 0.7)),
        ("a.jpg", softened(MASK, 0.7)),
        ("a.jpg", painted(BLACK, (CRACK, RED))),
    ],
)
def test_soft_edges_and_noise_are_no_classes(tmp_path, name, mask):
    blank = np.full_like(mask, mask[0, 0])
    soft, sound = read(tmp_path, {name: mask, f"b{name[1:]}": blank})
    assert is_about(soft)
    assert not sound.any()


def test_the_whole_set_says_what_is_background(tmp_path):
    crack, sound = read(tmp_path, {"a.png": 255 - MASK, "b.png": painted(255)})
    assert (np.array_equal(crack, CRACK), sound.any()) == (True, False)
    for found in read(tmp_path, {"a.png": MASK, "b.png": MASK // 255}):
        assert np.array_equal(found, CRACK)
    with pytest.raises(PhotoError, match=r"c\.png .* may be inverted"):
        read(tmp_path, {"c.png": 255 - MASK})


@pytest.mark.parametrize(
    "masks",
    [
        {"a.png": painted(0, (CRACK, 255), (JOINT, 204))},
        {"a.png": MASK, "b.png": painted(0, (JOINT, 204))},
        {"a.png": painted(0, (CRACK, 255), (np.roll(CRACK, 30, axis=0), 128))},
        {"a.png": softened(painted(0, (CRACK, 255), (JOINT, 204)), 0.6)},
        {"a.jpg": painted(0, (CRACK, 255), (JOINT, 204))},
        {"a.png": painted(BLACK, (CRACK, WHITE), (SPALL, RED))},
        {"a.jpg": painted(BLACK, (CRACK, WHITE), (SPALL, RED))},
        {"a.png": softened(painted(BLACK, (CRACK, WHITE), (JOINT, RED)), 0.6)},
    ],
)
def test_two_classes_with_no_names_are_asked_about(tmp_path, masks):
    with pytest.raises(CrackLabError, match="not clear which classes"):
        read(tmp_path, masks)
    assert len(found_in(tmp_path).matches.classes().photos) == 2
    assert is_about(read(tmp_path, masks, classes="white")[0])


def test_the_ringing_edges_of_a_grey_band_in_a_jpeg_are_no_white_crack(tmp_path):
    band = cv2.line(np.zeros(SHAPE, np.uint8), (0, 100), (SHAPE[1], 70), 1, 4).view(bool) & ~CRACK
    mask = painted(0, (band, 204), (CRACK, 255))
    found = read(
        tmp_path, {"a.jpg": cv2.imencode(".jpg", mask, [cv2.IMWRITE_JPEG_QUALITY, 75])[1].tobytes()}, classes="white"
    )
    assert (found[0] & band).sum() < 0.03 * band.sum()
    assert is_about(found[0])


def test_a_mask_too_blurred_to_keep_two_greys_apart_is_refused_unless_both_count(tmp_path):
    thin = np.roll(painted(0, (JOINT, 255)), -60, axis=0)
    masks = {
        "a.png": painted(0, (CRACK, 255), (JOINT, 204)),
        "b.png": softened(np.maximum(thin, painted(0, (np.roll(CRACK, 40, axis=0), 204))), 1.0),
    }
    with pytest.raises(PhotoError, match=r"b\.png is blurred, so its thin lines could be 204 or 255"):
        read(tmp_path, masks, classes="255")
    assert all(mask.any() for mask in read(tmp_path, masks, classes="all"))


@pytest.mark.parametrize(
    ("mask", "name", "content"),
    [
        (COLOURED, "labelmap.txt", "# label:color_rgb:parts:actions\nbackground:0,0,0::\ncrack:40,110,30::\nx:1,2,3::"),
        (COLOURED, "label_colors.txt", "250 200 50 spalling\n40 110 30 fine crack\n"),
        (COLOURED, "class_dict.csv", "name,r,g,b\nspalling,250,200,50\ncrack,40,110,30\n"),
        (
            COLOURED,
            "meta.json",
            {"classes": [{"title": "Crack", "color": "#286E1E"}, {"title": "a", "color": "#FAC832"}]},
        ),
        (COLOURED, "mask_color_map.json", {"type": "rgb", "colors": {"crack": GREEN, "spalling": YELLOW}}),
        (NUMBERED, "labelmap.txt", "background:0,0,0::\nspalling:250,200,50::\ncrack:40,110,30::\n"),
        (NUMBERED, "masks/_classes.csv", "\ufeffPixel Value, Class\r\n0, background\r\n2, crack\r\n1, spalling\r\n"),
        (NUMBERED, "class_names.txt", "_background_\nspalling\ncrack\n"),
        (NUMBERED, "labels.txt", "__ignore__\n_background_\nspalling\ncrack\n"),
        (NUMBERED, "classes.txt", "spalling\ncrack\n"),
        (NUMBERED, "classes.txt", "spalling, crack"),
        (NUMBERED, "classes.txt", "2 crack\n1 spalling\n"),
        (NUMBERED + 1, "classes.txt", "background\nspalling\ncrack\n"),
        (NUMBERED, "id2label.json", {"0": "other", "1": "spalling", "2": "crack"}),
        (NUMBERED, "label_map.pbtxt", "item {\n id: 1\n name: 'spall'\n}\nitem {\n id: 2\n name: 'crack'\n}"),
        (NUMBERED * 100, "mask_grayscale_map.json", {"type": "grayscale", "colors": {"crack": 200, "spall": 100}}),
        (with_palette(NUMBERED, BLACK, RED, GREEN), "class_names.txt", "_background_\nspalling\ncrack\n"),
        (painted(255, (CRACK, 0)), "class_names.txt", "_background_\ncrack\n"),
        (MASK, "classes.txt", "crack\n"),
    ],
)
def test_classes_take_their_names_from_any_tools_list(tmp_path, mask, name, content):
    assert np.array_equal(read(tmp_path, {"a.png": mask}, {name: content})[0], CRACK)


@pytest.mark.parametrize(
    ("lists", "cause"),
    [
        ({"data.yaml": 'path: "C:\\Users"\nnames: [spalling, crack]'}, "data.yaml, which names the classes, cannot"),
        ({"classes.txt": "spalling\ncrack".encode("utf-16")}, "not in UTF-8"),
        ({"a.yaml": "names: [crack, rust]", "b.yml": "names: [rust, crack]"}, "name the classes differently"),
    ],
)
def test_a_list_that_cannot_be_trusted_stops_the_import(tmp_path, lists, cause):
    write_files(tmp_path, {"images/a.jpg": PHOTO, "labels/a.txt": "0 .1 .1 .5 .1 .5 .3", **lists})
    with pytest.raises(CrackLabError, match=cause):
        masks_in(tmp_path)
    assert masks_in(tmp_path, classes="0")["images/a.jpg"].any()


def test_a_class_is_no_crack_just_because_it_is_the_only_one_drawn(tmp_path):
    write_files(tmp_path, {"images/a.jpg": PHOTO, "labels/a.txt": "0 .1 .1 .5 .1 .5 .3"})
    assert masks_in(tmp_path)["images/a.jpg"].any()
    write_files(tmp_path, {"config/defects-seg.yaml": "names:\n  0: damage\n  1: crack", "hyp.yaml": "lr: 1"})
    assert not masks_in(tmp_path)["images/a.jpg"].any()


def test_crackforests_matlab_files_are_masks(tmp_path):
    write_files(tmp_path, {"image/001.jpg": PHOTO, "groundTruth/002.mat": "damaged"})
    scipy.io.savemat(tmp_path / "groundTruth" / "001.mat", {"groundTruth": {"Segmentation": CRACK + np.uint8(1)}})
    assert np.array_equal(masks_in(tmp_path)["image/001.jpg"], CRACK)
    assert "002.mat" in found_in(tmp_path).problems()[0]


def test_a_mask_of_another_size_is_refused(tmp_path):
    with pytest.raises(PhotoError, match="80 x 60, not 160 x 120"):
        read(tmp_path, {"a.png": MASK[::2, ::2]})
