"""The summary: what a client reads first, and what the engineer signs."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime

from cracklab.defects.inventory import Defect
from cracklab.defects.open_points import open_points_text
from cracklab.project.write_ups import Assessment
from cracklab.report.document import phrases
from cracklab.report.document.blocks import (
    Block,
    Caption,
    Column,
    Figure,
    Heading,
    KeyFigures,
    Paragraph,
    Picture,
    Row,
    Run,
    Signature,
    Stack,
    spaced,
    strong,
    table,
    warning,
)
from cracklab.report.document.material import Material, Plate
from cracklab.report.job import lacks_crack_search
from cracklab.report.method import counting_note, unreported
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import MeasuredCrack, widest_first
from cracklab.review.judgement import Urgency
from cracklab.wording import counted, first_of, listed

CLOSE_UP_MM, MOST_CHARACTERS, MOST_IDS = 42, 400, 12


def summary(material: Material) -> Iterator[Block]:
    job = material.job
    yield Heading("Summary", new_page=True)
    yield from (Paragraph(text.strip()) for text in job.write_up.summary.split("\n\n") if text.strip())
    yield KeyFigures([pair for pair in _key_figures(material, material.plates, material.defects).items() if pair[1]])
    yield from _headlines(material)
    yield Paragraph(" ".join(_limits(material)), small=True)
    yield Heading("Condition of the elements", 2)
    yield _elements(material)
    if material.leading:
        yield Heading("Leading findings", 2)
        is_chosen = material.leading[0].figures.leads
        why = "Chosen by the engineer." if is_chosen else "The most pressing, and then the widest and the largest."
        has_ring = any(isinstance(each.figures, MeasuredCrack) for each in material.leading)
        yield Paragraph(why + " A ring marks a crack's widest point." * has_ring, small=True, leads_in=True)
        yield from (_leading(material, defect) for defect in material.leading)
    yield Heading("Approval", 2)
    if job.open_points:
        still_open = f" These must be settled before it is signed. {open_points_text(job.open_points)}"
        yield Paragraph([warning("This report is a draft."), Run(still_open)], leads_in=True)
    lines = [("Engineer", job.details.texts.get("Inspector", "")), ("Signature", ""), ("Date", "")]
    yield Signature(_approvals(material.plates), lines)


def _key_figures(material: Material, plates: Sequence[Plate], defects: Sequence[Defect]) -> dict[str, str]:
    figures, unit = [defect.figures for defect in defects], material.unit
    cracks = [each for each in figures if isinstance(each, MeasuredCrack) and each.pieces]
    length_mm = sum(crack.length_mm or 0 for crack in cracks)
    widest = phrases.told_width(min(cracks, key=widest_first), unit) if cracks else ""
    others = sum(isinstance(each, MeasuredArea) and not each.suggested for each in figures)
    return {
        "Photos": f"{len(plates):,}",
        "Cracks": "not analysed" if all(lacks_crack_search(each.record) for each in plates) else f"{len(cracks):,}",
        "Crack length": phrases.total_length(length_mm, unit) if length_mm else phrases.NO_SCALE * bool(cracks),
        "Widest crack": widest or ("no width" if length_mm else phrases.NO_SCALE * bool(cracks)),
        "Other defects": f"{others:,}" * bool(material.job.classes),
    }


def _headlines(material: Material) -> Iterator[Paragraph]:
    job, defects = material.job, material.defects
    if urgent := [each.id for each in defects if each.figures.urgency == Urgency.AT_ONCE]:
        yield Paragraph([strong("Action is needed at once: "), Run(f"{first_of(urgent, MOST_IDS)}.")])
    if job.inventory.earlier:
        counts = Counter(each.kind for each in job.changes.values())
        found = ", ".join(f"{count:,} {kind}" for kind, count in counts.items()) or "no defects at either visit"
        yield Paragraph([strong("Since the last visit: "), Run(f"{found}.")])
    doubts = Counter(type(each.figures) for each in defects if phrases.doubt(each).text)
    proposed = sum(each.is_real and not each.decision for each in job.changes.values())
    unsearched = sum(lacks_crack_search(each.record) for each in material.plates)
    warnings = (
        (doubts[MeasuredCrack], "Cracks that no engineer has reviewed", "Each is marked as such."),
        (doubts[MeasuredArea], "Suggested areas that no engineer has accepted", "They are in no total."),
        (proposed, "Changes that no engineer has accepted", "Each is marked as proposed."),
        (unsearched, "Photos in which cracks were not analysed", "They may have some."),
    )
    if lines := [f"{what}: {count:,}. {so}" for count, what, so in warnings if count]:
        yield Paragraph([warning("\n".join(lines))])


def _limits(material: Material) -> Iterator[str]:
    """What the key figures leave out."""
    cracks = [each.figures for each in material.defects if isinstance(each.figures, MeasuredCrack)]
    yield counting_note(material.job)
    if sized := [crack for crack in cracks if crack.pieces and phrases.width(crack, material.unit)]:
        yield f"The widest crack is {min(sized, key=widest_first).id}."
    if unscaled := sum(bool(crack.pieces) and crack.length_mm is None for crack in cracks):
        yield f"Counted, but in no length for want of a scale: {counted(unscaled, 'crack')}."
    if boxes := sum(not crack.pieces for crack in cracks):
        yield f"Marked by a box only, and in no total: {counted(boxes, 'place')}."
    if left_out := len(unreported(material.job)):
        yield f"Not in this report: {counted(left_out, 'photo')}, which the method lists."


def _elements(material: Material) -> Block:
    plates, rows = defaultdict[str, list[Plate]](list), []
    for plate in material.plates:
        plates[plate.record.element].append(plate)
    for name, defects in material.by_element.items():
        said = material.job.write_up.elements.get(name, Assessment())
        figures = _key_figures(material, plates[name], defects)
        rows.append(Row([[strong(name)], said.condition, *figures.values()], said.comment))
    titles = zip(_key_figures(material, (), ()), (1.4, 1.9, 2.2, 2.8, 2.3), strict=True)
    columns = [Column("Element", 4.4), Column("Condition", 2.4), *(Column(*each, right=True) for each in titles)]
    return table("Condition and defects of each element", columns, rows)


def _leading(material: Material, defect: Defect) -> Figure:
    plate, title = material.plate_of(defect), material.class_title(defect)
    lines = {"Size": phrases.sizes(defect.figures, material.unit)} | phrases.judgement(defect.figures)
    if (change := material.job.changes.get(defect.number)) and change.is_real:
        lines["Since the last visit"] = change.kind + " (proposed)" * (not change.decision)
    text: list[Picture | Paragraph] = [Paragraph(spaced([strong(f"{defect.id}: {title}"), phrases.doubt(defect)]))]
    text += (
        Paragraph([strong(f"{topic}: "), Run(phrases.shortened(" ".join(said.split()), MOST_CHARACTERS))], small=True)
        for topic, said in lines.items()
    )
    picture = plate.close_ups[defect.id].picture(CLOSE_UP_MM, f"Close-up of {defect.id}, {title}")
    caption = f"{defect.id} on {plate.record.element}, from photo {material.number_of(defect)}"
    return Figure([Stack(0.38, [picture]), Stack(0.62, text)], Caption("Figure", caption))


def _approvals(plates: Sequence[Plate]) -> str:
    times = defaultdict[str, list[datetime | None]](list)
    for approval in (plate.approval for plate in plates if plate.approval):
        who = "as imported labels" if approval.is_imported else approval.by and f"by {approval.by}"
        times[who].append(None if approval.is_imported else approval.at)

    def told(who: str, own: list[datetime | None]) -> str:
        last = max((each for each in own if each), key=datetime.timestamp, default=None)
        when = f"({'the last ' * (len(own) > 1)}on {last:%Y-%m-%d at %H:%M})" if last else ""
        return " ".join(filter(None, [counted(len(own), "photo"), who, when]))

    return f"Approved: {listed([told(*each) for each in times.items()])}." if times else "No photo has been approved."
