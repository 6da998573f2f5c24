"""Many photos, on any Executor."""

import dataclasses
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from cracklab.analysis import Models, analyse_prediction, load_predictor
from cracklab.errors import CrackLabError, PhotoError, ReviewChanged
from cracklab.exchange import review_notes, taking
from cracklab.exchange.annotations import ReviewNote
from cracklab.exchange.importing import Import
from cracklab.exchange.journal import Journal
from cracklab.exchange.masks import write_mask
from cracklab.exchange.photo_labels import PhotoLabels
from cracklab.exchange.results import (
    AREA_TABLE,
    RESULTS,
    TABLE,
    Outcome,
    PhotoResult,
    area_table,
    exported_classes,
    mask_name,
    note_of,
    photo_result,
    write_results,
)
from cracklab.files import write_file
from cracklab.imaging.discovery import AREAS_FOLDER, PhotoFile, output_stems, search
from cracklab.imaging.names import PHOTO_SUFFIXES
from cracklab.imaging.photo import open_photo
from cracklab.imaging.pyramid import Photo
from cracklab.imaging.quality import find_flaws
from cracklab.labels.classes import AreaClasses
from cracklab.measure.scale import Scale
from cracklab.measure.scale_sources import find_scale
from cracklab.output_folder import OutputFolder
from cracklab.project.classes import load_classes
from cracklab.project.document import Document
from cracklab.project.location import open_project
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews, open_linked_photo
from cracklab.project.sightings import prediction_of
from cracklab.project.store import Project, is_project
from cracklab.review.measuring import MeasuringJob, measure_review
from cracklab.review.predictions import replace_with_labels
from cracklab.review.review import Review, Snapshot
from cracklab.review.state import ReviewState, SetScale

FORM = "analysis"
STAGING = ".unfinished-areas"
NOTES = review_notes.file_name(FORM)


@dataclass(frozen=True)
class Task:
    """Plain data, so that it can be sent to another process."""

    name: str
    path: Path
    stem: str  # of its masks
    scale: Scale | None
    given: PhotoLabels | None = None  # measured in place of a model's findings
    classes: AreaClasses | None = None  # of the given areas
    stored: tuple[Path, int] | None = None  # project folder and photo id

    @property
    def mask_name(self) -> str:
        return mask_name(self.stem)

    @property
    def label_files(self) -> list[Path]:
        return [entry.file for entry in self.given.entries] if self.given else []

    @property
    def files(self) -> list[Path]:
        return [self.path, *self.label_files]


def plan_batch(
    paths: Sequence[Path],
    out: Path,
    masks: Path | None,
    scale: Scale | None,
    classes: str | None = None,
    tell: Callable[[str], None] = lambda text: None,
    areas: str | None = None,
) -> list[Task]:
    """`tell` gets what is passed over, and what is made of the given `masks`."""
    photos: list[tuple[PhotoFile, tuple[Path, int] | None]]
    if any(map(is_project, paths)):
        if len(paths) > 1:
            raise CrackLabError("analyse one project at a time, or photos and folders without a project")
        with open_project(paths[0]) as project:
            photos = [(PhotoFile(link.path, link.name), (project.folder, link.id)) for link in project.links()]
    else:
        found = search(paths, skip=masks or out / "masks")
        photos = [(file, None) for file in found.require_photos(paths[0], tell, label_pictures=not masks)]
    if not photos:
        raise CrackLabError(f"there are no photos in {paths[0]}")
    stems = output_stems(file.name for file, _ in photos)
    tasks = [Task(file.name, file.path, stems[file.name], scale, stored=stored) for file, stored in photos]
    if masks:
        given, known = Import.find([file for file, _ in photos], masks), taking.classes_in(paths[0])
        choice = given.counted_classes(classes, areas, tell, known)
        known = taking.with_titles(known, choice.titles, given.matches.exported)
        tasks = [dataclasses.replace(t, given=given.matches.labels(t.name, choice), classes=known) for t in tasks]
    _check_output(out, tasks)
    return tasks


def run_batch(
    tasks: Sequence[Task], models: Models, out: Path, executor: Executor, on_photo: Callable[[str, str], None]
) -> list[PhotoResult]:
    """Writes everything below `out`. `on_photo` gets each name with its error, which is empty if all went well.

    A batch that was interrupted goes on where it stopped.
    """
    out, keys = out.absolute(), {task.name: _key(task, models) for task in tasks}
    output, files = OutputFolder(out, FORM), [RESULTS, TABLE, NOTES, *(task.mask_name for task in tasks)]
    output.claim(files)
    # So that these masks do not pass for an engineer's labels. Those of earlier batches stay, with their notes.
    review_notes.add(out / NOTES, ["masks"], {task.name: ReviewNote(approved=False) for task in tasks})
    journal = Journal(out / ".unfinished.jsonl")
    done = {
        task.name: journal.done[key]
        for task in tasks
        if (key := keys[task.name]) in journal.done and _is_whole(journal.done[key], out)
    }
    if not any(task.given for task in tasks):  # the model loads while the first photo is being decoded
        executor.submit(_load_model, models)
    futures = {task.name: executor.submit(run_task, task, models, out) for task in tasks if task.name not in done}
    results, failed = [], dict[str, str]()
    try:
        for name, key in keys.items():
            with _noting_failure(name, failed):
                results.append(done.get(name) or journal.add(key, futures.pop(name).result()))
            on_photo(name, failed.get(name, ""))
    finally:
        for future in futures.values():
            future.cancel()
    _move_areas_in(output, tasks, results)
    write_results(out, results, failed)
    review_notes.add(
        out / NOTES, ["masks"], {each["path"]: note_of(each) for each in results}, exported_classes(results)
    )
    output.settle(files)
    journal.delete()
    return results


def _is_whole(result: PhotoResult, out: Path) -> bool:
    files = [out / STAGING / name for name in result["area_masks"].values()]
    return all(file.is_file() for file in (*files, *([out / result["mask"]] if result["mask"] else [])))


def _move_areas_in(output: OutputFolder, tasks: Sequence[Task], results: Sequence[PhotoResult]) -> None:
    """Only the results say which classes there are, so these files could not be claimed before they were written."""
    staging, names = output.folder / STAGING, [name for result in results for name in result["area_masks"].values()]
    if table := area_table(results):
        write_file(staging / AREA_TABLE, table)
        names.append(AREA_TABLE)
    if (earlier := _area_files(output.own_files(), tasks)) or names:
        output.move_in(staging, names, earlier)
    shutil.rmtree(staging, ignore_errors=True)


def _area_files(names: Iterable[str], tasks: Sequence[Task]) -> set[str]:
    """Of these, the table of areas and the tasks' masks, of whichever class."""
    wanted = {(AREAS_FOLDER, f"{task.stem}.png") for task in tasks}
    return {name for name in names if name == AREA_TABLE or tuple(name.split("/", 2)[::2]) in wanted}


def _load_model(models: Models) -> None:
    load_predictor(models.segmenter, models.device)


def _key(task: Task, models: Models) -> str:
    """Empty where a result cannot be kept: a project stores its own, and may have been edited since."""
    with suppress(OSError):
        versions = [(stat.st_size, stat.st_mtime_ns) for path in task.files if (stat := path.stat())]
        return "" if task.stored else ascii((task, versions, models.source))
    return ""


def run_task(task: Task, models: Models, out: Path) -> PhotoResult:
    if task.stored and not task.given:
        outcome = _analyse_stored(*task.stored, models, task.scale)
    else:
        outcome = _analyse_file(task, models)
    if outcome.knows_cracks:
        write_mask(out / task.mask_name, outcome.analysis.sparse_mask)
    else:
        (out / task.mask_name).unlink(missing_ok=True)
    result = photo_result(task.name, task.stem, outcome)
    for title, mask in outcome.analysis.sparse_area_masks.items():
        write_mask(out / STAGING / result["area_masks"][title], mask)
    return result


def _analyse_file(task: Task, models: Models) -> Outcome:
    photo, scale = open_photo(task.path), task.scale
    if task.stored and not scale:
        with Project(task.stored[0]) as project:
            scale = Reviews(project).open(task.stored[1], photo).review.state.scale
    if task.given and task.classes:
        return _measure_given(task.path, photo, task.given, task.classes, scale)
    return Outcome(analyse_prediction(task.path, photo, models.predict(photo), scale))


def _measure_given(path: Path, photo: Photo, given: PhotoLabels, classes: AreaClasses, scale: Scale | None) -> Outcome:
    size, (found, targets) = (photo.width, photo.height), find_scale(path, photo)
    labels = given.drawn(size, taking.by_title(classes, given.choice.titles))
    if not (given.has_crack_pixels or labels.area_classes):
        raise PhotoError("there is no mask with its stem")
    cracks = labels.mask if given.has_crack_pixels else None
    review = Review(Snapshot(ReviewState(size, targets=targets, found_scale=scale or found), {}))
    replace_with_labels(review, dataclasses.replace(labels, mask=cracks, boxes=(), left_out=targets, is_approved=False))
    measure_review(review, photo)
    return Outcome.of(review, find_flaws(photo), classes)


def analyse_project(
    reviews: Reviews, models: Models, executor: Executor, on_photo: Callable[[str, str], None]
) -> dict[str, str]:
    """Only the photos that need it, and only into the project. Returns those that failed, by name, with the cause."""

    def analyse(record: PhotoRecord) -> None:
        if reviews.needs_analysis(record, models.source):
            _with_prediction(reviews, record.id, models)

    futures = {record.name: executor.submit(analyse, record) for record in reviews.project.photos()}
    failed: dict[str, str] = {}
    try:
        for name, future in futures.items():
            with _noting_failure(name, failed):
                future.result()
            on_photo(name, failed.get(name, ""))
    finally:
        for future in futures.values():
            future.cancel()
    return failed


@contextmanager
def _noting_failure(name: str, failed: dict[str, str]) -> Iterator[None]:
    try:
        yield
    except PhotoError as error:
        failed[name] = str(error)
    except MemoryError:
        failed[name] = "there is not enough memory for it"


def _with_prediction(reviews: Reviews, photo_id: int, models: Models) -> tuple[Document, Photo]:
    photo = open_linked_photo(reviews.project.photo(photo_id))
    document = reviews.open(photo_id, photo)
    if reviews.needs_analysis(document.record, models.source):
        with suppress(ReviewChanged):  # work that was done in the window meanwhile wins
            prediction = prediction_of(reviews.project, document.record, photo, models, lambda done: None)
            document.take_prediction(prediction, photo)
            reviews.save(document)
    return document, photo


def _analyse_stored(folder: Path, photo_id: int, models: Models, scale: Scale | None) -> Outcome:
    """As the window shows it. A `scale` is for these results alone, and is not stored."""
    with Project(folder) as project:
        document, photo = _with_prediction(reviews := Reviews(project), photo_id, models)
        if (job := MeasuringJob.of(review := document.review)).regions:
            reviews.add_measurements(document, job.run(photo))
        verdict = review.state.verdict
        if scale and scale != review.state.scale:
            review.state = replace(review.state, approval=None, set_scale=SetScale(scale, None, replaces_found=True))
            measure_review(review, photo)
        outcome = Outcome.of(review, find_flaws(photo), load_classes(project), verdict)
        sought = [head.defect_class for head in models.area_heads if review.state.origin.source == models.source]
        return dataclasses.replace(outcome, analysis=outcome.analysis.having_looked_for(sought))


def _check_output(out: Path, tasks: Sequence[Task]) -> None:
    folder, areas = out / "masks", out / AREAS_FOLDER
    inputs = {folder: [t.files for t in tasks], areas: [t.label_files for t in tasks]}
    for own, files in inputs.items():
        if any(parent.resolve().is_relative_to(own.resolve()) for parent in {f.parent for each in files for f in each}):
            raise CrackLabError(f"the results would overwrite the files in {own}. Choose another folder for them")
    output, area_masks = OutputFolder(out, FORM), (path.relative_to(out).as_posix() for path in areas.rglob("*.png"))
    area_files = _area_files((*area_masks, *output.own_files()), tasks)
    output.check([RESULTS, TABLE, NOTES, *(task.mask_name for task in tasks), *sorted(area_files)])
    present = (path for path in folder.rglob("[!.]*") if path.suffix.lower() in PHOTO_SUFFIXES)
    if others := {path.relative_to(out).as_posix() for path in present} - output.own_files():
        raise CrackLabError(f"the results would be mixed up with {out / min(others)}. Choose another folder for them")
    folder.mkdir(parents=True, exist_ok=True)
