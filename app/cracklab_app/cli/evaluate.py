"""cracklab evaluate"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from cracklab.areas.encoder_file import NOT_INSTALLED
from cracklab.errors import CrackLabError, PhotoError
from cracklab_app.cli.common import (
    Areas,
    Classes,
    Device,
    Failures,
    Model,
    chosen_models,
    console,
    errors,
    progress_bar,
)


def evaluate(
    data: Annotated[Path, typer.Argument(help="A project, or a folder of photos with their labels.")],
    model: Model = None,
    classes: Classes = None,
    areas: Areas = None,
    device: Device = "auto",
    curves: Annotated[bool, typer.Option("--curves", help="Add the precision-recall and ROC curves.")] = False,
) -> None:
    """Score a model on labelled photos, and print the scores as JSON."""
    from cracklab.training.area_scores import AreaTally
    from cracklab.training.evaluation import example_from, tally_photo
    from cracklab.training.metrics import Tally
    from cracklab.training.sources import open_data
    from cracklab.training.truth import Truth

    models, failures = chosen_models(model, data, device), Failures()
    photos, area_tally = open_data(data, classes, errors.print, areas=areas), AreaTally()
    if models.lacks_encoder and any(each.areas for each in photos):
        raise CrackLabError(NOT_INSTALLED)
    masks, boxes = models.segmenter.card.kind.plays("segmenter"), models.detector.card.kind.plays("detector")

    def tallies() -> Iterator[Tally]:
        for labelled in bar.track(photos, description="Scoring"):
            try:
                photo, labels = labelled.load()
                prediction = models.predict(photo)
            except PhotoError as error:
                failures.add(labelled.name, str(error))
                continue
            area_tally.add(prediction, labels)
            if labelled.knows_cracks:
                yield tally_photo(prediction, Truth.of(example_from(photo, labels)), masks=masks, boxes=boxes)

    with progress_bar() as bar:
        tally = Tally.of_all(tallies())
    scores: dict[str, object] = {"photos": len(photos) - failures.count, **tally.scores()}
    scores |= {"areas": area_tally.scores()} if area_tally.scores() else {}
    console.print(json.dumps(scores | {"curves": tally.curves()}) if curves else json.dumps(scores, indent=2))
    failures.exit()
