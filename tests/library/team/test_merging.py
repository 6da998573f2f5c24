import random
from datetime import date
from itertools import count

import numpy as np
import pytest
from msgspec.structs import replace

from cracklab.defects.counting import take_inventory
from cracklab.defects.decisions import decide, load_decisions
from cracklab.errors import Cancelled
from cracklab.labels.boxes import Box
from cracklab.measure.scale import Scale
from cracklab.profile import Profile, save_profile
from cracklab.project.classes import change_classes, load_classes
from cracklab.project.details import Details, load_details, save_details
from cracklab.project.reviews import Reviews
from cracklab.project.scaling import set_scales
from cracklab.project.store import DATABASE_NAME, Project
from cracklab.project.visits import redate
from cracklab.project.write_ups import Assessment, WriteUp, change_write_up, load_write_up
from cracklab.review import edits
from cracklab.review.area_edits import add_marker
from cracklab.surfaces import choices
from cracklab.team.merging import Unsettled
from cracklab.team.packing import pack
from cracklab.team.settling import Side
from pictures import line_mask, prediction, save
from projects import analysed, approve, copied_job, editing, stored
from teams import SHAPE, add_photo, copy_of, merged, merging, note


def caption(folder, photo_id, text):
    with Project(folder) as project:
        Reviews(project).change_together("caption", [photo_id], lambda _, state: replace(state, caption=text))


def content(folder):
    """By the names of photos, since each copy has its own ids."""
    with Project(folder) as project:
        found = {("condition", ""): load_write_up(project, "").elements.get("Pier", Assessment()).condition}
        for record in project.photos():
            state = Reviews(project).state(record.id)
            said = {"note": state.listed["C1"].note, "caption": state.caption, "element": record.set_element}
            found |= {(kind, record.name): text for kind, text in said.items()}
    return found


def say(folder, kind, name, text):
    with Project(folder) as project:
        photo_id = next((each.id for each in project.links() if each.name == name), None)
        if kind == "condition":
            change_write_up(project, "", lambda _: WriteUp("", {"Pier": Assessment(text)}))
        elif kind == "element":
            project.set_element([photo_id], text)
        else:
            {"note": note, "caption": caption}[kind](folder, photo_id, text)


@pytest.mark.parametrize("seed", range(2))
def test_no_work_is_lost_among_three_copies_and_only_real_conflicts_are_asked_about(ours, seed):
    """The model knows which edits each copy has seen of each thing."""
    rng, texts, copies = random.Random(seed), map(str, count()), [ours, copy_of(ours, "bob"), copy_of(ours, "cat")]
    model = {each: dict.fromkeys(content(ours), ("", frozenset())) for each in copies}

    def merge(own, other, side):
        disputed = set()
        for key, (text, seen) in model[other].items():
            own_text, own_seen = model[own].get(key, ("", frozenset()))
            if not (seen <= own_seen or own_seen <= seen or text == own_text):
                disputed.add(key)
                model[own][key] = own_text if side == Side.OURS else text, seen | own_seen | {next(texts)}
            else:
                model[own][key] = own_text if seen <= own_seen else text, seen | own_seen
        assert len(merged(own, other, side).conflicts) == len(disputed)
        assert content(own) == {key: text for key, (text, _) in model[own].items()}

    for turn in range(60):
        own, other = rng.sample(copies, 2)
        if turn % 25 == 10:
            with Project(own) as project:
                add_photo(project, own.parent / "photos" / f"{turn}.png", turn)
            model[own] = dict.fromkeys(content(own), ("", frozenset())) | model[own]
        elif rng.random() < 0.3:
            merge(own, other, rng.choice(list(Side)))
        else:
            say(own, *(key := rng.choice(sorted(model[own])[::2])), text := next(texts))
            model[own][key] = text, model[own][key][1] | {text}
    merge(copies[0], copies[1], Side.OURS)
    assert not merged(copies[1], copies[0]).conflicts
    assert content(copies[0]) == content(copies[1])
    assert not merged(copies[0], copies[1]).taken


def test_an_unsettled_or_cancelled_merge_stores_nothing_and_the_other_copy_is_never_written(ours, theirs, tmp_path):
    def cancel(done):
        if done > 0.75:
            raise Cancelled

    note(ours, 1, "Ann's")
    save_profile(Profile(reviewer="Bob"))
    note(theirs, 1, "Bob's")
    with editing(theirs, 1) as document:
        approve(document)
    with Project(theirs) as project:
        add_photo(project, theirs.parent / "photos" / "d.png", 9)
        pack(project, packed := tmp_path / "bob.cracklabpack")
    before = {file: file.read_bytes() for each in (ours, theirs) for file in each.iterdir()}
    with pytest.raises(Unsettled) as refusal:
        merged(ours, packed)
    (conflict,) = refusal.value.conflicts
    assert (conflict.title, "Ann's" in conflict.ours, "Approved by Bob" in conflict.theirs) == ("a.png", True, True)
    with pytest.raises(Cancelled), merging(ours, packed) as merge:
        merge.store(lambda _: Side.THEIRS, cancel)
    assert {file: file.read_bytes() for each in (ours, theirs) for file in each.iterdir()} == before

    save_profile(Profile(reviewer="Ann"))
    outcome = merged(ours, packed, Side.THEIRS)
    assert stored(ours, 1).state == stored(theirs, 1).state
    assert [each.name for each in (ours / "photos").rglob("*.png")] == ["d.png"]
    assert stored(ours, 4).cracks
    assert not merged(ours, theirs).taken
    assert (theirs / DATABASE_NAME).read_bytes() == before[theirs / DATABASE_NAME]
    outcome.kept_as.replace(ours / DATABASE_NAME)
    assert stored(ours, 1).cracks["C1"].note == "Ann's"


def test_analysis_is_no_work_and_a_scale_joins_a_review_unless_that_is_signed(ours, theirs):
    with Project(ours) as project:
        analysed(Reviews(project), prediction(line_mask([(5, 80), (90, 80)], shape=SHAPE)), 1)
        set_scales(Reviews(project), project.photos(), lambda _: Scale.typed(0.2), replace=False)
    note(theirs, 1, "kept")
    with editing(theirs, 2) as document:
        approve(document)
    assert [each.title for each in merged(ours, theirs, Side.THEIRS).conflicts] == ["b.png"]
    assert (stored(ours, 1).cracks["C1"].note, stored(ours, 1).state.scale.mm_per_px) == ("kept", 0.2)
    assert stored(ours, 2).state.approval == stored(theirs, 2).state.approval
    assert stored(ours, 2).state.scale is None


def test_a_removed_photo_comes_back_only_with_new_work(ours, theirs):
    with Project(ours) as project:
        project.remove_photos([1, 2])
    note(theirs, 2, "new")
    assert "removed here: a.png" in merged(ours, theirs).told()
    assert {name for kind, name in content(ours) if kind == "note"} == {"b.png", "c.png"}
    assert "removed there: a.png" in merged(theirs, ours).told()


def test_texts_and_classes_are_merged_one_by_one_across_a_new_date(ours):
    with Project(ours) as project:
        change_write_up(project, "", lambda _: WriteUp("First draft", {"Pier": Assessment("Fair", "Damp")}))
        save_details(project, Details({"Client": "Rail", "Reference": "1"}))
        change_classes(project, lambda old: old.with_new("soot")[0])
    for folder, title, comment in ((theirs := copy_of(ours, "bob"), "moss", "Wet"), (ours, "paint", "Dry")):
        with Project(folder) as project, editing(folder, 1 + (folder == ours)) as document:
            kind = change_classes(project, lambda old, title=title: old.with_new(title)[0]).titled(title)
            document.edit("marker", lambda review, kind=kind: add_marker(review, (60, 80), kind))
            summary = "First draft" if folder == ours else "Rewritten"
            change_write_up(project, "", lambda _, s=summary, c=comment: WriteUp(s, {"Pier": Assessment("Fair", c)}))
    with Project(ours) as project:
        redate(project, "", date(2027, 1, 5))
        save_details(project, Details({"Client": "Road", "Reference": "1"}))
    with Project(theirs) as project:
        save_details(project, Details({"Client": "Rail"}))
        change_classes(project, lambda old: old.with_changed("area 1", "smoke", "#101010"))
        add_photo(project, theirs.parent / "photos" / "d.png", 9)
    for own, other in ((ours, theirs), (theirs, ours)):
        merged(own, other)
        with Project(own) as project:
            assert {each.visit for each in project.photos()} == {"2027-01-05"}
            written = WriteUp("Rewritten", {"Pier": Assessment("Fair", "Dry\n\nWet")})
            assert (load_write_up(project, "2027-01-05"), load_details(project).texts) == (written, {"Client": "Road"})
            classes = load_classes(project)
            assert {each.title for each in classes.members[7:]} == {"smoke", "moss", "paint"}
            assert [classes[name].title for each in project.photos() for name in each.areas] == ["moss", "paint"]


def numbers(folder, *, report=False):
    with Project(folder) as project:
        defects = take_inventory(Reviews(project), project.photos()).defects
        if report:
            project.mark_reported([each.id for each in project.links()])
        return {each.number: (project.photo(each.seen_in[0].photo_id).name, each.figures.box) for each in defects}


@pytest.mark.parametrize("reporting", [(), ("ann",), ("bob",), ("ann", "bob")])
def test_an_id_that_a_report_has_named_never_comes_to_mean_another_defect(ours, reporting):
    common, theirs, named = numbers(ours), copy_of(ours, "bob"), []
    for photo_id, folder in enumerate((ours, theirs), 1):
        with editing(folder, photo_id) as document:
            document.edit("box", lambda review: edits.add_box(review, Box(20, 70, 90, 90)))
        found = numbers(folder, report=(has_report := folder.parent.name in reporting))
        named += found.items() if has_report else ()
    merged(ours, theirs)
    now = numbers(ours)
    assert (len(now), common.items() <= now.items()) == (8, True)
    assert all(now.get(number, defect) == defect for number, defect in named)
    assert (7 in now) == (len(reporting) < 2)
    merged(theirs, ours)
    assert numbers(theirs) == now


def test_ids_that_only_the_other_copy_has_given_are_kept(ours, theirs):
    with Project(theirs) as project:
        project.set_element([3], "Abutment")  # so that they are not in the order which a first count here would give
    note(ours, 1, "not counted yet")
    reported = numbers(theirs, report=True)
    merged(ours, theirs)
    assert numbers(ours) == reported


def test_copies_from_before_lineage_agree_where_they_are_alike_and_carry_surfaces_and_decisions(tmp_path):
    ours, theirs = copied_job("format-6-job", tmp_path), copied_job("format-6-job", tmp_path / "bob")
    note(theirs, 1, "later")
    for folder, grey in ((ours, 100), (theirs, 200)):
        with Project(folder) as project:
            choices.add_drawing(project, save(tmp_path / "plan.png", np.full((40, 60, 3), grey)))
    with Project(theirs) as project:
        choices.rename(project, 1, "South face")
        inventory = take_inventory(Reviews(project), project.photos())
        decide(project, inventory.visit, inventory.changes[1:], None)
        decisions, drawn = load_decisions(project), choices.drawing_path(project, -2).read_bytes()
    assert not merged(ours, theirs).conflicts
    with Project(ours) as project:
        assert (load_decisions(project), choices.drawing_path(project, -3).read_bytes()) == (decisions, drawn)
        now = take_inventory(Reviews(project), project.photos())
        assert (now.layout.surfaces[0].name, len(choices.load_choices(project).drawings)) == ("South face", 3)
        assert [each.id for each in now.defects] == [each.id for each in inventory.defects]
    assert stored(ours, 1).cracks["C1"].note == "later"


def test_new_photos_bring_their_visits_their_surface_their_ids_and_their_approved_figures(tmp_path):
    def seen(project):
        found = take_inventory(reviews := Reviews(project), project.photos())
        defects = {visit: [each.id for each in own.defects] for visit, own in found.visits.items()}
        approvals = [(each.name, each.visit, reviews.state(each.id).approval) for each in project.photos()]
        surfaces = [(each.name, len(each.photos), len(each.drawings)) for each in found.layout.surfaces]
        return defects, approvals, surfaces, load_decisions(project)

    with Project(tmp_path / "own", create=True) as project, Project(copied_job("format-6-job", tmp_path)) as other:
        project.remove_photos([add_photo(project, tmp_path / "gone.png", 0)])  # so that the ids differ
        merged(project.folder, other.folder)
        assert seen(project) == seen(other)


def test_projects_that_were_begun_apart_are_asked_about_only_where_their_work_differs(ours, tmp_path):
    with Project(theirs := tmp_path / "bob" / "project", create=True) as project:
        for seed, name in reversed(list(enumerate("xyz"))):
            add_photo(project, tmp_path / "bob" / f"{name}.png", seed)
    for folder, photo_id, text in (
        (ours, 1, "same"),
        (theirs, 3, "same"),
        (ours, 2, "1"),
        (theirs, 2, "2"),
        (theirs, 1, "3"),
    ):
        note(folder, photo_id, text)
    assert [each.title for each in merged(ours, theirs, Side.OURS).conflicts] == ["b.png"]
    assert [stored(ours, each).cracks["C1"].note for each in (1, 2, 3)] == ["same", "1", "3"]
