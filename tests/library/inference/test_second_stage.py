from dataclasses import replace

import cv2
import msgspec
import numpy as np
import pytest

import cracklab
from cracklab.imaging.pyramid import Photo
from cracklab.inference.candidates import CELL_PX, find_candidates
from cracklab.inference.features import features_of
from cracklab.inference.fitted import SecondStageFit
from cracklab.inference.memory import SPREADS, Memory, looks_of
from cracklab.inference.model_file import open_model
from cracklab.inference.predictor import Predictor
from cracklab.inference.second_stage import chances_of, judged, rescored
from cracklab.inference.sighting import Sighting
from cracklab.labels.sparse import SparseMask
from cracklab.rendering.concrete import render_concrete
from cracklab.rendering.cracks import CrackPath, draw_crack
from cracklab.rendering.noise import blurred
from cracklab.samples import SAMPLES, render_sample
from cracklab.training.examples import Example
from cracklab.training.second_stage import Lesson, fit_weights, refit
from cracklab.training.truth import Truth
from cracklab.training.whole_scenes import SceneMaker
from pictures import cracked, line_f1, line_mask, save, surface, truth_of, wandering, with_line

WHOLE = (900, 1400)


@pytest.fixture(scope="module")
def predictor():
    return Predictor.load(open_model(), "cpu")


def layer(*lines, level=200, shape=WHOLE):
    return SparseMask.from_dense(line_mask(*lines, shape=shape) * np.uint8(level))


def levels_of(fused):
    return {level: fused.overview(level) for level in range(3)}


def described(photo, fused):
    found = find_candidates(fused, 0)
    return found, features_of(found, photo, fused, levels_of(fused))


def judged_in(photo, fused):
    return judged(fused, *described(photo, fused), open_model().card.fitted.second_stage, 1).to_dense()


def test_a_dashed_line_is_one_candidate_and_its_branch_another():
    dashes = [[(x, 300), (x + 60, 300)] for x in range(100, 1200, 85)]
    found = find_candidates(layer(*dashes, [(640, 300), (640, 500)], [(100, 800), (300, 800)]), 0)
    spans = sorted(np.ptp(found.points[found.line == line], axis=0).max() for line in np.unique(found.line))
    np.testing.assert_allclose(spans, [200, 200, 1080], atol=3 * CELL_PX)
    assert len(set(found.network)) == 2


def test_a_piece_of_a_joint_is_doubted_where_a_crack_of_the_same_probability_is_kept():
    joint, crack = np.array([(x, 700.0) for x in range(1400)]), wandering(3, 250, 400, 800)
    photo = Photo(np.minimum(with_line(joint, 2, WHOLE), with_line(crack, 2, WHOLE)))
    fused = layer(joint[500:900], crack, level=170)
    after = judged_in(photo, fused)
    assert after[500:].max() < 127 < np.median(after[:500][after[:500] > 0])


def test_a_straight_stretch_between_two_jagged_ones_is_kept():
    left, right = wandering(3, 400, 50, 400), wandering(4, 400, 1000, 1350)
    line = np.concatenate([left, np.linspace(left[-1], right[0], 600), right])
    fused, photo = layer(line, level=150), Photo(with_line(line, 3, WHOLE))
    after = judged_in(photo, fused)
    assert after[:, 60:1340].max(axis=0).min() > 127


@pytest.mark.parametrize(("blur_px", "is_crack"), [(1, True), (22, False)])
def test_a_wide_band_with_soft_edges_is_paint_however_sure_the_network_is(blur_px, is_crack):
    band = line_mask([(100, 300), (600, 500), (1300, 400)], thickness=90, shape=WHOLE)
    shade = 1 - 0.6 * blurred(band.astype(np.float32), blur_px)
    fused, photo = SparseMask.from_dense(band * 230), Photo(cv2.convertScaleAbs(surface(0, WHOLE) * shade[..., None]))
    after = judged_in(photo, fused)
    assert (np.median(after[band > 0]) > 127) == is_crack


def test_a_faint_candidate_that_is_kept_rises_over_the_threshold_in_its_own_shape():
    fused = layer(wandering(), level=60)
    found = find_candidates(fused, 0)
    kept, dropped = (rescored(fused, found, np.full(len(found), chance)).to_dense() for chance in (0.9, 0.1))
    assert ((kept >= 127) == (fused.to_dense() > 0)).all()
    assert dropped.max() < 30


def two_lines(seed, light=1.0):
    """The upper one is a crack. The lower one is fainter, and the network is as sure of it."""
    upper, lower = wandering(seed, 200, 100, 1300), wandering(seed + 9, 600, 100, 1300)
    rgb = np.minimum(with_line(upper, 3, WHOLE), np.maximum(with_line(lower, 3, WHOLE), 125))
    fused = layer(upper, lower)
    sighting = Sighting(fused, {}, 1, *described(Photo(cv2.convertScaleAbs(rgb, alpha=light)), fused))
    return Lesson.of(sighting, truth_of(line_mask(upper, shape=WHOLE)))


def test_a_refit_drops_what_the_engineer_drops_and_leaves_other_surfaces_alone():
    start, lessons = SecondStageFit(2, {}), [two_lines(seed) for seed in range(3)]
    stage = refit(lessons[:2], range(2), start).stage
    same, darker = (chances_of(e.candidates, e.features, stage) > 0.5 for e in (lessons[2], two_lines(2, 0.4)))
    assert (same == lessons[2].is_crack).mean() > 0.95
    assert darker.all()


@pytest.mark.parametrize(("half_width_px", "odds", "is_heeded"), [(1, -1, False), (1, -5, True), (6, -1, True)])
def test_only_a_strong_memory_moves_a_fine_winding_line(half_width_px, odds, is_heeded):
    found = find_candidates(layer(wandering()), 0)
    features = dict.fromkeys(SPREADS, np.zeros(len(found))) | {"long width": np.log1p([half_width_px] * len(found))}
    memory = Memory().with_more(looks_of(found, features)[:1], np.array([odds], float))
    assert (memory.odds_of(found, features).mean() / odds > 0.9) == is_heeded


def test_photos_that_contradict_each_other_teach_nothing():
    right, other = two_lines(0), two_lines(1)
    odd = replace(other, is_crack=~other.is_crack)
    assert refit([right, odd], range(2), SecondStageFit(2, {})) is None


def test_weights_from_nothing_tell_the_two_kinds_apart():
    lesson = two_lines(0)
    chances = chances_of(lesson.candidates, lesson.features, fit_weights([two_lines(1), two_lines(2)], 5e-3))
    assert ((chances > 0.5) == lesson.is_crack).mean() > 0.95


def test_a_composed_scene_gives_a_lesson_with_true_labels(predictor):
    rgb, mask = cracked()
    donor = Example(rgb[:, :400], mask[:, :400].astype(np.uint8))
    sound = Example(cv2.convertScaleAbs(surface()), np.zeros(mask.shape, np.uint8))
    scenes = (SceneMaker([donor], [sound], [sound]).make(np.random.default_rng(seed), 700) for seed in range(4))
    seen = ((replace(predictor.sight(Photo(each.rgb), describe=True), say=1), Truth.of(each)) for each in scenes)
    lessons = [lesson for pair in seen if (lesson := Lesson.of(*pair))]
    probability = np.concatenate([lesson.features["short probability"] for lesson in lessons])
    is_crack = np.concatenate([lesson.is_crack for lesson in lessons])
    assert probability[is_crack].mean() > 0.7 > probability[~is_crack].mean()


def test_the_second_stage_on_the_card_judges_whole_photos_and_not_close_ups(predictor):
    fitted = msgspec.structs.replace(predictor.card.fitted, second_stage=SecondStageFit(-9, {}))
    strict, rgb = (
        replace(predictor, card=replace(predictor.card, fitted=fitted)),
        render_concrete(2, (3,), (1400, 1400))[0],
    )
    assert predictor.predict(Photo(rgb)).mask.tiles
    assert not strict.predict(Photo(rgb)).mask.tiles
    assert strict.predict(Photo(cracked()[0])).mask.tiles


def test_a_larger_canvas_changes_no_length(tmp_path):
    rgb = render_concrete(11, (4.5, 2.2, 1.6), WHOLE)[0]
    padded = cv2.copyMakeBorder(rgb, 301, 900, 203, 2600, cv2.BORDER_CONSTANT, value=(128, 128, 128))
    first, second = (cracklab.analyze(save(tmp_path / "a.bmp", each)).totals.length_px for each in (rgb, padded))
    assert second == pytest.approx(first, rel=0.05)


@pytest.mark.parametrize("width_px", [90, 200])
def test_a_wide_crack_has_one_solid_mask_and_one_centreline(tmp_path, width_px):
    rng, line = np.random.default_rng(1), wandering(5, 0, -60, 520) * (3, 4) + (0, 450)
    line = cv2.resize(line, (2, 1740))
    paths = [CrackPath(line, np.full(len(line), float(width_px)))]
    image, mask = draw_crack(rng, surface(0, WHOLE), paths, faintest=0.7, roughness=0.5)
    analysis = cracklab.analyze(save(tmp_path / "wide.png", cv2.convertScaleAbs(image)))
    assert [len(lines) for lines in analysis.centrelines.values()] == [1]
    inside = cv2.erode(mask.view(np.uint8), np.ones((41, 41)), borderValue=0) > 0  # also away from the photo's edge
    assert analysis.mask[inside].mean() > 0.99
    assert 1300 < analysis.totals.length_px < 1750


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.name)
def test_each_sample_has_a_scale_and_shows_its_cracks_alone(tmp_path, sample):
    rgb, mask = render_sample(sample)
    analysis = cracklab.analyze(save(tmp_path / "sample.jpg", rgb))
    assert analysis.mm_per_px == pytest.approx(sample.mm_per_px, rel=0.01)
    assert line_f1(analysis.mask, mask) > 0.9 if sample.widths_mm else not analysis.cracks


def test_a_hairline_that_shows_at_full_size_alone_is_kept_and_a_joint_as_fine_is_not():
    joint, crack = np.array([(x, 700.0) for x in range(1400)]), wandering(3, 250, 400, 600)
    photo = Photo(np.minimum(with_line(joint, 1, WHOLE), with_line(crack, 1, WHOLE)))
    fused, fine = (SparseMask.from_dense(line_mask(joint, crack, thickness=1, shape=WHOLE) * v) for v in (110, 185))
    by_level = {0: fine, 1: SparseMask(700, 450), 2: SparseMask(350, 225)}
    found = find_candidates(fused, 0)
    chances = chances_of(found, features_of(found, photo, fused, by_level), open_model().card.fitted.second_stage)
    is_joint = found.points[:, 1] > 600
    assert chances[is_joint].max() < 0.5 < np.median(chances[~is_joint])
