import shutil
import zipfile
from types import SimpleNamespace

import pytest

from cracklab.errors import Cancelled, CrackLabError
from cracklab.project.reviews import Reviews
from cracklab.project.store import Project
from cracklab.team.packing import pack
from cracklab.team.packs import CONTENTS, unpack
from projects import approve, editing, stored
from teams import add_photo


def cancel(done):
    if done > 0.5:
        raise Cancelled


@pytest.fixture
def packed(ours, tmp_path):
    with Project(ours) as project:
        pack(project, tmp_path / "job.cracklabpack")
    return tmp_path / "job.cracklabpack"


def test_a_pack_holds_all_that_is_needed_under_names_that_windows_takes(ours, tmp_path):
    with editing(ours) as document:
        approve(document)
    with Project(ours) as project:
        for seed, name in enumerate(("photos/A.PNG", "Photos/b.png", "pier: 2./nul.png", "photos/what?.png"), 5):
            add_photo(project, ours.parent / name, seed)
        (ours.parent / "photos" / "a.pgw").write_text("0.001\n0\n0\n-0.001\n0\n0\n")
        project.photo(3).path.unlink()
        before = [(each.name, each.element, Reviews(project).state(each.id)) for each in project.photos()]
        _, problems = pack(project, file := tmp_path / "job.zip")
    assert list(problems) == ["c.png"]
    with zipfile.ZipFile(file) as archive:
        names = archive.namelist()
        assert all(bytes(tmp_path) not in archive.read(name) for name in names)
    assert len({name.casefold() for name in names}) == len(names)
    assert {"photos/pier_ 2/_nul.png", "photos/photos/what_.png", "photos/photos/a.pgw"} <= set(names)
    shutil.rmtree(ours.parent)
    assert list(unpack(file, tmp_path / "new")) == ["c.png"]
    with Project(tmp_path / "new") as project:
        assert [(each.name, each.element, Reviews(project).state(each.id)) for each in project.photos()] == before
    assert all(stored(tmp_path / "new", each).cracks for each in (1, 2, 4, 5, 6, 7))


def test_nothing_is_overwritten_and_a_failure_leaves_nothing(ours, packed, tmp_path, monkeypatch):
    before = {file: file.is_file() and file.read_bytes() for file in tmp_path.rglob("*")}
    with Project(ours) as project:
        with pytest.raises(Cancelled):
            pack(project, packed, cancel)
        with pytest.raises(CrackLabError, match="would overwrite"):
            pack(project, project.photo(1).path)
    with pytest.raises(CrackLabError, match="already holds"):
        unpack(packed, ours)
    with pytest.raises(Cancelled):
        unpack(packed, tmp_path / "new", cancel)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    with pytest.raises(CrackLabError, match="MB free"):
        unpack(packed, tmp_path / "new")
    assert {file: file.is_file() and file.read_bytes() for file in tmp_path.rglob("*")} == before


def test_a_file_that_is_no_sound_pack_is_refused(packed, tmp_path):
    def changed(files):
        with zipfile.ZipFile(packed) as old, zipfile.ZipFile(bad, "w") as new:
            for name, content in ({name: old.read(name) for name in old.namelist()} | files).items():
                if content is not None:
                    new.writestr(name, content)
        return bad.read_bytes()

    bad, whole = tmp_path / "bad.cracklabpack", packed.read_bytes()
    odd_names = "../x.png", "photos/../../x.png", "photos/a\\b.png", "photos/photos/A.png", "project.moved"
    for content, cause in (
        (whole[:-100], "cut off"),
        (whole[:-3000] + b"?" * 9 + whole[-2991:], "damaged"),
        (changed({CONTENTS: None}), "not a packed"),
        (changed({CONTENTS: '{"format": 99}'}), "newer CrackLab"),
        (changed({"project.cracklab": "rubbish" * 99}), "the project in this pack is damaged"),
        *((changed({name: "x"}), "no pack has") for name in odd_names),
    ):
        bad.write_bytes(content)
        with pytest.raises(CrackLabError, match=cause):
            unpack(bad, tmp_path / "new")
        assert not (tmp_path / "new").exists()
