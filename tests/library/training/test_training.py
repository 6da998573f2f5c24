import shutil
from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
import torch
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from cracklab.errors import CrackLabError
from cracklab.imaging.likeness import Likenesses
from cracklab.imaging.pyramid import Photo
from cracklab.inference.model_file import open_model, save_model
from cracklab.inference.predictor import Predictor
from cracklab.inference.torch_runtime import TorchRuntime, load_network
from cracklab.labels.boxes import Box, Detection
from cracklab.labels.sparse import SparseMask
from cracklab.project.document import Document
from cracklab.project.location import open_paths
from cracklab.project.reviews import Reviews
from cracklab.rendering.concrete import render_concrete
from cracklab.review import edits
from cracklab.training import crack_run, run
from cracklab.training.box_lessons import traced, with_branch
from cracklab.training.crops import CropSampler
from cracklab.training.evaluation import tally_photo, whole_example
from cracklab.training.examples import CRACK, SOUND, UNKNOWN, Example, LabelledPhoto, Labels, cut_examples, grown
from cracklab.training.false_alarms import false_alarms
from cracklab.training.judge import Judge, Outcome
from cracklab.training.metrics import Tally, gain_and_noise
from cracklab.training.mining import filled_in, mine
from cracklab.training.plan import Finished, Plan, Skipped, Step
from cracklab.training.recipes import NEW, Mix
from cracklab.training.sources import open_data
from cracklab.training.split import Splitter
from cracklab.training.trials import Exam, Examiner
from cracklab.training.views import Role, View
from cracklab.training.witnesses import choose_witnesses
from pictures import cracked, labelled_folder, line_mask, prediction, save, surface, truth_of
from projects import analysed, approve, opened


def photos(seeds):
    def load(seed):
        rgb, mask = render_concrete(seed, (3,), (128, 192))
        return Photo(rgb), Labels(SparseMask.from_dense(mask.astype(np.uint8)))

    return [LabelledPhoto(str(turn), partial(load, seed), turn=turn) for turn, seed in enumerate(seeds, 1)]


def split_of(labelled, has_errors=True, judged_px=30e6, report=lambda event: None):
    return Splitter(0, report, judged_px, lambda examples: has_errors).split(labelled, [])


def split(seeds, **options):
    return split_of(photos(seeds), **options)


def sides(parts):
    return [{int(example.name) for example in side} for side in (parts.training, parts.validation)]


def held_out(seeds):
    taught, judged = sides(split(seeds))
    assert taught | judged == set(range(1, len(seeds) + 1))
    assert not taught & judged
    return judged


def pictured(turn, rgb, mask, **options):
    labels = Labels(SparseMask.from_dense(mask.astype(np.uint8)), **options)
    return LabelledPhoto(str(turn), lambda: (Photo(np.ascontiguousarray(rgb)), labels), turn=turn)


def judge_of(labelled, role=Role.HELD_OUT):
    model = open_model()
    judge = Judge(model.card, model, "cpu", [View.of(each, each.load()[1], 1e7, role) for each in labelled])
    judge.begin(lambda *seen: None)
    return judge


def test_no_photo_changes_sides_as_the_project_grows():
    assert [held_out(range(count)) for count in (5, 10, 12)] == [{3}, {3, 7}, {3, 7, 11}]


def test_near_duplicates_stay_on_one_side():
    assert held_out([0, 1, 2, 3, 2, 5, 0, 7]) == {3, 5}
    assert "thin evidence" in split([0] * 6).evidence[0]
    likenesses, rgb = Likenesses(), render_concrete(1, (3,), (600, 800))[0]
    later = cv2.convertScaleAbs(cv2.resize(rgb[20:, 25:], (500, 375)), alpha=0.8)
    assert [likenesses.add(Photo(each)) for each in (cracked()[0], rgb, later)] == [None, None, 1]


def test_a_duplicate_stays_with_its_twin_when_only_one_of_them_was_corrected():
    labelled = photos([0, 1, 2, 3, 4, 2, 0])
    taught, judged = sides(split_of([*labelled[:5], *(replace(each, corrected=True) for each in labelled[5:])]))
    assert (taught, judged) == ({1, 2, 4, 5, 7}, {3, 6})
    assert held_out([0, 1, 0, 3, 4]) == {4}, "the next photo takes the place of one that has to follow its twin"


def test_photos_that_only_overlap_stay_on_one_side():
    rgb, mask = render_concrete(7, (3, 2), (500, 1100))
    labelled = photos(range(6))
    labelled[2], labelled[4] = pictured(3, rgb[:, :700], mask[:, :700]), pictured(5, rgb[:, 400:], mask[:, 400:])
    assert sides(split_of(labelled))[1] == {3, 5}


def test_a_surface_stays_on_one_side_and_a_large_one_teaches():
    def judged(*on_surface):
        return sides(split_of([replace(e, surface=1 if e.turn in on_surface else None) for e in photos(range(8))]))[1]

    assert judged(3, 5) == {3, 5}
    assert judged(3, 4, 5, 6, 7) == {8}


def test_a_photo_whose_labels_lie_beside_its_cracks_is_named_and_left_out():
    (rgb, mask), events = cracked(1), []
    labelled = [pictured(1, rgb, mask), pictured(2, rgb, np.roll(mask, 90, axis=0)), pictured(3, 255 - rgb, mask)]
    assert sides(split_of(labelled, report=events.append))[0] == {1, 3}
    assert [event.photo for event in events if isinstance(event, Skipped)] == ["2"]


def test_a_long_burst_of_one_view_is_not_judged_whole():
    parts = split([0] * 30, judged_px=4.5 * 128 * 192)
    assert (len(parts.training), len(parts.views)) == (30, 5)


def test_fixes_count_false_findings_missed_cracks_and_pieces():
    true = line_mask([(20, 50), (580, 50)], [(20, 150), (580, 150)], [(20, 250), (580, 250)], [(20, 380), (30, 380)])
    found = line_mask([(20, 52), (580, 52)], [(20, 150), (250, 150)], [(330, 150), (580, 150)], [(99, 330), (400, 330)])
    for link_px, joins in ((0, 1), (400, 0)):
        tally = tally_photo(prediction(found, link_px=link_px), truth_of(true), masks=True, boxes=False)
        assert (tally.false_findings, tally.missed_cracks, tally.joins) == (1, 1, joins)


def test_a_gain_in_one_place_is_noise_and_the_same_gain_everywhere_is_not():
    before, lucky, steady = (np.tile([80, 100, 80, 100], (10, 1)) for _ in range(3))
    lucky[0], steady[:] = (100, 100, 100, 100), (82, 100, 82, 100)
    (gain, noise), (same, none) = gain_and_noise(before, lucky), gain_and_noise(before, steady)
    assert gain == pytest.approx(same) == pytest.approx(noise, rel=0.01)
    assert none == pytest.approx(0)


def test_twice_the_findings_in_unreviewed_photos_need_strong_evidence():
    sound = [pictured(n, cv2.convertScaleAbs(surface(n)), np.zeros((400, 600))) for n in range(6)]
    judge, witnesses = judge_of([pictured(1, *cracked())]), choose_witnesses(sound, 1e7)
    weights = judge.baseline.weights
    eager = replace(judge.baseline, weights=weights | {"mask_head.bias": weights["mask_head.bias"] + 9})
    assert [judge._convinces(eager, witnesses, gain, 0.01) for gain in (0.005, 0.05, 0.02)] == [False, True, False]
    assert "unreviewed" in judge.objection
    assert judge._convinces(judge.baseline, witnesses, 0.02, 0.01)


@pytest.mark.parametrize(("shape", "wins"), [((400, 600), True), ((900, 1000), False)])
def test_a_network_needs_twice_the_evidence_on_whole_photos(monkeypatch, shape, wins):
    judge = judge_of([pictured(1, *render_concrete(3, (4,), shape))])
    judge.consider(judge.baseline.weights, judge.card.threshold)
    monkeypatch.setattr(Examiner, "gain", lambda *_: (0.06, 0.02))
    monkeypatch.setattr(Judge, "_remembers", lambda *_: True)
    assert bool(judge.decide([], refits_rival=False)) == wins


def test_false_alarms_are_cut_at_the_scale_that_raises_them_and_spare_the_labels():
    rgb, mask = render_concrete(3, (4, 4), (900, 1200))
    photo, rng = Photo(rgb), np.random.default_rng(0)
    sighting = Predictor.load(open_model(), "cpu").sight(photo)
    right, unlabelled = (list(false_alarms(rng, photo, sighting, truth_of(each))) for each in (mask, mask * 0))
    assert len(unlabelled) > 10 * len(right) + 20
    assert {crop.label.shape for crop in unlabelled} == {(256, 256), (225, 256)}  # the whole height, at quarter size
    assert (
        np.mean([crop.rgb[grown(crop.false_alarms, 3)].min() < np.percentile(crop.rgb, 5) for crop in unlabelled]) > 0.8
    )


def test_photos_take_their_turn_when_they_are_first_labelled(tmp_path):
    for name in "abc":
        save(tmp_path / "site" / f"{name}.png", cracked()[0])
    with open_paths([tmp_path / "site"]) as project:
        reviews, reopen = Reviews(project), Document.reopen
        for photo_id, judge in ((1, reopen), (3, approve), (1, approve), (3, reopen), (3, approve)):
            judge(document := opened(reviews, photo_id)[0])
            reviews.save(document)
        assert [record.turn for record in project.photos()] == [2, None, 1]


def test_a_model_rehearses_its_own_answers_only_where_the_engineer_said_nothing():
    answers, corrected, left_out = np.zeros((100, 100), np.uint8), *np.zeros((2, 100, 100), bool)
    answers[[10, 30, 50]] = [[255], [255], [120]]
    corrected[30, :50] = left_out[80:] = True
    label = np.where(corrected, SOUND, UNKNOWN).astype(np.uint8)
    example = Example(np.zeros((100, 100, 3), np.uint8), label, (), False, corrected, left_out=left_out)
    filled = filled_in(lambda rgb: answers, example)
    assert filled_in(lambda rgb: answers, replace(example, complete=True)).label is label
    assert filled.label[[10, 30, 50, 65, 90], 20].tolist() == [CRACK, SOUND, UNKNOWN, SOUND, UNKNOWN]


def test_mining_finds_false_alarms_spares_side_cracks_and_labels_what_it_is_sure_of():
    rgb = np.full((100, 100, 3), 200, np.uint8)
    rgb[48:52], rgb[:50, 70] = 0, 0
    main = np.zeros((100, 100), np.uint8)
    main[48:52] = CRACK
    labelled = [Example(rgb, main), Example(rgb, main * 0)]
    unlabelled = [Example(rgb, main * 0), Example(np.full_like(rgb, 200), main * 0)]
    loose, sound, guessed = mine(lambda rgb: (rgb[..., 0] == 0) * np.uint8(255), labelled, unlabelled)
    assert (loose.label[20, 70], loose.label[20, 20]) == (UNKNOWN, SOUND)
    assert sound.false_alarms[rgb[..., 0] == 0].all()
    assert not sound.false_alarms[~grown(rgb[..., 0] == 0, 3)].any()
    assert np.array_equal(guessed.label == CRACK, rgb[..., 0] == 0)


def test_mining_finds_what_looks_like_a_crack_only_from_afar():
    def thin_lines(rgb):
        return cv2.morphologyEx(255 - rgb[..., 0], cv2.MORPH_TOPHAT, np.ones((7, 7), np.uint8))

    rgb = np.full((128, 128, 3), 255, np.uint8)
    rgb[48:64] = 0
    (mined,) = mine(thin_lines, [Example(rgb, np.zeros((128, 128), np.uint8))], [])
    assert not thin_lines(rgb).any()
    assert mined.false_alarms[48:64].all()


def test_pixel_scores_and_curves():
    label, probability, tally = np.zeros((10, 10), np.uint8), np.zeros((10, 10), np.uint8), Tally()
    label[:2], probability[1], probability[2:4] = CRACK, 250, 150
    tally.add_mask(SparseMask.from_dense(np.uint8(probability > 127)), truth_of(label))
    tally.add_probability(probability, label)
    expected = {
        "accuracy": 0.7,
        "mean_accuracy": 0.625,
        "mean_iou": 0.4583,
        "precision": 0.3333,
        "recall": 0.5,
        "f1": 0.4,
    }
    assert tally.scores().items() >= expected.items()
    assert tally.curves()["roc"] == [[0, 0], [0, 0.5], [0.25, 0.5], [1, 1]]
    assert tally.curves()["pr"] == [[0.5, 1], [0.5, 0.33333]]


def test_regions_are_held_out_of_a_single_photo():
    parts = split([0])
    (taught,), (view,) = parts.training, parts.views
    judged = Exam.of(view.role, view.example()).held_out
    assert ((taught.label == UNKNOWN) != (judged.label.to_dense() == UNKNOWN)).all()
    assert len(judged.line)
    assert "thin evidence" in parts.evidence[0]
    assert "very pixels" in split([0], has_errors=False).evidence[0]


def test_a_project_teaches_only_what_the_engineer_has_seen_to(tmp_path):
    for name in "abcd":
        save(tmp_path / "site" / f"{name}.png", cracked()[0])
    with open_paths([tmp_path / "site"]) as project:
        reviews, found = Reviews(project), prediction(line_mask([(20, 100), (580, 100)], [(20, 300), (580, 300)]))
        for photo_id, judge in enumerate((Document.reopen, approve, Document.mark_not_assessable, None), 1):
            document = analysed(reviews, found, photo_id)
            if judge:
                document.edit("deletion", partial(edits.delete, items=["C1"]))
                document.edit("area", partial(edits.leave_out, polygon=((0, 0), (100, 0), (100, 400), (0, 400))))
                judge(document)
                reviews.save(document)
        corrected, approved = (whole_example(photo).label for photo in open_data(project.folder))
    assert corrected[[100, 200, 300], 300].tolist() == [SOUND, UNKNOWN, UNKNOWN]
    assert approved[[100, 200, 300], 300].tolist() == [SOUND, SOUND, CRACK]
    assert (approved[:, :100] == UNKNOWN).all()
    assert (corrected[:, :100] == UNKNOWN).all()


def test_a_few_strokes_on_a_large_photo_are_found_and_sampled():
    stroke = SparseMask(6000, 4000)
    stroke.write(5000, 3000, np.ones((3, 80), np.uint8))
    photo, rng = Photo(np.zeros((4000, 6000, 3), np.uint8)), np.random.default_rng(0)
    examples = cut_examples(photo, Labels(stroke, corrected=stroke, complete=False), 12e6, rng)
    sampler = CropSampler(examples, Mix(rendered=0, sound=0, scales=(1, 1), disguised=0))
    assert len(examples) == 1
    assert all(sampler.sample(rng, 224).has_cracks for _ in range(20))


def test_boxes_and_labels_follow_the_pixels_through_a_crop():
    rgb = np.full((400, 400, 3), 200, np.uint8)
    rgb[150:190, 120:260] = 0
    example = Example(rgb, (rgb[..., 0] == 0).astype(np.uint8), (Box(120, 150, 260, 190),))
    sampler, rng = CropSampler([example], Mix(0, 0, (0.8, 1.25), 0)), np.random.default_rng(0)
    for crop in (crop for _ in range(30) if (crop := sampler.sample(rng, 256)).boxes):
        dark = crop.rgb[..., 0] < 100
        np.testing.assert_allclose(crop.boxes[0], Box.around_pixels(np.argwhere(dark)[:, ::-1]), atol=1)
        assert (crop.label[dark] == CRACK).mean() > 0.98


def test_average_precision_agrees_with_pycocotools():
    rng, tally, truth, found = np.random.default_rng(0), Tally(), [], []
    for image in range(20):
        boxes = [Box(x, y, x + 60, y + 40) for x, y in rng.integers(0, 300, (3, 2)).tolist()]
        shifted = [Detection(box.shifted(*rng.integers(-14, 14, 2).tolist()), rng.random()) for box in boxes * 2]
        tally.add_boxes(sorted(shifted, key=lambda each: -each.score), boxes)
        common = {"image_id": image, "category_id": 1, "area": 2400, "iscrowd": 0}
        truth += [common | {"bbox": [*box[:2], 60, 40], "id": image * 3 + n} for n, box in enumerate(boxes, 1)]
        found += [common | {"bbox": [*box[:2], 60, 40], "score": score} for box, score in shifted]
    coco = COCO()
    coco.dataset = {
        "info": {},
        "images": [{"id": n} for n in range(20)],
        "annotations": truth,
        "categories": [{"id": 1}],
    }
    coco.createIndex()
    reference = COCOeval(coco, coco.loadRes(found), "bbox")
    for stage in (reference.evaluate, reference.accumulate, reference.summarize):
        stage()
    assert 0.2 < tally.box_ap50() == pytest.approx(reference.stats[1])


def test_a_model_that_forgot_what_cracks_are_never_wins():
    judge = judge_of([pictured(1, cracked()[0], np.zeros((400, 600)))])
    blind = judge.consider(judge.baseline.weights | {"mask_head.bias": torch.full((16,), -99.0)}, 0.5)
    assert blind > judge.to_beat
    assert (judge.decide([], refits_rival=False), judge.objection) == (None, "forgot other cracks")


def test_a_killed_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(crack_run, "CHECKPOINT_SECONDS", 0)
    monkeypatch.setattr(crack_run, "VALIDATIONS", 1)
    recipe = replace(NEW["fast"], batches=((64, 2),), thresholds=(), mining=())
    plan = Plan(
        (labelled_folder(tmp_path / "data", 1),), tmp_path / "whole", "fast", steps=4, device="cpu", recipe=recipe
    )
    run.train(plan)

    def kill(event):
        if isinstance(event, Step) and event.done == 0.75:
            raise KeyboardInterrupt

    plan, events = replace(plan, out=tmp_path / "resumed"), []
    with pytest.raises(KeyboardInterrupt):
        run.train(plan, kill)
    run.train(plan, events.append)
    assert [event.done for event in events if isinstance(event, Step)] == [0.75, 1]
    whole, resumed = (open_model(tmp_path / name).weights() for name in ("whole", "resumed"))
    for name in whole:
        np.testing.assert_allclose(whole[name], resumed[name], atol=1e-4, rtol=2e-3)
    assert not list(tmp_path.glob("*.resume"))

    with pytest.raises(KeyboardInterrupt):
        run.train(plan, kill)
    save(tmp_path / "data/masks/0.png", np.where(np.arange(600) < 400, cracked()[1], 0))
    run.train(plan, (events := []).append)
    assert len([event for event in events if isinstance(event, Step)]) == 4, "new labels start it afresh"


def test_a_loss_that_is_not_a_number_ends_the_run_without_a_model(tmp_path, monkeypatch):
    monkeypatch.setattr("cracklab.training.loop.total_loss", lambda *_: torch.tensor(float("nan")))
    with pytest.raises(CrackLabError, match="not a number"):
        run.train(Plan((labelled_folder(tmp_path / "data", 1),), tmp_path / "model", open_model(), steps=2))
    assert not (tmp_path / "model").exists()


def test_a_full_disk_midway_writes_no_model(tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left")

    monkeypatch.setattr(crack_run, "CHECKPOINT_SECONDS", 0)
    monkeypatch.setattr(crack_run.Checkpoint, "save", fail)
    with pytest.raises(OSError, match="No space"):
        run.train(Plan((labelled_folder(tmp_path / "data", 1),), tmp_path / "model", open_model(), steps=2))
    assert not (tmp_path / "model").exists()


@pytest.mark.parametrize(
    ("room", "last", "told"), [(4, ("cuda:0", 4), "with smaller batches"), (1, ("cpu", 8), "on the CPU")]
)
def test_a_full_gpu_gets_smaller_batches_and_then_hands_over_to_the_cpu(tmp_path, monkeypatch, room, last, told):
    attempts = []

    def attempt(plan, photos, recipe, device, *_):
        attempts.append((device, size := recipe.batches[0][1]))
        if device != "cpu" and size > room:
            raise torch.OutOfMemoryError("CUDA out of memory")
        return SimpleNamespace(execute=lambda: Finished(["segmenter"], "Better."))

    monkeypatch.setattr(crack_run, "choose_device", lambda wanted: "cuda:0")
    monkeypatch.setattr(crack_run, "_Run", attempt)
    plan = Plan((labelled_folder(tmp_path / "data", 1),), tmp_path / "model", open_model())
    shutil.copy(plan.start.path, plan.out)
    assert run.train(plan).summary.endswith(f"so it trained {told}.")
    assert (attempts[0], attempts[-1]) == (("cuda:0", 8), last)


def boxed(seed, complete=True):
    rgb, mask = cracked(seed)
    box = Box.around_pixels(np.argwhere(mask)[:, ::-1]).grown(6)
    labels = Labels(SparseMask(600, 400), (box,), complete=complete)
    return cut_examples(Photo(rgb), labels, 1e6, np.random.default_rng(0))[0], mask


@pytest.mark.parametrize("complete", [True, False])
def test_the_crack_in_a_bare_box_is_traced_even_where_the_model_is_blind(complete):
    example, mask = boxed(1, complete)
    label = traced(lambda rgb: np.zeros(mask.shape, np.uint8), example).label
    assert (label == CRACK).any(axis=0).sum() > 450
    assert grown(mask, 2)[label == CRACK].mean() > 0.95
    assert (label[350:] == (SOUND if complete else UNKNOWN)).all()


def test_a_pasted_branch_meets_the_crack_and_has_a_box_of_its_own():
    first, second = (traced(lambda rgb: rgb[..., 0] * 0, boxed(seed)[0]) for seed in (1, 2))
    crops = [with_branch(np.random.default_rng(seed), first, second) for seed in range(6)]
    assert sum(len(crop.boxes) == 2 for crop in crops) > 3
    for crop in (crop for crop in crops if len(crop.boxes) == 2):
        added = (crop.label == CRACK) & (first.label != CRACK)
        assert crop.all_boxes() == crop.boxes
        assert added[crop.boxes[1].slices].sum() == added.sum()
        assert crop.rgb[added].mean() < 0.85 * first.rgb[added].mean()
        assert (grown(added, 1) & (first.label == CRACK)).any()


def test_mending_the_strokes_does_not_excuse_new_errors_everywhere_else():
    (rgb, mask), stroke = cracked(1), line_mask([(50, 40), (110, 40)])
    judge = judge_of([pictured(1, rgb, stroke, corrected=SparseMask.from_dense(stroke), complete=False)])
    scores = judge.baseline.held_out.scores()
    assert judge.baseline.held_out.true_px > stroke.sum() + 0.7 * mask.sum()
    assert (scores["missed_per_photo"], scores["false_per_photo"]) == (1, 0)
    assert 0.8 < judge.to_beat < 0.98


def test_training_on_boxes_leaves_the_masks_as_they_were_and_a_better_detector_in_use(tmp_path, monkeypatch):
    save(tmp_path / "data/images/a.png", rgb := cracked()[0])
    (tmp_path / "data/labels").mkdir()
    (tmp_path / "data/labels/a.txt").write_text("0 0.5 0.5 0.9 0.25")

    def always_wins(judge, witnesses, refits_rival, cautious):
        weights = judge._network.state_dict()
        return Outcome(replace(judge.baseline, card=judge.card, weights=weights), judge.baseline)

    monkeypatch.setattr(Judge, "decide", always_wins)
    start = open_model()
    plan = Plan((tmp_path / "data",), tmp_path / "boxes", start, steps=2, device="cpu")
    assert run.train(plan).roles == ["segmenter", "detector"]
    tuned = open_model(plan.out)
    before, after = (TorchRuntime(load_network(model), "cpu")([rgb[:384, :576]])[0] for model in (start, tuned))
    assert np.array_equal(before.probability, after.probability)
    assert not np.allclose(before.centres, after.centres)

    twin = save_model(tmp_path / "twin", replace(start.card, name="twin"), start.weights())
    assert not run.train(replace(plan, detector=twin)).improved
    assert open_model(plan.out).id == start.id
