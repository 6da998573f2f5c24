"""What a defect's block reference says about it: in its label, and in attributes that CAD programs list and extract."""

from cracklab.defects.inventory import Defect
from cracklab.measure.units import Unit, area_text, extent_text, length_text
from cracklab.report.cad.text import pieces
from cracklab.report.defect_rows import change_text, governing_width
from cracklab.report.job import ExportJob
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import MeasuredCrack

DOUBTFUL = "?"


def label_of(job: ExportJob, defect: Defect) -> str:
    """With no text of the user's, and no pixels."""
    figures, unit, change = defect.figures, job.details.unit, job.changes.get(defect.number)
    size = area_text(None, figures.area_mm2, unit) if isinstance(figures, MeasuredArea) else _width(figures, unit)
    grown = change.kind if change and change.is_real else ""
    return " ".join(filter(None, (defect.id + DOUBTFUL * (not defect.is_reviewed), size and f"({size})", grown)))


def facts_of(job: ExportJob, defect: Defect) -> dict[str, str]:
    """By tag, without those that are empty. A long text goes on in NOTE_2, NOTE_3 and so on."""
    figures, unit = defect.figures, job.details.unit
    if isinstance(figures, MeasuredArea):
        sizes = {
            "AREA": area_text(figures.area_px, figures.area_mm2, unit),
            "EXTENT": extent_text(figures.extent_px, figures.extent_mm, unit),
        }
    else:
        sizes = {
            "LENGTH": length_text(figures.length_px, figures.length_mm, unit),
            "WIDTH": _width(figures, unit) or figures.max_width_text(unit),
            "WIDTH_BASIS": governing_width(figures, unit).basis or "",
        }
    photo = job.photos[defect.seen_in[0].photo_id]
    facts = {
        "ID": defect.id,
        "CLASS": job.all_classes[defect.class_name].title,
        **sizes,
        **{tag: getattr(figures, tag.lower()) for tag in ("SEVERITY", "CAUSE", "ACTION", "URGENCY", "NOTE")},
        "CHANGE": change_text(job, defect),
        "ELEMENT": photo.element,
        "PHOTO": photo.name,
        "REVIEWED": "yes" if defect.is_reviewed else "no",
    }
    return {
        tag + f"_{n}" * (n > 1): piece for tag, text in facts.items() for n, piece in enumerate(pieces(text or ""), 1)
    }


def _width(crack: MeasuredCrack, unit: Unit) -> str:
    size, uncertainty, _ = governing_width(crack, unit)
    numbers = " ± ".join(f"{each:,.{each.decimals}f}" for each in (size, uncertainty) if each is not None)
    return numbers and f"{numbers} {unit}"
