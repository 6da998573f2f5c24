"""What the colours and signs in a picture mean."""

from collections.abc import Sequence

from cracklab.report.document.blocks import Run, spaced
from cracklab.report.document.phrases import capital
from cracklab.report.job import ExportJob
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import MeasuredCrack


def legend(job: ExportJob, shown: Sequence[MeasuredCrack | MeasuredArea], *further: Run) -> list[Run]:
    """Of only what is shown."""
    table, areas = job.details.table, [each for each in shown if isinstance(each, MeasuredArea)]
    widths = {each.width_class(table) for each in shown if isinstance(each, MeasuredCrack)}
    titles = {index: table.title(index, job.details.unit) for index in range(len(table.labels))}
    entries = [
        Run(f"Crack, {title}", swatch=table.colour(index))
        for index, title in (*titles.items(), (None, "width not known"))
        if index in widths
    ]
    names = {area.class_name for area in areas}
    entries += [Run(capital(each.title), swatch=each.colour) for each in job.classes if each.name in names]
    entries.append(Run("◆ marker, with no size" * any(area.point for area in areas)))
    entries.append(Run("? and dashed: suggested, not accepted" * any(area.suggested for area in areas)))
    whole = (Run(each.text.replace(" ", "\N{NO-BREAK SPACE}"), swatch=each.swatch) for each in (*entries, *further))
    return spaced(whole, " \N{EN SPACE}")
