"""cracklab analyze"""

from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from cracklab.errors import CrackLabError
from cracklab.wording import counted
from cracklab_app.cli.common import (
    Device,
    Failures,
    Model,
    PixelSize,
    chosen_models,
    console,
    progress_bar,
    typed_scale,
)


def analyze(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Photos, folders or a project.")],
    out: Annotated[Path, typer.Option(metavar="DIR", file_okay=False, help="For results.json, cracks.csv and masks/.")],
    model: Model = None,
    masks: Annotated[Path | None, typer.Option(metavar="DIR", help="Measure these masks, not a model's.")] = None,
    mm_per_px: PixelSize = None,
    device: Device = "auto",
    scheduler: Annotated[str | None, typer.Option(metavar="URL", help="Run on this Dask cluster.")] = None,
) -> None:
    """Find and measure the cracks in photos."""
    from cracklab.batch import plan_batch, run_batch

    models, failures = chosen_models(model, paths[0], device), Failures()
    tasks = plan_batch(paths, out, masks, typed_scale(mm_per_px))

    def on_photo(name: str, error: str) -> None:
        bar.advance(progress)
        if error:
            failures.add(name, error)

    with progress_bar() as bar, _executor(scheduler) as executor:
        progress = bar.add_task("Analysing", total=len(tasks))
        results = run_batch(tasks, models, out, executor, on_photo)
    cracks = sum(result["totals"]["cracks"] for result in results)
    console.print(f"Found {counted(cracks, 'crack')} in {counted(len(results), 'photo')}. Wrote {out / 'results.json'}")
    if kept := sum(result["model"] not in (models.source, "imported", "") for result in results):
        console.print(f"Kept an earlier model's findings in {counted(kept, 'photo')} that somebody has worked on.")
    if flawed := sum(bool(result["flaws"]) for result in results):
        console.print(
            f"Cracks may be missed in {counted(flawed, 'blurred or badly exposed photo')}: see 'flaws' there."
        )
    if failures.count:
        console.print(f"{counted(failures.count, 'photo')} failed.")
    failures.exit()


@contextmanager
def _executor(scheduler: str | None) -> Iterator[Executor]:
    if scheduler is None:
        from cracklab.inference.devices import jobs_at_once

        # Some photos are decoded or measured while others are in the network.
        with ThreadPoolExecutor(jobs_at_once()) as threads:
            yield threads
        return
    try:
        from distributed import Client

        client = Client(scheduler, timeout=15)
    except ImportError as error:
        raise CrackLabError("--scheduler needs the cluster extra. In a clone: pip install '.[cluster]'") from error
    except (OSError, ValueError) as error:
        raise CrackLabError(f"no Dask scheduler answers at {scheduler}") from error
    with client:
        yield client.get_executor(pure=False)
