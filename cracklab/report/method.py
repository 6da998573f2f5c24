"""What a reader must know to trust the figures."""

import re
from collections import Counter
from importlib.metadata import version

from cracklab.analysis import networks_of
from cracklab.defects.inventory import Advice
from cracklab.labels.prediction import IMPORTED
from cracklab.measure.measurement import MEASURED_PX, MEASURED_WITHIN, RESOLUTION_PX
from cracklab.measure.widths import STRETCH_PX
from cracklab.project.models import history
from cracklab.project.visits import by_visit
from cracklab.report.job import ExportJob, is_approved, lacks_crack_search
from cracklab.review.state import Verdict
from cracklab.wording import counted, listed

SECOND_HAND = "quoted from secondary sources and not checked against the original"
AREA_OVERLAP = "Classes may lie on one another, as rust on a spall does, so their totals must not be added."


def counting_note(job: ExportJob) -> str:
    """How the photos' findings have become totals."""
    alone = sum(not job.surface_of(record.id) for record in job.written)
    placed = f"{counted(len(job.written) - alone, 'photo')} on {counted(len(job.surfaces), 'surface')}"
    if not job.surfaces:
        return "No photos were found to overlap, so each finding is a defect by itself."
    by_itself = f" On no surface, and counted apart: {counted(alone, 'photo')}."
    return f"A defect counts once, however many photos show it ({placed})." + by_itself * bool(alone)


def method_notes(job: ExportJob) -> dict[str, str]:
    records = job.written
    unit, table = job.details.unit, job.details.table
    names = {model.id: f"model {name} ({model.id})" for name, model in history(job.project).items() if model}
    names |= {IMPORTED: "imported labels", "": "the engineer alone"}

    def made_by(source: str) -> str:
        networks = " with ".join(names.get(each, f"model {each}") for each in networks_of(source).split("+"))
        return networks + ", adapted to this project's reviews" * (source != networks_of(source))

    searched = [record for record in records if not lacks_crack_search(record)]
    models = Counter(made_by(record.source) for record in searched)
    placed = job.inventory.layout.placed  # an approved photo takes no scale from its surface, but its defects do
    used = [record.scale or (placed[record.id][1].scale if record.id in placed else None) for record in records]
    scales = Counter(scale.source if scale else "no scale, so in pixels" for scale in used)
    sizes = [size for scale in used if scale and (size := unit.of(scale.mm_per_px))]

    def width(width_px: float) -> str:
        ends = dict.fromkeys(f"{size * width_px:.2g}" for size in (min(sizes, default=0), max(sizes, default=0)))
        return f"{width_px:g} px" + f" ({' to '.join(ends)} {unit} in these photos)" * bool(sizes)

    # A project keeps the words that its table had when it was chosen.
    source = re.sub("[Aa]s (textbooks|agency guides) give it", SECOND_HAND, table.source).rstrip(".")
    source = source[:1].upper() + source[1:]
    unreviewed = sum(not is_approved(record) for record in records)
    outdated = sum(
        job.reviews.state(each.id).awaits_newer_method for each in records if each.verdict == Verdict.APPROVED
    )
    earlier = f" In {counted(outdated, 'photo')}, the approved figures are from an earlier method."
    unsearched = f"Cracks were not analysed in {counted(len(records) - len(searched), 'photo')}, which may have some."
    detection = [f"{_shares(models)}. A model can miss cracks, and can mark joints and stains as cracks."] * bool(
        models
    )
    notes = {
        "Detection": f"CrackLab {version('cracklab')}: {' '.join(detection + [unsearched] * (searched != records))}",
        "Review": f"Not approved by an engineer: {unreviewed:,} of {counted(len(records), 'photo')}. Their findings "
        "are marked as not reviewed, unless confirmed one by one."
        if unreviewed
        else "Every photo in the report is approved.",
        "Scale": f"Sources: {_shares(scales)}. Sizes hold for a flat surface, which must be square to the camera "
        "unless the scale is from a known rectangle, a printed target or a georeference.",
        "Length and width": "Length follows the smoothed centreline with all its branches. Width comes from the grey "
        "levels across the crack, and only where they show one. The maximum is the largest width that holds for half "
        f"of a stretch of {STRETCH_PX} px, and its uncertainty is stated at 95%. A gauge reading, or a width that the "
        "engineer has pinned, takes precedence at its own place. A crack in several pieces has no length in its gaps."
        + earlier
        * bool(outdated),
        "Resolution": f"The smallest resolvable width is {width(RESOLUTION_PX)}. Widths are measured from "
        f"{width(MEASURED_PX)}, and estimated below that or where the uncertainty is over {MEASURED_WITHIN:.0%}.",
        "Width classes": f"{table.name}. {source}. A class follows from the width alone and is no judgement of safety.",
        "Totals": "Totals are of defects. A box with no crack traced in it is listed, and counts in no total.",
    }
    if not searched:
        notes = {topic: notes[topic] for topic in ("Detection", "Review", "Scale")}
    return notes | _counting_notes(job) | _visit_notes(job) | (_area_notes(job) if job.classes else {})


def _counting_notes(job: ExportJob) -> dict[str, str]:
    counting = f"{counting_note(job)} Where an overlap was not found, what lies in it is counted more than once."
    if not job.surfaces:
        return {"Counting": counting}
    proposals = (each for own in job.inventory.proposals.values() for each in own)
    deleted = sum(each.advice == Advice.DELETE for each in proposals)
    remark = f" In no total, because the engineer deleted the same in another photo: {counted(deleted, 'finding')}."
    return {
        "Counting": f"{counting} Findings that lie on one another are one defect, with an id that lasts. A crack's "
        "length is that of their union, and each stretch has its width from the sharpest, closest view. A defect is "
        "listed under the photo and the element of its best view. A photo's own totals must not be added to those of "
        "another on its surface." + remark * bool(deleted),
        "Surfaces": "A surface is a roughly flat face whose photos were placed on one another, by their texture or by "
        "the engineer. A scale on one passes to the others. Its defects' pixels are the surface's own. A place is "
        "measured from the left and top edges of the elevation, to a crack's widest point or an area's middle.",
    }


def visit_note(job: ExportJob) -> str:
    """Which visit a report is about."""
    others = [visit for visit in by_visit(job.photos.values()) if visit != job.visit]
    return f"This is the visit of {job.visit}." + f" No total includes another ({listed(others)})." * bool(others)


def lost_note(job: ExportJob) -> str:
    lost = sum(len(own.records) - len(own.written) for own in job.visits[:-1])
    return f"Nothing was compared with {counted(lost, 'earlier photo')} that cannot be read." * bool(lost)


def _visit_notes(job: ExportJob) -> dict[str, str]:
    notes = {"Visit": visit_note(job)} if job.visit else {}
    if not job.inventory.earlier:
        return notes
    # Late: they take half a second, and labels do without.
    from cracklab.defects.area_changes import LEAST_GROWTH
    from cracklab.defects.crack_changes import GAUGE_STEP_MM

    photos = [record for own in job.visits[:-1] for record in own.written]
    larger = (
        f"An area is larger if more than {LEAST_GROWTH:.0%} has been added outside its earlier outline, and an "
        "engineer has reviewed both. It is new only where the earlier photos were inspected for its class."
    )
    return notes | {
        "Earlier visits": f"All of their analysed photos are used ({len(photos):,}, of which "
        f"{sum(not is_approved(record) for record in photos):,} are not approved). "
        f"Approved figures stay as they were. {lost_note(job)}".strip(),
        "New and longer": "A surface is compared with the last visit that has photos of it. Each stretch of crack is "
        "aligned with the earlier photos by the grain around it, and looked for in their own pixels. It is new only if "
        "they were sharp and close enough to show it, and do not. The same test the other way finds what is no longer "
        "seen, which may have been repaired, covered or have closed. Unchanged means that no change was found in the "
        "part that could be compared.",
        "Wider": "Where the surface has texture, the opening is how far the grain on a crack's two sides has moved "
        "apart. A crack is wider if that exceeds its uncertainty; or if the widths of one stretch differ by more than "
        "both visits' uncertainties, and the grain does not speak against it; or if gauge readings on one stretch "
        f"differ by more than {GAUGE_STEP_MM:g} mm. The figure is that of one place, so it need not equal the "
        "difference between the two maximum widths.",
        **({"Larger": larger} if job.classes else {}),
        "Decisions": "A change is a proposal until an engineer has accepted it, or put another in its place. A "
        "decision lapses if later work on the photos leads to another proposal.",
    }


def _area_notes(job: ExportJob) -> dict[str, str]:
    inspected = (f"{each.title} in {sum(each.name in r.inspected for r in job.written):,}" for each in job.classes)
    return {
        "Areas": "An area's size is that of the surface inside its outline, without its holes, and corrected for any "
        "perspective that the scale records. It says nothing about depth. The extent is the smallest rectangle around "
        "it. A marker records a place, and has no size. Severity and action are the engineer's judgement.",
        "Inspected for": f"Of {counted(len(job.written), 'photo')}: {'; '.join(inspected)}. In the other photos, a "
        "defect of that class may be unmarked.",
        "Suggestions": "A suggestion is an area that a model has proposed and nobody has accepted. Models learn these "
        "classes only from photos that their users have marked. Suggestions are listed apart, and are in no quantity.",
        "Area totals": f"{AREA_OVERLAP} An area with no scale is counted, and adds nothing to a real size.",
    }


def unreported(job: ExportJob, *, later_too: bool = False) -> dict[str, str]:
    """The visit's photos whose findings are not in the deliverable, each with the reason."""
    written, visit = {record.id for record in job.written}, job.visit
    return {
        r.name: f"Failed: {cause}"
        if (cause := job.failed.get(r.name, r.error))
        else r.status.replace("To review", "Not reviewed")
        for r in job.project.photos()
        if r.id not in written and (r.visit == visit or (later_too and r.visit > visit))
    }


def _shares(counts: Counter[str]) -> str:
    return "; ".join(f"{name} in {counted(count, 'photo')}" for name, count in counts.most_common())
