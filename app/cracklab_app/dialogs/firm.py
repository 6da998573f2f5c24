"""The dialog for what CrackLab remembers about its user and their firm, across projects."""

import base64
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QCheckBox, QComboBox, QFileDialog, QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from cracklab.errors import CrackLabError
from cracklab.imaging.photo import logo_png
from cracklab.profile import Paper, Profile, load_profile, login_name, set_template, template_path
from cracklab.project.details import FIRM_FIELDS, has_firm, with_firm
from cracklab_app.dialogs.form import Form
from cracklab_app.state.session import Session
from cracklab_app.system.log import explain
from cracklab_app.widgets.basics import STRETCH, button, column, dress, label, row, sentence

LOGO_SIZE = QSize(90, 28)
LISTS = {"causes": "Likely causes", "actions": "Actions", "conditions": "Conditions"}


class LogoField(QWidget):
    def __init__(self, logo: str) -> None:
        super().__init__()
        self._picture, self._remove = label(), button("Remove", lambda: self._show(""))
        self._picture.setStyleSheet("background: white; padding: 1px")  # as on paper
        dress(self, row(self._picture, button("Choose a picture…", self._choose), self._remove, STRETCH))
        self._show(logo)

    def load(self, path: Path) -> None:
        self._show(base64.b64encode(logo_png(path)).decode())

    def _choose(self) -> None:
        if path := QFileDialog.getOpenFileName(self, "Choose a logo", filter="Pictures (*.png *.jpg *.jpeg *.webp)")[0]:
            self.load(Path(path))

    def _show(self, logo: str) -> None:
        self.logo = logo
        if (picture := QPixmap()).loadFromData(base64.b64decode(logo)):
            modes = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            self._picture.setPixmap(picture.scaled(LOGO_SIZE, *modes))
        self._picture.setVisible(bool(logo))
        self._remove.setEnabled(bool(logo))


class PaperChoice(QComboBox):
    def __init__(self, paper: Paper) -> None:
        super().__init__()
        self.addItems([each.capitalize() for each in Paper])
        self.setCurrentIndex(list(Paper).index(paper))

    @property
    def paper(self) -> Paper:
        return list(Paper)[self.currentIndex()]


class FirmForm(Form):
    def __init__(self, parent: QWidget, session: Session) -> None:
        self._session, problem = session, ""
        try:
            profile = load_profile()  # another window may have changed it
        except (CrackLabError, OSError) as error:
            profile, problem = session.profile, f"{sentence(explain(error))} Saving here replaces it."
        self.reviewer = QLineEdit(profile.reviewer, maxLength=100, placeholderText=login_name())
        self.texts = {name: QLineEdit(profile.texts.get(name, ""), maxLength=300) for name in FIRM_FIELDS}
        self.logo, self.paper = LogoField(profile.logo), PaperChoice(profile.paper)
        self.lists = {name: QPlainTextEdit("\n".join(getattr(profile, name)), tabChangesFocus=True) for name in LISTS}
        self.here = QCheckBox("Use this firm, logo and paper in the open project too")
        self.here.setChecked(has_firm(session.details, profile) or has_firm(session.details, Profile()))
        self._template: bytes | None = None  # None leaves it as it is
        self._template_name, self.no_template = label(role="muted"), button("Remove", lambda: self._take(b"", "None"))
        template = row(
            button("Choose a Word file…", self._choose_template), self.no_template, self._template_name, STRETCH
        )
        firm = QFormLayout(fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        firm.setVerticalSpacing(6)
        for box in self.lists.values():
            box.setMinimumHeight(180)
        for name, field in {"Your name": self.reviewer, **self.texts, "Logo": self.logo, "Paper": self.paper}.items():
            firm.addRow(name, field)
        firm.addRow("Word template", template)
        lists = row(*(column(label(f"{title}, one to a line", "heading"), self.lists[e]) for e, title in LISTS.items()))
        text = "This computer remembers these for all your projects. Your name goes on the approvals that you give."
        super().__init__(
            parent, "You and your firm", text, {"": column(firm, lists, self.here, spacing=12)}, "Save", self._save
        )
        self.resize(820, self.height())
        self.no_template.setEnabled(has_template := template_path().exists())
        self._template_name.setText("Your template is in use" if has_template else "None")
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))

    def load_template(self, path: Path) -> None:
        from cracklab.report.word_template import open_template  # late: it imports python-docx

        open_template(path)  # so that a wrong file is refused now, and not at the next export
        self._take(path.read_bytes(), path.name[:50])

    def _choose_template(self) -> None:
        if path := QFileDialog.getOpenFileName(self, "Choose a Word template", filter="Word (*.docx *.dotx)")[0]:
            self.load_template(Path(path))

    def _take(self, template: bytes, name: str) -> None:
        self._template = template
        self._template_name.setText(name)
        self.no_template.setEnabled(bool(template))

    def _save(self) -> None:
        lines = {name: map(str.strip, box.toPlainText().splitlines()) for name, box in self.lists.items()}
        causes, actions, conditions = (tuple(dict.fromkeys(filter(None, lines[name]))) for name in LISTS)
        texts = {name: text for name, field in self.texts.items() if (text := field.text().strip())}
        profile = Profile(
            self.reviewer.text().strip(), texts, self.logo.logo, self.paper.paper, causes, actions, conditions
        )
        if self._template is not None:
            set_template(self._template)
        self._session.set_profile(profile)
        if self.here.isChecked():
            self._session.set_details(with_firm(self._session.details, profile))
