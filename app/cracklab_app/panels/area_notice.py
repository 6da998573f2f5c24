"""Where suggestions for areas come from, and installing the encoder that they need."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from cracklab.areas import encoder_file
from cracklab_app.state.editor import Editor
from cracklab_app.system.log import explain
from cracklab_app.widgets.basics import ask, button, column, dress, label, message_box, sentence

NO_MODEL = "CrackLab has no bundled model for areas. It learns them from the photos that you approve"
INSTALL = "Install the encoder…"


class AreaNotice(QWidget):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor, self._session = editor, editor.session
        self.text, self.install = label(role="muted", wrap=True), button(INSTALL, self._offer, "small")
        dress(self, column(self.text, self.install, spacing=4))
        for signal in (editor.class_changed, editor.session.records_reread):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        is_missing = self._editor.is_on_areas and not encoder_file.is_installed()
        self.text.setText(NO_MODEL + (", once its encoder is installed." if is_missing else "."))
        self.install.setVisible(is_missing)
        self.setVisible(self._editor.is_on_areas)

    def _offer(self) -> None:
        text = (
            f"To learn areas, CrackLab needs a pretrained encoder of {encoder_file.SIZE_MB} MB. Marking by hand works "
            "without it.\n\nDownloading it from huggingface.co is the only connection that CrackLab ever makes, and "
            f"it sends nothing of yours. Offline, use a copy of {encoder_file.FILE} from "
            f"huggingface.co/{encoder_file.REPOSITORY}."
        )
        answers = {"Download": lambda: self._start(None), "Use a local copy…": self._choose_copy}
        ask(self.window(), "Install the encoder", text, answers)

    def _choose_copy(self) -> None:
        if path := QFileDialog.getOpenFileName(self, "Choose the encoder", filter="Encoder (*.safetensors)")[0]:
            self._start(Path(path))

    def _start(self, source: Path | None) -> None:
        self._show_busy(True)
        self._session.jobs.run("encoder", partial(_install, source), self._done, self._failed)

    def _show_busy(self, is_busy: bool) -> None:
        self.install.setEnabled(not is_busy)
        self.install.setText("Installing the encoder…" if is_busy else INSTALL)

    def _done(self, _: object) -> None:
        self._show_busy(False)
        self._session.notice.emit("The encoder is installed.")
        self._session.reread()

    def _failed(self, error: Exception) -> None:
        self._show_busy(False)
        message_box(self.window(), "The encoder was not installed", sentence(explain(error))).open()


def _install(source: Path | None) -> None:
    from cracklab.areas.encoder import prepare

    encoder_file.install(source)
    prepare("auto")
