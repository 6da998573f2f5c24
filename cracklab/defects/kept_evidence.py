"""What comparing one photo with another visit has shown, kept so that its pixels need not be read again."""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
import numpy as np

from cracklab.arrays import Array
from cracklab.defects.aligning import Overlap
from cracklab.defects.changes import Opening
from cracklab.defects.evidence import Evidence, Partners
from cracklab.defects.stretches import Stretches
from cracklab.files import write_file

VERSION = 1  # raise it when the evidence changes, so that the kept files are made again


class _Stored(msgspec.Struct):
    key: str
    shown: list[int]
    photo: list[int]
    openings: dict[int, list[Opening]]


def key_of(own: Stretches, wanted: Array, partners: Partners, overlaps: Sequence[Overlap]) -> str:
    """Of all that the evidence follows from. A photo that is missing shows nothing, until it is back."""
    views = [own.placed, *(each.other for each in overlaps)]
    files = [(each.photo_id, each.view.record.content_hash, each.view.record.path.exists()) for each in views]
    digest = hashlib.sha256(ascii((VERSION, files, [bool(each.link) for each in overlaps])).encode())
    arrays = own.course.points, own.counts, wanted, own.widths, partners.photo, partners.widths
    for array in (*arrays, *(each.placement.matrix for each in views)):
        digest.update(array.tobytes())
    return digest.hexdigest()


def kept(path: Path, key: str, gather: Callable[[], Evidence]) -> Evidence:
    """The kept one, or else a new one, which is kept."""
    with suppress(OSError, msgspec.MsgspecError):
        if (stored := msgspec.msgpack.decode(path.read_bytes(), type=_Stored)).key == key:
            return Evidence(np.array(stored.shown), np.array(stored.photo), stored.openings)
    found = gather()
    with suppress(OSError):  # that only costs time
        write_file(
            path, msgspec.msgpack.encode(_Stored(key, found.shown.tolist(), found.photo.tolist(), found.openings))
        )
    return found
