"""cracklab train"""

import math
import os
import signal
import sys
import threading
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cracklab.errors import CrackLabError
from cracklab_app.cli.common import (
    Areas,
    Classes,
    Device,
    Failures,
    chosen_models,
    console,
    errors,
    positive,
    progress_bar,
)
from cracklab_app.system.log import explain

if TYPE_CHECKING:
    from cracklab.training.plan import Plan


def train(
    data: Annotated[list[Path], typer.Argument(help="Projects, or folders of photos with their labels.")],
    out: Annotated[Path, typer.Option(metavar="FILE", dir_okay=False, help="The model file to write.")],
    start: Annotated[
        str | None,
        typer.Option("--from", metavar="M", help="The model to fine-tune. Default: a project's own, else fast."),
    ] = None,
    arch: Annotated[str | None, typer.Option(metavar="A", help="Train this architecture anew instead.")] = None,
    minutes: Annotated[float, typer.Option(metavar="N", callback=positive, help="How long to train.")] = 1,
    until_stopped: Annotated[bool, typer.Option("--until-stopped", help="Train until Ctrl+C.")] = False,
    steps: Annotated[int | None, typer.Option(metavar="N", min=1, help="Train for N steps, however long.")] = None,
    seed: Annotated[int, typer.Option(metavar="N", min=0, max=2**32)] = 0,
    classes: Classes = None,
    areas: Areas = None,
    device: Device = "auto",
    against: Annotated[
        str | None, typer.Option(metavar="M", help="The model to beat. Default: the starting one.")
    ] = None,
    learning_rate: Annotated[float | None, typer.Option(metavar="X", callback=positive)] = None,
    batch_size: Annotated[int | None, typer.Option(metavar="N", min=1, max=256)] = None,
    paper: Annotated[bool, typer.Option("--paper", help="Follow the recipe of the architecture's paper.")] = False,
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="A setting of the network: wavelet=sym2.")
    ] = None,
    encoder: Annotated[
        Path | None, typer.Option(metavar="FILE", exists=True, dir_okay=False, help="With --arch: encoder weights.")
    ] = None,
    crack_free: Annotated[list[Path] | None, typer.Option(metavar="DIR", help="Photos with no cracks.")] = None,
    unlabelled: Annotated[
        list[Path] | None, typer.Option(metavar="DIR", help="With --arch: photos that the model labels for itself.")
    ] = None,
    validation: Annotated[
        list[Path] | None, typer.Option(metavar="DATA", help="Judge on this, and hold nothing out.")
    ] = None,
    credits: Annotated[
        Path | None, typer.Option(metavar="FILE", exists=True, dir_okay=False, help="Text for the model's card.")
    ] = None,
    supervised: Annotated[bool, typer.Option(hidden=True)] = False,
) -> None:
    """Fine-tune a model, or train a new one. Ctrl+C stops early and keeps the best so far."""
    from cracklab.inference.architectures import architecture_named
    from cracklab.inference.model_file import open_model
    from cracklab.project.area_heads import model_heads
    from cracklab.project.classes import load_classes
    from cracklab.project.store import Project, is_project
    from cracklab.training.plan import Plan
    from cracklab.training.recipes import choose_recipe

    # By default torch's threads spin while they wait, which is many times slower when another program needs a core.
    os.environ.setdefault("GOMP_SPINCOUNT", "20000")
    if start and arch:
        raise CrackLabError("give either --from or --arch, not both")
    first = arch or chosen_models(start, data[0], device).segmenter
    architecture_named(name := first if isinstance(first, str) else first.card.architecture)
    in_use = chosen_models(None, data[0], device) if is_project(data[0]) and (against or not start) else None
    plan = Plan(
        data=tuple(data),
        out=out,
        start=first,
        minutes=math.inf if until_stopped else minutes,
        steps=steps,
        seed=seed,
        classes=classes,
        areas=areas,
        device=device,
        rival=open_model(against) if against else None,
        detector=in_use.detector if in_use else None,
        recipe=choose_recipe(name, tuning=not arch, paper=paper, learning_rate=learning_rate, batch_size=batch_size),
        settings={key.strip(): value.strip() for key, _, value in (each.partition("=") for each in settings or ())},
        encoder=encoder,
        crack_free=tuple(crack_free or ()),
        unlabelled=tuple(unlabelled or ()),
        validation=tuple(validation or ()),
        credits=credits.read_text("utf-8-sig", errors="replace").strip() if credits else "",
    )
    if is_project(data[0]):
        with Project(data[0]) as project:
            # The window always names a start for cracks, and the project's areas go on whichever that is.
            heads = model_heads(project) if supervised or not plan.earlier_areas or not start else None
            plan = replace(plan, area_classes=load_classes(project), area_heads=heads)
    (_train_for_window if supervised else _train_in_terminal)(plan)


def _train_in_terminal(plan: "Plan") -> None:
    from cracklab.training import run
    from cracklab.training.plan import Event, Skipped, Stage, Step, Told, Validated

    stop, failures = threading.Event(), Failures()

    def on_interrupt(*_: object) -> None:
        stop.set()
        signal.signal(signal.SIGINT, usual)  # a second Ctrl+C ends the run at once

    def report(event: Event) -> None:
        match event:
            case Stage(text, done):
                bar.update(task, description=text, completed=done)
            case Step(_, done, loss):
                bar.update(task, description=f"Training, loss {loss:.3f}", completed=done)
            case Validated(seconds, quality):
                errors.print(f"{seconds / 60:6.1f} min  validation {quality:.3f}")
            case Told(text):
                errors.print(text)
            case Skipped(photo, cause):
                failures.add(photo, cause)

    usual = signal.signal(signal.SIGINT, on_interrupt)
    try:
        with progress_bar() as bar:
            task = bar.add_task("Starting", total=1)
            finished = run.train(plan, report, stop.is_set)
    finally:
        signal.signal(signal.SIGINT, usual)
    console.print(f"{finished.summary}\nWrote {plan.out}")
    failures.exit()


def _train_for_window(plan: "Plan") -> None:
    """Events go out as JSON lines. The run stops when its input closes, so it cannot outlive the window."""
    from cracklab.training.plan import Event, Failed, event_to_json

    # On Windows, a thread that waits on descriptor 0 itself can hang the import of a compiled library.
    parent = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    if sys.platform != "win32":
        os.nice(5)  # reviewing goes on meanwhile
    stop = threading.Event()

    def await_parent() -> None:
        os.read(parent, 1)
        stop.set()

    def report(event: Event) -> None:
        print(event_to_json(event), flush=True)

    threading.Thread(target=await_parent, daemon=True).start()
    try:
        from cracklab.training import run

        report(run.train(plan, report, stop.is_set))
    except Exception as error:
        report(Failed(explain(error)))
