import numpy as np
import pytest
import torch

from cracklab.areas import views
from cracklab.areas.encoder import STEP
from cracklab.areas.finding import find_areas
from cracklab.areas.learning import Lesson, learn
from cracklab.areas.lessons import MarkedPhoto
from cracklab.imaging.pyramid import Photo
from cracklab.inference.model_file import open_model
from cracklab.labels.classes import OFFERED
from cracklab.labels.sparse import SparseMask
from cracklab.networks.dinov2 import Dinov2
from pictures import SHAPE, cracked, iou, stained
from projects import FIXTURES

SPALLING = OFFERED[0]


def lesson(rgb, mask, left_out=None):
    marked = MarkedPhoto(Photo(rgb), {"spalling": SparseMask.from_dense(mask)} if mask is not None else {}, left_out)
    return Lesson(marked.view(marked.windows()[0], "cpu"))


def found_by(head, rgb):
    return find_areas(Photo(rgb), [head], "cpu")[SPALLING].to_dense()


def test_the_real_encoder_learns_a_class_from_one_photo(real_encoder):
    taught = lesson(*stained(0, (120, 115, 110)))
    with torch.inference_mode():
        expected = Dinov2(real_encoder)(torch.from_numpy(taught.own.view.rgb[None]))[0].numpy()
    difference = taught.own.view.features.reshape(expected.shape) - expected.clip(-127 * STEP, 127 * STEP)
    assert np.abs(difference).mean() < STEP, "OpenVINO computes what torch does"
    head, (rgb, mask) = learn(SPALLING, [taught], None).head, stained(1, (120, 115, 110))
    assert iou(found_by(head, rgb), mask) > 0.8
    assert not found_by(head, cracked()[0]).any()
    (released,) = open_model(FIXTURES / "format-7.safetensors").card.areas
    (found,) = find_areas(Photo(stained(9)[0]), [released], "cpu").values()
    assert iou(found.to_dense(), stained(9)[1]) > 0.8, "a head in a released model file still means the same"


def test_what_is_unknown_or_left_out_teaches_nothing(colour_encoder):
    marked = [lesson(*stained(seed)) for seed in range(2)]
    unknown = lesson(stained(2)[0], None)
    hidden = lesson(stained(3)[0], np.zeros(SHAPE, np.uint8), SparseMask.from_dense(np.ones(SHAPE, np.uint8)))
    alone, among = (learn(SPALLING, lessons, None).head for lessons in (marked, [*marked, unknown, hidden]))
    assert np.allclose(alone.weights, among.weights, atol=0.003)
    assert learn(SPALLING, [unknown, hidden], None).head is None


def test_a_head_gives_way_only_to_a_better_one(colour_encoder):
    lessons = [lesson(*stained(seed)) for seed in range(4)]
    first = learn(SPALLING, lessons, None)
    assert first.after > 0.9
    assert learn(SPALLING, lessons, first.head).head is first.head, "there is nothing new"
    assert learn(SPALLING, [lesson(*stained(seed)) for seed in (5, 6, 7)], first.head).head is first.head

    green = learn(SPALLING, [lesson(*stained(seed, (60, 130, 70))) for seed in (5, 6, 7)], first.head)
    assert green.is_new
    assert green.before < 0.5 < 0.9 < green.after
    for rgb, mask in (stained(8), stained(8, (60, 130, 70))):
        assert iou(found_by(green.head, rgb), mask) > 0.9, "it has learned, and has not forgotten"


def test_marks_that_follow_nothing_in_the_photos_give_no_suggestions(colour_encoder):
    masks = [np.zeros(SHAPE, np.uint8) for _ in range(4)]
    for index, mask in enumerate(masks):
        mask[20:60, 100 * index + 50 : 100 * index + 90] = 1
    assert learn(SPALLING, [lesson(cracked(seed)[0], mask) for seed, mask in enumerate(masks)], None).head is None


@pytest.mark.parametrize(("shape", "parts"), [((1501, 2203), 1), ((300, 1500), 2)])
def test_photos_of_any_shape_are_seen_once_and_then_from_the_cache(colour_encoder, tmp_path, shape, parts):
    head, (rgb, mask) = learn(SPALLING, [lesson(*stained(0))], None).head, stained(4, shape=shape)
    assert len(list(views.windows_of(Photo(rgb)))) == parts
    colour_encoder.clear()
    first, again = (find_areas(Photo(rgb), [head], "cpu", tmp_path)[SPALLING].to_dense() for _ in range(2))
    assert (len(colour_encoder), np.array_equal(first, again)) == (parts, True)
    assert iou(first, mask) > 0.85
    assert not find_areas(Photo(rgb * 0 + 160), [head], "cpu", tmp_path)[SPALLING].tiles, "the file has changed"
