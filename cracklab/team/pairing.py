"""Which photos, area classes, drawings and surfaces of two copies are the same. Each copy numbers its own."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import count

from msgspec.structs import replace

from cracklab.labels.classes import AreaClasses, DefectClass
from cracklab.project.classes import classes_of
from cracklab.project.lineage import Topic, holding, mark_of
from cracklab.project.records import PhotoRecord
from cracklab.surfaces.choices import drawing_path
from cracklab.surfaces.layout import Layout, Placement
from cracklab.team.copies import Copy, Other, hash_of
from cracklab.team.folders import Progress

Key = Callable[[PhotoRecord, str], Hashable]  # from a photo and its hash; nothing if it cannot tell
_KEYS: tuple[Key, ...] = (
    lambda record, content: record.path,
    lambda record, content: content and (content, record.name, record.visit),
    lambda record, content: content and (content, record.name),
    lambda record, content: content and (content, record.visit),
    lambda record, content: content,
)


def paired_photos(ours: Sequence[PhotoRecord], other: Other, on_progress: Progress) -> dict[int, int]:
    """Our id for each of theirs: by its file, else by its content. A name counts only where a file is missing."""
    theirs, pairs = other.project.photos(), dict[int, int]()
    shared = {each.path for each in ours} & {each.path for each in theirs}
    own, others = dict[int, str](), dict[int, str]()
    unread = [(own, hash_of, each) for each in ours] + [(others, other.hash_of, each) for each in theirs]
    for done, (hashes, read, record) in enumerate(unread):
        on_progress(done / len(unread))
        hashes[record.id] = record.content_hash if record.path in shared else read(record)
    for key in _KEYS:
        waiting, taken = defaultdict(list), set(pairs.values())
        for record in (each for each in ours if each.id not in taken):
            waiting[key(record, own[record.id])].append(record.id)
        for record in (each for each in theirs if each.id not in pairs):
            if (found := key(record, others[record.id])) and waiting[found]:
                pairs[record.id] = waiting[found].pop(0)
    taken = set(pairs.values())
    by_name = {each.name: each.id for each in ours if each.id not in taken}
    for record in (each for each in theirs if each.id not in pairs and each.name in by_name):
        if not (others[record.id] and own[by_name[record.name]]):
            pairs[record.id] = by_name.pop(record.name)
    return pairs


def paired_classes(ours: Copy, theirs: Copy, *, follow_renaming: bool) -> tuple[AreaClasses, dict[str, DefectClass]]:
    """This project's classes with those that it lacks, and the one for each name of the other's. No two become one."""
    classes, in_use = ours.classes, classes_of(theirs.records.values())
    found = {each.name: same for each in theirs.classes if (same := classes.titled(each.title))}
    for each in (each for each in theirs.classes if follow_renaming and each.name not in found):
        free = (own for own in classes if own not in found.values())
        marks = _marks(theirs, Topic.CLASS, each.name)
        if same := next((own for own in free if marks & _marks(ours, Topic.CLASS, own.name)), None):
            found[each.name] = same
    for each in theirs.classes:
        if each.name not in found and (each.name in in_use or each not in AreaClasses().members):
            if not (same := classes.meant_by(each.title)) or same in found.values():
                classes, same = classes.with_new(each.title, each.colour, is_hollow=each.is_hollow)
            found[each.name] = same
    return classes, found


def paired_drawings(ours: Copy, theirs: Copy, last_drawing: int) -> dict[int, int]:
    """Our id for each of theirs, also for those that were removed. It is a new one if we never had that drawing."""

    def is_same(own: int, other: int) -> bool:
        if not _marks(ours, Topic.DRAWING, own) & _marks(theirs, Topic.DRAWING, other):
            return False
        files = drawing_path(ours.project, own), drawing_path(theirs.project, other)
        return not all(each.exists() for each in files) or files[0].read_bytes() == files[1].read_bytes()

    pairs, free, unused = dict[int, int](), ours.keys_of(Topic.DRAWING), count(-last_drawing - 1, -1)
    for other in reversed(theirs.keys_of(Topic.DRAWING)):
        alike = [own for own in free if is_same(own, other)]
        pairs[other] = other if other in alike else alike[-1] if alike else next(unused)
        free = [own for own in free if own != pairs[other]]
    return pairs


def paired_surfaces(
    ours: Layout, theirs: Layout, named: Iterable[int], ids: Mapping[int, int]
) -> tuple[Layout, dict[int, int]]:
    """Our id for each of their `named` surfaces. One that we lack joins our layout, to keep that id when placed."""

    def carried(placements: Iterable[Placement]) -> tuple[Placement, ...]:
        return tuple(replace(each, picture_id=ids[each.picture_id]) for each in placements if each.picture_id in ids)

    pairs, named = dict[int, int](), set(named)
    for surface in (each for each in theirs.surfaces if each.id in named):
        photos, drawings = carried(surface.photos), carried(surface.drawings)
        here = Counter(found for each in (*photos, *drawings) if (found := ours.surface_of(each.picture_id)))
        if not here and (photos or drawings):
            pairs[surface.id] = new = ours.last_id + 1
            added = replace(surface, id=new, photos=photos, drawings=drawings, basis="", earlier_bases=())
            ours = replace(ours, surfaces=(*ours.surfaces, added), last_id=new, basis="")
        elif free := [each for each, _ in here.most_common() if each not in pairs.values()]:
            pairs[surface.id] = free[0]
    return ours, pairs


def _marks(copy: Copy, topic: Topic, key: object) -> set[str]:
    """Of all the values that it has had."""
    return holding(copy.versions.get((topic, key), {}), copy.facts.get((topic, key))).keys() - {mark_of(None)}
