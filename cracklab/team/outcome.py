"""What a merge takes and leaves, in words."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from cracklab.defects.inventory import PREFIX
from cracklab.project.lineage import Topic
from cracklab.team.copies import Other
from cracklab.team.plan import Plan
from cracklab.team.settling import Conflict, Side
from cracklab.wording import counted, first_of, listed

MOST_NAMED = 8
_THINGS = {
    "scales": (Topic.SCALE, Topic.LACKS_SCALE),
    "captions": (Topic.CAPTION,),
    "elements of photos": (Topic.ELEMENT,),
    "dates of visits": (Topic.VISIT,),
    "places of photos": (Topic.DETACHED, Topic.POINTS),
    "drawings": (Topic.DRAWING,),
    "names of surfaces": (Topic.SURFACE_NAME,),
    "kinds of defect": (Topic.CLASS,),
    "report details": (Topic.DETAIL, Topic.DETAIL_TEXT),
    "write-ups": (Topic.SUMMARY, Topic.CONDITION, Topic.COMMENT),
    "decisions on changes": (Topic.DECISION,),
}


@dataclass
class Outcome:
    taken: list[str]  # "the reviews of 3 photos"
    remarks: list[str]  # sentences
    conflicts: list[Conflict]  # also those that are settled
    kept_as: Path | None = None

    def told(self, verb: str = "Took") -> str:
        taken = f"{verb} from the other copy: {listed(self.taken)}." if self.taken else ""
        nothing = "" if self.conflicts else "The other copy has no work that this project lacks."
        kept = f"The project's file from before the merge is kept as {self.kept_as}." if self.kept_as else ""
        return "\n".join(filter(None, [taken or nothing, *self.remarks, kept]))


def outcome_of(plan: Plan, other: Other) -> Outcome:
    settled = [each for each in plan.reviews.values() if each.side == Side.THEIRS]
    reviews, new_ids = sum(each.is_work for each in settled), {plan.photo_ids[each.id] for each in plan.new}
    topics = Counter(e[0] for e in plan.settler.taken if not (e[0] in (Topic.ELEMENT, Topic.VISIT) and e[1] in new_ids))
    taken = [
        f"the review{'s' * (reviews > 1)} of {counted(reviews, 'photo')}" * bool(reviews),
        f"the analysis of {counted(len(settled) - reviews, 'photo')}" * (len(settled) > reviews),
        counted(len(plan.new), "new photo") * bool(plan.new),
        *(thing for thing, own in _THINGS.items() if any(topics[each] for each in own)),
        "defect ids" * bool(plan.numbers and any(old != new for old, new in plan.numbers.ours.items())),
    ]
    return Outcome(list(filter(None, taken)), _remarks(plan, other), list(plan.settler.conflicts.values()))


def _remarks(plan: Plan, other: Other) -> list[str]:
    ours, theirs, shared = plan.ours, plan.theirs, set(plan.pairs.values())
    removed = set(theirs.keys_of(Topic.REMOVED))
    moved = plan.numbers.moved if plan.numbers else []
    where = {Side.OURS: "here", Side.THEIRS: "there"}
    models = [{file for (file,) in each.sql.execute("SELECT file FROM models")} for each in (ours, theirs)]
    named = {
        "Not taken, because they were removed here": [
            e.name for e in theirs.records.values() if e.id not in plan.photo_ids
        ],
        "Kept, though they were removed there": [
            e.name for e in ours.records.values() if e.id not in shared and removed & {e.content_hash, e.name}
        ],
        "Left as they are here, because a review of them is damaged": plan.damaged,
        "New, but their files are missing": [each.name for each in plan.new if "" not in other.files_of(each)],
        "New, and linked where they lie": sorted({str(each.path.parent) for each in plan.new if not other.holds(each)}),
        "Not taken, because what they are about is not here": [
            t for t, own in _THINGS.items() if plan.unplaced & {*own}
        ],
        "Models are not taken. It has": sorted(models[1] - models[0]),
    }
    remarks = [f"{lead}: {first_of(names, MOST_NAMED)}." for lead, names in named.items() if names]
    if moved:
        changes = ", ".join(f"{PREFIX}{old} {where[side]} to {PREFIX}{new}" for side, old, new in moved)
        remarks.append(f"So that no id in a report comes to mean another defect, these change: {changes}.")
    if plan.settler.joined_texts:
        remarks.append("Where both have rewritten a summary or a comment, it has both texts. Read them in Report.")
    if ours.records and theirs.records and not shared:
        remarks.append("The two projects have no photo in common.")
    return remarks
