"""The legend of some views: each layer that they use, with how much lies on it."""

from collections import defaultdict
from collections.abc import Sequence

from cracklab.report.cad import layers
from cracklab.report.cad.attributes import DOUBTFUL
from cracklab.report.cad.layers import Layer
from cracklab.report.cad.model import layer_of
from cracklab.report.cad.pen import Pen, corners
from cracklab.report.cad.text import wrapped
from cracklab.report.cad.views import View
from cracklab.report.job import ExportJob
from cracklab.report.quantities import Amount
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import MeasuredCrack

TEXT_MM, SAMPLE_MM, PITCH = 2.2, 10, 1.7
Entry = tuple[Layer | None, str]


def legend_entries(job: ExportJob, views: Sequence[View]) -> list[Entry]:
    shapes, found = [shape for view in views for shape in view.shapes], defaultdict[Layer, list[object]](list)
    for shape in shapes:
        found[layer_of(job, shape.defect)].append(shape.defect.figures)
    entries = list[Entry]()
    for layer in sorted(found, key=lambda layer: (not layer.name.startswith("CRACKS"), layer.name)):
        size = Amount.of([each for each in found[layer] if isinstance(each, MeasuredArea)]).text(job.details.unit)
        entries.append((layer, f"{layer.meaning} ({len(found[layer]):,})" + f": {size}" * bool(size)))
    used = {
        layers.NEW: any(shape.new_lines for shape in shapes),
        layers.OUTLINES: any(view.photos for view in views),
        layers.GAPS: any(view.gaps for view in views),
    }
    notes = {
        f"Width classes: {job.details.table.name}. A crack's label gives its governing width, and its arrow the "
        "widest point.": any(isinstance(shape.defect.figures, MeasuredCrack) for shape in shapes),
        f"{DOUBTFUL} marks what no engineer has reviewed.": not all(shape.defect.is_reviewed for shape in shapes),
        "No defects are marked.": not shapes,
    }
    entries += [(layer, layer.meaning) for layer, is_used in used.items() if is_used]
    return entries + [(None, note) for note, applies in notes.items() if applies]


def draw_legend(pen: Pen, entries: Sequence[Entry], width_mm: float, height_mm: float) -> None:
    """Down from the pen's origin, and smaller if it must be to fit."""
    size = TEXT_MM
    while True:
        texts = [wrapped(text, (width_mm - SAMPLE_MM * bool(layer)) / size, 8) for layer, text in entries]
        if 8 + sum(len(lines) + 0.5 for lines in texts) * PITCH * size <= height_mm or size < TEXT_MM / 10:
            break
        size *= 0.9
    pen.text(layers.LEGEND, "Legend", (0, -3), 3)
    top = -6.0
    for (layer, _), lines in zip(entries, texts, strict=True):
        if layer:
            _draw_sample(pen, layer._replace(is_sample=True), top - 0.9 * size, size)
        for line in lines:
            pen.text(layers.LEGEND, line, (SAMPLE_MM * bool(layer), top - 1.4 * size), size)
            top -= PITCH * size
        top -= PITCH * size / 2


def _draw_sample(pen: Pen, layer: Layer, middle: float, size: float) -> None:
    if layer.name.startswith("MARKERS"):
        pen.marker(layer, (4, middle))
    elif layer.hatch_angle is None:
        pen.line(layer, [(0, middle), (8, middle)])
    else:
        pen.area(layer, [corners((0, middle - 0.8 * size), (8, middle + 0.8 * size))])
