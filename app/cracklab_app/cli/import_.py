"""cracklab import"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cracklab.errors import CrackLabError
from cracklab.measure.units import parse_length_mm
from cracklab_app.cli.common import Failures, PixelSize, console, progress_bar, typed_scale

if TYPE_CHECKING:
    from cracklab.exchange.importing import Import

MAX_LISTED = 20


def import_(
    folder: Annotated[Path, typer.Argument(metavar="PROJECT", help="Created if it does not exist.")],
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Photos or folders.")],
    labels: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="PNG masks, COCO, YOLO, VOC, LabelMe or CVAT: a file or a folder."),
    ] = None,
    classes: Annotated[
        str | None, typer.Option(metavar="A,B", help="The classes that count as cracks, or 'all'.")
    ] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace reviews, earlier labels, and measured or approved scales.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show what matches.")] = False,
    mm_per_px: PixelSize = None,
    distance: Annotated[
        str | None, typer.Option(metavar="X", help="Scale by the camera's data, at '4.5 m' or by its 'rangefinder'.")
    ] = None,
    element: Annotated[str | None, typer.Option(metavar="NAME", help="The structural element they show.")] = None,
) -> None:
    """Add photos, and their labels, to a project. The photos stay where they are."""
    from cracklab.exchange.importing import Import, outcome
    from cracklab.imaging.discovery import find_photos
    from cracklab.measure.scale_sources import camera_scale
    from cracklab.project.reviews import Reviews
    from cracklab.project.scaling import Scaled, set_scales
    from cracklab.project.store import Project

    if mm_per_px and distance:
        raise CrackLabError("give either --mm-per-px or --distance, not both")
    scale = typed_scale(mm_per_px)
    distance_mm = parse_length_mm(distance, "m") if distance and distance != "rangefinder" else None
    if not (photos := find_photos(paths, skip=labels)):
        raise CrackLabError(f"there are no photos in {paths[0]}")
    found, failures = Import.find(photos, labels), Failures()
    counted = _preview(found, classes) if labels else []
    if dry_run:
        for name, cause in found.unusable.items():
            failures.add(name, cause)
        return failures.exit()
    with Project(folder, create=True) as project, progress_bar() as bar:
        reviews, ids, scaled = Reviews(project), set(project.add_photos(photos)), Scaled()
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
    if scaled.kept or any(photo.kept for photo in done):
        console.print("To replace what was kept, add --overwrite.")
    return failures.exit()


def _preview(found: "Import", wanted: str | None) -> list[str]:
    """Shows what matched, and returns the classes that count."""
    from cracklab.exchange.matching import crack_classes

    console.print(found.summary())
    unmatched = list(found.matches.unmatched.values())
    for problem in unmatched[:MAX_LISTED] + [f"{len(unmatched) - MAX_LISTED:,} more"] * (len(unmatched) > MAX_LISTED):
        console.print(f"Not used: {problem}")
    if not found.matches.by_photo:
        raise CrackLabError(f"none of the labels belongs to one of the photos. {unmatched[0]}")
    present = list(found.matches.classes())
    chosen = (
        present if wanted == "all" else [n.strip() for n in wanted.split(",")] if wanted else crack_classes(present)
    )
    if chosen is None or not set(chosen) <= set(present):
        raise CrackLabError(f"say with --classes which of these count as cracks, or 'all': {', '.join(present)}")
    for text, names in (("Counted as cracks", chosen), ("Not counted", [n for n in present if n not in chosen])):
        if names:
            console.print(f"{text}: {', '.join(name or '(no name)' for name in names)}")
    return chosen
