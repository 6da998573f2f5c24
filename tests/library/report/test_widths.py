from cracklab.labels.boxes import Box
from cracklab.measure.units import Unit
from cracklab.report.defect_rows import governing_width
from cracklab.report.document import phrases
from cracklab.review.figures import MeasuredCrack


def test_a_stretch_that_governs_does_not_borrow_the_uncertainty_of_the_gauged_one():
    def crack(width_mm):
        return MeasuredCrack(
            "D1", Box(0, 0, 9, 9), 1, True, 0.2, max_width_mm=0.9, width_uncertainty_mm=0.1, width_mm=width_mm
        )

    assert governing_width(crack(0.5), Unit.MM) == (0.5, None, "computed")
    assert [phrases.told_width(crack(each), Unit.MM) for each in (0.5, 0.9)] == ["0.50 mm", "0.90 ± 0.10 mm"]
