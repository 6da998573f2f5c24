"""Networks from model files, and running them with torch: on GPUs, and on the CPU while training."""

import logging
import threading
from collections.abc import Callable, Iterator, Sequence

import numpy as np
import torch
from torch import Tensor, nn

from cracklab.arrays import Array
from cracklab.errors import ModelError
from cracklab.inference.devices import is_out_of_memory
from cracklab.inference.model_file import Card, ModelFile
from cracklab.inference.tiling import TileOutputs
from cracklab.networks.blocks import Network
from cracklab.networks.centernet import CenterNet
from cracklab.networks.fast import Fast
from cracklab.networks.precision import mixed_precision
from cracklab.networks.unet_dwta import UnetDwta

GPU_BATCH_PX = 12_000_000
NETWORKS: dict[str, Callable[..., Network]] = {"fast": Fast, "unet-dwta": UnetDwta, "centernet": CenterNet}


def build_network(card: Card) -> Network:
    settings = card.kind.settings(card.settings)
    network = NETWORKS[card.architecture](**settings)
    network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    return network


def load_network(model: ModelFile) -> Network:
    try:
        network = build_network(model.card)
        network.load_state_dict({name: torch.from_numpy(value) for name, value in model.weights().items()})
    except (RuntimeError, TypeError, ValueError) as error:
        raise ModelError(f"the weights in {model.path} do not fit its card") from error
    return network.eval()


class TileNetwork(nn.Module):
    """What every runtime computes: uint8 RGB (B, H, W, 3) -> for each tile, what `TileOutputs.unfolded` takes."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, rgb: Tensor) -> tuple[Tensor, Tensor]:
        blocks, centres = self.network(rgb.float().permute(0, 3, 1, 2))
        if blocks is None:
            probability = rgb[..., :1] * 0
        else:
            probability = (torch.sigmoid(blocks.float()) * 255).permute(0, 2, 3, 1).to(torch.uint8)
        if centres is None:
            return probability, rgb.new_zeros((rgb.shape[0], 5, 1, 1), dtype=torch.float32)
        return probability, torch.cat([torch.sigmoid(centres.heat), centres.offset, centres.log_size], dim=1).float()


class TorchRuntime:
    """When a GPU runs out of memory, it takes fewer tiles at once, and at last moves to the CPU."""

    def __init__(self, network: nn.Module, device: str) -> None:
        self._network = TileNetwork(network).eval()
        self.device = device
        self.batch_px = 0 if device == "cpu" else GPU_BATCH_PX
        self._turn = threading.Lock()  # Apple's GPU cannot be used from two threads at once
        self._placed_on = ""

    def __call__(self, frames: Sequence[Array]) -> list[TileOutputs]:
        rgb = torch.from_numpy(np.stack(frames))
        with self._turn:
            answers = list(self._answers(rgb))
        return [TileOutputs.unfolded(*each) for each in answers]

    def _answers(self, rgb: Tensor) -> Iterator[tuple[Array, Array]]:
        frame_px = rgb.shape[1] * rgb.shape[2]
        while len(rgb):
            batch = rgb[: max(1, self.batch_px // frame_px)]
            try:
                yield from zip(*self._run(batch), strict=True)
                rgb = rgb[len(batch) :]
            except RuntimeError as error:
                if self.device == "cpu" or not is_out_of_memory(error):
                    raise
                self.batch_px = len(batch) // 2 * frame_px
                if not self.batch_px:
                    logging.getLogger(__name__).warning("The GPU ran out of memory, so the CPU takes over.")
                    self.device = "cpu"

    def _run(self, rgb: Tensor) -> list[Array]:
        if self._placed_on != self.device:
            self._network.to(self.device)
            self._placed_on = self.device
        if self.device.startswith("cuda"):
            rgb = rgb.pin_memory()
        with torch.inference_mode(), mixed_precision(self.device, training=False):
            return [each.cpu().numpy() for each in self._network(rgb.to(self.device, non_blocking=True))]
