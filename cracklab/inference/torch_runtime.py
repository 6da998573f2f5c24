"""Networks from model files, and running them with torch: on GPUs, and on the CPU while training."""

import threading
from collections.abc import Callable

import torch
from torch import Tensor, nn

from cracklab.arrays import Array
from cracklab.errors import ModelError
from cracklab.inference.model_file import Card, ModelFile
from cracklab.inference.tiling import TileOutputs
from cracklab.networks.blocks import Network
from cracklab.networks.centernet import CenterNet
from cracklab.networks.fast import Fast
from cracklab.networks.precision import mixed_precision
from cracklab.networks.unet_dwta import UnetDwta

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
    """What every runtime computes: uint8 RGB (1, H, W, 3) -> uint8 probability (H, W), and (5, H / s, W / s)."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, rgb: Tensor) -> tuple[Tensor, Tensor]:
        mask, centres = self.network(rgb.permute(0, 3, 1, 2).float())
        probability = rgb[0, :, :, 0] * 0 if mask is None else (torch.sigmoid(mask.float()) * 255).to(torch.uint8)[0, 0]
        if centres is None:
            return probability, rgb.new_zeros((5, 1, 1), dtype=torch.float32)
        return probability, torch.cat([torch.sigmoid(centres.heat), centres.offset, centres.log_size], dim=1)[0].float()


class TorchRuntime:
    def __init__(self, network: nn.Module, device: str) -> None:
        self._network = TileNetwork(network).to(device).eval()
        self._device = device
        self._turn = threading.Lock()  # Apple's GPU cannot be used from two threads at once

    def __call__(self, rgb: Array) -> TileOutputs:
        with self._turn, torch.inference_mode(), mixed_precision(self._device):
            probability, centres = self._network(torch.tensor(rgb, device=self._device)[None])
            return TileOutputs(probability.cpu().numpy(), centres.cpu().numpy())
