"""The result of a run in plain words."""

from cracklab.training.judge import Outcome
from cracklab.training.metrics import Tally
from cracklab.wording import counted


def summarise(outcome: Outcome | None, objection: str, evidence: list[str]) -> str:
    held_out = " and ".join(evidence)
    if outcome is None:
        why = f" The new one {objection}." * bool(objection)
        return f"Nothing beat the starting model, so it stays.{why} Judged on {held_out}."
    winner, rival = outcome.winner, outcome.rival
    if outcome.is_stage_only:
        held_out = f"{counted(len(winner.answers), 'photo')}, each while it was left out"
    lines = [f"Judged on {held_out}, the new model {_compared(outcome.before, outcome.after)}."]
    if outcome.is_stage_only:
        lines.append("Only its second stage has changed.")
    elif rival and (winner.taught.known_px or winner.taught.true_boxes):
        lines.append(f"Where it has learned, it {_compared(rival.taught, winner.taught)}.")
    return " ".join(lines)


def _compared(before: Tally | None, after: Tally) -> str:
    old = _facts(before) if before else {}
    *firsts, last = (
        wording.format(value) + (f" (was {old[wording]})" if wording in old else "")
        for wording, value in _facts(after).items()
    )
    return f"{', '.join(firsts)} and {last}" if firsts else last


def _facts(tally: Tally) -> dict[str, str]:
    if not tally.known_px:
        return {"has a box AP50 of {}": f"{tally.box_ap50():.2f}"}
    wordings = {
        "false_per_photo": ("marks {} false cracks a photo", "{:.1f}"),
        "missed_per_photo": ("misses {}", "{:.1f}"),
        "line_recall": ("finds {} of the crack length", "{:.0%}"),
        "line_precision": ("is right on {} of the length that it marks", "{:.0%}"),
    }
    scores = tally.scores()
    return {wording: form.format(scores[name]) for name, (wording, form) in wordings.items() if name in scores}
