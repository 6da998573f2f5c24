import shutil

from PySide6.QtWidgets import QFileDialog

from cracklab.files import HOME_VARIABLE
from cracklab.project.location import open_paths
from cracklab.project.reviews import Reviews
from cracklab.team.settling import Side
from pictures import line_mask, prediction
from projects import analysed, stored
from teams import note


def until_reopened(app, told):
    assert told in app.dialog().text()
    app.answer("OK")
    app.until_shown()


def test_a_colleague_finds_the_moved_project_and_merges_their_own_work_into_it(launch, site, tmp_path, monkeypatch):
    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path / "users" / "bob"))
    with open_paths([site]) as project:
        analysed(Reviews(project), prediction(line_mask([(50, 50), (250, 50)])))
    note(private := project.folder, 1, "<b>Bob's")

    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path / "home"))
    ann = launch().open(site)
    ann.keys("N", "Del")
    ann.run("move_project")
    ann.fill(ann.form(), {})
    until_reopened(ann, "Moved site")
    assert (shared := ann.session.project.folder).parent == site.parent
    ann.keys("Ctrl+W")
    assert ann.window.welcome.recent.count() == 1

    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path / "users" / "bob"))
    (bob := launch()).window.open_paths([site])
    assert str(private) in bob.form().choices.item(1).text()
    bob.fill(bob.form(), {})
    form = bob.form()
    theirs = form.conflicts.cards[Side.THEIRS]
    bob.until(lambda: not theirs.picture.pixmap.isNull())
    assert ("<b>Bob's" in theirs.words.toPlainText(), form.ok.isEnabled()) == (True, False)
    theirs.keep.click()
    bob.fill(form, {})
    until_reopened(bob, "the review of 1 photo")
    assert (bob.session.project.folder, stored(shared).cracks["C1"].note) == (shared, "<b>Bob's")


def test_a_pack_opens_without_the_senders_photos(app, site, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out" / "sent"), ""))
    app.keys("N", "Del")
    app.run("pack")
    assert "3 photos" in app.dialog().text()
    app.answer("OK")
    app.keys("Ctrl+W")
    shutil.rmtree(site)
    app.window.open_paths([tmp_path / "out" / "sent.cracklabpack"])
    app.fill(app.form(), {})
    app.until_shown()
    assert (app.session.project.folder, list(app.review.cracks)) == (tmp_path / "out" / "site", ["C2", "C3"])
