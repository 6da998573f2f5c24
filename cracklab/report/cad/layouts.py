"""A view's paper layout: its viewports, and beside them the legend, the scale bar and the title block."""

from datetime import date

import numpy as np
from ezdxf.document import Drawing
from ezdxf.lldxf.const import VSF_LOCK_ZOOM

from cracklab.arrays import Array
from cracklab.defects.open_points import open_points_text
from cracklab.measure.units import MM_IN, Unit, scale_bar
from cracklab.project.details import INSPECTION_DATE
from cracklab.report.cad import layers
from cracklab.report.cad.layers import TITLE_BLOCK, on
from cracklab.report.cad.legend import draw_legend, legend_entries
from cracklab.report.cad.model import Sheet
from cracklab.report.cad.paper import MARGIN_MM, PANEL_MM
from cracklab.report.cad.pen import Pen
from cracklab.report.cad.text import table_name, wrapped
from cracklab.report.job import ExportJob

PAD_MM, CAPTION_MM, VALUE_MM, PITCH = 2.5, 1.6, 2.5, 1.55
MOST_LINES, LONGEST_NAME = 3, 80


def add_layout(drawing: Drawing, job: ExportJob, sheet: Sheet, origin: Array, number: int, count: int) -> None:
    """`origin` is the view's in model space. Paper has the same unit, so that a viewport has its true scale."""
    (view, plan, _), mm = sheet, 1 / MM_IN[job.details.unit]
    layout = drawing.layouts.new(table_name(f"{number} {view.name}".replace(":", "").replace(",", ""), LONGEST_NAME))
    width, height = plan.paper_mm
    units = "mm" if job.details.unit == Unit.MM else "inch"
    layout.page_setup((width * mm, height * mm), (0, 0, 0, 0), units, name=plan.device_name)
    for corner_mm, window in zip(plan.viewports_mm, plan.windows, strict=True):
        layout.add_viewport(
            ((corner_mm + plan.viewport_mm / 2) * mm).tolist(),
            tuple((plan.viewport_mm * mm).tolist()),
            (origin + window + plan.window / 2).tolist(),
            float(plan.window[1]),
            dxfattribs=on(drawing, layers.VIEWPORTS) | {"flags": VSF_LOCK_ZOOM},
        )
    left, top = width - MARGIN_MM - PANEL_MM, height - MARGIN_MM
    paper = Pen(layout, mm, zoom=mm)
    paper.box(TITLE_BLOCK, (MARGIN_MM, MARGIN_MM), (width - MARGIN_MM, top))
    paper.line(TITLE_BLOCK, [(left, MARGIN_MM), (left, top)])

    def pen_at(x: float, y: float) -> Pen:
        return Pen(layout, mm, (x * mm, y * mm), mm)

    used = MARGIN_MM + _draw_title_block(pen_at(left, MARGIN_MM), job, sheet, f"{number} of {count}")
    used += _draw_scale_bar(pen_at(left + PAD_MM, used), sheet, job.details.unit)
    order = "from the left end on, one below the other" if view.size.argmax() == 0 else "from the top on, side by side"
    remarks = view.remarks + [f"Shown in {len(plan.windows)} parts, {order}."] * (len(plan.windows) > 1)
    entries = legend_entries(job, [view]) + [(None, remark) for remark in remarks]
    draw_legend(pen_at(left + PAD_MM, top - PAD_MM), entries, PANEL_MM - 2 * PAD_MM, top - used - 2 * PAD_MM)


def _draw_title_block(pen: Pen, job: ExportJob, sheet: Sheet, number: str) -> float:
    """Up from the pen's origin. Returns its height."""
    texts, (view, plan, _) = job.details.texts, sheet
    rows = [
        {"Firm": texts.get("Firm", "")},
        {"Client": texts.get("Client", "")},
        {"Structure": texts.get("Structure") or job.project.name},
        {view.kind: view.name},
        {name: texts.get(name, "") for name in ("Inspector", "Reference")},
        {INSPECTION_DATE: texts.get(INSPECTION_DATE, ""), "Drawn on": date.today().isoformat()},
        {"Scale": f"{plan.scale_text} on {plan.paper}" if view.has_scale else "Not to scale", "Sheet": number},
    ]
    top = 0.0
    for row in reversed(rows):
        width = PANEL_MM / len(row)
        cells = {name: wrapped(text, (width - 2 * PAD_MM) / VALUE_MM, MOST_LINES) for name, text in row.items()}
        bottom, top = top, top + 5.5 + max(1, *map(len, cells.values())) * PITCH * VALUE_MM
        for left, (name, lines) in zip(width * np.arange(len(row)), cells.items(), strict=True):
            pen.box(TITLE_BLOCK, (left, bottom), (left + width, top))
            pen.text(TITLE_BLOCK, name, (left + PAD_MM, top - 3), CAPTION_MM)
            for index, line in enumerate(lines, 1):
                pen.text(TITLE_BLOCK, line, (left + PAD_MM, top - 3.3 - index * PITCH * VALUE_MM), VALUE_MM)
    if job.open_points:
        bottom, lines = top, wrapped(open_points_text(job.open_points), (PANEL_MM - 2 * PAD_MM) / 2, 6)
        top += 12 + 3.2 * len(lines)
        pen.box(layers.DRAFT, (0, bottom), (PANEL_MM, top))
        pen.text(layers.DRAFT, "DRAFT", (PAD_MM, top - 8.5), 6)
        for index, line in enumerate(lines, 1):
            pen.text(layers.DRAFT, line, (PAD_MM, top - 10 - 3.2 * index), 2)
    return top


def _draw_scale_bar(pen: Pen, sheet: Sheet, unit: Unit) -> float:
    """Returns the height that it takes."""
    plan, longest_mm = sheet.plan, PANEL_MM - 24
    if sheet.view.has_scale:
        length_mm, text = scale_bar(longest_mm, plan.ratio, unit)
    else:
        length_px, text = scale_bar(longest_mm * plan.mm, None, unit)
        length_mm = length_px / plan.mm
    start, steps = 3, 5 if text[0] in "15" else 4
    pen.box(layers.LEGEND, (start, 4), (start + length_mm, 6))
    for step in range(0, steps, 2):
        pen.filled_box(
            layers.LEGEND, (start + length_mm * step / steps, 4), (start + length_mm * (step + 1) / steps, 6)
        )
    pen.text(layers.LEGEND, "0", (0, 4), 2)
    pen.text(layers.LEGEND, text, (start + length_mm + 1.5, 4), 2)
    return 9
