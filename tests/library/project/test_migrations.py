import json
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from cracklab.analysis import Analysis
from cracklab.defects.counting import take_inventory
from cracklab.defects.decisions import load_decisions, standing
from cracklab.errors import PhotoError, ProjectError
from cracklab.exchange.results import Outcome, photo_result
from cracklab.project.area_heads import model_heads
from cracklab.project.details import load_details
from cracklab.project.models import active_models
from cracklab.project.reviews import Reviews
from cracklab.project.store import DATABASE_NAME, Project
from cracklab.project.widest_points import measure_again
from cracklab.project.write_ups import Assessment, WriteUp, load_write_up
from cracklab.report.job import ReviewedPhoto
from cracklab.review.judgement import judgement_of
from projects import copied_job
from teams import merged

WIDTHS = ("width_px", "width_mm", "uncertainty_px", "uncertainty_mm", "width_basis", "widest_point", "no_width")


def results(project):
    """As in results.json, by the photos' names."""
    found = {}
    for record in (each for each in project.photos() if each.source):
        reviewed = ReviewedPhoto(Reviews(project), record.id)
        reviewed.measure()
        analysis = Analysis.of(reviewed.review, record.flaws, reviewed.classes)
        found[record.name] = photo_result(record.name, "", Outcome(analysis, record.verdict))
    return json.loads(json.dumps(found))


def assert_holds(now, then, anew=()):
    """Later versions may add fields. Those that end in one of `anew` come from today's method."""
    for name, value in then.items():
        if name in ("cracks", "areas", "markers") and isinstance(value, list):
            for crack, earlier in zip(now[name], value, strict=True):
                assert_holds(crack, earlier, anew)
        elif isinstance(value, dict):
            assert_holds(now[name], value)
        elif name != "mask" and not name.endswith(anew):
            assert now[name] == value, name


@pytest.mark.parametrize("job", [f"format-{version}-job" for version in range(1, 6)])
def test_a_released_project_opens_with_the_ids_and_figures_that_its_version_gave(tmp_path, job):
    """Each has edits, notes, gauge readings, scales, imported labels and a tuned model."""
    with Project(folder := copied_job(job, tmp_path)) as project:
        signed = {
            each.name for each in project.photos() if (a := Reviews(project).state(each.id).approval) and a.figures
        }
        assert len(signed) >= 2
        found, records = results(project), {record.name: record for record in project.photos()}
        for then in json.loads((folder.parent / "results.json").read_bytes())["photos"]:
            assert_holds(found.pop(then["path"]), then, () if then["path"] in signed else WIDTHS)
        assert not found
        assert (records["approved.jpg"].element, records["waiting.jpg"].mm_per_px) == ("Pier 2", 0.3)
        assert load_details(project).texts["Client"] == "Rail"
        models = active_models(project, "cpu")
        assert models.segmenter.path.stem == "tuned-1"
        assert [h.defect_class.title for h in model_heads(project)] == ["rust staining"] * (job == "format-5-job")
        due = [name for name, record in records.items() if Reviews(project).needs_analysis(record, models.source)]
        assert sorted(due) == ["plain.jpg", "waiting.jpg"]


def test_a_released_project_with_visits_keeps_its_surface_its_ids_and_what_the_engineer_decided(tmp_path):
    with Project(copied_job("format-6-job", tmp_path)) as project:
        found = take_inventory(reviews := Reviews(project), project.photos())
        (surface,) = found.layout.surfaces
        assert (surface.name, len(surface.drawings), list(found.layout.alone)) == ("North face", 1, [3])
        ids = {visit: [each.id for each in own.defects] for visit, own in found.visits.items()}
        assert ids == {"2026-05-04": ["D1", "D2", "D3"], "2027-05-11": ["D1", "D2", "D4"]}
        assert found.defects[0].figures.length_mm == pytest.approx(143.8, rel=0.01)
        assert standing(load_decisions(project), found.visit, found.changes[0]) == ("wider", True)
        assert (reviews.state(1).figures.cracks[0].length_mm, reviews.state(1).scale.is_passed) == (70.7779, True)


def test_a_released_project_keeps_its_judgements_its_write_up_and_the_lineage_that_a_merge_needs(tmp_path):
    """Bob's copy of Ann's has changed a note, a caption and the summary since."""
    ann = copied_job("format-7-job", tmp_path)
    with Project(ann) as project:
        state = Reviews(project).state(1)
        said = {"severity": "severe", "cause": "Shear", "action": "Monitor", "urgency": "at once", "leads": True}
        assert judgement_of(state.figures.cracks[0]) == said | {"note": "=漏水"}
        assert (state.approval.by, state.caption, state.lacks_scale) == ("Ann", "From the north", True)
        assert load_write_up(project, "") == WriteUp("Draft", {"Pier 2": Assessment("Poor", "Wet")})
    assert not merged(ann, ann.with_name("bob")).conflicts
    with Project(ann) as project:
        state = Reviews(project).state(2)
        assert (state.cracks["C1"].note, state.caption, load_write_up(project, "").summary) == ("Bob's",) * 3


@pytest.mark.parametrize(("job", "name"), [("format-1-job", "approved.jpg"), ("format-3-job", "corrected.jpg")])
def test_approved_figures_stay_until_the_engineer_measures_again(tmp_path, job, name):
    with Project(copied_job(job, tmp_path)) as project:
        reviews, (record,) = Reviews(project), (each for each in project.photos() if each.name == name)
        before, state = results(project), reviews.state(record.id)
        assert state.awaits_newer_method
        assert replace(state, approval=replace(state.approval, figures=None)).figures == state.figures
        measure_again(reviews, project.photos())
        after = results(project)[name]
        assert (after["verdict"], after["totals"]) == (None, before[name]["totals"])
        assert after["cracks"] != before[name]["cracks"]
        reviews.travel_together(reviews.read(record.id).history.done[-1], forward=False)
        assert results(project) == before


def dump(path):
    with closing(sqlite3.connect(path)) as sql:
        return list(sql.iterdump()), sql.execute("PRAGMA user_version").fetchone()


def test_an_upgrade_keeps_a_copy_of_the_old_file(tmp_path):
    before = dump((folder := copied_job("format-1-job", tmp_path)) / DATABASE_NAME)
    for _ in range(2):
        Project(folder).database.close()
        assert dump(folder / f"{DATABASE_NAME}.format-1") == before != dump(folder / DATABASE_NAME)


def test_an_upgrade_that_fails_halfway_changes_nothing(tmp_path, monkeypatch):
    before = dump((folder := copied_job("format-1-job", tmp_path)) / DATABASE_NAME)
    monkeypatch.setattr("cracklab.project.review_rows.write_state", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        Project(folder)
    assert dump(folder / DATABASE_NAME) == before


def test_an_old_project_on_a_read_only_drive_opens_and_stays_as_it_is(tmp_path, monkeypatch):
    path = copied_job("format-1-job", tmp_path) / DATABASE_NAME
    content, connect = path.read_bytes(), sqlite3.connect  # file modes would not stop an administrator
    monkeypatch.setattr(sqlite3, "connect", lambda to, *a, **k: connect(to.replace("mode=rwc", "mode=ro"), *a, **k))
    with Project(path) as project:
        assert results(project)["approved.jpg"]["cracks"]
        with pytest.raises(ProjectError, match="read-only"):
            project.set_element([1], "Deck")
    assert path.read_bytes() == content


def test_one_damaged_review_does_not_keep_the_others_from_opening(tmp_path):
    with closing(sqlite3.connect(path := copied_job("format-1-job", tmp_path) / DATABASE_NAME)) as sql, sql:
        sql.execute("UPDATE reviews SET content = '{\"width\": 6' WHERE photo = 1")
    with Project(path) as project:
        assert Reviews(project).read(2).review.cracks
        with pytest.raises(PhotoError, match="damaged"):
            Reviews(project).read(1)
