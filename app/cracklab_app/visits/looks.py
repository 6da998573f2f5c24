"""The colour and the title of each kind of change."""

from cracklab.defects.changes import Change, Kind
from cracklab.defects.inventory import PREFIX
from cracklab.labels.classes import CRACK
from cracklab_app.state.changes import Changes

FRESH, GROWN, LOST, UNKNOWN, SAME = "#ff40d9", "#ff8a00", "#f0e442", "#9aa3b2", "#56b4e9"
COLOURS = {
    Kind.WIDER: GROWN,
    Kind.NEW: FRESH,
    Kind.LONGER: FRESH,
    Kind.LARGER: GROWN,
    Kind.GONE: LOST,
    Kind.NOT_COMPARABLE: UNKNOWN,
    Kind.UNCHANGED: SAME,
}
LEGEND = {"new": FRESH, "wider or larger": GROWN, "as before": SAME, "no longer seen": LOST, "not comparable": UNKNOWN}


def title_of(change: Change, changes: Changes) -> str:
    """Such as "D12 is wider", or "D7 (Spalling) is new"."""
    own = (each.title for each in changes.session.classes if each.name == change.class_name)
    what = "" if change.class_name == CRACK.name else f" ({next(own, change.class_name)})"
    return f"{PREFIX}{change.number}{what} is {changes.kind_of(change)}"
