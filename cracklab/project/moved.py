"""Finding photos again after they were moved or renamed."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress

from cracklab.errors import PhotoError
from cracklab.imaging.discovery import PhotoFile, real_paths
from cracklab.imaging.photo import content_hash
from cracklab.project.records import PhotoLink

SAMPLED_PHOTOS = 12


def has_lost(links: Sequence[PhotoLink], files: Sequence[PhotoFile]) -> bool:
    """Whether most of these photos are missing from their places, and are among the files."""
    seen = [link for link in links if link.content_hash]
    sample = seen[:: len(seen) // SAMPLED_PHOTOS + 1]
    return 2 * len(find_moved(sample, files)) > len(sample)


def find_moved(
    records: Sequence[PhotoLink], files: Sequence[PhotoFile], never_by_name: Collection[int] = ()
) -> dict[int, PhotoFile]:
    """The new file of each missing photo, by its id. A photo with nothing stored about its pixels goes by its name."""
    known, missing = {record.path for record in records}, [record for record in records if not record.path.exists()]
    if not missing:
        return {}
    strangers = [PhotoFile(path, f.name) for f, path in zip(files, real_paths(files), strict=True) if path not in known]
    by_name = {record.name: record for record in missing if not (record.content_hash or record.id in never_by_name)}
    by_content = defaultdict(list)
    for record in missing:
        by_content[record.content_hash].append(record)
    sizes, moved = {record.bytes for record in missing if record.content_hash}, {}
    for file in strangers:
        with suppress(OSError, PhotoError):
            if file.path.stat().st_size in sizes and (same := by_content[content_hash(file.path)]):
                same.remove(record := next((each for each in same if each.name == file.name), same[0]))
                moved[record.id] = file
            elif file.name in by_name:
                moved[by_name.pop(file.name).id] = file
    return moved
