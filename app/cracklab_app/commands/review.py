"""Going through the photos, and concluding each."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLineEdit

from cracklab.labels.prediction import IMPORTED
from cracklab.project.classes import classes_of
from cracklab.project.document import Document
from cracklab.project.numbering import renumber
from cracklab.project.reviews import FILE_CHANGED
from cracklab.review.state import Verdict
from cracklab_app.commands.scopes import OnProject, OnReview
from cracklab_app.dialogs.form import Form, PhotoChoice
from cracklab_app.dialogs.progress import change_photos, measure_first
from cracklab_app.widgets.actions import Menu
from cracklab_app.widgets.basics import ask

if TYPE_CHECKING:
    from cracklab_app.shell.workspace import Workspace


def _go(step: int, space: "Workspace") -> None:
    if photo_id := space.session.neighbour(step):
        space.session.show(photo_id)


def _conclude(space: "Workspace", change: Callable[[Document], None], verdict: Verdict) -> None:
    space.editor.change(change)
    if _verdict(space) != verdict:  # it was refused, and the engineer has to look again
        return
    if space.session.neighbour(1):
        _go(1, space)
    else:
        space.status.notify("That was the last photo in the list.")


def _mark_not_assessable(space: "Workspace") -> None:
    _conclude(space, Document.mark_not_assessable, Verdict.NOT_ASSESSABLE)


def _approve(space: "Workspace") -> None:
    session = space.session
    session.finishing.emit()  # a reading that is half typed belongs to what is approved
    if not ((held := session.current) and (record := session.record)):
        return
    seen = held.review.state

    def approve() -> None:
        sign = partial(Document.approve, photo=held.photo, seen=seen, inspected=classes_of(session.records.values()))
        measure_first(space, session, "Measuring", partial(_conclude, space, sign, Verdict.APPROVED))

    if record.flaws and not held.review.cracks and not seen.approval:
        question = "Is it free of them?" if seen.areas else "Does it show sound concrete?"
        text = f"This photo looks {' and '.join(record.flaws)}, so it may hide cracks. {question}"
        set_aside = partial(_mark_not_assessable, space)
        ask(space, "Approve with no cracks?", text, {"Not assessable": set_aside, "Approve: no cracks": approve})
    else:
        approve()


def _assign_element(space: "Workspace") -> None:
    def assign() -> None:
        session.project.set_element([record.id for record in photos.records()], name.text().strip())
        session.reread()

    session, photos = space.session, PhotoChoice(space.session)
    name = QLineEdit(session.record.element if session.record else "", maxLength=200)
    name.selectAll()
    text = "The report is grouped by element. With no name, a photo belongs to its folder."
    Form(space, "Structural element", text, {"Element": name, "For": photos}, "Assign", assign)


def _renumber(space: "Workspace") -> None:
    def start() -> None:
        records = photos.records()
        change_photos(space, space.session, "Renumbering", lambda _: renumber(space.session.reviews, records))

    photos = PhotoChoice(space.session)
    text = "Each class from 1 on, row by row from the top left. Photos that have been in a report keep their numbers."
    Form(space, "Renumber the findings", text, {"For": photos}, "Renumber", start)


def _analyse_again(space: "Workspace") -> None:
    session = space.session
    if not session.current and (record := session.record) and record.error == FILE_CHANGED:
        text = "The file has changed since you reviewed it. Keep your corrections, and review the new picture?"
        ask(space, "Use the changed file?", text, {"Use the changed file": session.accept_changed_file})
    else:
        session.reload()
        space.analyser.analyse_again([session.current_id])


def _analyse_all_again(space: "Workspace") -> None:
    space.analyser.analyse_again([record.id for record in space.session.records.values() if record.source != IMPORTED])


def _verdict(space: "Workspace") -> Verdict | None:
    return review.state.verdict if (review := space.editor.review) else None


def _is_analysed(space: "Workspace") -> bool:
    """Or a photo that nobody has looked at would pass as sound."""
    return bool((review := space.editor.review) and review.state.origin.source)


def _nudge(name: str, title: str, direction: int, key: str) -> OnReview:
    return OnReview(
        name,
        title,
        lambda space: space.review.inspector.nudge_sensitivity(direction),
        (key,),
        when=lambda space: space.editor.has_sensitivity,
    )


MENU: Menu = (
    OnReview(
        "previous", "Previous photo", partial(_go, -1), ("A", "PgUp"), "previous",
        when=lambda s: s.session.neighbour(-1), repeats=True,
    ),
    OnReview(
        "next", "Next photo", partial(_go, 1), ("D", "PgDown"), "next",
        when=lambda s: s.session.neighbour(1), repeats=True,
    ),
    OnReview("next_crack", "Next finding", lambda s: s.review.inspector.lists.step(1), ("N",), repeats=True),
    OnReview(
        "previous_crack", "Previous finding", lambda s: s.review.inspector.lists.step(-1), ("Shift+N",), repeats=True
    ),
    OnReview("search", "Find a photo", lambda s: s.review.photos.search.setFocus(), ("/",)),
    None,
    OnReview("approve", "Approve", _approve, ("Ctrl+Return", "Ctrl+Enter"), "approve", when=_is_analysed),
    OnReview(
        "unusable", "Not assessable", _mark_not_assessable, ("Ctrl+U",), "unusable",
        when=lambda s: _verdict(s) == Verdict.OPEN,
    ),
    OnReview("reopen", "Back to review", lambda s: s.editor.change(Document.reopen), ("Ctrl+Shift+U",), when=_verdict),
    OnProject("element", "Assign to a structural element…", _assign_element),
    OnProject("renumber", "Renumber the findings in reading order…", _renumber),
    None,
    _nudge("more_sensitive", "More sensitive", 1, "."),
    _nudge("less_sensitive", "Less sensitive", -1, ","),
    OnReview(
        "again", "Analyse this photo again", _analyse_again, ("F5",), "again",
        when=lambda s: s.session.record and not _verdict(s),
    ),
    OnReview("all_again", "Analyse all unapproved photos again", _analyse_all_again, ("Shift+F5",)),
    None,
    OnProject(
        "learn", "Learn from each approval", lambda s: s.learning.switch(), checked=lambda s: s.learning.learned.is_on
    ),
    OnProject(
        "forget", "Forget what approvals have taught", lambda s: s.learning.forget(),
        when=lambda s: s.learning.learned.photos or s.learning.areas.learned.photos,
    ),
)  # fmt: skip
