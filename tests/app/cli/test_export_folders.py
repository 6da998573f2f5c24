"""What an export or an analysis may replace, and what its files mean when they come back."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from cracklab.exporting import LABEL_WRITERS
from cracklab.labels.boxes import Box
from cracklab.project.store import Project
from cracklab.review import edits
from cracklab.training.evaluation import whole_example
from cracklab.training.examples import UNKNOWN
from cracklab.training.sources import open_data
from pictures import cracked, save, surface
from projects import approve, editing, stored

AREA = ((0, 0), (100, 0), (100, 400), (0, 400))
GPS_TAGS = 0x8825


@pytest.fixture
def job(cracklab):
    """Two analysed photos with GPS tags. The first is approved, with an area left out."""
    Path("site").mkdir()
    exif = Image.Exif()
    exif.get_ifd(GPS_TAGS).update({1: "S", 2: (33.0, 30.0, 0.0), 3: "W", 4: (70.0, 15.0, 0.0)})
    for seed in (1, 2):
        Image.fromarray(cracked(seed)[0]).save(f"site/IMG_{seed}.jpg", exif=exif)
    cracklab("import", "p", "site")
    cracklab("analyze", "p", "--out", "results")
    with editing("p") as document:
        document.edit("area", lambda review: edits.leave_out(review, AREA))
        approve(document)


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_an_export_never_replaces_another_surveys_photo(cracklab, job):
    save(Path("2025/images/IMG_1.jpg"), surface())
    before, outcome = contents("2025"), cracklab("export", "p", "--format", "coco", "--out", "2025")
    assert (outcome.status, "IMG_1.jpg" in outcome.err, contents("2025")) == (2, True, before)


def test_an_export_replaces_neither_another_projects_files_nor_edited_ones(cracklab, job):
    cracklab("export", "p", "--format", "masks", "--out", "out")
    cracklab("import", "q", "out/images", "--labels", "out/masks")
    cracklab("export", "q", "--format", "masks", "--out", "theirs")
    save(Path("out/masks/IMG_2.png"), np.ones((400, 600)))
    for folder, cause in (("theirs", "another project"), ("out", "has been changed")):
        before = contents(folder)
        assert cause in cracklab("export", "p", "--format", "masks", "--out", folder).err
        assert contents(folder) == before


def test_an_analysis_never_replaces_masks_that_somebody_drew(cracklab, job):
    save(Path("site/masks/IMG_1.png"), np.ones((400, 600)))
    before, outcome = contents("site"), cracklab("analyze", "site", "--out", "site")
    assert (outcome.status, "would overwrite" in outcome.err, contents("site")) == (2, True, before)


@pytest.mark.parametrize("form", [*LABEL_WRITERS, "annotated"])
def test_exporting_again_leaves_no_file_of_a_photo_that_is_no_longer_in_it(cracklab, job, form):
    cracklab("export", "p", "--format", form, "--out", "out")
    Path("out/read me.txt").write_text("mine")
    assert list(Path("out").rglob("IMG_2*"))
    assert cracklab("export", "p", "--format", form, "--out", "out", "--approved").status == 0
    assert not any("IMG_2" in path.name or b"IMG_2" in content for path, content in contents("out").items())
    assert (Path("out/read me.txt").read_text(), bool(list(Path("out").rglob("IMG_1*")))) == ("mine", True)


@pytest.mark.parametrize("form", ["coco", "annotated", "dxf"])
@pytest.mark.parametrize("is_killed", [False, True])
def test_no_export_comes_back_as_photos(cracklab, job, monkeypatch, form, is_killed):
    with monkeypatch.context() as patch:
        if is_killed:  # just before its files take their places, and with no chance to tidy up
            patch.setattr("cracklab.output_folder.move_file", lambda *_: 1 / 0)
            patch.setattr("cracklab.output_folder.shutil.rmtree", lambda *_, **__: None)
        cracklab("import", "p", "site", "--mm-per-px", "0.1")
        cracklab("export", "p", "--format", form, "--out", "site/r.dxf" if form == "dxf" else "site/out")
    assert len(list(Path("site").rglob("*.jpg"))) > 2
    assert "Imported 2 photos" in cracklab("import", "q", "site").out


@pytest.mark.parametrize("form", LABEL_WRITERS)
def test_a_round_trip_approves_nothing_and_keeps_left_out_areas(cracklab, job, form):
    cracklab("export", "p", "--format", form, "--out", "out")
    assert cracklab("import", "q", "out" / Path(LABEL_WRITERS[form].images), "--labels", "out").status == 0
    with Project(Path("q")) as project:
        assert [record.status for record in project.photos()] == ["Approved, with cracks", "To review"]
    assert stored("q").state.left_out == (AREA,)


def test_training_learns_neither_from_a_models_guesses_nor_from_left_out_areas(cracklab, job):
    cracklab("export", "p", "--format", "masks", "--out", "out")
    (approved,) = open_data(Path("out"))
    label = whole_example(approved).label
    assert ((label[:, :100] == UNKNOWN).all(), (label[:, 102:] == UNKNOWN).any()) == (True, False)
    cracklab("import", "q", "site", "--labels", "results/masks")
    assert stored("q").state.approval is None


def test_gps_tags_are_left_out_unless_they_are_asked_for(cracklab, job):
    assert "Left out the GPS tags of 2 photos" in cracklab("export", "p", "--format", "yolo", "--out", "out").out
    with Image.open("out/images/IMG_1.jpg") as copy, Image.open("site/IMG_1.jpg") as original:
        assert (dict(copy.getexif().get_ifd(GPS_TAGS)), np.array_equal(copy, original)) == ({}, True)
    cracklab("export", "p", "--format", "yolo", "--out", "out", "--keep-gps")
    assert Path("out/images/IMG_1.jpg").read_bytes() == Path("site/IMG_1.jpg").read_bytes()


def test_cracks_are_renumbered_only_before_the_first_report(cracklab, job):
    def ids_after_a_new_box_at(x):
        with editing("p", 2) as document:
            document.edit("box", lambda review: edits.add_box(review, Box(x, 5, x + 30, 25)))
        cracklab("export", "p", "--format", "csv", "--out", "r.csv", "--renumber")
        return {crack.box.x0: item for item, crack in stored("p", 2).cracks.items() if not crack.pieces}

    assert ids_after_a_new_box_at(300) == {300: "C1"}
    assert ids_after_a_new_box_at(100) == {300: "C1", 100: "C3"}
