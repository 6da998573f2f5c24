"""Many photos, on any Executor."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cracklab.analysis import Analysis, Models, describe, load_predictor, measure_cracks
from cracklab.errors import CrackLabError, PhotoError
from cracklab.exchange.label_folder import LabelFiles, match_labels
from cracklab.exchange.masks import read_mask, write_mask
from cracklab.exchange.results import PhotoResult, photo_result, write_results
from cracklab.imaging.discovery import find_photos, output_stems
from cracklab.imaging.photo import open_photo
from cracklab.imaging.quality import find_flaws
from cracklab.labels.marks import Verdict
from cracklab.labels.prediction import IMPORTED, Prediction
from cracklab.labels.review import Review
from cracklab.project.reviewing import adopt_prediction, measure_document, open_document, open_linked_photo
from cracklab.project.store import Project, StaleDocument, is_project


@dataclass(frozen=True)
class Task:
    """Plain data, so that it can be sent to another process."""

    name: str
    path: Path
    mask_name: str  # below the output folder
    mm_per_px: float | None
    given: LabelFiles | None = None  # measured in place of a model's mask
    stored: tuple[Path, int] | None = None  # project folder and photo id


def plan_batch(paths: Sequence[Path], out: Path, masks: Path | None, mm_per_px: float | None) -> list[Task]:
    photos: list[tuple[str, Path, float | None, tuple[Path, int] | None]]
    if any(map(is_project, paths)):
        if len(paths) > 1:
            raise CrackLabError("analyse one project at a time, or photos and folders without a project")
        with Project(paths[0]) as project:
            photos = [(r.name, r.path, mm_per_px or r.mm_per_px, (project.folder, r.id)) for r in project.photos()]
    else:
        photos = [(file.name, file.path, mm_per_px, None) for file in find_photos(paths, skip=masks or out / "masks")]
    if not photos:
        raise CrackLabError(f"there are no photos in {paths[0]}")
    names = [name for name, *_ in photos]
    stems, given = output_stems(names), match_labels(masks, names) if masks else {}
    tasks = [
        Task(name, path, f"masks/{stems[name]}.png", scale, given.get(name, LabelFiles()) if masks else None, stored)
        for name, path, scale, stored in photos
    ]
    _check_output(out, tasks)
    return tasks


def run_batch(
    tasks: Sequence[Task], models: Models, out: Path, executor: Executor, on_photo: Callable[[str, str], None]
) -> list[PhotoResult]:
    """Writes everything below `out`. `on_photo` gets each name with its error, which is empty if all went well."""
    if not any(task.given for task in tasks):  # the model loads while the first photo is being decoded
        executor.submit(load_predictor, models.segmenter, models.device)
    futures = [executor.submit(run_task, task, models, out) for task in tasks]
    results, failed = [], {}
    try:
        for task, future in zip(tasks, futures, strict=True):
            try:
                results.append(future.result())
            except PhotoError as error:
                failed[task.name] = str(error)
            except MemoryError:
                failed[task.name] = "there is not enough memory for it"
            on_photo(task.name, failed.get(task.name, ""))
    finally:
        for future in futures:
            future.cancel()
    write_results(out, results, failed)
    return results


def run_task(task: Task, models: Models, out: Path) -> PhotoResult:
    if task.stored and not task.given:
        analysis, verdict = _analyse_stored(*task.stored, models, task.mm_per_px)
    else:
        analysis, verdict = _analyse_file(task, models), Verdict.OPEN
    write_mask(out / task.mask_name, analysis.sparse_mask)
    return photo_result(task.name, task.mask_name, analysis, verdict)


def _analyse_file(task: Task, models: Models) -> Analysis:
    photo = open_photo(task.path)
    if task.given is None:
        review = Review(models.predict(photo))
    elif task.given.mask:
        review = Review(Prediction.given(read_mask(task.given.mask, photo.width, photo.height)))
    else:
        raise PhotoError("there is no mask with its stem")
    return describe(review, measure_cracks(review.cracks.values(), photo), task.mm_per_px, find_flaws(photo))


def _analyse_stored(folder: Path, photo_id: int, models: Models, mm_per_px: float | None) -> tuple[Analysis, Verdict]:
    """As the window shows it: corrections win, and a photo with a verdict is not analysed again."""
    with Project(folder) as project:
        record = project.photo(photo_id)
        photo = open_linked_photo(record)
        document = open_document(project, record, photo)
        review = document.review
        if review.marks.verdict == Verdict.OPEN and review.prediction.source not in (models.source, IMPORTED):
            adopt_prediction(document, photo, models.predict(photo))
            with suppress(StaleDocument):  # an edit made in the window meanwhile wins
                project.save(document)
        measure_document(document, photo)
        return describe(review, document.measurements, mm_per_px, find_flaws(photo)), review.marks.verdict


def _check_output(out: Path, tasks: Sequence[Task]) -> None:
    folder = out / "masks"
    inputs = (path for task in tasks for path in (task.path, task.given and task.given.mask) if path)
    is_foreign = folder.is_dir() and (out / "images").is_dir() and not (out / "results.json").exists()
    resolved = folder.resolve()
    if is_foreign or any(parent.resolve().is_relative_to(resolved) for parent in {path.parent for path in inputs}):
        raise CrackLabError(f"the results would overwrite the files in {folder}. Choose another folder for them")
    folder.mkdir(parents=True, exist_ok=True)
