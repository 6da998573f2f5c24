"""One training run for cracks and areas, which writes one model file."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime

from cracklab.areas.encoder_file import NOT_INSTALLED, is_installed
from cracklab.errors import CrackLabError
from cracklab.files import write_file
from cracklab.inference.area_head import AREAS_ROLE, checksum
from cracklab.inference.model_file import ModelFile, open_model, save_model
from cracklab.training.areas import TrainedAreas, train_areas
from cracklab.training.plan import Event, Finished, Plan, Skipped, Told
from cracklab.training.sources import open_data

AREAS_SHARE = 0.5  # of the time, where cracks are learned too. It comes on top, so that they lose nothing


def train(
    plan: Plan, report: Callable[[Event], None] = lambda event: None, should_stop: Callable[[], bool] = lambda: False
) -> Finished:
    """Always writes `plan.out`, with the best that there is for each class."""
    told = set[Skipped]()

    def report_once(event: Event) -> None:
        if not (isinstance(event, Skipped) and event in told):
            report(event)
        told.update([event] if isinstance(event, Skipped) else ())

    def tell(text: str) -> None:
        report(Told(text))

    photos = [photo for path in plan.data for photo in open_data(path, plan.classes, tell, areas=plan.areas)]
    cracked, marked = [each for each in photos if each.knows_cracks], [each for each in photos if each.areas]
    if not (cracked or isinstance(plan.start, ModelFile)):
        raise CrackLabError("a new network needs labels of cracks, and these are of areas alone")
    plan.out.parent.mkdir(parents=True, exist_ok=True)  # fail now rather than after the run
    areas = TrainedAreas(plan.earlier_areas, False, "", 0)
    if marked and is_installed():
        areas = train_areas(plan, marked, plan.minutes * (AREAS_SHARE if cracked else 1), report_once, should_stop)
    elif marked and not cracked:
        raise CrackLabError(NOT_INSTALLED)
    elif marked:
        areas = replace(areas, summary=f"No areas were learned: {NOT_INSTALLED}.")
    if cracked:
        from cracklab.training.crack_run import train_cracks  # it imports torch

        cracks = train_cracks(plan, cracked, report_once, should_stop)
    else:
        assert isinstance(plan.start, ModelFile)
        write_file(plan.out, (plan.rival or plan.start).path.read_bytes())
        cracks = Finished([], "")
    _add_areas(plan, areas, is_new=cracks.improved)
    summary = "\n".join(
        filter(None, ["Cracks: " * bool(areas.summary and cracks.summary) + cracks.summary, areas.summary])
    )
    return Finished([*cracks.roles, *[AREAS_ROLE] * areas.improved], summary)


def _add_areas(plan: Plan, areas: TrainedAreas, *, is_new: bool) -> None:
    model = open_model(plan.out)
    if areas.improved or checksum(areas.heads) != checksum(model.card.areas):
        card = replace(model.card, areas=areas.heads)
        if not is_new:
            created = datetime.now(UTC).isoformat(timespec="seconds")
            card = replace(
                card, name=plan.out.stem, created=created, parent=model.id, training={"photos": areas.photos}, scores={}
            )
        save_model(plan.out, card, model.weights())
