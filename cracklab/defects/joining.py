"""What the engineer has said about the findings of one defect, put together."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from cracklab.defects.aligning import PlacedView
from cracklab.review.findings import Finding
from cracklab.surfaces.plane import mapped


def has_own_scale(placed: PlacedView) -> bool:
    return bool((scale := placed.view.record.scale) and not scale.is_passed)


def finding_on_surface(members: Sequence[tuple[PlacedView, str]]) -> Finding:
    """With all their notes, readings and actions and their worst severity, but with no shape."""
    findings = []
    for placed, item in members:
        finding = placed.view.state.listed[item]
        places = mapped(placed.placement.matrix, np.reshape([each.place for each in finding.readings], (-1, 2)))
        readings = (replace(each, place=(x, y)) for each, (x, y) in zip(finding.readings, places.tolist(), strict=True))
        findings.append(replace(finding, readings=tuple(readings)))
    whole = findings[0].with_details_of(findings[1:])
    return replace(whole, pieces=(), set_box=None, point=None, is_confirmed=any(e.is_confirmed for e in findings))
