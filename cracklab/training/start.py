"""What a run starts from: its network, and the recipe that suits its labels."""

from dataclasses import replace

import numpy as np
import safetensors

from cracklab.errors import ModelError
from cracklab.inference.architectures import Architecture, architecture_named
from cracklab.inference.model_file import Card, ModelFile
from cracklab.inference.predictor import Predictor
from cracklab.inference.sighting import is_close_up, say_in
from cracklab.inference.torch_runtime import TorchRuntime, build_network, load_network
from cracklab.networks.blocks import Network
from cracklab.training.evaluation import tally_examples
from cracklab.training.examples import CRACK, Example
from cracklab.training.plan import Plan
from cracklab.training.recipes import Recipe, for_boxes, for_strokes, for_whole_photos
from cracklab.training.split import Split

MIN_WRONG_LENGTH_PX = 20


def errs_on(rival: ModelFile, device: str, examples: list[Example]) -> bool:
    if not rival.card.kind.finds_masks:
        return any(example.has_cracks for example in examples)
    predictor = Predictor.on(TorchRuntime(load_network(rival), device), rival.card)
    return tally_examples(predictor.predict, examples, boxes=False).wrong_length >= MIN_WRONG_LENGTH_PX


def suited(recipe: Recipe, kind: Architecture, split: Split) -> tuple[Recipe, bool]:
    """The recipe for tuning on these labels, and whether it teaches boxes alone to a network that has a mask too."""
    cracked = [each for each in split.training if each.has_cracks]
    bare = [each for each in cracked if each.bare_boxes and not (each.label == CRACK).any()]
    say = float(np.mean([say_in(view.window.width, view.window.height) for view in split.views]))
    if recipe.mix.plain:
        return recipe, False
    if kind.finds_masks and kind.box_stride and 2 * len(bare) > len(cracked):
        return for_boxes(recipe if any(each.complete for each in cracked) else for_strokes(recipe)), True
    if kind.finds_masks and not is_close_up(say):
        return for_whole_photos(recipe), False
    return recipe if any(each.complete for each in split.training) else for_strokes(recipe), False


def starting_network(plan: Plan) -> tuple[Card, Network]:
    if isinstance(plan.start, ModelFile):
        card = plan.start.card
        card = replace(card, settings=card.kind.settings(card.settings | plan.settings))
        return card, load_network(replace(plan.start, card=card))
    card = Card(plan.out.stem, plan.start, architecture_named(plan.start).settings(plan.settings))
    network = build_network(card)
    try:
        network.load_encoder(plan.encoder)
    except (safetensors.SafetensorError, KeyError, RuntimeError) as error:
        raise ModelError(f"{plan.encoder} does not hold an encoder for {plan.start}") from error
    return card, network
