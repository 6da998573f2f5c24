from dataclasses import replace
from datetime import date

import pytest

from cracklab.defects.changes import Change, Kind, Opening, Widening
from cracklab.defects.decisions import decide, load_decisions, standing, undecide
from cracklab.defects.history import history, readings
from cracklab.defects.inventory import Defect, Inventory
from cracklab.defects.telling import describe, in_order
from cracklab.imaging.discovery import PhotoFile
from cracklab.labels.boxes import Box
from cracklab.measure.marks import GaugeReading
from cracklab.measure.scale import Scale
from cracklab.measure.units import Unit
from cracklab.project.store import Project
from cracklab.project.visits import redate
from cracklab.review.figures import MeasuredCrack
from cracklab.surfaces.layout import Layout, Surface

EARLIER, LATER = "2026-05-04", "2027-05-11"
SCALES = {1: Scale.typed(0.2), 2: Scale.typed(1.0), 3: None}
LAYOUT = Layout(tuple(Surface(number, str(number), (9, 9), scale, ()) for number, scale in SCALES.items()))


def change(kind, number=1, surface=1, **measured):
    return Change(number, "crack", surface, kind, EARLIER, (0, 0), (1, 2), **measured)


def test_a_decision_follows_its_visits_and_lapses_with_its_proposal(tmp_path):
    with Project(tmp_path / "p", create=True) as project:
        for visit in (EARLIER, LATER):
            project.add_photos([PhotoFile(tmp_path / visit, visit)], visit)
        decide(project, LATER, [longer := change(Kind.LONGER)], Kind.UNCHANGED)
        decide(project, LATER, [new := change(Kind.NEW, 2), undone := change(Kind.NEW, 3)], None)
        undecide(project, LATER, [undone])
        redate(project, EARLIER, date(2026, 1, 1))
        redate(project, LATER, date(2027, 1, 1))
        decisions = load_decisions(project)
    asked = [replace(each, since="2026-01-01") for each in (longer, new, undone, change(Kind.WIDER))] + [new]
    assert [standing(decisions, "2027-01-01", each) for each in asked] == [
        *((Kind.UNCHANGED, True), (Kind.NEW, True)),
        *((Kind.NEW, False), (Kind.WIDER, False), (Kind.NEW, False)),
    ]


@pytest.mark.parametrize(
    ("found", "text"),
    [
        (change(Kind.WIDER, opening=Opening((0, 0), 2.04, 1.2), new_px=612), "0.4 ± 0.3 mm wider; 120 mm longer"),
        (change(Kind.WIDER, surface=3, widening=Widening((0, 0), 2, 5, 1)), "3.0 ± 1.0 px wider"),
        (change(Kind.WIDER, widening=Widening((0, 0), 2, 2.5, 1)), "wider by gauge readings"),
        (change(Kind.UNCHANGED, surface=3, opening=Opening((0, 0), -0.01, 0.2)), "width changed by 0.0 ± 0.2 px"),
        (change(Kind.LARGER, surface=2, grown_px=1234), "12.3 cm² larger"),
    ],
)
def test_a_change_is_told_in_the_digits_that_it_supports(found, text):
    assert describe(found, Inventory(LAYOUT), Unit.MM) == text


def test_changes_are_ordered_by_kind_and_then_in_millimetres():
    sizes = {1: 400, 2: 100, 3: 900}
    changes = [change(Kind.LONGER, each, each, new_px=size) for each, size in sizes.items()] + [change(Kind.NEW, 4)]
    assert [each.number for each in in_order(changes, LAYOUT)] == [4, 2, 1, 3]


def test_a_reading_with_no_date_takes_that_of_its_visit():
    def at(visit, length_px, day, earlier=None):
        figures = MeasuredCrack("D1", Box(0, 0, 9, 9), 1, True, 0.3, length_px)
        figures = replace(figures, gauge_readings=(GaugeReading(0.3, (1, 1), day),))
        return Inventory(LAYOUT, (Defect(1, "crack", 1, (), figures, True),), visit=visit, earlier=earlier)

    inventory = at(LATER, 120, date(2026, 1, 1), at(EARLIER, 100, None))
    assert [(str(each.date), each.length_px) for each in history(inventory, 1)] == [(EARLIER, 100), (LATER, 120)]
    assert [str(each.date) for each in readings(inventory, 1)] == ["2026-01-01", EARLIER]
