"""A review as rows of the project file. Only the review service and the migrations come here."""

import sqlite3
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

import msgspec
import numpy as np

from cracklab.errors import PhotoError
from cracklab.imaging.pyramid import level_within
from cracklab.imaging.thumbnails import PREVIEW_PX
from cracklab.labels.sparse import SparseMask, pack_tile, unpack_tile
from cracklab.review.figures import widest_first
from cracklab.review.review import LayerName, Layers, Review, Snapshot
from cracklab.review.state import ReviewState, Verdict

OVERVIEW: LayerName = ("", "overview")  # what is shown, at the size of the photo's preview
TileRow = tuple[str, str, int, int, bytes]  # class, layer, row, column and pixels
# They say where a photo stands in its project, and nothing about what it shows.
_PLACE_COLUMNS = ("id", "name", "relative_path", "absolute_path", "visit", "set_element", "revision", "reported")


@dataclass(frozen=True)
class Packed:
    """Made ahead of the transaction, so that the file is locked only for the write itself."""

    state: ReviewState
    layers: Layers
    written: list[TileRow]
    removed: list[tuple[str, str, int, int]]
    columns: dict[str, object]

    @property
    def has_pixels(self) -> bool:
        return any(tile[:2] != OVERVIEW for tile in (*self.written, *self.removed))


@contextmanager
def explaining_damage() -> Iterator[None]:
    try:
        yield
    except (zlib.error, msgspec.MsgspecError, ValueError, TypeError) as error:
        raise PhotoError("its review in the project file is damaged") from error


def read_state(sql: sqlite3.Connection, photo_id: int) -> ReviewState:
    """It has no size until the photo has been read."""
    row = sql.execute("SELECT state FROM reviews WHERE photo = ?", (photo_id,)).fetchone()
    with explaining_damage():
        return msgspec.msgpack.decode(row[0], type=ReviewState) if row else ReviewState(None)


def read_tiles(sql: sqlite3.Connection, photo_id: int, only: LayerName | None = None) -> list[TileRow]:
    query = "SELECT class, layer, row, column, pixels FROM tiles WHERE photo = ?"
    return sql.execute(query + " AND class = ? AND layer = ?" * bool(only), (photo_id, *(only or ()))).fetchall()


def unpack_layers(rows: Iterable[TileRow]) -> Layers:
    layers: Layers = {}
    with explaining_damage():
        for class_name, layer, row, column, packed in rows:
            layers.setdefault((class_name, layer), {})[row, column] = unpack_tile(packed)
    return layers


def overview(review: Review) -> SparseMask:
    return review.layers().shown.overview(level_within(review.bounds.width, review.bounds.height, PREVIEW_PX))


def pack(review: Review, stored: Layers) -> Packed:
    """With the tiles that differ from the `stored` ones."""
    now = Snapshot(review.state, review.snapshot().layers | {OVERVIEW: overview(review).tiles})
    changed = [((*name, *key), now.tile((name, key))) for name, key in now.differences(Snapshot(now.state, stored))]
    return Packed(
        now.state,
        now.layers,
        [(*place, pack_tile(tile)) for place, tile in changed if tile is not None],
        [place for place, tile in changed if tile is None],
        {"corrected": review.is_corrected, "corrected_px": _corrected_px(review) if now.state.approval else 0},
    )


def write(sql: sqlite3.Connection, photo_id: int, packed: Packed) -> None:
    removal = "DELETE FROM tiles WHERE photo = ? AND class = ? AND layer = ? AND row = ? AND column = ?"
    sql.executemany(removal, ((photo_id, *place) for place in packed.removed))
    sql.executemany("INSERT OR REPLACE INTO tiles VALUES (?, ?, ?, ?, ?, ?)", ((photo_id, *t) for t in packed.written))
    write_state(sql, photo_id, packed.state)
    set_columns(sql, photo_id, packed.columns)
    sql.execute(
        "UPDATE photos SET turn = 1 + (SELECT coalesce(max(turn), 0) FROM photos)"
        " WHERE id = ? AND turn IS NULL AND (corrected OR verdict = ?)",
        (photo_id, Verdict.APPROVED.value),
    )


def write_state(sql: sqlite3.Connection, photo_id: int, state: ReviewState) -> None:
    sql.execute("INSERT OR REPLACE INTO reviews VALUES (?, ?)", (photo_id, msgspec.msgpack.encode(state)))
    set_columns(sql, photo_id, _summary(state))


def copy(
    sql: sqlite3.Connection,
    photo_id: int,
    source: sqlite3.Connection,
    source_id: int,
    class_names: Mapping[str, str],
    last_turn: int,
) -> None:
    """From another project's file. The tiles go under their new `class_names`; the state is left as it was stored."""
    for table in ("reviews", "tiles", "defects"):
        sql.execute(f"DELETE FROM {table} WHERE photo = ?", (photo_id,))
    states = source.execute("SELECT ?, state FROM reviews WHERE photo = ?", (photo_id, source_id))
    sql.executemany("INSERT INTO reviews VALUES (?, ?)", states)
    tiles = ((photo_id, class_names.get(name, name), *rest) for name, *rest in read_tiles(source, source_id))
    sql.executemany("INSERT INTO tiles VALUES (?, ?, ?, ?, ?, ?)", tiles)
    row = dict(source.execute("SELECT * FROM photos WHERE id = ?", (source_id,)).fetchone())
    columns = {name: value for name, value in row.items() if name not in _PLACE_COLUMNS}
    set_columns(sql, photo_id, columns | {"turn": row["turn"] and row["turn"] + last_turn, "error": ""})
    sql.execute("UPDATE photos SET revision = revision + 1 WHERE id = ?", (photo_id,))


def set_columns(sql: sqlite3.Connection, photo_id: int, columns: Mapping[str, object]) -> None:
    assignments = ", ".join(f"{column} = ?" for column in columns)
    sql.execute(f"UPDATE photos SET {assignments} WHERE id = ?", (*columns.values(), photo_id))


def area_columns(state: ReviewState) -> dict[str, object]:
    """Apart from the other columns, which the migration to format 2 writes too."""
    counts = Counter(each.class_name for each in state.areas.values())
    return {"areas": msgspec.json.encode(counts).decode(), "inspected": msgspec.json.encode(state.inspected).decode()}


def _summary(state: ReviewState) -> dict[str, object]:
    """What the photo list shows and sorts by."""
    figures = state.as_last_measured().figures
    widest = min(figures.cracks, key=widest_first, default=None)
    return {
        "source": state.origin.source,
        "verdict": state.verdict.value,
        "signed": bool(state.approval and not state.approval.is_imported),
        "scale": msgspec.json.encode(state.scale).decode(),
        "cracks": figures.totals.cracks,
        "boxes": figures.totals.boxes,
        "max_width_px": (widest and widest.max_width_px) or 0,
        "max_width_mm": widest and (widest.width_mm or widest.gauge_mm),
    }


def _corrected_px(review: Review) -> int:
    layers = review.layers()
    return sum(int(np.count_nonzero(layers.predicted.tile(k) != layers.mask.tile(k))) for k in layers.corrections.tiles)
