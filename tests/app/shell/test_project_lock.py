import os
import socket
import time

from cracklab.profile import reviewer
from cracklab_app.shell.project_lock import STALE_MS, ProjectLock


def test_a_second_window_cannot_open_the_same_project(app, launch, site):
    second = launch()
    second.window.open_paths([site])
    assert f"already open in another window, by {reviewer()} on {socket.gethostname()}" in second.dialog().text()
    assert second.workspace is None


def test_a_lock_left_by_a_crash_does_not_shut_the_user_out(app, launch, site):
    lock = app.session.project.folder / "window.lock"
    content = lock.read_text().replace(str(os.getpid()), "4000000", 1)
    app.keys("Ctrl+W")
    lock.write_text(content)
    assert launch().open(site).review.cracks


def test_a_lock_of_another_computer_ends_when_nobody_renews_it(app, launch, site):
    lock = app.session.project.folder / "window.lock"
    content = "\n".join([*lock.read_text().splitlines()[:2], f"not-{socket.gethostname()}", "another machine", ""])
    app.keys("Ctrl+W")
    lock.write_text(content)
    assert not ProjectLock(lock.parent, app.window).take()
    os.utime(lock, (long_ago := time.time() - STALE_MS / 1000 - 1, long_ago))
    assert launch().open(site).review.cracks


def test_an_open_window_keeps_its_lock_fresh(launch, site, monkeypatch):
    monkeypatch.setattr("cracklab_app.shell.project_lock.RENEW_MS", 10)
    app = launch().open(site)
    os.utime(lock := app.session.project.folder / "window.lock", (0, 0))
    app.until(lambda: lock.stat().st_mtime > 0)
