"""Reviewing whole labelled photos in turn: python benchmarks/learning_at_once.py FOLDER [ORDERS]

Each photo is scored with what the earlier ones have taught, and is then approved with its true labels.
"""

import shutil
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from cracklab.imaging.discovery import find_photos
from cracklab.imaging.photo import open_photo
from cracklab.project.models import active_models
from cracklab.project.reviews import Reviews
from cracklab.project.sightings import sighting_of
from cracklab.project.store import Project
from cracklab.training.at_once import Learner
from cracklab.training.evaluation import tally_photo, whole_example
from cracklab.training.metrics import Tally
from cracklab.training.sources import open_data
from cracklab.training.truth import Truth
from fine_tuning import label

SCORED = 12  # the last ones

if __name__ == "__main__":
    folder, seconds = Path(sys.argv[1]), []
    files = find_photos([folder / "images"])
    truths = {photo.name: Truth.of(whole_example(photo)) for photo in open_data(folder)}
    with tempfile.TemporaryDirectory() as scratch:
        for seed in range(int(sys.argv[2]) if len(sys.argv) > 2 else 5):
            if seed:  # the network need not look again
                shutil.copytree(Path(scratch, "0", "sightings"), Path(scratch, str(seed), "sightings"))
            with Project(Path(scratch, str(seed)), create=True) as project:
                ids, learner = project.add_photos(files), Learner(Reviews(project))
                models, pairs = active_models(project, "auto"), []
                order = np.random.default_rng(seed).permutation(len(files)) if seed else range(len(files))
                for turn, index in enumerate(order):
                    file, link = files[index], project.photo(ids[index])
                    sighting = sighting_of(project, link, open_photo(file.path), models, lambda done: None)
                    if turn >= len(files) - SCORED:
                        both = (each.conclude(sighting) for each in (replace(models, learned=None), models))
                        pairs.append([tally_photo(each, truths[file.name], masks=True, boxes=False) for each in both])
                    label(project, [file], folder)
                    began = time.monotonic()
                    models = replace(models, learned=(learned := learner.learn(models)).stage)
                    seconds.append(time.monotonic() - began)
            without, with_it = (Tally.of_all(each).scores() for each in zip(*pairs, strict=True))
            changes = (f"{name} {without[name]:.3f} -> {with_it[name]:.3f}" for name in ("line_f1", "fixes_per_photo"))
            print(f"order {seed}: {', '.join(changes)}. It learned {learned.gist or 'nothing'}", flush=True)
    print(f"learning from an approval takes {np.median(seconds):.2f} s, and at most {max(seconds):.2f} s")
