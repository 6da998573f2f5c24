import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from cracklab.project.details import load_details
from cracklab.review.state import Verdict
from pictures import line_mask, load_mask, save, surface
from projects import stored


def test_details_units_and_an_edited_table_are_kept(app, tmp_path):
    app.keys("Ctrl+I")
    form = app.form()
    form.unit.setCurrentText("Inches")
    form.load_logo(save(tmp_path / "logo.jpg", np.zeros((20, 60, 3))))
    form.classes.item(0, 0).setText("0,25")
    form.texts["Client"].setText("<b>Rail")
    app.fill(form, {})
    details = load_details(app.session.project)
    assert (details.texts["Client"], details.unit, details.logo[:5]) == ("<b>Rail", "in", "iVBOR")
    assert (details.table.name, details.table.limits_mm) == ("Custom", [0.25, 0.3, 0.4])


def test_importing_labels_shows_a_preview_and_spares_corrections(app, tmp_path, monkeypatch):
    app.keys("N", "Del")
    for name in ("a", "b", "stranger"):
        save(tmp_path / "masks" / f"{name}.png", line_mask([(10, 10), (300, 10)]))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / "masks"))
    app.run("import_folder")
    form = app.form()
    assert "match 2 of 3 photos" in form.explanation.text()
    assert "stranger.png: no photo has its name" in form.fields["Not used (1)"].toPlainText()
    assert (form.classes.item(0).checkState(), form.overwrite.isChecked()) == (Qt.CheckState.Checked, False)
    app.fill(form, {})
    app.until_done()
    assert "Kept your own review of 1 photo" in app.notice
    assert [(r.verdict, r.cracks) for r in app.session.records.values()] == [("", 2), (Verdict.APPROVED, 1), ("", 3)]


def test_unclear_classes_are_shown_on_a_photo_and_asked_about(app, tmp_path, monkeypatch):
    crack, joint = line_mask([(10, 10), (300, 90)]), line_mask([(0, 300), (600, 300)], thickness=7)
    save(tmp_path / "masks" / "b.png", np.dstack([255 * crack + 204 * joint] * 3))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / "masks"))
    app.run("import_folder")
    form = app.form()
    items = {item.text(): item for item in map(form.classes.item, range(form.classes.count()))}
    assert list(items) == ["204 (grey, in 1 photo)", "255 (white, in 1 photo)"]
    assert all(item.checkState() == Qt.CheckState.Unchecked and not item.icon().isNull() for item in items.values())
    form.accept()
    assert "Tick the classes" in form.problem.text()
    items["255 (white, in 1 photo)"].setCheckState(Qt.CheckState.Checked)
    app.fill(form, {})
    app.until_done()
    assert np.array_equal(stored(app.session.project.folder, 2).mask.to_dense(), crack)


def test_a_class_is_ticked_as_a_crack_or_as_an_area_with_its_title(app, tmp_path, monkeypatch):
    crack, joint = line_mask([(10, 10), (300, 90)]), line_mask([(0, 300), (600, 300)], thickness=7)
    save(tmp_path / "masks" / "b.png", np.dstack([255 * crack + 204 * joint] * 3))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / "masks"))
    app.run("import_folder")
    form = app.form()
    for line in (0, 1):
        form.classes.item(line).setCheckState(Qt.CheckState.Checked)
    form.areas.item(0, 0).setCheckState(Qt.CheckState.Checked)
    form.accept()
    assert "needs a name" in form.problem.text()
    form.areas.item(0, 1).setText("joint")
    assert form.outcome.toPlainText() == "Counted as cracks: 255\nCounted as areas: 204 (as joint)"
    app.fill(form, {})
    app.until_done()
    masks = stored(app.session.project.folder, 2).area_masks
    assert np.array_equal(masks[app.session.classes.titled("joint").name].to_dense(), joint)


def test_the_photo_list_tells_what_was_passed_over(app, site):
    (site / "flight.mp4").touch()
    app.window.open_paths([site])
    app.until(lambda: app.window.workspace and app.window.workspace.review.photos.passed_over.isVisible())
    told = app.window.workspace.review.photos.passed_over
    assert (told.text(), "flight.mp4" in told.toolTip()) == ("Not supported: 1 video.", True)


def test_removing_photos_asks_first(app, site):
    app.window.commands["remove_photos"].trigger()
    assert len(app.session.project.photos()) == 3
    app.fill(app.form(), {})
    app.until_done()
    assert [record.name for record in app.session.records.values()] == ["b.png", "deck/c.png"]
    assert (site / "a.png").exists()


def test_export_from_the_window(app, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / "out"))
    app.keys("N", "Del", "Ctrl+E")
    app.choose((form := app.form()).fields["Format"], "Labels: PNG masks")
    app.fill(form, {})
    assert "3 photos (3 not approved)" in app.dialog().text()
    assert np.array_equal(load_mask(tmp_path / "out" / "masks" / "a.png"), app.mask * 255)


def test_adding_photos_keeps_the_undo_history(app, tmp_path, monkeypatch):
    folder = save(tmp_path / "more" / "z.png", surface()).parent
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(folder))
    app.keys("N", "Del")
    app.run("add_photos")
    app.until_done()
    assert (app.notice, len(app.session.order), list(app.review.cracks)) == ("Added 1 photo.", 4, ["C2", "C3"])
    app.keys("Ctrl+Z")
    assert list(app.stored().cracks) == ["C1", "C2", "C3"]
