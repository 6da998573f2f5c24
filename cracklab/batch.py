"""Many photos, on any Executor."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from cracklab.analysis import Analysis, Models, analyse_prediction, load_predictor
from cracklab.errors import CrackLabError, PhotoError, ReviewChanged
from cracklab.exchange import review_notes
from cracklab.exchange.annotations import Entry, ReviewNote, draw
from cracklab.exchange.importing import Import
from cracklab.exchange.journal import Journal
from cracklab.exchange.masks import write_mask
from cracklab.exchange.results import RESULTS, TABLE, PhotoResult, photo_result, write_results
from cracklab.imaging.discovery import PhotoFile, output_stems, search
from cracklab.imaging.names import PHOTO_SUFFIXES
from cracklab.imaging.photo import open_photo
from cracklab.imaging.quality import find_flaws
from cracklab.labels.prediction import Prediction
from cracklab.measure.scale import Scale
from cracklab.output_folder import OutputFolder
from cracklab.project.classes import load_classes
from cracklab.project.location import open_project
from cracklab.project.reviews import Reviews, open_linked_photo
from cracklab.project.sightings import sighting_of
from cracklab.project.store import Project, is_project
from cracklab.review.measuring import MeasuringJob, measure_review
from cracklab.review.state import SetScale, Verdict

FORM = "analysis"
NOTES = review_notes.file_name(FORM)


@dataclass(frozen=True)
class Task:
    """Plain data, so that it can be sent to another process."""

    name: str
    path: Path
    mask_name: str  # below the output folder
    scale: Scale | None
    is_given: bool = False  # a given mask is measured in place of a model's
    given: tuple[Entry, ...] = field(default=(), repr=False)
    classes: tuple[str, ...] = ()  # of the given mask, those that are cracks
    stored: tuple[Path, int] | None = None  # project folder and photo id

    @property
    def files(self) -> list[Path]:
        return [self.path, *(entry.file for entry in self.given)]


def plan_batch(
    paths: Sequence[Path],
    out: Path,
    masks: Path | None,
    scale: Scale | None,
    classes: str | None = None,
    tell: Callable[[str], None] = lambda text: None,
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
    stems, given = output_stems(file.name for file, _ in photos), Import.find([file for file, _ in photos], masks)
    counted, labels = given.counted_classes(classes, None, tell).cracks if masks else (), given.matches.by_photo
    tasks = [
        Task(name, file.path, f"masks/{stems[name]}.png", scale, bool(masks), (*labels.get(name, ()),), counted, stored)
        for file, stored in photos
        for name in [file.name]
    ]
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
    _write_notes(out, {task.name: ReviewNote(approved=False) for task in tasks})
    journal = Journal(out / ".unfinished.jsonl")
    done = {
        task.name: journal.done[key]
        for task in tasks
        if (key := keys[task.name]) in journal.done and (out / task.mask_name).is_file()
    }
    if not any(task.is_given for task in tasks):  # the model loads while the first photo is being decoded
        executor.submit(_load_model, models)
    futures = {task.name: executor.submit(run_task, task, models, out) for task in tasks if task.name not in done}
    results, failed = [], {}
    try:
        for name, key in keys.items():
            try:
                results.append(done.get(name) or journal.add(key, futures.pop(name).result()))
            except PhotoError as error:
                failed[name] = str(error)
            except MemoryError:
                failed[name] = "there is not enough memory for it"
            on_photo(name, failed.get(name, ""))
    finally:
        for future in futures.values():
            future.cancel()
    write_results(out, results, failed)
    _write_notes(out, {result["path"]: _note(result) for result in results})
    output.settle(files)
    journal.delete()
    return results


def _note(result: PhotoResult) -> ReviewNote:
    return ReviewNote(result["verdict"] == Verdict.APPROVED, result["left_out"])


def _write_notes(out: Path, notes: dict[str, ReviewNote]) -> None:
    """So that these masks do not pass for an engineer's labels. Those of earlier batches stay, with their notes."""
    review_notes.write(out / NOTES, ["masks"], review_notes.photos_in(out / NOTES) | notes)


def _load_model(models: Models) -> None:
    load_predictor(models.segmenter, models.device)


def _key(task: Task, models: Models) -> str:
    """Empty where a result cannot be kept: a project stores its own, and may have been edited since."""
    with suppress(OSError):
        versions = [(stat.st_size, stat.st_mtime_ns) for path in task.files if (stat := path.stat())]
        return "" if task.stored else ascii((task, versions, models.source))
    return ""


def run_task(task: Task, models: Models, out: Path) -> PhotoResult:
    if task.stored and not task.is_given:
        analysis, verdict = _analyse_stored(*task.stored, models, task.scale)
    else:
        analysis, verdict = _analyse_file(task, models), Verdict.OPEN
    write_mask(out / task.mask_name, analysis.sparse_mask)
    return photo_result(task.name, task.mask_name, analysis, verdict)


def _analyse_file(task: Task, models: Models) -> Analysis:
    photo, scale = open_photo(task.path), task.scale
    if task.stored and not scale:
        with Project(task.stored[0]) as project:
            scale = Reviews(project).open(task.stored[1], photo).review.state.scale
    if not task.is_given:
        prediction = models.predict(photo)
    elif any(entry.has_pixels for entry in task.given):
        prediction = Prediction.given(draw(task.given, (photo.width, photo.height), task.classes)[0])
    else:
        raise PhotoError("there is no mask with its stem")
    return analyse_prediction(task.path, photo, prediction, scale)


def _analyse_stored(folder: Path, photo_id: int, models: Models, scale: Scale | None) -> tuple[Analysis, Verdict]:
    """As the window shows it. A `scale` is for these results alone, and is not stored."""
    with Project(folder) as project:
        reviews, photo = Reviews(project), open_linked_photo(project.photo(photo_id))
        document = reviews.open(photo_id, photo)
        if reviews.needs_analysis(document.record, models.source):
            with suppress(ReviewChanged):  # work that was done in the window meanwhile wins
                sighting = sighting_of(project, document.record, photo, models, lambda done: None)
                document.take_prediction(models.conclude(sighting), photo)
                reviews.save(document)
        if (job := MeasuringJob.of(review := document.review)).regions:
            reviews.add_measurements(document, job.run(photo))
        verdict = review.state.verdict
        if scale and scale != review.state.scale:
            review.state = replace(review.state, approval=None, set_scale=SetScale(scale, None, replaces_found=True))
            measure_review(review, photo)
        return Analysis.of(review, find_flaws(photo), load_classes(project)), verdict


def _check_output(out: Path, tasks: Sequence[Task]) -> None:
    folder, inputs = out / "masks", {path.parent for task in tasks for path in task.files}
    if any(parent.resolve().is_relative_to(folder.resolve()) for parent in inputs):
        raise CrackLabError(f"the results would overwrite the files in {folder}. Choose another folder for them")
    output = OutputFolder(out, FORM)
    output.check([RESULTS, TABLE, NOTES, *(task.mask_name for task in tasks)])
    present = (path for path in folder.rglob("[!.]*") if path.suffix.lower() in PHOTO_SUFFIXES)
    if others := {path.relative_to(out).as_posix() for path in present} - output.own_files():
        raise CrackLabError(f"the results would be mixed up with {out / min(others)}. Choose another folder for them")
    folder.mkdir(parents=True, exist_ok=True)
