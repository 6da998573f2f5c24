import cv2
import numpy as np
import pytest

from cracklab.rendering.cracks import grow_map_cracking
from cracklab.rendering.lookalikes import LOOKALIKES, pen_line_beside
from cracklab.rendering.scenes import crack_surface, hairline_surface
from cracklab.rendering.weathering import crumbled, dust_filled, faded
from cracklab.training.crops import CropSampler, render_example
from cracklab.training.examples import CRACK, SOUND, UNKNOWN, Example, grown
from cracklab.training.recipes import NEW
from cracklab.training.transplants import seam_light, straightened, transplanted
from cracklab.training.warping import partly_hidden
from pictures import SHAPE, cracked, line_mask, surface, wandering

SEEDS = range(8)


def donor():
    rgb, mask = cracked(1)
    return Example(rgb, mask.astype(np.uint8))


def black_line(thickness):
    mask = line_mask(wandering(), thickness=thickness) > 0
    return surface() * ~mask[..., None], mask


@pytest.mark.parametrize(("draw", "share"), [(crack_surface, 0.9), (hairline_surface, 0.8)])
def test_rendered_cracks_are_dark_where_their_label_is(draw, share):
    examples = [render_example(np.random.default_rng(seed), 96, draw=draw) for seed in range(150)]
    darker = [e.rgb[e.label == CRACK].mean() < e.rgb[e.label == SOUND].mean() for e in examples if e.has_cracks]
    assert len(darker) > 80
    assert np.mean(darker) > share


@pytest.mark.parametrize("lookalike", dict.fromkeys(LOOKALIKES))
def test_every_lookalike_leaves_a_mark(lookalike):
    wall = surface(0, (160, 224))
    pictures = [lookalike(np.random.default_rng(seed), wall) for seed in SEEDS]
    assert all((each.shape, each.dtype) == (wall.shape, np.float32) and np.isfinite(each).all() for each in pictures)
    assert np.median([np.abs(each - wall).max() for each in pictures]) > 8


def test_map_cracking_encloses_pieces_of_the_surface():
    nets = (grow_map_cracking(np.random.default_rng(seed), SHAPE, 2) for seed in SEEDS)
    pieces = [cv2.connectedComponents(1 - line_mask(*(path.centreline for path in net)))[0] for net in nets]
    assert np.median(pieces) > 6


def test_a_faded_crack_is_faint_but_stronger_on_a_rough_surface():
    def depth(seed, roughness):
        wall, mask = 160 + (surface() - 160) * roughness, black_line(2)[1]
        result = faded(np.random.default_rng(seed), wall, wall * ~mask[..., None], mask)
        assert np.array_equal(result[~mask], wall[~mask])
        return (wall - result)[mask].mean()

    assert all(2 < depth(seed, 1) < depth(seed, 4) / 2 < 40 for seed in SEEDS)


def test_dust_lightens_a_crack_but_leaves_it_darker_than_the_wall():
    image, mask = black_line(12)
    greys = [dust_filled(np.random.default_rng(seed), surface(), image, mask)[mask].mean() for seed in SEEDS]
    assert 30 < min(greys) < max(greys) < 140


def test_the_mask_follows_a_crumbled_edge():
    before, smooth = black_line(24)
    image, mask = crumbled(np.random.default_rng(0), surface(), before, smooth, 24)
    assert (mask != smooth).sum() > 10 * (mask != (image[..., 1] < 80)).sum()


def test_a_pen_line_runs_beside_its_crack():
    for seed in SEEDS:
        inked = np.abs(pen_line_beside(np.random.default_rng(seed), surface(), wandering()) - surface()).max(2) > 2
        assert inked.sum() > 300
        assert not (inked & ~grown(line_mask(wandering()) > 0, 55)).any()


def test_a_transplant_takes_the_labelled_crack_and_nothing_else():
    scribbled = donor()
    scribbled = Example(cv2.line(scribbled.rgb.copy(), (0, 30), (599, 30), (0, 0, 0), 3), scribbled.label)
    crack, wall = scribbled.label == CRACK, surface(2)
    for seed in SEEDS:
        moved = transplanted(np.random.default_rng(seed), scribbled, wall)
        assert np.array_equal(moved.label, scribbled.label)
        assert (wall - moved.rgb)[crack].mean() > 2
        assert np.abs(wall - moved.rgb)[~grown(crack, 8)].max() < 0.5


def test_a_transplant_that_drowns_in_the_grain_teaches_nothing():
    faint = Example(cv2.addWeighted(donor().rgb, 0.05, surface(1).astype(np.uint8), 0.95, 0), donor().label)
    moved = transplanted(np.random.default_rng(0), faint, 160 + (surface(2) - 160) * 6)
    assert (moved.label[faint.label == CRACK] == UNKNOWN).all()


def test_a_straightened_crack_makes_a_straight_seam():
    strip = straightened(donor())
    assert np.argwhere(donor().label)[:, 0].std() > 8
    lights = (seam_light(np.random.default_rng(seed), strip, 256) for seed in range(20))
    spreads = [np.linalg.eigvalsh(np.cov(np.argwhere(light > light.max() / 3).T)) ** 0.5 for light in lights]
    across, along = np.median(spreads, axis=0)  # the few sealed joints are wider
    assert across < 2
    assert along > 50


def test_a_forked_crack_makes_no_seam():
    assert straightened(Example(donor().rgb, line_mask(wandering(), [(100, 200), (550, 380)]))) is None


def test_what_is_hidden_is_no_crack():
    crop = Example(np.zeros((96, 96, 3), np.uint8), np.full((96, 96), CRACK, np.uint8))
    cover = Example(np.full((96, 96, 3), 200, np.uint8), np.full((96, 96), SOUND, np.uint8))
    hidden = partly_hidden(np.random.default_rng(0), crop, cover)
    assert 0.1 < (hidden.label == SOUND).mean() < 0.5
    assert ((hidden.label == SOUND) == (hidden.rgb[..., 0] > 100)).mean() > 0.99


def test_every_crop_for_a_new_model_has_its_size_and_type():
    sound = Example(surface().astype(np.uint8), np.zeros(SHAPE, np.uint8))
    sampler = CropSampler([donor(), sound], NEW["fast"].mix)
    crops = [sampler.sample(np.random.default_rng(seed), 96) for seed in range(300)]
    kinds = {(crop.rgb.shape, crop.rgb.dtype.name, crop.label.shape, crop.label.dtype.name) for crop in crops}
    assert kinds == {((96, 96, 3), "uint8", (96, 96), "uint8")}
