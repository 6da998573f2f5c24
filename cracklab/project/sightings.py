"""What the network saw in each photo, kept so that it need not look again. Any of these files may be deleted."""

import zlib
from collections.abc import Callable
from contextlib import suppress

import msgspec
import safetensors.numpy

from cracklab.analysis import Models
from cracklab.files import write_file
from cracklab.imaging.photo import content_hash
from cracklab.imaging.pyramid import Photo
from cracklab.inference.sighting import Sighting
from cracklab.labels.boxes import Detection
from cracklab.labels.prediction import Prediction
from cracklab.labels.sparse import SparseMask, pack_tile, unpack_tile
from cracklab.project.records import PhotoLink
from cracklab.project.store import Project

VERSION = 2  # raise it when a sighting's numbers change, so that the kept ones are made again
_COLUMNS = ("points", "half_width_px", "line", "network")


class _Stored(msgspec.Struct):
    key: str
    size: tuple[int, int]
    tiles: list[tuple[int, int, bytes]]
    detections: dict[int, list[Detection]]
    other_boxes: tuple[Detection, ...] | None
    say: float
    level: int
    arrays: bytes  # the candidates and their features


def prediction_of(
    project: Project, link: PhotoLink, photo: Photo, models: Models, on_progress: Callable[[float], None]
) -> Prediction:
    def cracks() -> Prediction:
        return models.conclude(sighting_of(project, link, photo, models, on_progress))

    return models.with_areas(cracks, photo, on_progress, project.views_folder(link.id))


def sighting_of(
    project: Project, link: PhotoLink, photo: Photo, models: Models, on_progress: Callable[[float], None]
) -> Sighting:
    """The kept one, or else a new one, which is kept."""
    key = _key(content_hash(link.path), models.networks)
    if not (sighting := kept_sighting(project, link, models.networks)):
        sighting = models.sight(photo, on_progress, describe=True)
        with suppress(OSError):  # that only costs time
            write_file(project.sighting_path(link.id), msgspec.msgpack.encode(_packed(sighting, key)))
    return sighting


def kept_sighting(project: Project, link: PhotoLink, networks: str, *, pixels: bool = True) -> Sighting | None:
    """Without `pixels` it is quick, and good only for its candidates."""
    with suppress(OSError, ValueError, KeyError, zlib.error, msgspec.MsgspecError, safetensors.SafetensorError):
        stored = msgspec.msgpack.decode(project.sighting_path(link.id).read_bytes(), type=_Stored)
        if stored.key == _key(content_hash(link.path) if pixels else link.content_hash, networks):
            return _unpacked(stored if pixels else msgspec.structs.replace(stored, tiles=[]))
    return None


def _key(photo_hash: str, networks: str) -> str:
    return f"{VERSION} {networks} {photo_hash}"


def _packed(sighting: Sighting, key: str) -> _Stored:
    fused, found = sighting.fused, sighting.candidates
    arrays = {**sighting.features, **{name: getattr(found, name).copy() for name in _COLUMNS if found}}
    return _Stored(
        key,
        (fused.width, fused.height),
        [(*place, pack_tile(tile)) for place, tile in fused.tiles.items()],
        dict(sighting.detections),
        sighting.other_boxes,
        sighting.say,
        found.level if found else 0,
        zlib.compress(safetensors.numpy.save(arrays), 1),
    )


def _unpacked(stored: _Stored) -> Sighting:
    from cracklab.inference.candidates import Candidates

    arrays = safetensors.numpy.load(zlib.decompress(stored.arrays))
    found = Candidates(stored.level, *(arrays.pop(name) for name in _COLUMNS)) if arrays else None
    fused = SparseMask(*stored.size, {(row, column): unpack_tile(tile) for row, column, tile in stored.tiles})
    return Sighting(fused, stored.detections, stored.say, found, arrays, stored.other_boxes)
