"""A state machine: whatever follows whatever, nothing that an engineer did or approved changes unasked."""

import random
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import partial

import cv2
import numpy as np
import pytest

from cracklab.errors import ReviewChanged
from cracklab.imaging.discovery import find_photos
from cracklab.labels.boxes import Box
from cracklab.labels.classes import OFFERED
from cracklab.labels.shapes import fill_polygons
from cracklab.measure.marks import Pin, Rejection
from cracklab.measure.scale import Scale
from cracklab.project.reviews import Reviews
from cracklab.project.scaling import set_scales
from cracklab.project.store import Project
from cracklab.review import area_edits, edits, grouping
from cracklab.review.layers import Correction
from cracklab.review.measuring import MeasuringJob, measure_review
from cracklab.review.predictions import set_threshold
from cracklab.review.state import Verdict
from cracklab.review.width_marks import add_mark, widest_place
from pictures import brush, gauge, line_mask, prediction, save, with_line
from projects import assert_same, findings_of, opened

SHAPE, PHOTOS, STEPS = (200, 300), (1, 2, 3), 250
LINES = [np.linspace((20, y), (280, y + 25), 260) for y in (15, 60, 105, 150)]
SPALL, _, RUST, *_ = OFFERED
COMMAND_LINE = """
import sys
from cracklab_app.cli import app
for line in sys.stdin:
    print("ended", app(line.rstrip("\\n").split("\\t"), standalone_mode=False), flush=True)
"""


@pytest.fixture(scope="module")
def second_process():
    with subprocess.Popen([sys.executable, "-c", COMMAND_LINE], stdin=-1, stdout=-1, text=True) as process:

        def run(*arguments):
            print(*arguments, sep="\t", file=process.stdin, flush=True)
            assert next(line for line in process.stdout if line.startswith("ended")) == "ended None\n"

        yield run


def guess(seed):
    """Each model finds other stretches of the same cracks, at another width."""
    rng = np.random.default_rng(seed)
    strength = cv2.resize(rng.uniform(40, 330, (5, 7)), SHAPE[::-1]).clip(0, 250).astype(np.uint8)
    lines = line_mask(*LINES, rng.uniform(0, 200, (2, 2)), thickness=int(rng.integers(2, 12)), shape=SHAPE)
    areas = {SPALL: patch(*rng.integers(0, 160, 2).tolist())} if seed % 3 else {}
    return replace(prediction(lines * strength, f"model {seed}", link_px=300 * (seed % 2)), areas=areas)


def patch(x, y):
    return fill_polygons([((x, y), (x + 90, y), (x + 40, y + 70))], *SHAPE[::-1])


def seen(review):
    """Its ids and gestures, and its figures if somebody has signed them."""
    state, layers = review.state, review.layers()
    pixels = hash(layers.mask.to_dense().tobytes() + layers.corrections.to_dense().tobytes())
    signed = state.approval and not state.approval.is_imported and state.approval
    return findings_of(review), pixels, state.left_out, state.threshold, state.verdict, signed


class Machine:
    """Plays the window: it keeps its documents, and may edit one before it has noticed what others wrote."""

    def __init__(self, folder, rng, run_command):
        self.folder, self.rng, self.run_command = folder, rng, run_command
        rgb = np.min([with_line(line, 1 + 2 * n, SHAPE) for n, line in enumerate(LINES)], axis=0)
        with Project(folder / "p", create=True) as project:
            project.add_photos(find_photos([save(folder / "site" / f"{each}.png", rgb) for each in PHOTOS]))
        self.reviews, self.work, self.tally = None, {}, Counter()  # `work` holds each photo that somebody has worked on
        self.reopen_project(1)
        self.new_model(1)

    def step(self):
        rules = {
            self.gesture: 12, self.undo: 5, self.redo: 3, self.approve: 4, self.back_to_review: 1, self.new_model: 2,
            self.analyse_again: 2, self.import_labels: 2, self.scale_for_the_list: 1, self.reopen_project: 1,
            self.start_over: 1,
        }  # fmt: skip
        photo_id = self.rng.choice(list(self.documents))
        self.rng.choices(list(rules), list(rules.values()))[0](photo_id)
        with Project(self.folder / "p") as project:
            for photo_id, expected in self.work.items():
                review = Reviews(project).read(photo_id).review
                assert seen(review) == expected
                owned = sorted(piece.first_pixel for crack in review.cracks.values() for piece in crack.pieces)
                assert owned == sorted(review.layers().regions), "each pixel is in exactly one finding"
                owned = sorted((area.class_name, p.first_pixel) for area in review.areas.values() for p in area.pieces)
                assert owned == sorted((c.name, r) for c in (SPALL, RUST) for r in review.layers(c.name).regions)

    def asked(self, photo_id, change):
        """What the engineer asks for is saved whole, and is one step to undo."""
        document = self.documents[photo_id]
        self.reviews.catch_up(document)
        before, steps = seen(document.review), len(document.history.done)
        change(document)
        self.reviews.save(document)
        if len(document.history.done) > steps:
            assert len(document.history.done) == steps + 1
            self.done[photo_id].append(before)
            self.undone[photo_id], self.work[photo_id] = [], seen(document.review)
        assert_same(self.reviews.read(photo_id).review, document.review)
        if self.rng.random() < 0.5:
            self.reviews.add_measurements(document, MeasuringJob.of(document.review).run(self.photo))

    def gesture(self, photo_id):
        self.asked(photo_id, lambda document: document.edit("gesture", self.any_gesture))

    def any_gesture(self, review):
        rng, before = self.rng, dict(review.cracks)
        (x, y), end = ((rng.randrange(260), rng.randrange(160)) for _ in range(2))
        items = rng.sample(list(before), min(2, len(before)))
        gestures = [
            partial(brush, review, (x, y), end, rng.randint(1, 9)),
            partial(brush, review, (x, y), end, rng.randint(5, 30), Correction.ERASED),
            partial(edits.add_box, review, Box(x, y, x + 40, y + 40)),
            partial(edits.leave_out, review, ((x, y), (x + 40, y), (x, y + 40))),
            partial(edits.delete, review, items[:1]),
            partial(edits.confirm, review, items[:1]),
        ]
        if items:
            gestures.append(partial(edits.judge, review, items[:1], note=f"note {x}"))
            gestures.append(lambda: measure_review(review, self.photo) or gauge(review, items[0], 0.1 + x))
            place = widest_place(review.state, items[0])
            gestures.append(
                partial(add_mark, review, items[0], rng.choice([Pin(place, 1 + x, 1), Rejection(place, 30)]))
            )
        areas = rng.sample(list(review.areas), min(1, len(review.areas)))
        gestures += [
            partial(edits.correct, review, patch(x, y), rng.choice([Correction.PAINTED, Correction.ERASED]), SPALL),
            partial(area_edits.add_marker, review, (x, y), RUST),
            partial(area_edits.move_to_class, review, areas, rng.choice([SPALL, RUST])),
            partial(rng.choice([edits.confirm, edits.delete]), review, areas),
        ]
        regroupings = [
            partial(grouping.split_along, review, (x, y), end),
            partial(grouping.separate, review, items),
            partial(set_threshold, review, rng.choice([0.3, 0.5, 0.7])),
            partial(edits.delete, review, list(review.left_out_areas)[:1]),
            *[partial(grouping.join, review, items)] * bool(items),
        ]
        (gesture := rng.choice(gestures + regroupings))()
        now = {frozenset(piece.key for piece in crack.pieces): item for item, crack in review.cracks.items()}
        for item, crack in before.items() if gesture in gestures else ():
            assert not crack.pieces or now.get(frozenset(piece.key for piece in crack.pieces), item) == item

    def approve(self, photo_id):
        self.asked(photo_id, lambda document: document.approve(self.photo, document.review.state))
        self.tally["approvals"] += 1

    def back_to_review(self, photo_id):
        self.asked(photo_id, lambda document: document.reopen())

    def analyse_again(self, photo_id):
        if photo_id in self.work and self.reviews.project.photo(photo_id).verdict == Verdict.OPEN:
            self.asked(photo_id, lambda document: document.take_prediction(self.model, self.photo, asked=True))

    def undo(self, photo_id):
        self.travel(photo_id, self.done[photo_id], self.undone[photo_id], forward=False)

    def redo(self, photo_id):
        self.travel(photo_id, self.undone[photo_id], self.done[photo_id], forward=True)

    def travel(self, photo_id, ahead, behind, forward):
        self.reviews.catch_up(document := self.documents[photo_id])
        assert bool(document.history.next_step(forward=forward)) == bool(ahead)
        if ahead:
            expected = ahead.pop()
            behind.append(expected and seen(document.review))
            document.travel(forward=forward)
            self.reviews.save(document)
            self.work |= {photo_id: expected} if expected else {}
            self.tally["redone" if forward else "undone"] += 1

    def new_model(self, _):
        """It is offered to every photo, as by an analysis that began before anybody worked on them."""
        self.model = guess(self.rng.randrange(1000))
        for photo_id in self.documents:
            with suppress(ReviewChanged):
                (document := opened(self.reviews, photo_id)[0]).take_prediction(self.model, self.photo)
                self.reviews.save(document)
            is_taken = self.reviews.project.photo(photo_id).source == self.model.source
            assert is_taken or photo_id in self.work
            self.tally["kept from a model"] += not is_taken

    def import_labels(self, photo_id):
        """Then, half of the time, a stroke in a window that has not noticed."""
        mask, overwrite = line_mask(*self.rng.sample(LINES, 2), shape=SHAPE), self.rng.random() < 0.4
        self.reviews.catch_up(document := self.documents[photo_id])
        labels = save(self.folder / "labels" / document.record.name, mask)
        self.run_command(
            "import", self.folder / "p", document.record.path, "--labels", labels, *["--overwrite"] * overwrite
        )
        if photo_id in self.work and not overwrite:
            self.tally["kept from an import"] += 1
            return
        self.done[photo_id], self.undone[photo_id] = [], []
        if self.rng.random() < 0.5:
            self.done[photo_id].append(seen(self.reviews.read(photo_id).review))
            document.edit("stroke", partial(brush, start=(10.5, 195.5), end=(59.5, 195.5), size=1))
            self.reviews.save(document)
            mask[195, 10:60] = 1
            self.tally["strokes on a stale copy"] += 1
        review = self.reviews.read(photo_id).review
        assert np.array_equal(review.mask.to_dense(), mask)
        self.work[photo_id] = seen(review)

    def scale_for_the_list(self, _):
        """Not for photos that are approved with no scale: their first one asks for new figures."""
        scale = Scale.typed(self.rng.uniform(0.1, 1))
        records = [record for record in self.reviews.project.photos() if record.scale or not record.signed]
        set_scales(self.reviews, records, lambda path: scale, replace=False)
        for record in records:
            self.done[record.id].append(None)
            self.undone[record.id] = []

    def start_over(self, photo_id):
        """So that there are always photos that nobody has worked on."""
        project = self.reviews.project
        path = project.photo(photo_id).path
        project.remove_photos([photo_id])
        self.work.pop(photo_id, None)
        del self.documents[photo_id]
        (photo_id,) = project.add_photos(find_photos([path]))
        self.documents[photo_id], self.done[photo_id], self.undone[photo_id] = opened(self.reviews, photo_id)[0], [], []
        self.documents[photo_id].take_prediction(self.model, self.photo)
        self.reviews.save(self.documents[photo_id])

    def reopen_project(self, _):
        if self.reviews:
            self.reviews.project.database.close()
        self.reviews, self.documents = Reviews(Project(self.folder / "p")), {}
        for record in self.reviews.project.photos():
            self.documents[record.id], self.photo = opened(self.reviews, record.id)
        self.done, self.undone = ({each: [] for each in self.documents} for _ in range(2))


@pytest.mark.parametrize("seed", range(3))
def test_no_approved_figure_id_or_gesture_changes_unasked(tmp_path, second_process, seed):
    machine = Machine(tmp_path, random.Random(seed), second_process)
    for _ in range(STEPS):
        machine.step()
    machine.reviews.project.database.close()
    assert len(+machine.tally) == 6, "each kind of clash has been met"
