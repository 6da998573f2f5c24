"""One surface at one visit, against the last visit that has photos of it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

import msgspec
import numpy as np

from cracklab.defects.area_changes import area_change, lost_area
from cracklab.defects.changes import Change, Kind
from cracklab.defects.crack_changes import Witnessed, crack_change, lost_change
from cracklab.defects.evidence import Evidence, Partners, measure_openings, search
from cracklab.defects.inventory import Defect, Seen
from cracklab.defects.kept_evidence import kept, key_of
from cracklab.defects.tally import Tally
from cracklab.errors import PhotoError
from cracklab.imaging.photo import content_hash, open_photo
from cracklab.imaging.pyramid import Photo
from cracklab.project.store import Project
from cracklab.review.figures import MeasuredCrack
from cracklab.surfaces.coverage import best_photo_at
from cracklab.surfaces.side_by_side import Progress, side_by_side

HELD_PHOTOS = 6


def compare(project: Project, now: Tally, on_progress: Progress) -> dict[Defect, Change]:
    """For each of its defects, and each earlier one that none goes on from. The changes have no numbers yet."""
    before = now.earlier[0]
    earlier_defects = set(before.defects)
    forerunners = {each: [e for e in own if e in earlier_defects] for each, own in now.forerunners.items()}
    followed = {each for own in forerunners.values() for each in own}
    lost = [each for each in before.defects if each not in followed]
    witnessed, changes = _witnessed(project, now, lost, on_progress), {}
    for defect, own in (*forerunners.items(), *((each, None) for each in lost)):
        blank, best = _blank(defect, before), defect.seen_in[0].photo_id
        if defect.lines:
            parts = [witnessed[seen] for seen in defect.seen_in]
            change = lost_change(blank, parts) if own is None else crack_change(blank, parts, bool(own))
        elif own is None:
            change = lost_area(blank, defect, before.placed[best], list(now.placed.values()))
        else:
            change = area_change(blank, defect, now.placed[best], own, list(before.placed.values()))
        changes[defect] = replace(change, photos=(_best_at(before, change), _best_at(now, change)))
    return changes


def uncompared(defect: Defect, reason: str) -> Change:
    place = (isinstance(defect.figures, MeasuredCrack) and defect.figures.widest_point) or defect.box.centre
    photos = None, defect.seen_in[0].photo_id
    return Change(
        defect.number, defect.class_name, defect.surface_id, Kind.NOT_COMPARABLE, None, place, photos, (), reason
    )


def _blank(defect: Defect, before: Tally) -> Change:
    return replace(uncompared(defect, ""), since=before.visit)


def _best_at(tally: Tally, change: Change) -> int | None:
    own = msgspec.structs.replace(tally.surface, photos=tuple(each.placement for each in tally.placed.values()))
    return best.picture_id if (best := best_photo_at(own, change.place)) else None


def _witnessed(project: Project, now: Tally, lost: Sequence[Defect], on_progress: Progress) -> Mapping[Seen, Witnessed]:
    """The findings of the later cracks, and of the `lost` ones."""
    before, lost_findings = now.earlier[0], {seen for each in lost for seen in each.seen_in}

    @lru_cache(HELD_PHOTOS)
    def opened(photo_id: int) -> Photo | None:
        record = (now.placed.get(photo_id) or before.placed[photo_id]).view.record
        with suppress(PhotoError):
            return open_photo(record.path) if content_hash(record.path) == record.content_hash else None
        return None

    def witness(photo_id: int) -> dict[Seen, Witnessed]:
        side, other = (now, before) if photo_id in now.placed else (before, now)
        own, overlaps = side.everyone[photo_id], now.overlaps(photo_id, other)
        findings = [(seen, at) for seen, at in own.findings() if side is now or seen in lost_findings]
        wanted = np.zeros(len(own.places), bool)
        for _, at in findings:
            wanted[at] = own.counts[at].any()
        partners = now.partners[0][photo_id] if side is now else Partners.of(own, overlaps, now.everyone)

        def gather() -> Evidence:
            found = search(own, wanted, partners, overlaps, opened)
            return replace(found, openings=measure_openings(own, partners, overlaps, opened)) if side is now else found

        path = project.placing_folder(photo_id) / ("against-earlier" if side is now else "against-later")
        evidence = kept(path, key_of(own, wanted, partners, overlaps), gather)
        return {seen: Witnessed(own, at, partners, evidence) for seen, at in findings}

    photos = [*now.everyone, *sorted({seen.photo_id for seen in lost_findings} & before.everyone.keys())]
    found = (own for _, own in side_by_side(witness, photos, on_progress) if not isinstance(own, PhotoError))
    return {seen: each for own in found for seen, each in own.items()}
