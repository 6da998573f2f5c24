"""Choosing the segmenter, the detector and the device."""

import sys
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from cracklab.project.models import active_name, history
from cracklab.project.store import Project
from cracklab_app.state.analyser import Analyser
from cracklab_app.system.preferences import Preferences
from cracklab_app.widgets.basics import combo, dress, label, row

GPU = {"Apple GPU": "mps"} if sys.platform == "darwin" else {"NVIDIA GPU": "cuda"}


class ModelBar(QWidget):
    chosen = Signal()

    def __init__(self, project: Project, analyser: Analyser, preferences: Preferences) -> None:
        super().__init__()
        self._project, self._analyser, self._preferences = project, analyser, preferences
        self.roles = {"segmenter": combo({}), "detector": combo({})}
        self.device = combo({"Automatic": "auto", "CPU": "cpu", **GPU})
        self.device.setCurrentIndex(max(0, self.device.findData(analyser.device)))
        self.device.activated.connect(self._choose_device)
        for role, choice in self.roles.items():
            choice.activated.connect(partial(self._choose_model, role))
        layout = row()
        for text, tip, choice in (
            ("Masks", "The segmenter", self.roles["segmenter"]),
            ("Boxes", "The detector", self.roles["detector"]),
            ("Device", "Where the models run", self.device),
        ):
            choice.setToolTip(tip)
            choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            layout.addWidget(label(f"  {text}", "muted"))
            layout.addWidget(choice)
        layout.setContentsMargins(0, 0, 8, 3)
        dress(self, layout)
        self.refresh()

    def refresh(self) -> None:
        models = history(self._project)
        for role, choice in self.roles.items():
            choice.clear()
            choice.addItems([name for name, model in models.items() if not model or model.card.kind.plays(role)])
            choice.setCurrentText(active_name(self._project, role))

    def _choose_model(self, role: str, index: int) -> None:
        self._project.set_settings(**{role: self.roles[role].itemText(index)})
        self.chosen.emit()

    def _choose_device(self) -> None:
        self._analyser.device = self.device.currentData()
        self._preferences.set(device=self._analyser.device)
        self._analyser.use_active_models()
