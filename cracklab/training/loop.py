"""The optimiser: one step at a time, with averaged weights and a state that can be saved and resumed."""

import math
import os
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import count

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim.swa_utils import get_ema_multi_avg_fn

from cracklab.errors import CrackLabError
from cracklab.networks.losses import Targets, total_loss
from cracklab.networks.precision import mixed_precision
from cracklab.training.examples import Example
from cracklab.training.recipes import Recipe
from cracklab.training.targets import make_batch

Weights = dict[str, Tensor]
WARM_UP = 0.02
MAX_AVERAGING = 0.998


def copy_weights(network: nn.Module) -> Weights:
    return {name: value.detach().clone() for name, value in network.state_dict().items()}


def blend(start: Weights, end: Weights, share: float) -> Weights:
    return {
        name: start[name].lerp(value, share) if value.is_floating_point() else value.clone()
        for name, value in end.items()
    }


def batches(
    sample: Callable[[np.random.Generator, int], Example],
    recipe: Recipe,
    box_stride: int,
    seed: int,
    first_step: int,
    device: str,
) -> Generator[tuple[Tensor, Targets], None, None]:
    """Each crop has its own seed, so the batches depend neither on threads nor on where a run resumed."""
    ahead = 0 if device == "cpu" else 4  # on a CPU, working ahead would only take cores from the network
    queue: deque[list[Future[Example]]] = deque()
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        for step in count(first_step):
            side, size = recipe.batches[step % len(recipe.batches)]
            queue.append([pool.submit(sample, np.random.default_rng([seed, step, i]), side) for i in range(size)])
            if len(queue) > ahead:
                yield make_batch([crop.result() for crop in queue.popleft()], box_stride, recipe.centre_px)


class Optimiser:
    def __init__(self, network: nn.Module, recipe: Recipe, device: str) -> None:
        self._network, self._device = network.to(device).train(), device
        self.recipe = recipe
        if recipe.frozen_statistics:
            for module in network.modules():
                if isinstance(module, nn.BatchNorm2d):
                    module.eval()
        groups = [
            {
                "params": [
                    parameter
                    for name, parameter in network.named_parameters()
                    if name.startswith("encoder.") == in_encoder and (parameter.ndim > 1) == decays
                ],
                "rate_factor": recipe.encoder_rate_factor if in_encoder else 1,
                "weight_decay": 0.02 * decays * (recipe.optimiser == "adamw"),
            }
            for in_encoder in (True, False)
            for decays in (True, False)
        ]
        self._descent: torch.optim.Optimizer = (
            torch.optim.SGD(groups, momentum=0.9)
            if recipe.optimiser == "sgd"
            else torch.optim.AdamW(groups, betas=(0.9, 0.999 if recipe.optimiser == "adam" else 0.99), fused=True)
        )
        self.averaged = copy_weights(network)
        self._floats = {name: value for name, value in network.state_dict().items() if value.is_floating_point()}
        self.steps = 0

    def step(self, rgb: Tensor, targets: Targets, done: float) -> float:
        """`done` is the share of the run that has passed, which sets the learning rate."""
        recipe, own = self.recipe, self.recipe.optimiser == "adamw"  # the papers neither warm up nor clip
        warmth = min(1, done / WARM_UP + 0.02, (self.steps + 1) / 10) if own else 1
        share = recipe.final_rate_factor + (1 - recipe.final_rate_factor) * (1 + math.cos(math.pi * done)) / 2
        for group in self._descent.param_groups:
            group["lr"] = recipe.learning_rate * group["rate_factor"] * warmth * share
        with mixed_precision(self._device):
            outputs = self._network(rgb.to(self._device))
        targets = Targets(*(each.to(self._device) for each in targets))
        loss = total_loss(outputs, targets, recipe.mask_loss, recipe.size_loss, recipe.box_share)
        if not math.isfinite(value := loss.item()):
            raise CrackLabError("training broke down: the loss is not a number")
        self._descent.zero_grad()
        loss.backward()
        if own:
            nn.utils.clip_grad_norm_(self._network.parameters(), 3.0)
        self._descent.step()
        self.steps += 1
        kept = min(MAX_AVERAGING, self.steps / (self.steps + 9))
        get_ema_multi_avg_fn(kept)([self.averaged[name] for name in self._floats], [*self._floats.values()], None)
        return value

    def state(self) -> dict[str, Weights]:
        moments = self._descent.state_dict()["state"]
        return {
            "network": copy_weights(self._network),
            "averaged": self.averaged,
            "moments": {f"{index}.{name}": value for index, own in moments.items() for name, value in own.items()},
            "counters": {"steps": torch.tensor(self.steps)},
        }

    def restore(self, state: dict[str, Weights]) -> None:
        self._network.load_state_dict(state["averaged"])
        self.averaged = copy_weights(self._network)
        self._network.load_state_dict(state["network"])
        self.steps = int(state["counters"]["steps"])
        parameters = [parameter for group in self._descent.param_groups for parameter in group["params"]]
        for key, value in state["moments"].items():
            index, name = key.split(".")
            parameter = parameters[int(index)]
            # The fused step walks raw memory, so each moment must be laid out as its parameter is.
            moment = value.to(self._device) if name == "step" else torch.empty_like(parameter).copy_(value)
            self._descent.state[parameter][name] = moment
