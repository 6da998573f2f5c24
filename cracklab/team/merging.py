"""Merging two copies of a project that were worked on apart."""

from collections.abc import Sequence
from datetime import datetime
from sqlite3 import Connection

from cracklab.errors import CrackLabError
from cracklab.project.lineage import Topic, covers, fingerprint, joined, read_versions
from cracklab.project.records import PhotoRecord
from cracklab.project.store import DATABASE_NAME, Project
from cracklab.project.visits import UNDATED
from cracklab.surfaces.side_by_side import part_of
from cracklab.team.arrivals import copied_photos
from cracklab.team.copies import Copy, Other
from cracklab.team.folders import Progress, unused_path
from cracklab.team.outcome import Outcome, outcome_of
from cracklab.team.pairing import paired_photos
from cracklab.team.photo_reviews import WITH_REVIEW
from cracklab.team.plan import Plan
from cracklab.team.settling import Choose, Conflict
from cracklab.team.storing import store

_APART = {Topic.REVIEW, *WITH_REVIEW, Topic.VISIT, Topic.REMOVED, Topic.RETIRED, Topic.MERGED}


class Unsettled(CrackLabError):
    """Nothing was stored."""

    def __init__(self, conflicts: Sequence[Conflict]) -> None:
        super().__init__("both copies have changed the same things, so nothing was merged")
        self.conflicts = conflicts


class Merge:
    """Any `on_progress` may raise to cancel."""

    def __init__(self, project: Project, other: Other, on_progress: Progress = lambda done: None) -> None:
        self.project, self.other, self._known = project, other, (ours := project.photos())
        self._pairs = paired_photos(ours, other, on_progress)
        with project.database.reading() as own, other.project.database.reading() as sql:
            removed, versions = read_versions(own), read_versions(sql)

        def is_removed(record: PhotoRecord) -> bool:
            """Here, and nobody has worked on it there since."""
            subjects = [(Topic.REMOVED, key) for key in (record.content_hash, record.name)]
            return any(
                covers(removed[each], versions.get((Topic.REVIEW, record.id), {}))
                for each in subjects
                if each in removed
            )

        self._new = [each for each in other.project.photos() if each.id not in self._pairs and not is_removed(each)]

    def preview(self, choose: Choose, on_progress: Progress = lambda done: None) -> Outcome:
        """What `store` would do. It writes nothing."""
        with self.project.database.reading() as sql, self.other.project.database.reading() as source:
            return outcome_of(self._plan(sql, source, choose, on_progress), self.other)

    def store(self, choose: Choose, on_progress: Progress = lambda done: None) -> Outcome:
        """In one transaction, after keeping a copy of the file. It raises `Unsettled` unless all is chosen."""
        project, other = self.project, self.other
        with (
            copied_photos(project, other, self._new, part_of(on_progress, 0, 0.4)) as paths,
            project.database.writing() as sql,
            other.project.database.reading() as source,
        ):
            plan = self._plan(sql, source, choose, part_of(on_progress, 0.4, 0.7))
            if unsettled := plan.settler.unsettled:
                raise Unsettled(unsettled)
            outcome = outcome_of(plan, other)
            kept = unused_path(project.folder / f"{DATABASE_NAME}.before-merge-{datetime.now():%Y-%m-%d-%H%M}")
            try:
                if outcome.taken:
                    project.database.copy_to(kept)
                    outcome.kept_as = kept
                store(plan, paths, part_of(on_progress, 0.7, 1))
            except BaseException:
                kept.unlink(missing_ok=True)
                raise
        return outcome

    def _plan(self, sql: Connection, source: Connection, choose: Choose, on_progress: Progress) -> Plan:
        ours, theirs = Copy(self.project, sql), Copy(self.other.project, source)
        if ours.records.keys() != {each.id for each in self._known}:
            raise CrackLabError("photos were added or removed meanwhile, so nothing was merged. Try again")
        plan = Plan(ours, theirs, self._pairs, self._new, choose, are_copies=True)
        plan.settle_reviews(on_progress)
        plan.settle_numbers()
        plan.settle_visits()
        if UNDATED in (visits := set(plan.visits.values())) and len(visits) > 1:
            raise CrackLabError("only one of these projects has visits, and they are no copies. Combine them instead")
        plan.settle_facts(set(Topic) - _APART)
        versions = plan.settler.versions
        for subject in (each for each in theirs.versions if each[0] in (Topic.REMOVED, Topic.MERGED)):
            versions[subject] = joined(versions.get(subject, {}), theirs.versions[subject])
        versions[Topic.MERGED, fingerprint(theirs.versions)] = {"": 1}
        return plan
