"""What comparing a project's photos has shown. It is kept, so that one more photo costs only its own comparisons."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import msgspec
import numpy as np
import safetensors
from msgspec import Struct

from cracklab.arrays import Array
from cracklab.errors import PhotoError, ProjectError
from cracklab.files import write_file
from cracklab.imaging.camera_data import read_camera_data
from cracklab.imaging.photo import MAX_IN_MEMORY_PX, content_hash, open_photo, time_taken
from cracklab.imaging.quality import blur_px
from cracklab.labels.shapes import Position
from cracklab.project.records import PhotoRecord
from cracklab.project.store import Project
from cracklab.surfaces.likeness import COLUMNS, signatures_of
from cracklab.surfaces.links import Link, Pair
from cracklab.surfaces.looks import Look
from cracklab.surfaces.plane import Size

VERSION = 1  # raise it when looks or links change, so that the kept ones are made again
HELD_LOOKS = 48
ORTHOMOSAIC = "it is too large to be matched with photos, and is a surface in itself"


class Compared(Struct, frozen=True):
    """What placing knows about one photo."""

    version: int
    content_hash: str
    size: Size
    taken: float
    focal_px: float | None
    place: Position | None  # longitude and latitude
    blur: float
    landmarks: int
    is_paired: bool = False  # its partners have been tried
    looks_alike: bool = False  # another photo matched its landmarks, but not its grain
    second_face: tuple[Pair, ...] | None = None  # the links that show it, in a photo of a corner; None until tested


class Comparisons:
    """A project that cannot be written only costs time: all is then held in memory."""

    def __init__(self, project: Project) -> None:
        self._project, self._signatures = project, dict[str, Array]()
        self.photos: dict[int, Compared] = {}
        self.links: dict[Pair, Link] = {}  # the smaller id first, but for a second link of two photos of a corner
        self._look = lru_cache(HELD_LOOKS)(self._kept_look)
        self.reload()

    def reload(self) -> None:
        """Adds what another program has found."""
        with self._project.database.reading() as sql:
            photos, links = (sql.execute(f"SELECT * FROM {table}").fetchall() for table in ("compared", "links"))
        for photo, packed in photos:
            with suppress(msgspec.MsgspecError):
                self.photos[photo] = msgspec.msgpack.decode(packed, type=Compared)
        for first, second, packed in links:
            if (first, second) not in self.links:
                self.links[first, second] = _unpacked(packed)

    def face_links(self) -> dict[Pair, Link]:
        """Those that show the face that both photos lie on, with the smaller id first."""
        crossing = {pair for each in self.photos.values() for pair in each.second_face or ()}
        own = {pair: link for pair, link in self.links.items() if pair not in crossing}
        seconds = {pair[::-1]: link.reversed for pair, link in own.items() if pair[0] > pair[1]}
        return seconds | {pair: link for pair, link in own.items() if pair[0] < pair[1]}

    def is_current(self, record: PhotoRecord) -> bool:
        known = self.photos.get(record.id)
        return bool(known and known.version == VERSION and record.content_hash in ("", known.content_hash))

    def examine(self, record: PhotoRecord) -> Compared:
        """Any thread may call it."""
        camera, focal_px = read_camera_data(record.path), None
        if camera.size[0] * camera.size[1] > MAX_IN_MEMORY_PX:
            raise PhotoError(ORTHOMOSAIC)
        if record.content_hash not in ("", file_hash := content_hash(record.path)):
            raise PhotoError("the file has changed since it was analysed")
        with suppress(PhotoError):
            focal_px = camera.focal_px()[0]
        look, blur = self._new_look(record, file_hash)
        taken = time_taken(record.path)
        return Compared(VERSION, file_hash, look.size, taken, focal_px, camera.position, blur, len(look.points))

    def look(self, record: PhotoRecord) -> Look:
        return self._look(record.id, self.photos[record.id].content_hash)

    def signatures(self, record: PhotoRecord) -> Array:
        if (key := self.photos[record.id].content_hash) not in self._signatures:
            try:
                kept = np.frombuffer(self._path(record.id, key, "signatures").read_bytes(), np.uint16)
                self._signatures[key] = kept.reshape(self.photos[record.id].landmarks, COLUMNS)
            except (OSError, ValueError):
                self._signatures[key] = signatures_of(self.look(record))
        return self._signatures[key]

    def keep(self, photos: Mapping[int, Compared], links: Mapping[Pair, Link]) -> None:
        """A photo whose pixels have changed loses its links."""
        earlier = ((each, own, self.photos.get(each, own)) for each, own in photos.items())
        renewed = {e for e, own, old in earlier if (own.version, own.content_hash) != (old.version, old.content_hash)}
        self.links = {pair: link for pair, link in self.links.items() if renewed.isdisjoint(pair)} | dict(links)
        self.photos |= photos
        exists = "EXISTS (SELECT * FROM photos WHERE id = ?{})".format  # it may have been removed meanwhile
        with suppress(ProjectError), self._project.database.writing() as sql:
            sql.executemany("DELETE FROM links WHERE first = ?1 OR second = ?1", zip(renewed))
            rows: Iterable[tuple[object, ...]] = ((each, msgspec.msgpack.encode(own)) for each, own in photos.items())
            sql.executemany(f"INSERT OR REPLACE INTO compared SELECT ?1, ?2 WHERE {exists(1)}", rows)
            rows = ((*pair, _packed(link)) for pair, link in links.items())
            sql.executemany(f"INSERT OR REPLACE INTO links SELECT ?1, ?2, ?3 WHERE {exists(1)} AND {exists(2)}", rows)

    def _kept_look(self, photo_id: int, file_hash: str) -> Look:
        with suppress(OSError, KeyError, safetensors.SafetensorError):
            return Look.unpacked(self._path(photo_id, file_hash, "look").read_bytes())
        return self._new_look(self._project.photo(photo_id), file_hash)[0]

    def _new_look(self, record: PhotoRecord, file_hash: str) -> tuple[Look, float]:
        look = Look.of(photo := open_photo(record.path))
        self._signatures[file_hash] = signatures = signatures_of(look)
        with suppress(OSError):
            write_file(self._path(record.id, file_hash, "look"), look.packed())
            write_file(self._path(record.id, file_hash, "signatures"), signatures.tobytes())
        return look, blur_px(photo)

    def _path(self, photo_id: int, file_hash: str, kind: str) -> Path:
        return self._project.placing_folder(photo_id) / f"{VERSION}-{file_hash[:12]}.{kind}"


def _packed(link: Link) -> bytes:
    head = np.concatenate([link.matrix.ravel(), link.anchors.ravel(), [link.error_px]]).astype("<f8")
    return head.tobytes() + np.hstack([link.here, link.there]).astype("<f4").tobytes()


def _unpacked(packed: bytes) -> Link:
    head = np.frombuffer(packed, "<f8", 18)
    ties = np.frombuffer(packed, "<f4", offset=head.nbytes).reshape(-1, 4)
    return Link(ties[:, :2], ties[:, 2:], head[:9].reshape(3, 3), head[9:17].reshape(4, 2), float(head[17]))
