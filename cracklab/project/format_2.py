"""Bringing the reviews of project format 2 up to format 3. The values here never change."""

import math
import sqlite3
from contextlib import suppress

import msgspec


def confidence_for(fit: dict[str, float], size: tuple[int, int]) -> dict[str, float]:
    """Up to format 2, spans and gaps were counted in a unit that grew with the photo, and no pieces were linked."""
    unit_px = min(max(1, math.sqrt(max(size) / 1200)), 2.5)
    return fit | {"bias": fit["bias"] - fit["span_weight"] * math.log(unit_px), "bridge_px": 32 * unit_px, "link_px": 0}


def convert_reviews(sql: sqlite3.Connection) -> None:
    rows = sql.execute("SELECT photo, state, worked_on FROM reviews JOIN photos ON id = photo").fetchall()
    for photo, stored, worked_on in rows:
        with suppress(msgspec.MsgspecError, KeyError, TypeError):  # a damaged review is reported when it is opened
            state = msgspec.msgpack.decode(stored)
            if (fit := state["origin"]["confidence"]) and "link_px" not in fit:
                state["origin"]["confidence"] = confidence_for(fit, state["size"])
            if worked_on:  # nothing says which findings the engineer had separated
                state["findings"] = [finding | {"is_parted": True} for finding in state["findings"]]
            sql.execute("UPDATE reviews SET state = ? WHERE photo = ?", (msgspec.msgpack.encode(state), photo))
