import numpy as np
import pytest

from cracklab.project.details import Details
from cracklab.report.cad.labels import CELL_MM, TEXT_MM, cells_of, place_labels
from cracklab.report.cad.model import arranged
from cracklab.report.cad.paper import plan_sheet
from cracklab.report.cad.text import width_of
from cracklab.report.cad.views import Shape


def planned(size, points=(), texts=()):
    points = np.reshape(points, (-1, 2))
    return plan_sheet(np.array(size, float), points, cells_of(texts) * CELL_MM**2, Details(), has_scale=True)


def overlapping(lows, highs):
    """The number of pairs of boxes."""
    meet = ((lows[:, None] < highs - 1e-6) & (highs[:, None] > lows + 1e-6)).all(axis=2)
    return (meet.sum() - len(lows)) // 2


@pytest.mark.parametrize(
    ("size", "count", "spread", "paper", "parts"),
    [
        ((3000, 2000), 80, 0, "A3", 1),
        ((30000, 1500), 60, 1, "A3", 4),
        ((900, 14000), 30, 1, "A3", 3),
        ((6000, 5000), 1200, 1, "A0", 1),
    ],
)
def test_labels_cover_no_other_and_stay_with_their_points(size, count, spread, paper, parts):
    points = np.random.default_rng(0).random((count, 2)) * size * spread
    texts = [f"D{number}? (0.35 ± 0.05 mm)" for number in range(count)]
    plan = planned(size, points, texts)
    assert (plan.paper, len(plan.windows)) == (paper, parts)
    assert (plan.bounds[0] < 0).all()
    assert (plan.bounds[1] > size).all()
    labels = place_labels([Shape(None, [], point) for point in points], texts, plan)
    height = TEXT_MM * plan.mm * plan.lettering
    sizes = np.array([(width_of(text), 1.6) for text in texts]) * height
    lows = np.array([each.end - own * (not each.runs_right, 0.5) for each, own in zip(labels, sizes, strict=True)])
    windows = plan.windows[plan.parts_of(points)]
    assert overlapping(lows, lows + sizes) == 0
    assert (lows >= windows).all()
    assert (lows + sizes <= windows + plan.window).all()


def test_many_views_lie_apart_in_rows():
    plans = [planned((500 * (1 + number % 7), 400 * (1 + number % 3))) for number in range(60)]
    lows, highs = np.swapaxes([origin + each.bounds for each, origin in zip(plans, arranged(plans), strict=True)], 0, 1)
    width, height = highs.max(axis=0) - lows.min(axis=0)
    assert (overlapping(lows, highs), 0.5 < width / height < 2.5) == (0, True)
