"""Kills a process at 200 random moments of its work, and checks the project after each: python killing.py FOLDER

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
from cracklab.review import edits
from cracklab.review.layers import Correction
from cracklab.labels.shapes import Patch
from cracklab.project import models
from cracklab.project.reviewing import adopt_prediction, open_document, open_linked_photo
from cracklab.project.store import Project
from pictures import cracked, line_mask, prediction, save

FOLDER, KILLS, WIDTH = Path(sys.argv[1]), 200, 600
TINY = open_model(Path(__file__).parent / "fixtures" / "format-1.safetensors")
MASKS = [line_mask([(20, y), (580, y + 200)]) for y in (30, 90)]


def analyse(project, photo_id, turn):
    document = open_document(project, record := project.photo(photo_id), photo := open_linked_photo(record))
    adopt_prediction(document, record, photo, prediction(MASKS[turn % 2], str(turn % 2)))
    project.save(document)


def edit(project, turn):
    """Each gesture paints one more pixel in each of two tiles, and notes how many there are."""
    document = project.load(1)
    count = int(document.review.cracks["C1"].tag.note or 0)
    for top in (0, 330):
        document.review.correct(Patch(count % WIDTH, top + count // WIDTH, np.ones((1, 1), bool)), Correction.NOT_CRACK)
    edits.set_note(document.review, "C1", str(count + 1))
    document.review.settle()
    project.save(document)
    return count + 1


def import_labels(project, turn):
    list(Import.find(find_photos([FOLDER / "site"]), FOLDER / f"masks{turn % 2}").labelled().into(project, ["mask"]))


def keep_model(project, turn):
    save_model(path := models.next_model_path(project), replace(TINY.card, name=path.stem), TINY.weights())
    models.promote(project, path)
    for name in [name for name in models.model_names(project) if name.startswith("tuned")][:-1]:
        models.remove_model(project, name)


def set_up():
    for name in "abc":
        save(FOLDER / "site" / f"{name}.png", cracked()[0])
    for turn, mask in enumerate(MASKS):
        save(FOLDER / f"masks{turn}" / "c.png", mask)
    with Project(FOLDER / "p", create=True) as project:
        project.add_photos(find_photos([FOLDER / "site"]))
        analyse(project, 1, 0)
        analyse(project, 2, 0)
        import_labels(project, 0)


def check(project, shown):
    with project.database.reading() as sql:
        assert sql.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
    edited, analysed, imported = (project.load(photo_id).review for photo_id in (1, 2, 3))
    count = int(edited.cracks["C1"].tag.note or 0)
    assert count >= shown, "a gesture that was shown as saved is lost"
    assert np.count_nonzero(edited.corrections.to_dense()) == 2 * count, "half of a gesture was saved"
    assert np.array_equal(analysed.mask.to_dense(), MASKS[int(project.photo(2).source)])
    assert any(np.array_equal(imported.mask.to_dense(), mask) for mask in MASKS)
    assert all(models.model_named(project, name) for name in models.model_names(project) if name.startswith("tuned"))
    assert models.active_models(project, "cpu")


def work(kill, shown, tell):
    with Project(FOLDER / "p") as project:
        check(project, shown)
        tell(shown)
        for turn in itertools.count(kill // 4) if kill < KILLS else ():
            task = (edit, lambda *_: analyse(project, 2, turn), import_labels, keep_model)[kill % 4]  # noqa: B023
            if count := task(project, turn):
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
