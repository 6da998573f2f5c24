"""The drawing's layers, whose colours show on a dark screen and on white paper."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from ezdxf.colors import RGB, rgb2int
from ezdxf.document import Drawing
from PIL import ImageColor

from cracklab.arrays import Array
from cracklab.labels.classes import DefectClass
from cracklab.project.details import Details
from cracklab.report.cad.text import table_name
from cracklab.report.drawing import NEW_HEX
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import MeasuredCrack

DARKEST, LIGHTEST = 0.17, 0.29  # relative luminances with a contrast of 3 on white and on a CAD program's dark grey
CRACK_WEIGHTS = (35, 40, 50, 60, 70, 80, 90)  # in hundredths of a millimetre, so that a grey print tells them apart
HATCH_ANGLES = (45, 135, 0, 90, 20, 110, 70, 160)
GREY, DASHED = "#8c8c8c", "DASHED"


class Layer(NamedTuple):
    name: str
    colour: str = ""  # else black on light and white on dark
    weight: int = 18
    meaning: str = ""  # in the legend
    hatch_angle: int | None = None
    is_dashed: bool = False
    is_off: bool = False
    is_plotted: bool = True
    is_sample: bool = False  # it has this look but lies on the legend's layer, so no program takes it for a defect


PHOTOS, LABELS, LEGEND = Layer("PHOTOS"), Layer("LABELS", weight=13), Layer("LEGEND")
ATTRIBUTES = Layer("0")  # which stands for the layer of the block reference
TITLE_BLOCK, VIEWPORTS = Layer("TITLE BLOCK", weight=25), Layer("VIEWPORTS", GREY, 9, is_plotted=False)
DRAFT = Layer("DRAFT", "#e02020")
OUTLINES = Layer("PHOTO OUTLINES", GREY, 9, "Edge of a photo")
PHOTO_NAMES = Layer("PHOTO NAMES", is_off=True)
GAPS = Layer("NOT PHOTOGRAPHED", "#5577aa", 18, "Not photographed", 135)
NEW = Layer("NEW STRETCHES", NEW_HEX, 140, "New since the visit before")


def crack_layer(crack: MeasuredCrack, details: Details) -> Layer:
    table, index = details.table, crack.width_class(details.table)
    if not crack.pieces:
        return Layer("CRACK BOXES", table.colour(None), 18, "Box with no crack traced", is_dashed=True)
    if index is None:
        return Layer("CRACKS no width", table.colour(None), CRACK_WEIGHTS[0], "Crack, no scale or no width")
    title = table.title(index, details.unit)
    return Layer(
        table_name(f"CRACKS {index + 1} {title}"), table.colour(index), CRACK_WEIGHTS[index], f"Crack, {title}"
    )


def area_layer(area: MeasuredArea, own: DefectClass, order: int) -> Layer:
    """`order` is the class's place among the project's."""
    kind = "MARKERS" if area.point else "SUGGESTED" if area.suggested else "AREAS"
    meaning = own.title + (", marker" if area.point else ", suggested and not accepted" * area.suggested)
    angle = None if area.point else HATCH_ANGLES[order % len(HATCH_ANGLES)]
    name = f"{kind} {table_name(own.title, 200)} ({own.prefix})"
    return Layer(name, own.colour, 35, meaning[0].upper() + meaning[1:], angle, area.suggested)


def on(drawing: Drawing, layer: Layer) -> dict[str, Any]:
    """The attributes of an entity on this layer, which is added when it is first used."""
    if layer.is_sample:
        look = {"true_color": rgb2int(visible(layer.colour)), "lineweight": layer.weight}
        return on(drawing, LEGEND) | look | ({"linetype": DASHED} if layer.is_dashed else {})
    if layer.name not in drawing.layers:
        added = drawing.layers.add(layer.name, lineweight=layer.weight, plot=layer.is_plotted)
        if layer.colour:
            added.rgb = visible(layer.colour)
        if layer.is_dashed:
            added.dxf.linetype = DASHED
        if layer.is_off:
            added.off()
    return {"layer": layer.name}


@cache
def visible(colour: str) -> RGB:
    """The same hue, darkened or lightened as little as it takes."""
    own = np.array(ImageColor.getrgb(colour)[:3])
    towards = 0 if _luminance(own) > LIGHTEST else 255
    steps = (own + (towards - own) * share for share in np.linspace(0, 1, 101))
    return RGB(*next(each for each in steps if DARKEST <= _luminance(each) <= LIGHTEST).round().astype(int).tolist())


def _luminance(rgb: Array) -> float:
    """As WCAG defines it."""
    linear = np.where(rgb <= 10.3, rgb / 255 / 12.92, ((rgb / 255 + 0.055) / 1.055) ** 2.4)
    return float(linear @ (0.2126, 0.7152, 0.0722))
