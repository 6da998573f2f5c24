"""What a project can be exported as."""

from enum import StrEnum


class Format(StrEnum):
    PDF = "pdf"
    DOCX = "docx"
    XLSX = "xlsx"
    CSV = "csv"
    DXF = "dxf"
    GEOJSON = "geojson"
    ANNOTATED = "annotated"
    MASKS = "masks"
    COCO = "coco"
    YOLO = "yolo"
    YOLO_BOXES = "yolo-boxes"
    VOC = "voc"
    LABELME = "labelme"
    CVAT = "cvat"

    @property
    def is_file(self) -> bool:
        return self in (Format.PDF, Format.DOCX, Format.XLSX, Format.CSV, Format.DXF, Format.GEOJSON)

    @property
    def is_labels(self) -> bool:
        return not self.is_file and self != Format.ANNOTATED
