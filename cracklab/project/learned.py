"""What a project has learned at once from its reviews, and whether it does so."""

import msgspec

from cracklab.inference.fitted import SecondStageFit
from cracklab.project.derived import load_derived, save_derived
from cracklab.project.store import Project


class Learned(msgspec.Struct, frozen=True):
    is_on: bool = True
    after_turn: int = 0  # the photos that were labelled up to this turn are forgotten
    networks: str = ""  # that the rest holds for
    basis: str = ""  # changes with the reviews that it is from
    photos: int = 0
    stage: SecondStageFit | None = None  # None unless it beats the model's own
    gist: str = ""  # in words: "to doubt straight lines"

    def stage_for(self, networks: str) -> SecondStageFit | None:
        return self.stage if self.is_on and self.networks == networks else None


def load_learned(project: Project) -> Learned:
    return load_derived(project, "learned", Learned)


def save_learned(project: Project, learned: Learned) -> None:
    save_derived(project, "learned", learned)


def switch_learning(project: Project, *, on: bool) -> None:
    save_learned(project, msgspec.structs.replace(load_learned(project), is_on=on))


def forget(project: Project) -> None:
    """From now on, only photos that are labelled later teach at once."""
    last_turn = max((record.turn or 0 for record in project.photos()), default=0)
    save_learned(project, Learned(load_learned(project).is_on, last_turn))
