"""The elements that a later visit's photos are reported under."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from cracklab.project.records import PhotoRecord
from cracklab.surfaces.layout import Layout


def with_elements(records: Sequence[PhotoRecord], layout: Layout) -> dict[int, PhotoRecord]:
    """All of a project's photos, by id. A visit's folder is often named for its year, which is no element.

    So a photo that was given no element takes that of the nearest photo of its surface from a visit that the project
    had before. Failing that, "2027/pier" is the same as the folder "pier" of such a visit.
    """
    found, folders = dict[int, PhotoRecord](), dict[str, str]()
    for visit in dict.fromkeys(record.visit for record in sorted(records, key=lambda record: record.id)):
        own = [
            replace(record, set_element=_nearest(record, found, layout) or _by_folder(record, folders))
            if found and not record.set_element
            else record
            for record in records
            if record.visit == visit
        ]
        found |= {record.id: record for record in own}
        folders = {record.folder: record.element for record in own if record.folder} | folders
    return found


def _nearest(record: PhotoRecord, known: dict[int, PhotoRecord], layout: Layout) -> str:
    if record.id not in layout.placed:
        return ""
    surface, own = layout.placed[record.id]
    others = [each for each in surface.photos if each.picture_id in known]
    distances = [np.hypot(*(each.outline.mean(axis=0) - own.outline.mean(axis=0))) for each in others]
    return known[others[np.argmin(distances)].picture_id].element if others else ""


def _by_folder(record: PhotoRecord, folders: dict[str, str]) -> str:
    return folders.get(record.folder) or folders.get(record.folder.partition("/")[2], "")
