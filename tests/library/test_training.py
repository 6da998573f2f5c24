from dataclasses import replace

import numpy as np
import pytest
import torch
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from cracklab.errors import CrackLabError
from cracklab.imaging.photo import Photo
from cracklab.inference.model_file import open_model
from cracklab.inference.torch_runtime import load_network
from cracklab.labels import edits
from cracklab.labels.boxes import Box, Detection
from cracklab.labels.marks import Verdict
from cracklab.labels.sparse import SparseMask
from cracklab.project.location import open_paths
from cracklab.project.reviewing import adopt_prediction, open_document, open_linked_photo
from cracklab.training import run
from cracklab.training.crops import CropSampler, Mix, render_example
from cracklab.training.evaluation import whole_example
from cracklab.training.examples import CRACK, SOUND, UNKNOWN, Example, LabelledPhoto, Labels, cut_examples
from cracklab.training.judge import Judge
from cracklab.training.loop import copy_weights
from cracklab.training.metrics import Tally
from cracklab.training.plan import Plan, Step
from cracklab.training.sources import open_data
from cracklab.training.split import Splitter
from pictures import cracked, labelled_folder, line_mask, prediction, save


def photos(count):
    rgb, mask = cracked()
    labels = Labels(SparseMask.from_dense(mask.astype(np.uint8)))
    return [LabelledPhoto(f"{n}.jpg", lambda n=n: (Photo(np.full_like(rgb, n)), labels)) for n in range(count)]


def split(count, has_errors=True):
    return Splitter(0, lambda event: None, lambda examples: has_errors).split(photos(count), [])


def test_whole_photos_are_held_out_when_there_are_enough():
    parts = split(12)
    taught, judged = ({int(example.rgb[0, 0, 0]) for example in side} for side in (parts.training, parts.validation))
    assert (len(taught), len(judged), taught & judged) == (9, 3, set())


def test_regions_are_held_out_of_a_single_photo():
    parts = split(1)
    (taught,), (judged,) = parts.training, parts.validation
    assert ((taught.label == UNKNOWN) != (judged.label == UNKNOWN)).all()
    assert judged.has_cracks
    assert "thin evidence" in parts.evidence[0]
    assert "very pixels" in split(1, has_errors=False).evidence[0]


def test_a_project_teaches_only_what_the_engineer_has_seen_to(tmp_path):
    for name in "abcd":
        save(tmp_path / "site" / f"{name}.png", cracked()[0])
    with open_paths([tmp_path / "site"]) as project:
        for record, verdict in zip(project.photos(), ("", "approved", "not assessable", None), strict=True):
            document = open_document(project, record, photo := open_linked_photo(record))
            adopt_prediction(document, photo, prediction(line_mask([(20, 100), (580, 100)], [(20, 300), (580, 300)])))
            if verdict is not None:
                edits.delete(document.review, ["C1"])
                edits.leave_out(document.review, ((0, 0), (100, 0), (100, 400), (0, 400)))
                document.review.mark(verdict=Verdict(verdict))
                document.review.settle()
            project.save(document)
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


def test_rendered_cracks_are_dark_where_their_label_is():
    examples = [render_example(np.random.default_rng(seed), 96) for seed in range(150)]
    darker = [e.rgb[e.label == CRACK].mean() < e.rgb[e.label == SOUND].mean() for e in examples if e.has_cracks]
    assert len(darker) > 80
    assert np.mean(darker) > 0.9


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
    model = open_model()
    start = copy_weights(load_network(model))
    judge = Judge(model.card, start, "cpu")
    judge.begin([Example(cracked()[0], np.zeros((400, 600), np.uint8))])
    blind = judge.consider(start | {"mask_head.bias": torch.full((16,), -99.0)}, 0.5)
    assert blind > judge.baseline.quality
    assert (judge.best, judge.saw_forgetting) == (None, True)


def test_a_killed_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "CHECKPOINT_SECONDS", 0)
    monkeypatch.setattr(run, "VALIDATIONS", 1)
    monkeypatch.setattr(run, "FROM_IMAGENET", replace(run.FROM_IMAGENET, batches=((64, 2),), thresholds=()))
    plan = Plan((labelled_folder(tmp_path / "data", 1),), tmp_path / "whole", "fast", steps=4, device="cpu")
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


def test_a_loss_that_is_not_a_number_ends_the_run_without_a_model(tmp_path, monkeypatch):
    monkeypatch.setattr("cracklab.training.loop.total_loss", lambda *_: torch.tensor(float("nan")))
    with pytest.raises(CrackLabError, match="not a number"):
        run.train(Plan((labelled_folder(tmp_path / "data", 1),), tmp_path / "model", open_model(), steps=2))
    assert not (tmp_path / "model").exists()
