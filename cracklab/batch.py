"""Many photos, on any Executor."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cracklab.analysis import Models, analyse_prediction, load_predictor
from cracklab.errors import CrackLabError, PhotoError
from cracklab.exchange.annotations import Entry
from cracklab.exchange.journal import Journal
from cracklab.exchange.masks import read_mask, write_mask
from cracklab.exchange.matching import match
from cracklab.exchange.results import PhotoResult, photo_result, write_results
from cracklab.imaging.discovery import PhotoFile, find_photos, output_stems
from cracklab.imaging.photo import open_photo
from cracklab.imaging.quality import find_flaws
from cracklab.labels.marks import Verdict
from cracklab.labels.prediction import IMPORTED, Prediction
from cracklab.measure.findings import Analysis, describe
from cracklab.measure.scale import Scale
from cracklab.project.location import open_project
from cracklab.project.reviewing import adopt_prediction, measure_document, open_document, open_linked_photo, scale_of
from cracklab.project.store import Project, StaleDocument, is_project


@dataclass(frozen=True)
class Task:
    """Plain data, so that it can be sent to another process."""

    name: str
    path: Path
    mask_name: str  # below the output folder
    scale: Scale | None
    is_given: bool = False  # a given mask is measured in place of a model's
    given: Path | None = None
    stored: tuple[Path, int] | None = None  # project folder and photo id


def plan_batch(paths: Sequence[Path], out: Path, masks: Path | None, scale: Scale | None) -> list[Task]:
    photos: list[tuple[str, Path, Scale | None, tuple[Path, int] | None]]
    if any(map(is_project, paths)):
        if len(paths) > 1:
            raise CrackLabError("analyse one project at a time, or photos and folders without a project")
        with open_project(paths[0]) as project:
            photos = [
                (r.name, r.path, scale or (r.scale if r.set_scale else None), (project.folder, r.id))
                for r in project.photos()
            ]
    else:
        photos = [(file.name, file.path, scale, None) for file in find_photos(paths, skip=masks or out / "masks")]
    if not photos:
        raise CrackLabError(f"there are no photos in {paths[0]}")
    names = [name for name, *_ in photos]
    stems, given = output_stems(names), _given_masks(masks, [PhotoFile(path, name) for name, path, *_ in photos])
    tasks = [
        Task(name, path, f"masks/{stems[name]}.png", scale, bool(masks), given.get(name), stored)
        for name, path, scale, stored in photos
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
    journal.delete()
    return results


def _load_model(models: Models) -> None:
    load_predictor(models.segmenter, models.device)


def _key(task: Task, models: Models) -> str:
    """Empty where a result cannot be kept: a project stores its own, and may have been edited since."""
    with suppress(OSError):
        versions = [
            (stat.st_size, stat.st_mtime_ns) for path in (task.path, task.given) if path and (stat := path.stat())
        ]
        return "" if task.stored else ascii((task, versions, models.source))
    return ""


def run_task(task: Task, models: Models, out: Path) -> PhotoResult:
    if task.stored and not task.is_given:
        analysis, verdict = _analyse_stored(*task.stored, models, task.scale)
    else:
        analysis, verdict = _analyse_file(task, models), Verdict.OPEN
    write_mask(out / task.mask_name, analysis.sparse_mask)
    return photo_result(task.name, task.mask_name, analysis, verdict)


def _given_masks(folder: Path | None, photos: Sequence[PhotoFile]) -> dict[str, Path]:
    if folder is None:
        return {}
    files = {
        file.name: file.path for file in find_photos([folder / "masks" if (folder / "masks").is_dir() else folder])
    }
    matches = match([Entry("", name, (name.rpartition(".")[0],)) for name in files], photos)
    return {name: files[entry.origin] for name, (entry,) in matches.by_photo.items()}


def _analyse_file(task: Task, models: Models) -> Analysis:
    photo = open_photo(task.path)
    if not task.is_given:
        prediction = models.predict(photo)
    elif task.given:
        prediction = Prediction.given(read_mask(task.given, photo.width, photo.height))
    else:
        raise PhotoError("there is no mask with its stem")
    return analyse_prediction(task.path, photo, prediction, task.scale)


def _analyse_stored(folder: Path, photo_id: int, models: Models, scale: Scale | None) -> tuple[Analysis, Verdict]:
    """As the window shows it: corrections win, and a photo with a verdict is not analysed again."""
    with Project(folder) as project:
        record = project.photo(photo_id)
        photo = open_linked_photo(record)
        document = open_document(project, record, photo)
        review, scale = document.review, scale or scale_of(document, record)
        if review.marks.verdict == Verdict.OPEN and review.prediction.source not in (models.source, IMPORTED):
            adopt_prediction(document, record, photo, models.predict(photo))
            with suppress(StaleDocument):  # an edit made in the window meanwhile wins
                project.save(document)
        measure_document(document, photo, scale)
        return describe(review, document.measurements, scale, find_flaws(photo)), review.marks.verdict


def _check_output(out: Path, tasks: Sequence[Task]) -> None:
    folder = out / "masks"
    inputs = (path for task in tasks for path in (task.path, task.given) if path)
    is_foreign = folder.is_dir() and (out / "images").is_dir() and not (out / "results.json").exists()
    resolved = folder.resolve()
    if is_foreign or any(parent.resolve().is_relative_to(resolved) for parent in {path.parent for path in inputs}):
        raise CrackLabError(f"the results would overwrite the files in {folder}. Choose another folder for them")
    folder.mkdir(parents=True, exist_ok=True)
