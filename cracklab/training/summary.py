"""The result of a run in plain words."""

from cracklab.training.judge import Judge
from cracklab.training.metrics import Tally


def summarise(judge: Judge, evidence: list[str]) -> str:
    basis = f"Judged on {' and '.join(evidence)}."
    if judge.best is None:
        if judge.saw_forgetting:
            return f"The new model did better here but forgot other cracks, so the old one stays. {basis}"
        return f"Nothing beat the starting model, so it stays. {basis}"
    if judge.card.kind.finds_masks and not judge.best.tally.known_px:
        basis += " Those have no masks, so rely on it for boxes only."
    facts = _facts(judge.best.tally)
    before = _facts(judge.baseline.tally) if judge.baseline else {}
    told = (wording.format(value + (f" (was {before[wording]})" if before else "")) for wording, value in facts.items())
    return f"The new model {', '.join(told)}. {basis}"


def _facts(tally: Tally) -> dict[str, str]:
    scores = tally.scores()
    wordings = {
        "line_recall": ("finds {} of the crack length", "{:.0%}"),
        "false_length_px": ("marks {} of false cracks", "{:,.0f} px"),
        "box_ap50": ("has a box AP50 of {}", "{:.2f}"),
    }
    return {wording: form.format(scores[name]) for name, (wording, form) in wordings.items() if name in scores}
