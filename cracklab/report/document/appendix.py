"""The method, and the record of what each photo and surface was measured with."""

from collections.abc import Iterator

from cracklab.imaging.discovery import natural_key
from cracklab.measure.scale import Scale
from cracklab.measure.units import Unit
from cracklab.report.document import phrases
from cracklab.report.document.blocks import Block, Column, Heading, Paragraph, Row, Run, Words, muted, strong, table
from cracklab.report.document.material import Material, Plate
from cracklab.report.job import is_approved
from cracklab.report.method import method_notes, unreported
from cracklab.review.figures import Totals


def method(material: Material) -> Iterator[Block]:
    job = material.job
    yield Heading("Method", new_page=True)
    for topic, statement in method_notes(job).items():
        yield Paragraph([strong(f"{topic}. "), Run(statement)], small=True)
    if unreviewed := [material.numbers[each.record.id] for each in material.plates if not is_approved(each.record)]:
        yield Paragraph([strong("Photos that are not reviewed. "), Run(f"{phrases.ranges(unreviewed)}.")], small=True)
    yield Heading("Record of the photos", 2)
    if job.surfaces:
        rows = [
            Row([e.surface.name, _scale(e.surface.scale), _cracking(e.totals, material.unit)]) for e in job.surfaces
        ]
        yield table("Surfaces", [Column("Surface", 1), Column("Scale", 1), Column("Cracks", 1)], rows)
    yield Paragraph(
        "Below each photo is the length of its own cracks, which must not be added across a surface. Its findings "
        "follow, under the ids that CrackLab shows in that photo, each with its defect.",
        small=True,
        leads_in=True,
    )
    columns = [Column("Photo", 1.1), Column("File", 8), Column("Scale", 4), Column("Surface", 4.3)]
    yield table("Photos", columns, [_photo_row(material, plate) for plate in material.plates if plate.overview])
    if left_out := unreported(job):
        yield Heading("Photos that are not in this report", 2)
        rows = [Row([name, reason]) for name, reason in left_out.items()]
        yield table("Nothing is known about what these show", [Column("File", 1), Column("Reason", 1)], rows)


def _photo_row(material: Material, plate: Plate) -> Row:
    job, record = material.job, plate.record
    surface, why = job.surface_of(record.id), job.why_alone(record.id) if job.surfaces else None
    items = sorted((each.id for each in plate.findings), key=natural_key)
    pairs = ", ".join(f"{item}={defect.id}" for item in items if (defect := job.defect_of(record, item)))
    cells: list[Words] = [[strong(str(material.numbers[record.id]))], record.name, _scale(record.scale)]
    remark = ". ".join(filter(None, [_cracking(plate.totals, material.unit), pairs]))
    return Row([*cells, surface.name if surface else f"None: {why}" * bool(why)], remark and [muted(remark)])


def _scale(scale: Scale | None) -> str:
    return scale.describe() if scale else "none"


def _cracking(totals: Totals, unit: Unit) -> str:
    if not totals.length_mm:
        return f"{totals.length_px:,.0f} px" * bool(totals.length_px)
    facts = [phrases.total_length(totals.length_mm, unit)]
    facts += [f"density {totals.density_m_per_m2:.2f} m/m²"] if totals.density_m_per_m2 else []
    facts += [f"spacing {phrases.total_length(totals.spacing_mm, unit)}"] if totals.spacing_mm else []
    return ", ".join(facts)
