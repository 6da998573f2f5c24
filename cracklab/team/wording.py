"""The two versions of a thing in words, for the user who has to choose between them."""

from typing import Any

from cracklab.project.lineage import Subject, Topic
from cracklab.project.records import PhotoRecord
from cracklab.review.judgement import judgement_of
from cracklab.review.state import ReviewState
from cracklab.wording import counted

_TITLES = {
    Topic.CAPTION: "The caption",
    Topic.ELEMENT: "The element",
    Topic.VISIT: "The visit",
    Topic.POINTS: "The points that place a photo",
    Topic.DRAWING: "The scale of a drawing",
    Topic.SURFACE_NAME: "The name of a surface",
    Topic.CLASS: "A kind of defect",
    Topic.DETAIL: "Report details: {0}",
    Topic.DETAIL_TEXT: "Report details: {0}",
    Topic.CONDITION: "The condition of {1}",
    Topic.DECISION: "The decision on D{1} at the visit of {0}",
}


def title_of(subject: Subject) -> str:
    return _TITLES[subject[0]].format(*subject[1:])


def value_in_words(subject: Subject, value: Any) -> str:
    match subject:
        case (Topic.POINTS, *_):
            return f"{counted(len(value['points']), 'point')}, the first at {tuple(map(round, value['points'][0]))}"
        case (Topic.DRAWING, _):
            return f"{value['name']}, " + (
                f"{scale['mm_per_px']:.4g} mm per pixel" if (scale := value["scale"]) else "no scale"
            )
        case (Topic.CLASS, _):
            return ", in the colour ".join(value)
        case (Topic.DECISION, *_):
            return str(value["kind"]) + f", by {value['by']}" * bool(value["by"])
        case (Topic.DETAIL, "logo"):
            return f"a picture of {len(value) * 3 // 4:,} bytes"
        case (Topic.DETAIL, "table"):
            return f"{value['name']}: {', '.join(map(str, value.get('limits', ())))}"
    return str(value)


def review_in_words(record: PhotoRecord, state: ReviewState) -> str:
    """In lines: who has approved it, what it holds, its scale, and what was said about each finding."""
    verdict = state.approval.describe() if state.approval else "Not approved" if state.is_assessable else record.status
    counts = f"{counted(len(state.cracks), 'crack')} and {counted(len(state.areas), 'area')}"
    counts += f", {counted(len(state.left_out), 'part')} left out" * bool(state.left_out)
    scale = f"{state.scale.mm_per_px:.4g} mm per pixel ({state.scale.source})" if state.scale else "No scale"
    said = []
    for item, finding in state.listed.items():
        words = [
            "leads the report" if name == "leads" else str(each) for name, each in judgement_of(finding).items() if each
        ]
        words += [counted(len(finding.readings), "gauge reading")] * bool(finding.readings)
        said += [f"{item}: {', '.join(words)}"] * bool(words)
    return "\n".join([verdict, counts, scale, *said])
