"""The project's models, and how much had to be corrected under each."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

import pyqtgraph as pg
from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from cracklab.analysis import networks_of
from cracklab.files import write_file
from cracklab.inference.area_head import AREAS_ROLE
from cracklab.inference.model_file import ModelFile, bundled_names
from cracklab.labels.prediction import IMPORTED
from cracklab.project import models
from cracklab.project.area_heads import model_heads
from cracklab.review.state import Verdict
from cracklab.wording import counted, listed
from cracklab_app.state.session import Session
from cracklab_app.widgets import theme
from cracklab_app.widgets.basics import STRETCH, TextTable, ask, button, card, column, dress, row
from cracklab_app.widgets.plot import Plot

COLUMNS = ("Model", "In use for", "Made", "Learned from", "Line F1", "Box AP50", "Areas", "Parent")
ROLE_WORDS = dict(zip(models.ALL_ROLES, ("masks", "boxes", "areas"), strict=True))
FILES = f"CrackLab models (*{models.SUFFIX})"


class ModelHistory(QWidget):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._project = session, session.project
        self._models: dict[str, ModelFile | None] = {}
        self.table = TextTable(COLUMNS)
        self.use, self.remove = button("Use this model", self._use), button("Remove…", self._ask_to_remove)
        self._export = button("Export…", self._choose_target)
        self.effort = Plot("photos in the order of your review", "pixels corrected")
        buttons = row(self.use, self._export, button("Import…", self._choose_source), STRETCH, self.remove)
        meaning = "Each score is on that model's own validation photos."
        layout = row(
            card("Models", meaning, column(self.table, buttons)),
            card("Corrections in each approved photo", "The colour changes with the model.", self.effort),
            margin=14,
            spacing=14,
        )
        layout.setStretch(0, 2)
        layout.setStretch(1, 1)
        dress(self, layout)
        self.table.itemSelectionChanged.connect(self._enable)
        self.table.itemDoubleClicked.connect(self._use)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        if self.isVisible():
            self._models = models.history(self._project)
            self.table.fill([self._describe(name, model) for name, model in self._models.items()])
            self._enable()
            self._plot_effort()

    def export_to(self, path: Path) -> None:
        write_file(path, models.model_named(self._project, self._chosen()).path.read_bytes())

    def import_from(self, path: Path) -> None:
        name = models.import_model(self._project, path)
        self.changed.emit()
        self.table.selectRow(list(self._models).index(name))

    def _roles(self, name: str) -> list[str]:
        roles = ((role, text) for role, text in ROLE_WORDS.items() if role != AREAS_ROLE or model_heads(self._project))
        return [text for role, text in roles if models.active_name(self._project, role) == name]

    def _describe(self, name: str, model: ModelFile | None) -> list[str]:
        if not model:
            return [name, listed(self._roles(name)), "", "The file is missing or damaged", "", "", "", ""]
        card, made = model.card, ""
        with suppress(ValueError):
            made = f"{datetime.fromisoformat(card.created).astimezone():%Y-%m-%d %H:%M}"
        photos, names = card.training.get("photos"), {each.id: n for n, each in self._models.items() if each}
        data = counted(photos, "photo") if isinstance(photos, int) else ""
        data += f", {minutes} min" if data and (minutes := card.training.get("minutes")) else ""
        scores = (f"{card.scores[score]:.2f}" if score in card.scores else "" for score in ("line_f1", "box_ap50"))
        return [
            name,
            listed(self._roles(name)),
            made,
            data,
            *scores,
            ", ".join(head.defect_class.title for head in card.areas),
            names.get(card.parent or "", card.parent) or "",
        ]

    def _plot_effort(self) -> None:
        records = self._session.records.values()
        approved = [r for r in records if r.verdict == Verdict.APPROVED and r.source != IMPORTED]
        approved.sort(key=lambda record: record.turn or 0)
        sources = list(dict.fromkeys(networks_of(record.source) for record in approved))
        brushes = [
            (theme.MODEL, theme.ENGINEER, theme.REMOVED)[sources.index(networks_of(r.source)) % 3] for r in approved
        ]
        heights = [record.corrected_px for record in approved]
        self.effort.clear()
        if approved:
            places = list(range(1, len(approved) + 1))
            self.effort.addItem(pg.BarGraphItem(x=places, height=heights, width=0.8, brushes=brushes, pen=None))
        self.effort.setRange(xRange=(0.5, max(10, len(approved)) + 0.5), yRange=(0, max([100, *heights])))

    def _chosen(self) -> str:
        return list(self._models)[self.table.currentRow()] if self.table.selectedItems() else ""

    def _enable(self) -> None:
        name = self._chosen()
        for widget in (self.use, self._export):
            widget.setEnabled(bool(self._models.get(name)))
        self.remove.setEnabled(bool(name) and name not in bundled_names() and not self._roles(name))

    def _use(self) -> None:
        models.use_model(self._project, self._chosen())
        self.changed.emit()

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            models.remove_model(self._project, name)
            self.changed.emit()

        name = self._chosen()
        ask(self, "Remove the model?", f"The file of {name} will be deleted. Its results stay.", {"Remove": remove})

    def _choose_target(self) -> None:
        if path := QFileDialog.getSaveFileName(self, "Export the model", self._chosen() + models.SUFFIX, FILES)[0]:
            self.export_to(Path(path))

    def _choose_source(self) -> None:
        if path := QFileDialog.getOpenFileName(self, "Import a model", filter=FILES)[0]:
            self.import_from(Path(path))
