import numpy as np
import pytest
from PIL import Image, ImageDraw

from cracklab.training.sources import open_data
from label_sets import CRACK, MASK, PHOTO, SHAPE, SPALL, found_in, masks_in, painted, write_files

TRIANGLE = "0 .1 .1 .5 .1 .5 .3"


def coco(*names, shapes=True):
    return {
        "images": [{"id": n, "file_name": name} for n, name in enumerate(names)],
        "annotations": [{"image_id": n, "bbox": [1, 1, 9, 9]} for n in range(len(names) * shapes)],
    }


def origins(root, photos=".", labels="."):
    found = found_in(root, photos, labels)
    return {each.name: "+".join(e.origin for e in found.matches.by_photo.get(each.name, ())) for each in found.photos}


@pytest.mark.parametrize(
    "pairs",
    [
        {"a.jpg": "a_mask.png", "b.JPG": "B_GT.PNG", "c.jpg": "c.png", "d.png": "gt-d.png", "e.jpg": "e.jpg.png"},
        {"train_img/1.jpg": "train_lab/1.png", "test_img/1.jpg": "test_lab/1.png"},
        {"train/image/1.jpg": "train/annotation/1.png", "valid/image/1.jpg": "valid/annotation/1.png"},
        {"img_dir/Training/1.png": "ann_dir/train/1.png", "img_dir/Validation/1.png": "ann_dir/val/1.png"},
        {"set/crack_224_images/a_1.png": "set/crack_224_masks/a_1.png"},
        {"rgb/001.jpg": "BW/001.jpg", "rgb/002.jpg": "BW/002.jpg"},
        {"Fotos/1.jpg": "Ergebnis/1.bmp"},
        {"x/img_001.png": "y/mask_001.png", "x/002_image.jpg": "y/002label.png"},
        {"images/a.jpg": "masks/a_segmentation.png", "images/a_1.jpg": "masks/a_1_seg_mask.png"},
        {"pier/east/1.jpg": "masks/pier/east/1.png", "deck/east/1.jpg": "masks/deck/east/1.png"},
        {"1.jpg": "1_L.png", "2.jpg": "2_L.png", "2_detail.jpg": "2_detail_L.png"},
        {"a_json/img.png": "a_json/label.png", "b_json/img.png": "b_json/label.png"},
    ],
)
def test_a_sets_root_gives_each_photo_its_own_mask(tmp_path, pairs):
    write_files(tmp_path, dict.fromkeys(pairs, PHOTO) | dict.fromkeys(pairs.values(), MASK))
    assert origins(tmp_path) == pairs
    assert [photo.load()[1].mask.to_dense().sum() for photo in open_data(tmp_path)] == [CRACK.sum()] * len(pairs)


def test_previews_and_masks_of_other_defects_are_neither_photos_nor_cracks(tmp_path):
    files = {"JPEGImages/a.jpg": PHOTO, "SegmentationClassVisualization/a.jpg": PHOTO, "a_overlay.jpg": PHOTO}
    write_files(tmp_path, files | {"gt/crack/a.png": MASK, "gt/spalling/a.png": painted(0, (SPALL, 255))})
    assert origins(tmp_path) == {"JPEGImages/a.jpg": "gt/crack/a.png"}
    assert found_in(tmp_path).problems() == ["gt/spalling/a.png is named as a mask of spalling, not of cracks"]


def test_photos_are_not_mistaken_for_labels(tmp_path):
    framed = np.asarray(PHOTO) * np.pad(np.ones((60, 80, 1), np.uint8), ((30, 30), (40, 40), (0, 0)))
    files = {"lab/1.jpg": PHOTO, "overlay/1.jpg": PHOTO, "seg_2/1.png": framed, "preview_only.jpg": PHOTO}
    write_files(tmp_path, files | {"x.json": coco("2.jpg")})
    assert sorted(origins(tmp_path)) == sorted(files)


@pytest.mark.parametrize(
    ("files", "photos", "labels"),
    [
        ({"photos/south/1.jpg": PHOTO, "c.json": coco("north/1.jpg")}, "photos", "c.json"),
        ({"photos/pier_b/1.jpg": PHOTO, "c.json": coco("pier_a/1.jpg")}, "photos/pier_b", "c.json"),
        ({"p/south/1.jpg": PHOTO, "p/north/2.jpg": PHOTO, "c.json": coco("north/1.jpg")}, "p/south", "c.json"),
        ({"photos/south/1.jpg": PHOTO, "masks/north/1.png": MASK}, "photos", "masks"),
        ({"test_img/1.jpg": PHOTO, "train_lab/1.png": MASK}, ".", "."),
        ({"val/1.jpg": PHOTO, "annotations/instances_train2017.json": coco("1.jpg")}, ".", "."),
        ({"south/1.jpg": PHOTO, "north/1.jpg": PHOTO, "north/1.txt": TRIANGLE}, "south", "."),
        ({"p/south/1.jpg": PHOTO, "p/north/2.jpg": PHOTO, "north/labels/1.txt": TRIANGLE}, "p", "north/labels"),
    ],
)
def test_labels_never_land_on_a_photo_from_another_folder(tmp_path, files, photos, labels):
    write_files(tmp_path, files)
    assert not any(origins(tmp_path, photos, labels).values())
    assert "it is for another folder" in found_in(tmp_path, photos, labels).problems()[0]


@pytest.mark.parametrize(
    "files",
    [
        {"export/labels/train/my wall.txt": TRIANGLE, "export/images/train/my wall.jpg": PHOTO},
        {"export/obj_train_data/my wall.txt": TRIANGLE},
        {"export/labels/0a1b2c3d-my_wall.txt": TRIANGLE},
        {"export/labels/0a1b2c3d__my%20wall.txt": TRIANGLE},
        {"export/result.json": coco("/data/upload/3/0a1b2c3d-my_wall.jpg")},
        {"export/c.json": coco("D:\\job\\deck\\MY WALL.JPG")},
    ],
)
def test_an_export_finds_the_original_photos(tmp_path, files):
    write_files(tmp_path, files | {"load test/deck/my wall.jpg": PHOTO})
    assert origins(tmp_path, "load test", "export")["deck/my wall.jpg"]


def test_each_splits_file_labels_its_own_photos(tmp_path):
    write_files(
        tmp_path, {f"{s}/{n}": c for s in ("train", "valid") for n, c in (("1.jpg", PHOTO), ("c.json", coco("1.jpg")))}
    )
    assert origins(tmp_path) == {"train/1.jpg": "1.jpg in train/c.json", "valid/1.jpg": "1.jpg in valid/c.json"}


def test_labels_with_no_shape_at_all_approve_nothing(tmp_path):
    write_files(tmp_path, {"a.jpg": PHOTO, "b.jpg": PHOTO, "c.json": coco("a.jpg", shapes=False), "b.txt": ""})
    assert not any(origins(tmp_path).values())
    write_files(tmp_path, {"c.jpg": PHOTO, "c.txt": TRIANGLE})
    assert origins(tmp_path) == {"a.jpg": "", "b.jpg": "b.txt", "c.jpg": "c.txt"}


def test_a_split_with_no_labels_is_not_taken_for_sound_concrete(tmp_path):
    photos = dict.fromkeys(("train/images/a.jpg", "train/images/b.jpg", "test/images/c.jpg"), PHOTO)
    write_files(tmp_path, photos | {"train/labels/a.txt": TRIANGLE})
    assert [photo.name for photo in open_data(tmp_path)] == ["train/images/a.jpg", "train/images/b.jpg"]


def test_yolos_oriented_boxes_are_no_masks(tmp_path):
    write_files(tmp_path, {"a.jpg": PHOTO, "a.txt": "0 .9 .38 .1 .34 .11 .28 .91 .32"})
    assert len(open_data(tmp_path)[0].load()[1].boxes) == 1
    assert not masks_in(tmp_path)["a.jpg"].any()
    write_files(tmp_path, {"b.jpg": PHOTO, "b.txt": TRIANGLE})
    assert masks_in(tmp_path)["a.jpg"].any()


def test_a_labelme_polygon_has_the_pixels_that_labelme_draws(tmp_path):
    points = [(8.4, 44.3), (56.4, 47.8), (150.9, 40.2), (150.9, 43.2), (56.4, 50.8), (8.4, 47.3)]
    write_files(tmp_path, {"a.jpg": PHOTO, "a.json": {"shapes": [{"label": "crack", "points": points}]}})
    ImageDraw.Draw(theirs := Image.new("1", SHAPE[::-1])).polygon(points, outline=1, fill=1)
    assert np.array_equal(masks_in(tmp_path)["a.jpg"], np.asarray(theirs))
