"""Pascal VOC boxes, which count from 1 and include their last pixel."""

from pathlib import Path, PurePosixPath
from xml.etree.ElementTree import Element, SubElement

from cracklab.exchange.annotations import Entry, Kind, Shape, photo_names, stated_size
from cracklab.exchange.labelled import Labelled, Writer, add_texts, write_xml

EDGES = ("xmin", "ymin", "xmax", "ymax")


def read(root: Element, origin: str) -> Entry:
    shapes = []
    for item in root.iterfind("object"):
        x0, y0, x1, y1 = (float(item.findtext(f"bndbox/{edge}", "")) for edge in EDGES)
        corners = min(x0, x1) - 1, min(y0, y1) - 1, max(x0, x1), max(y0, y1)
        shapes.append(Shape.of(item.findtext("name", "").strip(), Kind.BOX, corners))
    names = photo_names(origin, root.findtext("filename", "").strip())
    size = stated_size(root.findtext("size/width"), root.findtext("size/height"))
    return Entry("Pascal VOC", origin, names, tuple(shapes), size)


def _write(folder: Path, photo: Labelled) -> None:
    root = Element("annotation")
    SubElement(root, "filename").text = PurePosixPath(photo.image).name
    add_texts(root, "size", width=photo.review.bounds.width, height=photo.review.bounds.height, depth=3)
    for title, finding in photo.findings:
        x0, y0, x1, y1 = finding.box
        item = add_texts(root, "object", name=title, pose="Unspecified", truncated=0, difficult=0)
        add_texts(item, "bndbox", **dict(zip(EDGES, (x0 + 1, y0 + 1, x1, y1), strict=True)))
    write_xml(folder / "Annotations" / f"{photo.stem}.xml", root)


WRITER = Writer("JPEGImages", ("Annotations",), _write)
