"""Writes docs/sample-report.pdf from rendered photos: python docs/make_sample_report.py"""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PIL import Image

from cracklab.defects.counting import take_inventory
from cracklab.defects.judging import judge
from cracklab.files import HOME_VARIABLE
from cracklab.profile import Profile, save_profile
from cracklab.project.details import Details, save_details
from cracklab.project.reviews import Reviews, open_linked_photo
from cracklab.project.store import Project
from cracklab.project.write_ups import Assessment, WriteUp, change_write_up
from cracklab.review import width_marks
from cracklab.review.figures import MeasuredCrack, widest_first
from cracklab.review.judgement import Severity, Urgency
from cracklab.samples import SAMPLES, render_sample

DETAILS = {
    "Structure": "Example bridge",
    "Location": "Nowhere: the photos are rendered",
    "Client": "Example client",
    "Firm": "Example firm",
    "Inspector": "Example reviewer",
    "Inspection date": "2026-05-04",
    "Reference": "Sample report",
}
WRITE_UP = WriteUp(
    "This is an example. The photos are rendered, and CrackLab has found and measured their cracks. The conditions, "
    "judgements and approvals are made up by a script, and no engineer has seen them.\n\n"
    "Example: the structure is in fair condition. The crack in the parapet should be injected before the winter.",
    {
        "Abutment": Assessment("Fair", "Example: shrinkage cracks, with some staining."),
        "Parapet": Assessment("Poor", "Example: one wide crack lets water reach the reinforcement."),
    },
)


def cracklab(*arguments: object) -> None:
    subprocess.run([sys.executable, "-m", "cracklab_app", *map(str, arguments)], check=True)


def render(folder: Path) -> None:
    """The abutment is two overlapping photos, so that it has an elevation."""
    abutment, parapet = (Image.fromarray(render_sample(e)[0]) for e in SAMPLES if e.name in ("abutment", "parapet"))
    width, height = abutment.size
    for name, photo in {
        "Abutment/left.jpg": abutment.crop((0, 0, width * 3 // 4, height)),
        "Abutment/right.jpg": abutment.crop((width // 4, 0, width, height)),
        "Parapet/inside.jpg": parapet,
    }.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        photo.save(folder / name, quality=92)


def review(project: Project) -> None:
    reviews = Reviews(project)
    defects = take_inventory(reviews, project.photos()).defects
    cracks = sorted((e.figures for e in defects if isinstance(e.figures, MeasuredCrack)), key=widest_first)
    widest, second = ([each for each in defects if each.id == crack.id] for crack in cracks[:2])
    judge(reviews, widest, severity=Severity.SEVERE, cause="Thermal movement", note="An example of a note.")
    judge(reviews, widest, action="Inject with resin", urgency=Urgency.THREE_MONTHS, leads=True)
    judge(reviews, second, severity=Severity.MINOR, cause="Shrinkage")
    judge(reviews, second, action="Seal the surface", urgency=Urgency.ROUTINE, leads=True)
    ids = [record.id for record in project.photos()]
    reviews.change_together(
        "caption", ids, lambda record, state: replace(state, caption=f"{record.element}, rendered"), is_work=True
    )
    for document in map(reviews.read, ids):
        for crack in list(width_marks.to_check(document.review.state)):
            document.edit("check", partial(width_marks.accept, item=crack.id))
        document.approve(open_linked_photo(document.record), document.review.state)
        reviews.save(document)
    save_details(project, Details(DETAILS))
    change_write_up(project, "", lambda _: WRITE_UP)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        os.environ[HOME_VARIABLE] = str(Path(name, "home"))  # so that nothing comes from the user's own profile
        save_profile(Profile(reviewer=DETAILS["Inspector"]))
        render(Path(name, "photos"))
        cracklab("import", folder := Path(name, "project"), Path(name, "photos"))
        cracklab("map", folder, "--out", Path(name, "map"))
        with Project(folder) as opened:
            review(opened)
        cracklab("export", folder, "--format", "pdf", "--out", Path(__file__).with_name("sample-report.pdf"))
