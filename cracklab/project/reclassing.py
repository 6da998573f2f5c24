"""A review under another project's area classes."""

import dataclasses
from collections.abc import Mapping

from msgspec.structs import replace

from cracklab.labels.classes import DefectClass
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.findings import Finding
from cracklab.review.state import ReviewState


def reclassed(state: ReviewState, classes: Mapping[str, DefectClass]) -> ReviewState:
    """`classes` has the new one for each old name. Ids take its letters, or they could clash with another class's."""

    def name(old: str) -> str:
        return classes[old].name if old in classes else old

    def finding(old: Finding) -> Finding:
        new = classes.get(old.class_name)
        return replace(old, class_name=new.name, prefix=new.prefix) if new else old

    def area(old: MeasuredArea) -> MeasuredArea:
        return dataclasses.replace(old, id=ids.get(old.id, old.id), class_name=name(old.class_name))

    ids, approval = {each.id: finding(each).id for each in state.findings}, state.approval
    if approval and approval.figures:
        approval = replace(approval, figures=replace(approval.figures, areas=tuple(map(area, approval.figures.areas))))
    return replace(
        state,
        classes=tuple(replace(classes.get(each.name, each), is_hollow=each.is_hollow) for each in state.classes),
        findings=tuple(map(finding, state.findings)),
        next_numbers={name(old): number for old, number in state.next_numbers.items()},
        inspected=tuple(sorted(map(name, state.inspected))),
        approval=approval,
    )
