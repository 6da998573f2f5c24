"""Undo and redo, one step per gesture."""

from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from cracklab.labels.sparse import pack_tile, unpack_tile
from cracklab.review.review import Snapshot, TilePlace
from cracklab.review.state import ReviewState

_WITH_PIXELS = ("findings", "method")


@dataclass(frozen=True, eq=False)
class Step:
    """What has to be put back. Its tiles are packed, so it costs little to keep for a photo that is not open."""

    name: str
    fields: dict[str, Any]  # of the state
    tiles: dict[TilePlace, bytes | None]
    together: frozenset[int] | None = None  # the photos that one command changed; their steps share this object

    @classmethod
    def back(cls, name: str, now: Snapshot, then: Snapshot, together: frozenset[int] | None = None) -> "Step":
        tiles = {
            place: None if (tile := then.tile(place)) is None else pack_tile(tile) for place in now.differences(then)
        }
        names = [
            each for each in ReviewState.__struct_fields__ if getattr(now.state, each) != getattr(then.state, each)
        ]
        # Measurements arrive between steps, and can freeze figures. So these fields go back even if they look the same.
        names += _WITH_PIXELS if tiles or set(_WITH_PIXELS) & set(names) else ()
        names += ["approval"] if names else ()
        return cls(name, {each: getattr(then.state, each) for each in names}, tiles, together)

    @property
    def is_empty(self) -> bool:
        return not (self.fields or self.tiles)

    def applied_to(self, snapshot: Snapshot) -> Snapshot:
        layers = {name: dict(tiles) for name, tiles in snapshot.layers.items()}
        for (name, key), packed in self.tiles.items():
            if packed is None:
                layers[name].pop(key, None)
            else:
                layers.setdefault(name, {})[key] = unpack_tile(packed)
        return Snapshot(replace(snapshot.state, **self.fields).with_frozen_figures(), layers)


@dataclass(frozen=True)
class History:
    done: tuple[Step, ...] = ()
    undone: tuple[Step, ...] = ()

    def recorded(self, step: Step) -> "History":
        return History((*self.done, step))

    def next_step(self, *, forward: bool) -> Step | None:
        return steps[-1] if (steps := self.undone if forward else self.done) else None

    def travelled(self, snapshot: Snapshot, *, forward: bool) -> tuple["History", Snapshot]:
        if not (step := self.next_step(forward=forward)):
            return self, snapshot
        after = step.applied_to(snapshot)
        way_back = Step.back(step.name, after, snapshot, step.together)
        if forward:
            return History((*self.done, way_back), self.undone[:-1]), after
        return History(self.done[:-1], (*self.undone, way_back)), after
