"""Bringing the card of an older model file up to the current format. The values here never change."""

from collections.abc import Callable
from typing import Any

import msgspec

from cracklab_resources import SECOND_STAGE

StoredCard = dict[str, Any]


def migrated(card: StoredCard, version: int) -> StoredCard:
    for step in _STEPS[version - 1 :]:
        card = step(card)
    return card


def _to_format_2(card: StoredCard) -> StoredCard:
    return card | {"box_level": None}


def _to_format_3(card: StoredCard) -> StoredCard:
    """`fast` had no context layers, and these weights were fitted with other numbers than those of format 3."""
    settings = card["settings"] | ({"context": "off"} if card["architecture"] == "fast" else {})
    fitted = {
        "fusion": {"weights": [0.45, 0.35, 0.2], "half_level": 80, "ridge_share": 0.6, "mask_vote": 0.4},
        "cascade": {"trace_level": 2, "follow_level": 13, "halo_px": 64},
        "confidence": {"bias": -3.57, "span_weight": 0.78, "margin_weight": 3.24, "minimum": 0.55},
        "halo_px": 96,
    }
    return card | {"settings": settings, "fitted": fitted}


def _to_format_4(card: StoredCard) -> StoredCard:
    fitted = {
        "fusion": {"weights": [0.45, 0.35, 0.2], "half_level": 84, "ridge_share": 0.72, "mask_vote": 0.6},
        "cascade": {"trace_level": 12, "follow_level": 40, "halo_px": 64},
        "confidence": {"bias": -5.12, "span_weight": 1.12, "margin_weight": 3.09, "minimum": 0.5},
        "halo_px": 96,
    }
    return {"fitted": fitted} | card


def _to_format_5(card: StoredCard) -> StoredCard:
    """The second stage takes over from the rules that changed with the size of the photo."""
    confidence = card["fitted"]["confidence"] | {"bridge_px": 32, "link_px": 400}
    added = {
        "second_stage": msgspec.json.decode(SECOND_STAGE.read_bytes()),
        "confidence": confidence,
        "whole_confidence": confidence | {"bias": -4.1, "span_weight": 0.67, "margin_weight": 1.85, "minimum": 0.35},
    }
    return card | {"fitted": card["fitted"] | added}


def _to_format_6(card: StoredCard) -> StoredCard:
    """`fast` may have a detector of its own, and a second stage may have a memory, which older releases skip."""
    return card | {"settings": card["settings"] | ({"detector": "shared"} if card["architecture"] == "fast" else {})}


def _to_format_7(card: StoredCard) -> StoredCard:
    return card | {"areas": []}


_STEPS: tuple[Callable[[StoredCard], StoredCard], ...] = (
    _to_format_2,
    _to_format_3,
    _to_format_4,
    _to_format_5,
    _to_format_6,
    _to_format_7,
)
FORMAT_VERSION = len(_STEPS) + 1
