"""Bringing the reviews of project format 3 up to format 4. The values here never change."""

import math
import sqlite3
from contextlib import suppress
from typing import Any

import msgspec

Stored = dict[str, Any]
_KEPT = ("length_px", "orientation_deg", "length_stretch", "mean_width_px", "mean_stretch")


def convert_reviews(sql: sqlite3.Connection) -> None:
    for photo, stored in sql.execute("SELECT photo, state FROM reviews").fetchall():
        with suppress(msgspec.MsgspecError, KeyError, TypeError):  # a damaged review is reported when it is opened
            state = msgspec.msgpack.decode(stored)
            for finding in state["findings"]:
                _convert(finding)
            if not any(piece["measurement"] for each in state["findings"] for piece in each.get("pieces", ())):
                del state["method"]["version"]  # also an approved photo is then measured by the present one
            sql.execute("UPDATE reviews SET state = ? WHERE photo = ?", (msgspec.msgpack.encode(state), photo))


def measurement_from(old: Stored, ungauged_px: float) -> Stored:
    """`ungauged_px` is the widest part of its crack that no gauge reading spoke for."""
    new = {name: old[name] for name in _KEPT if name in old}
    if (width_px := old["max_width_px"]) is None:
        return new
    basis = "under the resolution" if width_px < 0.5 else "estimated" if width_px < 2 else "measured"
    others = old["uncertainty_px"], (old["widest_x"], old["widest_y"]), old.get("max_stretch", 1.0), basis
    ungauged = (min(width_px, ungauged_px), *others) if ungauged_px else None
    return new | {"widest": (width_px, *others), "ungauged": ungauged}


def _convert(finding: Stored) -> None:
    """Up to format 3, a reading spoke for the whole crack as it was when it was read."""
    pieces = [piece for piece in finding.get("pieces", ()) if "max_width_px" in (piece["measurement"] or ())]
    computed_px = max((piece["measurement"]["max_width_px"] or 0 for piece in pieces), default=0)
    gauged_px = [reading.pop("computed_px", 0) for reading in finding.get("readings", ())]
    ungauged_px = finding.pop("ungauged_px", 0)
    if not gauged_px or computed_px > 1.1 * max(gauged_px) + 0.3:
        ungauged_px = math.inf
    for piece in pieces:
        piece["measurement"] = measurement_from(piece["measurement"], ungauged_px)
