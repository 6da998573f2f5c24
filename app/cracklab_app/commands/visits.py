"""Adding and dating visits, and deciding on what has changed between them."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from cracklab.wording import counted
from cracklab_app.commands.scopes import OnChanges
from cracklab_app.dialogs.progress import run_with_progress
from cracklab_app.visits.combine_form import CombineForm, Other
from cracklab_app.visits.forms import AddVisitForm, Arrival
from cracklab_app.visits.pair import Mode
from cracklab_app.widgets.actions import Menu
from cracklab_app.widgets.basics import ask

if TYPE_CHECKING:
    from cracklab_app.shell.workspace import Workspace


def add_to_visits(space: "Workspace", paths: list[Path], *, is_new: bool = False) -> None:
    def show(photo_id: int) -> None:
        """The list then holds the photos that are to be reviewed next."""
        session.show(photo_id)
        space.review.photos.visit.choose(session.visit_of(photo_id))

    session = space.session
    offer = partial(AddVisitForm, space, session, on_added=show, is_new=is_new)
    run_with_progress(space, session, "Looking for photos", lambda _: Arrival.of(session.project, paths), offer)


def combine_with(space: "Workspace", folder: Path) -> None:
    session = space.session
    offer = partial(CombineForm, space, session)
    run_with_progress(space, session, "Reading the project", lambda _: Other.of(session.project, folder), offer)


def _accept_all(space: "Workspace") -> None:
    undecided = space.changes.undecided
    text = f"This accepts {counted(len(undecided), 'proposal')} under your name. You can take each back."
    ask(space, "Accept all in the list?", text, {"Accept all": partial(space.changes.decide, undecided)})


def _is_decided(space: "Workspace") -> bool:
    return bool((change := space.changes.selected) and space.changes.decision(change))


def _mode(name: str, mode: Mode, key: str) -> OnChanges:
    return OnChanges(
        name,
        mode,
        lambda s: s.changes_tab.pair.set_mode(mode),
        (key,),
        checked=lambda s: s.changes_tab.pair.mode == mode,
    )


def _photo(name: str, title: str, side: int, key: str) -> OnChanges:
    return OnChanges(
        name,
        title,
        lambda s: s.changes_tab.open_photo(side),
        (key,),
        when=lambda s: s.changes_tab.pair.destination(side),
    )


MENU: Menu = (
    OnChanges("next_change", "Next change", lambda s: s.changes.step(1), ("Ctrl+N",), repeats=True),
    OnChanges("previous_change", "Previous change", lambda s: s.changes.step(-1), ("Ctrl+Shift+N",), repeats=True),
    None,
    OnChanges(
        "accept_change", "Accept the change", lambda s: s.changes.decide_selected(), ("Shift+Return", "Shift+Enter"),
        when=lambda s: s.changes.selected and not _is_decided(s),
    ),
    OnChanges(
        "correct_change", "Correct it to another kind…", lambda s: s.changes_tab.details.offer_kinds(), ("Shift+K",),
        when=lambda s: s.changes.selected,
    ),
    OnChanges(
        "take_back_change", "Take the decision back", lambda s: s.changes.take_back(), ("Shift+U",), when=_is_decided
    ),
    OnChanges("accept_changes", "Accept all in the list…", _accept_all, when=lambda s: s.changes.undecided),
    None,
    _photo("earlier_photo", "Open the earlier photo", 0, "Ctrl+Shift+A"),
    _photo("later_photo", "Open the later photo", 1, "Ctrl+Shift+D"),
    None,
    _mode("side_by_side", Mode.SIDE_BY_SIDE, "Shift+V"),
    _mode("blink", Mode.BLINK, "Shift+L"),
    _mode("swipe", Mode.SWIPE, "Shift+S"),
)  # fmt: skip
