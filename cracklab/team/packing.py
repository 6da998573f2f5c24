"""Writing a project and its photos into one file."""

import hashlib
import os
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

import msgspec

from cracklab.errors import CrackLabError
from cracklab.files import replacing
from cracklab.project.records import PhotoRecord
from cracklab.project.store import DATABASE_NAME, Project
from cracklab.team.folders import Meter, Progress, check_room, element_at, own_files, photo_places, sidecars_of
from cracklab.team.packs import CONTENTS, FORMAT_VERSION, SUFFIX, Contents, PackedPhoto
from cracklab.wording import counted

LACKING = "its file is missing or cannot be read, so only its review was packed"
CHANGED = "its file has changed since it was reviewed"


def pack(project: Project, out: Path, on_progress: Progress = lambda done: None) -> tuple[str, dict[str, str]]:
    """Without its caches, which are about as large as the photos. Returns what it did, and each photo's problem."""
    if out.exists() and not _is_earlier_pack(out):
        raise CrackLabError(f"this would overwrite {out}, which is not a pack. Choose another name")
    with tempfile.TemporaryDirectory() as scratch:
        project.database.copy_to(database := Path(scratch, DATABASE_NAME))
        with Project(database) as copy:
            ids = {each.id for each in copy.links()}
            places = photo_places(records := [each for each in project.photos() if each.id in ids])
            if len(records) < len(ids):
                raise CrackLabError("photos were removed meanwhile. Try again")
            _make_portable(copy, project.name, records, places)
        files = {DATABASE_NAME: database} | own_files(project, caches=False)
        present = {each.id: sidecars_of(each.path) for each in records if _is_readable(each.path)}
        for photo_id, sidecars in present.items():
            stem = PurePosixPath(places[photo_id]).with_suffix("")
            files |= {f"{stem}{ending}": file for ending, file in sidecars.items()}
        files |= {places[each.id]: each.path for each in records if each.id in present}
        check_room(out.parent, total := sum(file.stat().st_size for file in files.values()))
        meter = Meter(total, on_progress)
        with replacing(out) as temporary, zipfile.ZipFile(temporary, "w") as archive:
            hashes = {name: _add(archive, name, file, meter) for name, file in files.items()}
            photos = {
                each: PackedPhoto(place, hashes.get(place, ""), tuple(present.get(each, ())))
                for each, place in places.items()
            }
            archive.writestr(CONTENTS, msgspec.json.encode(Contents(FORMAT_VERSION, project.name, photos)))
    problems = {e.name: LACKING for e in records if e.id not in present} | {
        e.name: CHANGED for e in records if e.id in present and e.content_hash not in ("", photos[e.id].sha256)
    }
    size = f"{out.stat().st_size / 1e6:,.1f} MB"
    return f"Packed {project.name} with {counted(len(present), 'photo')} into {out} ({size}).", problems


def _make_portable(copy: Project, name: str, records: list[PhotoRecord], places: Mapping[int, str]) -> None:
    """No path of this computer stays in it."""
    update = "UPDATE photos SET relative_path = ?, absolute_path = x'', error = '', set_element = ? WHERE id = ?"
    with copy.database.writing() as sql:
        copy.set_setting_in(sql, "name", name)
        for each in records:
            place = places[each.id]
            sql.execute(update, (place.encode(), element_at(each, each.name, PurePosixPath(place)), each.id))
    copy.database.compact()


def _add(archive: zipfile.ZipFile, name: str, file: Path, meter: Meter) -> str:
    """Returns its hash. Photos are compressed already."""
    entry, digest = zipfile.ZipInfo.from_file(file, name, strict_timestamps=False), hashlib.sha256()
    entry.compress_type = zipfile.ZIP_DEFLATED if name == DATABASE_NAME else zipfile.ZIP_STORED
    with file.open("rb") as source, archive.open(entry, "w") as target:
        meter.copy(source, target.write, digest.update)
    return digest.hexdigest()


def _is_readable(path: Path) -> bool:
    return path.is_file() and os.access(path, os.R_OK)


def _is_earlier_pack(path: Path) -> bool:
    if not zipfile.is_zipfile(path):
        return path.is_file() and path.suffix.lower() == SUFFIX
    with zipfile.ZipFile(path) as archive:
        return CONTENTS in archive.namelist()
