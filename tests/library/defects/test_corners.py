import ezdxf
import numpy as np
import pytest

from corner import FACE_PX, corner_project, crack_length_px, shot
from cracklab.defects.counting import Counter
from cracklab.exporting import export
from cracklab.formats import Format
from cracklab.labels.classes import OFFERED
from cracklab.labels.sparse import SparseMask
from cracklab.measure.scale import Scale
from cracklab.project.details import Details
from cracklab.project.scaling import set_scales
from cracklab.report.job import ExportJob
from cracklab.review import edits
from cracklab.surfaces import choices
from walls import change, inventory

OUTSIDE = ((-620, 3), (-380, -4), (0, 45), (380, 93), (620, 88))
TWO_OF_THE_EDGE = ((-620, 3), (-380, -4), (-100, 35), (80, 55), (380, 93), (620, 88))
INSIDE = ((-620, 3), (-420, -4), (0, -45), (420, -88), (620, -90))


def scaled(folder, views, bend_deg):
    """The first and the last photo are nearly square-on, so they have the wall's own scale."""
    reviews = corner_project(folder, views, bend_deg)
    first, *_, last = reviews.project.photos()
    set_scales(reviews, [first, last], lambda *_: Scale(1.0, "typed"), replace=True)
    return reviews


def length_mm(found):
    return sum(each.figures.length_mm for each in found.defects if each.class_name == "crack")


@pytest.mark.parametrize(("views", "bend_deg"), [(TWO_OF_THE_EDGE, 90), (INSIDE, -90)])
def test_the_faces_of_a_corner_are_surfaces_of_their_own_and_count_once(tmp_path, views, bend_deg):
    found = inventory(scaled(tmp_path, views, bend_deg))
    first, second = ({each.picture_id for each in face.photos} for face in found.layout.surfaces)
    assert {1, 2} <= first
    assert {len(views) - 1, len(views)} <= second
    assert length_mm(found) == pytest.approx(crack_length_px(), rel=0.05)
    assert len(found.defects) == 4


def test_what_a_photo_shows_round_the_edge_is_left_to_that_face_and_nothing_is_lost(tmp_path):
    reviews = scaled(tmp_path, OUTSIDE, 90)
    spalls = np.zeros((2, 900, FACE_PX), np.uint8)
    spalls[0, 420:520, -150:] = spalls[1, 420:520, :150] = 1
    for photo_id in (2, 3, 4):
        mask = SparseMask.from_dense((shot(spalls, OUTSIDE[photo_id - 1], 90) > 0.5).view(np.uint8))
        change(reviews, photo_id, lambda review, mask=mask: edits.paint(review, mask, OFFERED[0]))
    found = inventory(reviews)
    assert length_mm(found) == pytest.approx(crack_length_px(), rel=0.05)
    areas = [each.figures.area_mm2 for each in found.defects if each.outlines]
    assert areas == pytest.approx([15_000, 15_000], rel=0.08)

    own = found.layout.surface_of(3)
    host, item = next(
        (e, seen.finding) for e in found.defects if e.surface_id != own for seen in e.seen_in if seen.photo_id == 3
    )
    change(reviews, 3, lambda review: edits.judge(review, [item], action="inject"))
    assert inventory(reviews).by_number[host.number].figures.action == "inject"

    others = [each for each in reviews.project.photos() if found.layout.surface_of(each.id) == own]
    assert (3, item) in Counter(reviews).count(found.layout, others).by_finding

    choices.detach(reviews.project, [each.id for each in others if each.id != 3])
    found = inventory(reviews)
    assert 3 in found.layout.alone
    assert found.by_finding[3, item].surface_id is not None
    assert any(each.surface_id is None and each.seen_in[0].photo_id == 3 for each in found.defects)
    assert 3 in found.layout.linked

    set_scales(reviews, [reviews.project.photo(3)], lambda *_: Scale(1.0, "typed"), replace=True)
    job = ExportJob(reviews, reviews.project.photos(), Details(), lambda *_: None)
    export(job, Format.DXF, tmp_path / "out" / "corner.dxf")
    drawn = [each.get_attrib_text("ID") for each in ezdxf.readfile(tmp_path / "out" / "corner.dxf").query("INSERT")]
    assert drawn.count(found.by_finding[3, item].id) == 1
