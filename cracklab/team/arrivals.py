"""The files of the photos that only the other project has."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from cracklab.project.records import PhotoRecord
from cracklab.project.store import Project
from cracklab.team.copies import Other
from cracklab.team.folders import Meter, Progress, check_room, photo_places, set_modified


@contextmanager
def copied_photos(
    project: Project, other: Other, new: Sequence[PhotoRecord], on_progress: Progress
) -> Iterator[dict[int, Path]]:
    """Those that are part of the other project go into this one's folder. Yield their paths; a failure removes them."""
    held, written = [each for each in new if other.holds(each)], list[Path]()
    taken = {str(each.path).casefold() for each in project.links()}

    def is_taken(place: str) -> bool:
        return (project.folder / place).exists() or str(project.folder / place).casefold() in taken

    paths = {each: project.folder / place for each, place in photo_places(held, is_taken).items()}
    sizes = {each.id: other.files_of(each) for each in held}
    check_room(project.folder, total := sum(sum(each.values()) for each in sizes.values()))
    meter = Meter(total, on_progress)
    try:
        for record in held:
            for ending in sizes[record.id]:
                path = paths[record.id]
                if not (path := path.with_name(path.stem + ending) if ending else path).exists():
                    written.append(path)
                    meter.save(other.open(record, ending), path)
            set_modified(paths[record.id], record.taken)
        yield paths
    except BaseException:
        for path in written:
            with suppress(OSError):
                path.unlink()
                for folder in path.relative_to(project.folder).parents[:-1]:  # as far as they are empty now
                    (project.folder / folder).rmdir()
        raise
