"""The result of a run in plain words."""

from cracklab.training.judge import Outcome
from cracklab.training.metrics import Tally
from cracklab.wording import counted


def summarise(outcome: Outcome | None, objection: str, evidence: list[str]) -> str:
    basis = f"Judged on {' and '.join(evidence)}."
    if outcome is None:
        if objection:
            return f"The new model did better on what was held out, but {objection}. The old one stays. {basis}"
        return f"Nothing beat the starting model, so it stays. {basis}"
    if outcome.is_stage_only:
        photos = counted(len(outcome.winner.answers), "photo")
        basis = f"Only its second stage has changed. Judged on {photos}, each while it was left out."
    facts, before = _facts(outcome.after), _facts(outcome.before) if outcome.before else {}
    told = [wording.format(value + (f" (was {before[wording]})" if before else "")) for wording, value in facts.items()]
    return f"The new model {', '.join(told[:-1])}{' and ' * (len(told) > 1)}{told[-1]}. {basis}"


def _facts(tally: Tally) -> dict[str, str]:
    scores = tally.scores()
    wordings = {
        "false_per_photo": ("marks {} false cracks a photo", "{:.1f}"),
        "missed_per_photo": ("misses {}", "{:.1f}"),
        "line_recall": ("finds {} of the crack length", "{:.0%}"),
    }
    if not tally.known_px:
        return {"has a box AP50 of {}": f"{tally.box_ap50():.2f}"}
    return {wording: form.format(scores[name]) for name, (wording, form) in wordings.items() if name in scores}
