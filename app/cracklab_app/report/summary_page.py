"""The summary in the engineer's own words, and the condition of each element."""

from collections import Counter
from functools import partial

from cracklab.imaging.discovery import natural_key
from cracklab.project.write_ups import Assessment
from cracklab.review.judgement import Severity
from cracklab_app.panels.text_field import ChoiceField, TextBox
from cracklab_app.report.page import Page
from cracklab_app.report.table import Row, Table
from cracklab_app.state.editor import Editor
from cracklab_app.state.reporting import Reporting
from cracklab_app.widgets.basics import ElidedLabel, column, holder, label, row

COLUMNS = {"Element": 5, "Photos": 1.8, "Defects": 1.9, "Severe": 1.8, "Condition": 2.5, "Comment": 7.0}
SUMMARY_HINT = "What the client should know first: the overall condition, and what has to be done."


class SummaryPage(Page):
    TITLE = "Summary and elements"
    HINT = "An element is a photo's folder, until you use Review > Assign to a structural element."

    def __init__(self, editor: Editor, reporting: Reporting) -> None:
        super().__init__(reporting)
        session, self._statements = self.session, reporting.statements
        self.summary, self.table = TextBox(session, "Summary", SUMMARY_HINT), Table(editor, COLUMNS, is_single=True)
        self.condition = ChoiceField(session, "Condition", lambda: session.profile.conditions)
        self.comment = TextBox(session, "Comment", "Your comment on this element")
        self._element = ElidedLabel(heading=True)
        self.condition.setFixedWidth(220)
        self.comment.setFixedHeight(120)
        below = holder(
            column(row(self._element, label("Condition"), self.condition), self.comment, margin=8), "divided"
        )
        (elements := column(self.table, below, spacing=0)).setStretch(0, 1)
        self.arrange(
            holder(column(label("Summary", "heading"), self.summary, margin=8), "panel"),
            holder(elements, "panel"),
            820,
        )
        self.set_keys(self.table, self.condition, self.comment)
        self.table.picked.connect(self._show_element)
        self.table.opened.connect(self.condition.setFocus)
        self.condition.entered.connect(self.table.setFocus)

    def refresh(self) -> None:
        reporting, rows = self.reporting, []
        visit, write_up = reporting.visit, reporting.write_up
        self.summary.show_texts(visit, [write_up.summary], partial(self._statements.summarise, visit))
        photos, defects, severe = (
            Counter(each.element for each in reporting.photos.values()),
            Counter[str](),
            Counter[str](),
        )
        for defect in reporting.defects:
            defects[element := reporting.photos[defect.seen_in[0].photo_id].element] += 1
            severe[element] += reporting.judgement(defect)["severity"] == Severity.SEVERE
        # One that has lost its photos stays listed, so that its words can be moved.
        for name in photos.keys() | write_up.elements.keys():
            own, counts = write_up.elements.get(name, Assessment()), (photos[name], defects[name], severe[name])
            texts = own.condition, own.comment
            cells = name, *(f"{each:,}" for each in counts), *texts
            rows.append(Row(name, cells, (natural_key(name), *(-e for e in counts), *(e or None for e in texts))))
        self.table.show_rows(rows, "No photo has been analysed yet.")
        if rows and not self.table.chosen:
            self.table.choose([self.table.rows.rows[0].item])
        self._show_element()

    def _show_element(self) -> None:
        visit, name = self.reporting.visit, next(iter(self.table.chosen), None)
        self._element.show_text(name or "")
        for part, field in (("condition", self.condition), ("comment", self.comment)):
            texts = [getattr(self.reporting.write_up.elements.get(e, Assessment()), part) for e in self.table.chosen]
            field.show_texts((visit, name), texts, partial(self._statements.assess, visit, name or "", part))
