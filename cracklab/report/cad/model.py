"""Model space: the views in rows, at full size, with each defect as one block reference."""

import math
import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from ezdxf.document import Drawing

from cracklab.arrays import Array
from cracklab.defects.inventory import Defect
from cracklab.report.cad import layers, tags
from cracklab.report.cad.attributes import facts_of, label_of
from cracklab.report.cad.labels import CELL_MM, TEXT_MM, Label, cells_of, place_labels
from cracklab.report.cad.layers import Layer, on
from cracklab.report.cad.paper import Plan, plan_sheet
from cracklab.report.cad.pen import Pen
from cracklab.report.cad.text import wrapped
from cracklab.report.cad.views import Shape, View
from cracklab.report.job import ExportJob
from cracklab.review.area_figures import MeasuredArea

HEADING_MM, BETWEEN_MM, ARROW_MM, GAP_MM = 6, 24, 2, 0.6
ROWS_ASPECT = 1.6  # of all views together, as of a screen
FADE = 45  # per cent towards the background, so that lines stand out


class Sheet(NamedTuple):
    view: View
    plan: Plan
    labels: list[Label]  # of its shapes

    @classmethod
    def of(cls, job: ExportJob, view: View) -> "Sheet":
        texts = [label_of(job, shape.defect) for shape in view.shapes]
        points = np.reshape([shape.point for shape in view.shapes], (-1, 2))
        plan = plan_sheet(view.size, points, cells_of(texts) * CELL_MM**2, job.details, has_scale=view.has_scale)
        return cls(view, plan, place_labels(view.shapes, texts, plan))


def arranged(plans: Sequence[Plan]) -> list[Array]:
    """The origin of each view, in rows from the top left. The first has the drawing's own."""
    sizes = [high - low + BETWEEN_MM * plan.mm for plan in plans for low, high in [plan.bounds]]
    widest = math.sqrt(ROWS_ASPECT * sum(size.prod() for size in sizes))
    origins, left, top, bottom = list[Array](), 0.0, 0.0, 0.0
    for plan, size in zip(plans, sizes, strict=True):
        if left and left + size[0] / 2 > widest:
            left, top = 0, bottom
        origins.append(np.array([left, top - size[1]]) - plan.bounds[0])
        left, bottom = left + size[0], min(bottom, top - size[1])
    return [origin - origins[0] for origin in origins]


def layer_of(job: ExportJob, defect: Defect) -> Layer:
    if isinstance(figures := defect.figures, MeasuredArea):
        own = job.all_classes[figures.class_name]
        return layers.area_layer(figures, own, job.all_classes.members.index(own))
    return layers.crack_layer(figures, job.details)


def add_view(drawing: Drawing, job: ExportJob, sheet: Sheet, origin: Array, folder: str, number: int) -> None:
    """`folder` holds the underlay, and `number` is the sheet's."""
    (view, plan, labels), space = sheet, drawing.modelspace()
    pen = Pen(space, plan.mm, tuple(origin))
    picture = drawing.add_image_def(f"{folder}/{view.file}", view.size_px, name=view.file)
    space.add_image(
        picture, origin.tolist(), view.size.tolist(), dxfattribs=on(drawing, layers.PHOTOS) | {"fade": FADE}
    )
    low, high = plan.bounds
    pen.box(layers.VIEWPORTS, low - plan.mm, high + plan.mm)
    heading = f"{number}  {view.name}" + " (no scale: in pixels)" * (not view.has_scale)
    (heading,) = wrapped(heading, (high[0] - low[0]) / plan.mm / HEADING_MM, 1)
    pen.text(layers.TITLE_BLOCK, heading, (low[0], high[1] + HEADING_MM / 2 * plan.mm), HEADING_MM)
    for name, ring in view.photos.items():
        pen.line(layers.OUTLINES, ring, is_closed=True)
        pen.text(layers.PHOTO_NAMES, name, ring[-1] + plan.mm, TEXT_MM)
    if view.gaps:
        pen.area(layers.GAPS, view.gaps)
    for shape, label in zip(view.shapes, labels, strict=True):
        _add_defect(pen, job, shape, label, plan.lettering)


def _add_defect(model: Pen, job: ExportJob, shape: Shape, label: Label, lettering: float) -> None:
    """Its block starts at the point that its leader points at."""
    drawing, defect, layer = model.space.doc, shape.defect, layer_of(job, shape.defect)
    # Where one drawing is pasted into another, such as that of the next visit, a block gives way to one of its name.
    content = b"".join(each.tobytes() for each in (*shape.lines, label.end)) + label.text.encode()
    block = drawing.blocks.new(f"{defect.id}_{zlib.crc32(content):08X}")
    pen = Pen(block, model.mm * lettering, tuple(-shape.point))
    if not shape.lines:
        pen.marker(layer, shape.point)
    elif layer.hatch_angle is not None:
        pen.area(layer, shape.lines)
    else:
        for line in shape.new_lines:
            pen.line(layers.NEW, line)
        for line in shape.lines:
            pen.line(layer, line)
    _add_label(pen, label)
    facts, height, place = facts_of(job, defect), TEXT_MM * pen.mm, model.at(shape.point).tolist()
    pen.add(layers.ATTRIBUTES, *(tags.attribute_definition(tag, height) for tag in facts))
    attributes = (tags.hidden_attribute(tag, text, place, height) for tag, text in facts.items())
    reference = model.space.add_blockref(block.name, place, dxfattribs=on(drawing, layer))
    reference.link_entity(tags.Ready.of(drawing, on(drawing, layer), attributes))


def _add_label(pen: Pen, label: Label) -> None:
    drawing, end = pen.space.doc, pen.at(label.end).tolist()
    if (arrow := f"CrackLab {pen.mm:.6g}") not in drawing.dimstyles:
        drawing.dimstyles.new(
            arrow, {"dimasz": ARROW_MM * pen.mm, "dimscale": 1, "dimclrd": 256, "dimlwd": -1, "dimtad": 0}
        )
    start = end[0] + GAP_MM * pen.mm * (1 if label.runs_right else -1), end[1]
    text = tags.masked_text(label.text, start, TEXT_MM * pen.mm, runs_right=label.runs_right)
    pen.add(layers.LABELS, tags.leader(end, arrow), text)
