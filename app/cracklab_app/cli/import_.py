"""cracklab import"""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from cracklab.errors import CrackLabError
from cracklab.measure.units import parse_length_mm
from cracklab_app.cli.common import (
    DATE,
    Areas,
    Classes,
    Failures,
    First,
    PixelSize,
    console,
    progress_bar,
    typed_date,
    typed_scale,
)


def import_(
    folder: Annotated[Path, typer.Argument(metavar="PROJECT", help="Created if it does not exist.")],
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Photos or folders.")],
    labels: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="Masks, COCO, YOLO, VOC, LabelMe or CVAT: a file or a folder."),
    ] = None,
    classes: Classes = None,
    areas: Areas = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace reviews, earlier labels, and measured or approved scales.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show what matches.")] = False,
    mm_per_px: PixelSize = None,
    distance: Annotated[
        str | None, typer.Option(metavar="X", help="Scale by the camera's data, at '4.5 m' or by its 'rangefinder'.")
    ] = None,
    element: Annotated[str | None, typer.Option(metavar="NAME", help="The structural element they show.")] = None,
    visit: Annotated[str | None, typer.Option(metavar=DATE, help="Add them as the visit of this date.")] = None,
    first: First = None,
    move: Annotated[bool, typer.Option("--move", help="Move photos that are in another visit to this one.")] = False,
) -> None:
    """Add photos, and their labels, to a project. The photos stay where they are."""
    from cracklab.exchange.choosing import Choice
    from cracklab.exchange.importing import Import, outcome
    from cracklab.exchange.taking import classes_in, with_titles
    from cracklab.imaging.discovery import search
    from cracklab.imaging.names import says_labels
    from cracklab.measure.scale_sources import camera_scale
    from cracklab.project.reviews import Reviews
    from cracklab.project.scaling import Scaled, set_scales
    from cracklab.project.store import Project
    from cracklab.project.visits import add_visit, by_visit

    if mm_per_px and distance:
        raise CrackLabError("give either --mm-per-px or --distance, not both")
    if (first or move) and visit is None:
        raise CrackLabError("--first and --move need --visit")
    scale, day, first_day = typed_scale(mm_per_px), typed_date(visit), typed_date(first)
    distance_mm = parse_length_mm(distance, "m") if distance and distance != "rangefinder" else None
    searched = search(paths, skip=labels if labels and says_labels(labels.name) else None)
    photos = searched.require_photos(paths[0], console.print, label_pictures=not labels)
    found, failures, known = Import.find(photos, labels), Failures(), classes_in(folder)
    counted = found.counted_classes(classes, areas, console.print, known) if labels else Choice()
    with_titles(known, counted.titles, found.matches.exported)  # it refuses a wrong title before anything is stored
    if dry_run:
        for name, cause in found.unusable.items():
            failures.add(name, cause)
        return failures.exit()
    with Project(folder, create=True) as project, progress_bar() as bar:
        reviews, scaled = Reviews(project), Scaled()
        if day:
            ids = set(add_visit(project, photos, day, first_day, move=move, tell=console.print))
        else:
            ids = set(project.add_photos(photos))
        visits = by_visit(record for record in project.photos() if record.id in ids and record.visit)
        if element:
            project.set_element(ids, element)
        if scale or distance:
            records = [record for record in project.photos() if record.id in ids]
            scale_for = partial(camera_scale, distance_mm=distance_mm) if distance else lambda _: scale
            scaled = set_scales(reviews, records, scale_for, replace=overwrite)
        done = list(bar.track(found.into(reviews, counted, overwrite=overwrite), len(photos), description="Importing"))
    for name, cause in (scaled.problems | {photo.name: photo.error for photo in done if photo.error}).items():
        failures.add(name, cause)
    console.print(f"{outcome(done)} {scaled.summary()}".strip())
    for each, own in visits.items():
        console.print(f"In the visit of {each}: {len(own):,} of them.")
    if scaled.kept or any(photo.kept for photo in done):
        console.print("To replace what was kept, add --overwrite.")
    return failures.exit()
