"""Undo, and what can be done with the selection."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from cracklab.review import area_edits, edits, grouping
from cracklab.review.history import Step
from cracklab.review.review import Review
from cracklab.wording import counted
from cracklab_app.commands.scopes import OnEdits, OnReview
from cracklab_app.dialogs.alike import offer_alike
from cracklab_app.dialogs.progress import Outcome, Progress, change_photos, measure_first
from cracklab_app.widgets.actions import Menu

if TYPE_CHECKING:
    from cracklab_app.shell.workspace import Workspace


def _travel(space: "Workspace", *, forward: bool) -> None:
    def in_all_photos(step: Step, progress: Progress) -> Outcome:
        count = space.session.reviews.travel_together(step, forward=forward)
        return f"{'Redid' if forward else 'Undid'} the {step.name} in {counted(count, 'photo')}.", {}

    space.editor.end()
    if space.is_on_report:
        space.reporting.statements.travel(forward=forward)
    elif (step := space.editor.history.next_step(forward=forward)) and len(step.together or ()) > 1:
        change_photos(space, space.session, "Redoing" if forward else "Undoing", partial(in_all_photos, step))
    else:
        space.editor.travel(forward=forward)


def _step_name(space: "Workspace", *, forward: bool) -> str:
    history = space.reporting.statements if space.is_on_report else space.editor.history
    return step.name.replace("&", "&&")[:60] if (step := history.next_step(forward=forward)) else ""


def _cancel(space: "Workspace") -> None:
    if not space.review.canvas.hasFocus():
        space.review.canvas.setFocus()
    elif not space.review.canvas.cancel():
        space.editor.select([])


def _select_all(space: "Workspace") -> None:
    space.editor.select(space.review.inspector.lists.items)


def _confirm(space: "Workspace") -> None:
    space.editor.select(space.editor.apply_to_selection("confirmation", edits.confirm) or [])


def _delete(space: "Workspace") -> None:
    (editor := space.editor).end()
    cracks = editor.selected_cracks
    editor.apply_to_selection("deletion", edits.delete)
    space.alike.search(cracks)


def _suggestions(space: "Workspace") -> list[str]:
    return area_edits.suggestions(review) if (review := space.editor.review) else []


def _answer_suggestions(name: str, answer: Callable[[Review, list[str]], object], space: "Workspace") -> None:
    space.editor.end()
    items = _suggestions(space)
    space.editor.apply(name, lambda review: answer(review, items), items)


def _joinable(space: "Workspace") -> list[list[str]]:
    """The selection by class. A marker has nothing to join."""
    groups = defaultdict(list)
    for finding in space.editor.selected_findings:
        if finding.pieces or finding.set_box:
            groups[finding.class_name].append(finding.id)
    return [items for items in groups.values() if len(items) > 1]


def _join(space: "Workspace") -> None:
    def join() -> None:
        editor.select(editor.apply("join", lambda review: [grouping.join(review, g) for g in groups], items) or [])

    (editor := space.editor).end()
    groups = _joinable(space)
    if items := [item for group in groups for item in group]:
        measure_first(space, space.session, "Joining", join, items)


def _separate(space: "Workspace") -> None:
    items = [finding.id for finding in space.editor.selected_findings]
    space.editor.select(space.editor.apply("separation", lambda review: grouping.separate(review, items), items) or [])


def _release_boxes(space: "Workspace") -> None:
    items = [crack.id for crack in space.editor.selected_cracks]
    space.editor.apply("box change", lambda review: edits.release_boxes(review, items), items)


def _can_confirm(space: "Workspace") -> bool:
    return bool(
        (review := space.editor.review) and any(item not in review.left_out_areas for item in space.editor.selection)
    )


MENU: Menu = (
    OnEdits(
        "undo", "Undo", partial(_travel, forward=False), ("Ctrl+Z",), "undo", repeats=True,
        when=lambda s: _step_name(s, forward=False) or s.editor.is_busy, suffix=partial(_step_name, forward=False),
    ),
    OnEdits(
        "redo", "Redo", partial(_travel, forward=True), ("Ctrl+Shift+Z", "Ctrl+Y"), "redo", repeats=True,
        when=lambda s: _step_name(s, forward=True) or s.editor.is_busy, suffix=partial(_step_name, forward=True),
    ),
    OnReview("cancel", "Cancel or deselect", _cancel, ("Esc",)),
    None,
    OnReview("select_all", "Select all findings", _select_all, ("Ctrl+A",)),
    OnReview("confirm", "Confirm or accept", _confirm, ("C",), "confirm", when=_can_confirm),
    OnReview(
        "delete", "Delete or dismiss", _delete,
        ("Del", "Backspace", "X"), "delete", when=lambda s: s.editor.selection,
    ),
    OnReview(
        "alike", "Delete others like it…", lambda s: offer_alike(s, s.session, s.alike), ("Shift+X",),
        when=lambda s: s.alike.found,
    ),
    OnReview("join", "Join into one", _join, ("J",), "join", when=_joinable),
    OnReview(
        "separate", "Separate into its pieces", _separate, ("Shift+J",),
        when=lambda s: any(len(finding.pieces) > 1 for finding in s.editor.selected_findings),
    ),
    OnReview(
        "note", "Write a note", lambda s: s.review.inspector.judgement.note.setFocus(), ("F2",), "note",
        when=lambda s: s.editor.selected_findings,
    ),
    OnReview(
        "judge", "Judge the selection", lambda s: s.review.inspector.judgement.begin(), ("Shift+F2",),
        when=lambda s: s.editor.selected_findings,
    ),
    OnReview(
        "reset_box", "Let the box follow the mask", _release_boxes,
        when=lambda s: any(crack.set_box and crack.pieces for crack in s.editor.selected_cracks),
    ),
    None,
    OnReview(
        "accept_suggestions", "Accept all suggested areas", partial(_answer_suggestions, "acceptance", edits.confirm),
        ("Shift+C",), when=_suggestions,
    ),
    OnReview(
        "dismiss_suggestions", "Dismiss all suggested areas", partial(_answer_suggestions, "dismissal", edits.delete),
        ("Shift+Del",), when=_suggestions,
    ),
)  # fmt: skip
