"""cracklab analyze"""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated

import typer

from cracklab.wording import counted
from cracklab_app.cli.common import Device, Failures, Model, Scale, chosen_models, console, progress_bar

PHOTOS_AT_ONCE = 2  # one is decoded or measured while the other is in the network


def analyze(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Photos, folders or a project.")],
    out: Annotated[Path, typer.Option(metavar="DIR", file_okay=False, help="For results.json, cracks.csv and masks/.")],
    model: Model = None,
    masks: Annotated[Path | None, typer.Option(metavar="DIR", help="Measure these masks, not a model's.")] = None,
    mm_per_px: Scale = None,
    device: Device = "auto",
) -> None:
    """Find and measure the cracks in photos."""
    from cracklab.batch import plan_batch, run_batch

    models, failures = chosen_models(model, paths[0], device), Failures()
    tasks = plan_batch(paths, out, masks, mm_per_px)

    def on_photo(name: str, error: str) -> None:
        bar.advance(progress)
        if error:
            failures.add(name, error)

    with progress_bar() as bar, ThreadPoolExecutor(PHOTOS_AT_ONCE) as executor:
        progress = bar.add_task("Analysing", total=len(tasks))
        results = run_batch(tasks, models, out, executor, on_photo)
    cracks = sum(len(result["cracks"]) for result in results)
    console.print(f"Found {counted(cracks, 'crack')} in {counted(len(results), 'photo')}. Wrote {out / 'results.json'}")
    if flawed := sum(bool(result["flaws"]) for result in results):
        console.print(
            f"Cracks may be missed in {counted(flawed, 'blurred or badly exposed photo')}: see 'flaws' there."
        )
    if failures.count:
        console.print(f"{counted(failures.count, 'photo')} failed.")
    failures.exit()
