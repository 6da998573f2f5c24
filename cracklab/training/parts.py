"""Training the masks of `fast`, or its boxes, while the other stay as they are."""

from dataclasses import dataclass, field, replace

from cracklab.inference.model_file import Card
from cracklab.inference.torch_runtime import build_network
from cracklab.networks.blocks import Network
from cracklab.training.loop import Weights, copy_weights

OWN = "own_detector."


@dataclass(frozen=True)
class Part:
    """The network to train, and how its weights become the whole model's."""

    card: Card  # of the whole
    network: Network
    frozen: Weights = field(default_factory=dict)
    prefix: str = ""

    @classmethod
    def of(cls, card: Card, whole: Network, *, boxes_only: bool) -> "Part":
        if not (boxes_only or card.settings.get("detector") == "own"):
            return cls(card, whole)
        weights = copy_weights(whole)
        masks = {name: value for name, value in weights.items() if not name.startswith(OWN)}
        boxes = {name: weights.get(OWN + name, value) for name, value in masks.items()}
        network = build_network(replace(card, settings=card.settings | {"detector": "shared"}))
        network.load_state_dict(boxes if boxes_only else masks)
        frozen = masks | {OWN + name: value for name, value in boxes.items()}
        return cls(replace(card, settings=card.settings | {"detector": "own"}), network, frozen, OWN * boxes_only)

    @property
    def keeps_masks(self) -> bool:
        return bool(self.prefix)

    def in_whole(self, trained: Weights) -> Weights:
        return self.frozen | {self.prefix + name: value for name, value in trained.items()}
