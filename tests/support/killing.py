"""Kills a process at random moments of its work, and checks the project after each: python killing.py FOLDER KILLS

The parent only forks, so that no child inherits a thread pool without its threads.
"""

import itertools
import os
import random
import signal
import sys
import time
import traceback
from dataclasses import replace
from pathlib import Path

import numpy as np

from cracklab.exchange.importing import Import
from cracklab.imaging.discovery import find_photos
from cracklab.inference.model_file import open_model, save_model
from cracklab.measure.scale import Scale
from cracklab.project import models
from cracklab.project.reviews import Reviews
from cracklab.project.scaling import set_scales
from cracklab.project.store import Project
from cracklab.review import edits
from cracklab.review.layers import Correction
from pictures import cracked, line_mask, prediction, save
from projects import FIXTURES, analysed, approve

FOLDER, KILLS, WIDTH = Path(sys.argv[1]), int(sys.argv[2]), 600
TINY = open_model(FIXTURES / "format-1.safetensors")
MASKS = [line_mask([(20, y), (580, y + 200)]) for y in (30, 90)]
EDITED, ANALYSED, IMPORTED, APPROVED = 1, 2, 3, 4


def analyse(reviews, turn, photo_id=ANALYSED):
    analysed(reviews, prediction(MASKS[turn % 2], str(turn % 2)), photo_id)


def edit(reviews, turn):
    """Each gesture erases one more pixel in each of two tiles, and notes how many there are."""
    document = reviews.read(EDITED)
    count = int(document.review.cracks["C1"].note or 0)

    def gesture(review):
        where = review.blank_mask()
        for top in (0, 330):
            where.write(count % WIDTH, top + count // WIDTH, np.ones((1, 1), np.uint8))
        edits.correct(review, where, Correction.ERASED)
        edits.judge(review, ["C1"], note=str(count + 1))

    document.edit("erasing", gesture)
    reviews.save(document)
    return count + 1


def import_labels(reviews, turn):
    found = Import.find(find_photos([FOLDER / "site"]), FOLDER / f"masks{turn % 2}").labelled()
    assert [photo.labelled for photo in found.into(reviews, found.matches.classes().choose(), overwrite=True)] == [True]


def scale_all(reviews, turn):
    set_scales(reviews, reviews.project.photos(), lambda path: Scale.typed(1 + turn % 7), replace=False)


def keep_model(reviews, turn):
    project = reviews.project
    save_model(path := models.next_model_path(project), replace(TINY.card, name=path.stem), TINY.weights())
    models.promote(project, path)
    for name in [name for name in models.model_names(project) if name.startswith("tuned")][:-1]:
        models.remove_model(project, name)


TASKS = edit, analyse, import_labels, scale_all, keep_model


def set_up():
    for name in "abcd":
        save(FOLDER / "site" / f"{name}.png", cracked()[0])
    for turn, mask in enumerate(MASKS):
        save(FOLDER / f"masks{turn}" / "c.png", mask)
    with Project(FOLDER / "p", create=True) as project:
        project.add_photos(find_photos([FOLDER / "site"]))
        reviews = Reviews(project)
        for photo_id in (EDITED, ANALYSED, APPROVED):
            analyse(reviews, 0, photo_id)
        import_labels(reviews, 0)
        scale_all(reviews, 9)
        approve(document := reviews.read(APPROVED))
        reviews.save(document)
        (FOLDER / "approved").write_text(repr(document.review.state.approval.figures))


def check(reviews, shown):
    project = reviews.project
    with project.database.reading() as sql:
        assert sql.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
    edited, predicted, imported, approved = (reviews.read(record.id).review for record in project.photos())
    count = int(edited.cracks["C1"].note or 0)
    assert count >= shown, "a gesture that was shown as saved is lost"
    assert np.count_nonzero(edited.layers().corrections.to_dense()) == 2 * count, "half of a gesture was saved"
    assert np.array_equal(predicted.mask.to_dense(), MASKS[int(project.photo(ANALYSED).source)])
    assert any(np.array_equal(imported.mask.to_dense(), mask) for mask in MASKS)
    for review in (edited, predicted, imported):
        assert [review.regions(crack) for crack in review.cracks.values()] == [[*review.layers().regions.values()]]
    assert edited.state.scale == predicted.state.scale == imported.state.scale, "a scale reached only some photos"
    assert repr(approved.state.figures) == (FOLDER / "approved").read_text()
    assert all(models.model_named(project, name) for name in models.model_names(project) if name.startswith("tuned"))
    assert models.active_models(project, "cpu")


def work(kill, shown, tell):
    with Project(FOLDER / "p") as project:
        check(reviews := Reviews(project), shown)
        tell(shown)
        for turn in itertools.count(kill // len(TASKS)) if kill < KILLS else ():
            if count := TASKS[kill % len(TASKS)](reviews, turn):
                tell(count)


def in_child(function, *arguments):
    if pid := os.fork():
        return pid
    try:
        function(*arguments)
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


def main():
    assert os.waitpid(in_child(set_up), 0)[1] == 0
    rng, shown, mid_write = random.Random(0), 0, 0
    for kill in range(KILLS + 1):
        reading, writing = os.pipe()
        pid = in_child(work, kill, shown, lambda count, to=writing: os.write(to, b"%d\n" % count))
        os.close(writing)
        with os.fdopen(reading) as told:
            assert told.readline(), f"the project is not whole after kill {kill}"
            time.sleep(rng.uniform(0, 0.05))
            os.kill(pid, signal.SIGKILL)
            assert os.waitpid(pid, 0)[1] in (0, signal.SIGKILL)
            shown = max([shown, *map(int, told)])
        mid_write += (FOLDER / "p" / "project.cracklab-journal").exists()
    assert shown
    assert mid_write, "no kill fell inside a transaction, so nothing was tested"
    print(f"{KILLS} kills, {mid_write} inside a transaction, {shown} gestures")


main()
