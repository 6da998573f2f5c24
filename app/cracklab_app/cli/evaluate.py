"""cracklab evaluate"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from cracklab.errors import PhotoError
from cracklab_app.cli.common import Classes, Device, Failures, Model, chosen_models, console, errors, progress_bar


def evaluate(
    data: Annotated[Path, typer.Argument(help="A project, or a folder of photos with their labels.")],
    model: Model = None,
    classes: Classes = None,
    device: Device = "auto",
    curves: Annotated[bool, typer.Option("--curves", help="Add the precision-recall and ROC curves.")] = False,
) -> None:
    """Score a model on labelled photos, and print the scores as JSON."""
    from cracklab.training.evaluation import tally_examples, whole_example
    from cracklab.training.examples import Example
    from cracklab.training.sources import open_data

    models, photos, failures = chosen_models(model, data, device), open_data(data, classes, errors.print), Failures()

    def readable() -> Iterator[Example]:
        for photo in bar.track(photos, description="Scoring"):
            try:
                yield whole_example(photo)
            except PhotoError as error:
                failures.add(photo.name, str(error))

    with progress_bar() as bar:
        masks, boxes = models.segmenter.card.kind.plays("segmenter"), models.detector.card.kind.plays("detector")
        tally = tally_examples(models.predict, readable(), masks=masks, boxes=boxes)
    scores = {"photos": len(photos) - failures.count, **tally.scores()}
    console.print(json.dumps(scores | {"curves": tally.curves()}) if curves else json.dumps(scores, indent=2))
    failures.exit()
