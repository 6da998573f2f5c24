"""The Training tab's Advanced section."""

from PySide6.QtWidgets import QDoubleSpinBox, QGridLayout, QSpinBox, QWidget

from cracklab.inference.architectures import ARCHITECTURES, WAVELETS
from cracklab.inference.model_file import ModelFile
from cracklab.project.models import active_name, history
from cracklab.project.store import Project
from cracklab.training.recipes import choose_recipe
from cracklab_app.panels.model_bar import GPU
from cracklab_app.widgets.basics import combo, dress, label


class Advanced(QWidget):
    def __init__(self, project: Project) -> None:
        super().__init__()
        self._project = project
        self._models: dict[str, ModelFile] = {}
        self.architecture = combo({name: name for name in ARCHITECTURES})
        self.start, self.wavelet = combo({}), combo({name: name for name in WAVELETS})
        self.learning_rate = QDoubleSpinBox(decimals=6, minimum=1e-6, maximum=0.1, singleStep=1e-4)
        self.batch_size = QSpinBox(minimum=1, maximum=256)
        self.device = combo({"As for analysis": "", "CPU": "cpu", **GPU})
        fields = {
            "Architecture": self.architecture,
            "Starting model": self.start,
            "Learning rate": self.learning_rate,
            "Batch size": self.batch_size,
            "Wavelet": self.wavelet,
            "Device": self.device,
        }
        grid = QGridLayout()
        grid.setHorizontalSpacing(12)
        grid.setContentsMargins(0, 0, 0, 0)
        for place, (text, field) in enumerate(fields.items()):
            grid.addWidget(label(text, "muted"), 0, place)
            grid.addWidget(field, 1, place)
            grid.setColumnStretch(place, 1)
        for field in (self.learning_rate, self.batch_size):
            field.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        dress(self, grid)
        self.architecture.activated.connect(self._list_models)
        self.start.activated.connect(self._show_defaults)

    def follow_models_in_use(self) -> None:
        self._models = {name: model for name, model in history(self._project).items() if model}
        if in_use := self._models.get(active_name(self._project, "segmenter")):
            self.architecture.setCurrentText(in_use.card.architecture)
        self._list_models()

    def options(self, device: str) -> list[str]:
        """For `cracklab train`."""
        start, rival = self._models.get(self.start.currentText()), self._models.get(self._in_use())
        options = {
            "--from" if start else "--arch": start.path if start else self.architecture.currentText(),
            "--against": rival and rival.path,
            "--learning-rate": self.learning_rate.value(),
            "--batch-size": self.batch_size.value(),
            "--set": self._has_wavelet() and f"wavelet={self.wavelet.currentText()}",
            "--device": self.device.currentData() or device,
        }
        return [f"{name}={value}" for name, value in options.items() if value]

    def _has_wavelet(self) -> bool:
        return "wavelet" in ARCHITECTURES[self.architecture.currentText()].choices

    def _in_use(self) -> str:
        finds_masks = ARCHITECTURES[self.architecture.currentText()].finds_masks
        return active_name(self._project, "segmenter" if finds_masks else "detector")

    def _list_models(self) -> None:
        names = [n for n, model in self._models.items() if model.card.architecture == self.architecture.currentText()]
        self.start.clear()
        self.start.addItems([*names, "None: train anew"])
        self.start.setCurrentIndex(names.index(self._in_use()) if self._in_use() in names else max(len(names) - 1, 0))
        self._show_defaults()

    def _show_defaults(self) -> None:
        start = self._models.get(self.start.currentText())
        recipe = choose_recipe(self.architecture.currentText(), tuning=start is not None)
        self.learning_rate.setValue(recipe.learning_rate)
        self.batch_size.setValue(recipe.batches[0][1])
        self.wavelet.setCurrentText(str(start.card.settings.get("wavelet", "haar")) if start else "haar")
        self.wavelet.setEnabled(self._has_wavelet())
