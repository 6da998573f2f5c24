"""The one service that reads and writes a project's reviews, for the window, the commands and the batch alike."""

import sqlite3
import threading
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress

import numpy as np

from cracklab.errors import PhotoError, ProjectError, ReviewChanged
from cracklab.imaging.photo import content_hash, open_photo
from cracklab.imaging.pyramid import Photo
from cracklab.labels.classes import DefectClass
from cracklab.labels.sparse import SparseMask
from cracklab.measure.scale import Scale
from cracklab.project import lineage, review_rows
from cracklab.project.document import Document
from cracklab.project.facts import facts_of_state, work_in
from cracklab.project.first_look import FirstLook
from cracklab.project.reclassing import reclassed
from cracklab.project.records import PhotoRecord
from cracklab.project.review_rows import OVERVIEW, Packed
from cracklab.project.store import Project
from cracklab.review.history import History, Step
from cracklab.review.measuring import Measured
from cracklab.review.review import Layers, Review, Snapshot
from cracklab.review.state import ReviewState, Verdict

FILE_CHANGED = "the file has changed since it was reviewed. Put the original back, or analyse it again in the window"


def open_linked_photo(record: PhotoRecord) -> Photo:
    """Refuses a file that changed under somebody's work: old labels on new pixels would be wrong."""
    if record.worked_on and record.content_hash not in ("", content_hash(record.path)):
        raise PhotoError(FILE_CHANGED)
    return open_photo(record.path)


class Reviews:
    """Any thread may call it, each with documents of its own.

    Every write names the revision that it builds on, so none can replace work that it has not seen.
    """

    def __init__(self, project: Project) -> None:
        self.project = project
        self._histories: dict[int, tuple[int, History]] = {}  # each with the revision that it leads back from
        self._lock = threading.RLock()

    def needs_analysis(self, record: PhotoRecord, source: str) -> bool:
        """By the models that `source` names, without being asked."""
        if record.verdict != Verdict.OPEN or record.source == source:
            return False
        return not record.worked_on or not (record.source or self._history(record).undone)

    def open(self, photo_id: int, photo: Photo, *, accept_changed_file: bool = False) -> Document:
        record, stored, history = self._read(photo_id)
        if stored.state.size and record.content_hash == content_hash(record.path):
            return _document(record, stored, history)
        if record.worked_on and record.content_hash and not accept_changed_file:
            raise PhotoError(FILE_CHANGED)
        look = FirstLook.take(record.path, photo)
        document = Document(record, look.review_from(stored), history, stored.layers, look)
        if record.content_hash:  # nothing that is stored may go on describing the old pixels
            document.history = History()
            with suppress(ProjectError):
                self._write(document, self.pack(document))
        return document

    def read(self, photo_id: int) -> Document:
        """The review as it is stored, without decoding the photo."""
        record, stored, history = self._read_current(photo_id)
        return Document(record, Review(stored), history, stored.layers)

    def snapshot(self, photo_id: int) -> tuple[PhotoRecord, Snapshot]:
        """As `read`, but without the time that it takes to find the regions of its masks."""
        return self._read_current(photo_id)[:2]

    def stored(self, photo_id: int, photo: Photo) -> Review:
        """To look at, over pixels that may come from another copy of its file."""
        stored = self._read(photo_id)[1]
        return Review(stored) if stored.state.size else Review.empty(photo.width, photo.height)

    def state(self, photo_id: int) -> ReviewState:
        """The review as it is stored, without its pixels."""
        with self.project.database.reading() as sql:
            return self.state_in(sql, photo_id)

    def state_in(self, sql: sqlite3.Connection, photo_id: int) -> ReviewState:
        return review_rows.read_state(sql, photo_id)

    def overview(self, photo_id: int, width: int, height: int) -> SparseMask:
        """What is shown over the photo, at the size of its preview. Far quicker than `read`."""
        with self.project.database.reading() as sql:
            rows = review_rows.read_tiles(sql, photo_id, OVERVIEW)
        with suppress(PhotoError):  # opening it tells of the damage
            return SparseMask(width, height, review_rows.unpack_layers(rows).get(OVERVIEW, {}))
        return SparseMask(width, height)

    def pack(self, document: Document) -> Packed:
        """The slow part of `save`, for a worker to do ahead of it."""
        return review_rows.pack(document.review, document.stored)

    def save(self, document: Document, packed: Packed | None = None) -> None:
        """One transaction. After a `ProjectError`, the changes are still in the document, to be saved later.

        `ReviewChanged` means that one of them no longer fitted. The others are saved.
        """
        refused = []
        while document.unsaved and not self._write(document, packed or self.pack(document)):
            packed = None
            refused += self.catch_up(document)
        if refused:
            raise refused[0]

    def catch_up(self, document: Document) -> list[ReviewChanged]:
        """Bring it up to the stored review, and make its unsaved changes again. Returns why any were refused."""
        record, stored, history = self._read(document.photo_id)
        look, changes = document.first_look, document.unsaved
        if record.content_hash == (look.columns["content_hash"] if look else document.record.content_hash):
            look, stored = None, Snapshot(stored.state, _sharing_tiles(stored.layers, document.stored))
        elif not look or record.worked_on:
            raise PhotoError(FILE_CHANGED)
        document.review.restore(look.review_from(stored).snapshot() if look else stored)
        vars(document).update(vars(Document(record, document.review, history, stored.layers, look)))
        refused = []
        for change in changes:
            try:
                document.apply(change)
            except ReviewChanged as error:
                refused.append(error)
        return refused

    def add_measurements(self, document: Document, measured: Measured) -> None:
        """They follow from the pixels, so they make no new revision, and need not be stored if that fails."""
        measured.add_to(document.review)
        if not (document.unsaved or document.first_look):
            with suppress(ProjectError, PhotoError), self._writing() as sql:
                if self.project.record_in(sql, document.photo_id).revision == document.record.revision:
                    review_rows.write_state(sql, document.photo_id, document.review.state)
                    document.record = self.project.record_in(sql, document.photo_id)

    def change_together(
        self,
        name: str,
        photo_ids: Collection[int],
        change: Callable[[PhotoRecord, ReviewState], ReviewState],
        *,
        is_work: bool = False,
    ) -> dict[str, str]:
        """A change that moves no pixels, as one transaction and one step to undo from any of these photos.

        Returns the photos that it could not change, each with the cause.
        """
        together, problems = frozenset(photo_ids), {}
        with self._writing_states() as (sql, store):
            for record in self.project.records_in(sql, together):
                try:
                    before = review_rows.read_state(sql, record.id)
                    step = Step.back(
                        name, Snapshot(after := change(record, before), {}), Snapshot(before, {}), together
                    )
                except PhotoError as error:
                    problems[record.name] = str(error)
                    continue
                store(record, after, self._history(record).recorded(step))
                self._note_work(sql, record.id, before, after)
                if is_work and not step.is_empty:
                    review_rows.set_columns(sql, record.id, {"worked_on": True})
        return problems

    def pass_scales(self, scales: Mapping[int, Scale | None], *, approved_too: bool) -> list[int]:
        """From their surfaces. That is nobody's work, and no step to undo. Returns the photos that took theirs."""
        changed = []
        with self._writing_states() as (sql, store):
            for record in self.project.records_in(sql, scales):
                if approved_too or not record.signed:
                    with suppress(PhotoError):  # opening it tells of the damage
                        state = review_rows.read_state(sql, record.id).with_passed_scale(scales[record.id])
                        store(record, state, self._history(record))
                        changed.append(record.id)
                        if record.signed and state.scale != record.scale:  # whoever asked has signed anew
                            lineage.note_work(sql, record.id, self.project.sitting)
        return changed

    def travel_together(self, step: Step, *, forward: bool) -> int:
        """Undo or redo a step of `change_together` in each photo where it is the next one. Returns how many."""
        count = 0
        with self._writing_states() as (sql, store):
            for record in self.project.records_in(sql, step.together or ()):
                history = self._history(record)
                if (own := history.next_step(forward=forward)) and own.together is step.together:
                    before = review_rows.read_state(sql, record.id)
                    history, after = history.travelled(Snapshot(before, {}), forward=forward)
                    store(record, after.state, history)
                    self._note_work(sql, record.id, before, after.state)
                    count += 1
        return count

    def copy_review(
        self,
        sql: sqlite3.Connection,
        photo_id: int,
        source: sqlite3.Connection,
        source_id: int,
        classes: Mapping[str, DefectClass],
        last_turn: int,
    ) -> None:
        """From another project, in the caller's transaction, in place of the photo's own.

        `classes` has this project's area class for each name of the other's. The photo's turn follows `last_turn`.
        """
        review_rows.copy(sql, photo_id, source, source_id, {old: new.name for old, new in classes.items()}, last_turn)
        with suppress(PhotoError):  # opening it tells of the damage
            state = review_rows.read_state(sql, photo_id)
            if (renamed := reclassed(state, classes)) != state:
                review_rows.write_state(sql, photo_id, renamed)
                review_rows.set_columns(sql, photo_id, review_rows.area_columns(renamed))

    def restate(self, sql: sqlite3.Connection, photo_id: int, change: Callable[[ReviewState], ReviewState]) -> None:
        """For a merge, in its transaction. It keeps the lineage itself."""
        if (state := change(before := review_rows.read_state(sql, photo_id))) != before:
            review_rows.write_state(sql, photo_id, state)
            review_rows.set_columns(sql, photo_id, {"revision": self.project.record_in(sql, photo_id).revision + 1})

    def _note_work(
        self, sql: sqlite3.Connection, photo_id: int, old: ReviewState, new: ReviewState, *, has_pixels: bool = False
    ) -> None:
        lineage.note_changes(sql, facts_of_state(photo_id, old), facts_of_state(photo_id, new))
        signatures = [each.approval and (each.approval.by, each.approval.at) for each in (old, new)]
        if has_pixels or signatures[0] != signatures[1] or work_in(old) != work_in(new):
            lineage.note_work(sql, photo_id, self.project.sitting)

    def _history(self, record: PhotoRecord) -> History:
        """A write by another program ends it: undoing across that would take their work away."""
        revision, history = self._histories.get(record.id, (record.revision, History()))
        return history if revision == record.revision else History()

    def _read_current(self, photo_id: int) -> tuple[PhotoRecord, Snapshot, History]:
        record, stored, history = self._read(photo_id)
        if not stored.state.size or record.content_hash != content_hash(record.path):
            raise PhotoError("the file has changed since it was analysed")
        return record, stored, history

    def _read(self, photo_id: int) -> tuple[PhotoRecord, Snapshot, History]:
        with self._lock, self.project.database.reading() as sql:
            record = self.project.record_in(sql, photo_id)
            state, rows = review_rows.read_state(sql, photo_id), review_rows.read_tiles(sql, photo_id)
            history = self._history(record)
        return record, Snapshot(state, review_rows.unpack_layers(rows)), history

    def _write(self, document: Document, packed: Packed) -> bool:
        """False if somebody else has written since the document was read."""
        photo_id, revision = document.photo_id, document.record.revision
        columns: dict[str, object] = {"revision": revision + 1, "worked_on": document.is_worked_on, "error": ""}
        columns |= review_rows.area_columns(packed.state)
        columns |= document.first_look.columns if document.first_look else {}
        columns |= {} if document.new_doubt is None else {"doubt": document.new_doubt}
        with self._lock:
            with self._writing() as sql:
                if self.project.record_in(sql, photo_id).revision != revision:
                    return False
                review_rows.set_columns(sql, photo_id, columns)
                review_rows.write(sql, photo_id, packed)
                if document.is_changed_by_person:
                    self._note_work(sql, photo_id, document.stored_state, packed.state, has_pixels=packed.has_pixels)
                record = self.project.record_in(sql, photo_id)
            self._histories[photo_id] = record.revision, document.history
        vars(document).update(vars(Document(record, document.review, document.history, packed.layers)))
        return True

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self.project.database.writing() as sql:
            yield sql

    @contextmanager
    def _writing_states(
        self,
    ) -> Iterator[tuple[sqlite3.Connection, Callable[[PhotoRecord, ReviewState, History], None]]]:
        histories: dict[int, tuple[int, History]] = {}

        def store(record: PhotoRecord, state: ReviewState, history: History) -> None:
            review_rows.write_state(sql, record.id, state)
            review_rows.set_columns(sql, record.id, {"revision": record.revision + 1})
            histories[record.id] = record.revision + 1, history

        with self._lock:
            with self._writing() as sql:
                yield sql, store
            self._histories |= histories


def _document(record: PhotoRecord, stored: Snapshot, history: History) -> Document:
    review_rows.overview(review := Review(stored))  # now, on the thread that loads, and not at the first paint
    return Document(record, review, history, stored.layers)


def _sharing_tiles(layers: Layers, known: Layers) -> Layers:
    """A tile that is as before keeps its identity, so that it is neither labelled nor drawn again."""
    return {
        name: {k: old[k] if k in old and np.array_equal(old[k], tile) else tile for k, tile in tiles.items()}
        for name, tiles in layers.items()
        for old in [known.get(name, {})]
    }
