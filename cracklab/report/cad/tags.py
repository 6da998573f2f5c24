"""The entities that every defect has, as ready DXF tags. Through ezdxf's classes, 8,000 defects take a minute more."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ezdxf.document import Drawing
from ezdxf.entities.dxfgfx import DXFGraphic
from ezdxf.lldxf.tagwriter import AbstractTagWriter

from cracklab.arrays import Array
from cracklab.report.cad.text import STYLE

GROUP_CODES = {"layer": 8, "linetype": 6, "true_color": 420, "lineweight": 370}
Point = Sequence[float]


class Entity(NamedTuple):
    kind: str
    tags: str  # each is a line with its group code, and a line with its value


class Ready(DXFGraphic):
    """Some entities on one layer, which ezdxf holds as if they were one. Only a saved drawing shows what they are."""

    DXFTYPE = "ATTRIB"  # the one kind that both a block and a block reference take
    _look: str
    _entities: dict[str, Entity]  # by handle

    @classmethod
    def of(cls, drawing: Drawing, look: Mapping[str, object], entities: Iterable[Entity]) -> "Ready":
        ready = cls()
        ready.doc, ready._look = drawing, "".join(f"{GROUP_CODES[name]}\n{value}\n" for name, value in look.items())
        ready._entities = {drawing.entitydb.next_handle(): each for each in entities}
        drawing.entitydb.add(ready)
        return ready

    def export_dxf(self, tagwriter: AbstractTagWriter) -> None:
        shared = f"330\n{self.dxf.owner}\n100\nAcDbEntity\n" + "67\n1\n" * self.dxf.paperspace + self._look
        for handle, (kind, tags) in self._entities.items():
            tagwriter.write_str(f"  0\n{kind}\n  5\n{handle}\n{shared}{tags}")


def polyline(points: Array, dash_scale: float, *, is_closed: bool) -> Entity:
    vertices = "".join(f"10\n{x:.5f}\n20\n{y:.5f}\n" for x, y in points.tolist())
    return Entity(
        "LWPOLYLINE", f"48\n{dash_scale}\n100\nAcDbPolyline\n90\n{len(points)}\n70\n{is_closed:d}\n{vertices}"
    )


def leader(end: Point, dimension_style: str) -> Entity:
    """With its arrow at the origin, no hook line, and tied to no text."""
    return Entity("LEADER", f"100\nAcDbLeader\n3\n{dimension_style}\n73\n3\n75\n0\n76\n2\n{_at((0, 0))}{_at(end)}")


def masked_text(text: str, end: Point, height: float, *, runs_right: bool) -> Entity:
    """On a plate of the background's colour. `end` is halfway up, and the text must hold no MTEXT codes."""
    place = f"{_at(end)}40\n{height}\n71\n{4 if runs_right else 6}\n"
    return Entity("MTEXT", f"100\nAcDbMText\n{place}1\n{text}\n7\n{STYLE}\n90\n3\n63\n256\n45\n1.3\n")


def hidden_attribute(tag: str, text: str, place: Point, height: float) -> Entity:
    return Entity("ATTRIB", f"{_text(text, place, height)}100\nAcDbAttribute\n2\n{tag}\n70\n1\n")


def attribute_definition(tag: str, height: float) -> Entity:
    return Entity("ATTDEF", f"{_text('', (0, 0), height)}100\nAcDbAttributeDefinition\n3\n{tag}\n2\n{tag}\n70\n1\n")


def _text(text: str, place: Point, height: float) -> str:
    return f"100\nAcDbText\n{_at(place)}40\n{height}\n1\n{text}\n7\n{STYLE}\n"


def _at(place: Point) -> str:
    return f"10\n{place[0]:.5f}\n20\n{place[1]:.5f}\n30\n0.0\n"
