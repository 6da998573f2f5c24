"""Checking widths before signing."""

from typing import TYPE_CHECKING

from cracklab.project.widest_points import measure_again
from cracklab_app.commands.scopes import OnProject, OnReview
from cracklab_app.dialogs.form import Form, PhotoChoice
from cracklab_app.dialogs.progress import change_photos
from cracklab_app.widgets.actions import Menu

if TYPE_CHECKING:
    from cracklab_app.shell.workspace import Workspace


def _measure_again(space: "Workspace") -> None:
    def start() -> None:
        records = photos.records()
        change_photos(space, space.session, "Measuring again", lambda _: measure_again(space.session.reviews, records))

    photos = PhotoChoice(space.session)
    text = (
        "Approved photos keep the widths that they were approved with. Those from an earlier method are now measured "
        "again, and those that you approved go back to review. Ctrl+Z undoes it."
    )
    Form(space, "Measure with the newer method", text, {"For": photos}, "Measure again", start)


MENU: Menu = (
    OnReview("next_widest", "Check the next widest point", lambda s: s.width_check.step(), ("I",)),
    OnReview(
        "accept_width", "Accept the widest point", lambda s: s.probe.accept(), ("Y",), when=lambda s: s.probe.can_accept
    ),
    OnReview(
        "pin_width", "Pin or unpin the width here", lambda s: s.probe.pin(), ("Shift+Y",),
        when=lambda s: s.probe.section and s.probe.section.pin(),
    ),
    OnReview(
        "reject_width", "Reject or restore the width here", lambda s: s.probe.reject(), ("U",),
        when=lambda s: s.probe.section,
    ),
    OnReview(
        "gauge", "Enter a gauge reading here", lambda s: s.review.inspector.sizes.gauge.text.setFocus(), ("F3",),
        when=lambda s: s.probe.item,
    ),
    None,
    OnProject("measure_again", "Measure approved photos with the newer method…", _measure_again),
)  # fmt: skip
