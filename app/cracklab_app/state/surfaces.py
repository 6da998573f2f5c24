"""Placing the photos and counting their defects in the background, whenever either has fallen behind."""

import threading
import time
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from cracklab.defects.inventory import Defect, Inventory
from cracklab.errors import Cancelled, ProjectError
from cracklab.project.visits import by_visit
from cracklab.surfaces.choices import Choices, load_choices
from cracklab.surfaces.layout import Layout, Surface, load_layout
from cracklab_app.state.analyser import Analyser
from cracklab_app.state.session import Session
from cracklab_app.system.log import explain

if TYPE_CHECKING:
    from cracklab.defects.counting import Counter
    from cracklab.surfaces.placing import Placer

DELAY_MS = 1200  # after a change
# While photos are analysed, each brings a change. Counting then rests for this many times as long as it took.
REST_SHARE, LONGEST_REST_MS = 4, 30_000
WAIT_SECONDS = 0.05
PLACING, COUNTING, COMPARING = "Placing photos", "Counting defects", "Comparing visits"


class Surfaces(QObject):
    changed = Signal()
    progressed = Signal()

    def __init__(self, session: Session, analyser: Analyser) -> None:
        super().__init__(session)
        self.session, self._analyser = session, analyser
        self.layout, self.choices, self.inventory = Layout(), Choices(), Inventory()  # of the latest visit
        self.revisions: dict[int, int] = {}  # of the photos, as the inventory has counted them
        self.counts_all = False  # also the photos that are alone
        self.awaiting_scale: list[int] = []  # approved photos
        self.activity, self.share, self.problem = "", 0.0, ""
        self.is_running = self._is_due = False
        self._outdated = threading.Event()
        self._gives_way = False
        # The worker's own.
        self._workers: tuple[Placer, Counter] | None = None
        self._stored = self._placed = Layout()  # they differ in a project that cannot be written
        self._counted: object = None
        self._counting_ms = 0
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self.catch_up)
        for signal in (session.record_changed, session.records_reread):
            signal.connect(self._catch_up_soon)
        session.photos_changed.connect(self.restart)
        for signal in (analyser.changed, session.photo_changed):
            signal.connect(self._note_priority)
        self._catch_up_soon()

    def catch_up(self) -> None:
        self._soon.stop()
        self._is_due = self.is_running
        if not self.is_running:
            self.is_running = True
            self._outdated.clear()
            self.session.jobs.run("surfaces", self._work, lambda _: self._end(""), self._failed)

    def restart(self) -> None:
        """After a change of the photos or the engineer's choices. What has been matched so far is kept."""
        self._outdated.set()
        self._catch_up_soon()

    def follow_choices(self) -> None:
        self.choices = load_choices(self.session.project)
        self.restart()
        self.catch_up()
        self.changed.emit()

    def stop(self) -> None:
        self._soon.stop()

    def inventory_at(self, visit: str | None) -> Inventory:
        """It is empty until that visit has been counted."""
        return next((each for date, each in self.inventory.visits.items() if date == visit), Inventory())

    def surface_at(self, surface: Surface, visit: str) -> Surface:
        """With the photos of that visit alone."""
        return replace(surface, photos=tuple(e for e in surface.photos if self.session.visit_of(e.picture_id) == visit))

    def is_counted(self, surface_id: int, visit: str) -> bool:
        """With its photos where they lie now."""
        now, then = (
            [e.photos for e in own.surfaces if e.id == surface_id] for own in (self.layout, self.inventory.layout)
        )
        return now == then and visit in self.inventory.visits

    def defects_on(self, surface_id: int, visit: str) -> list[Defect] | None:
        return self.inventory_at(visit).on(surface_id) if self.is_counted(surface_id, visit) else None

    def name_of(self, picture_id: int) -> str:
        """Of a photo or a drawing."""
        if record := self.session.records.get(picture_id):
            return record.name
        return next((each.name for each in self.choices.drawings if each.id == picture_id), "another photo")

    def _catch_up_soon(self) -> None:
        """An analysis of many photos must not put it off for ever, so a wait that has begun is not begun again."""
        if not self._soon.isActive():
            rest_ms = min(REST_SHARE * self._counting_ms, LONGEST_REST_MS) if self._analyser.busy_with else 0
            self._soon.start(DELAY_MS + rest_ms)

    def _note_priority(self) -> None:
        self._gives_way = self.session.is_loading or self._analyser.busy_with == self.session.current_id

    def _work(self) -> None:
        """On the worker thread, which also bears the imports."""
        session, project = self.session, self.session.project
        if (stored := load_layout(project)) != self._stored:
            self._stored = self._placed = stored
        layout, choices = self._placed, load_choices(project)
        session.jobs.post(partial(self._show_layout, layout, choices))
        self._give_way()
        from cracklab.defects.counting import Counter
        from cracklab.defects.inheriting import inherit_left_out
        from cracklab.surfaces.placing import Placer
        from cracklab.surfaces.scales import awaiting_scale, pass_scales

        self._workers = placer, counter = self._workers or (Placer(session.reviews), Counter(session.reviews))
        if placer.is_behind():
            self._report(PLACING, 0)
            layout = self._placed = placer.place(partial(self._report, PLACING))
            session.jobs.post(partial(self._show_layout, layout, choices))
        with suppress(ProjectError):  # a project that cannot be written is counted as it is
            if pass_scales(session.reviews, layout) + inherit_left_out(session.reviews, layout):
                session.post_reread()
        # A photo that is alone needs no counting, except to be listed in the report or among the changes.
        is_revisited = len(by_visit(records := project.photos())) > 1
        records = [record for record in records if is_revisited or self.counts_all or record.id in layout.linked]
        if (basis := (layout, [(record.id, record.revision, record.visit) for record in records])) != self._counted:
            session.jobs.post(partial(self._show_awaiting, awaiting_scale(records, layout)))
            began = time.monotonic()
            inventory = counter.count(layout, records, partial(self._report, COMPARING if is_revisited else COUNTING))
            session.jobs.post(partial(self._show_inventory, inventory, {each.id: each.revision for each in records}))
            self._counted, self._counting_ms = basis, round(1000 * (time.monotonic() - began))

    def _report(self, activity: str, share: float) -> None:
        self.session.jobs.post(partial(self._show_progress, activity, share))
        self._give_way()

    def _give_way(self) -> None:
        """To the photo on screen, until that has been opened and analysed."""
        while not self._outdated.wait(WAIT_SECONDS if self._gives_way else 0):
            self.session.jobs.check_open()
            if not self._gives_way:
                return
        raise Cancelled

    def _show_layout(self, layout: Layout, choices: Choices) -> None:
        if (layout, choices) != (self.layout, self.choices) and not self._outdated.is_set():
            self.layout, self.choices = layout, choices
            self.changed.emit()

    def _show_inventory(self, inventory: Inventory, revisions: dict[int, int]) -> None:
        self.inventory, self.revisions = inventory, revisions
        self.changed.emit()

    def _show_awaiting(self, photo_ids: list[int]) -> None:
        if photo_ids != self.awaiting_scale:
            self.awaiting_scale = photo_ids
            self.changed.emit()

    def _show_progress(self, activity: str, share: float) -> None:
        self.activity, self.share = activity, share
        self.progressed.emit()

    def _failed(self, error: Exception) -> None:
        self._end("" if isinstance(error, Cancelled) else explain(error))

    def _end(self, problem: str) -> None:
        self.is_running, self.problem = False, problem
        if self._is_due:
            self.catch_up() if self._outdated.is_set() else self._catch_up_soon()
        self._show_progress("", 0)
