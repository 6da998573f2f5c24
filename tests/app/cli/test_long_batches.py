import json
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from cracklab import batch
from pictures import labelled_folder, save, surface


def photos(folder):
    return json.loads(Path(folder, "results.json").read_text())["photos"]


def test_an_interrupted_batch_goes_on_where_it_stopped(cracklab, monkeypatch):
    labelled_folder(Path("data"), 4)
    run_task, ran = batch.run_task, []

    def counting(task, *arguments):
        ran.append(task.name)
        if task.name == "3.jpg" and ran.count("3.jpg") == 1:
            raise KeyboardInterrupt
        return run_task(task, *arguments)

    monkeypatch.setattr(batch, "run_task", counting)
    assert cracklab("analyze", "data/images", "--out", "out").status != 0
    save(Path("data/images/1.jpg"), surface())
    assert cracklab("analyze", "data/images", "--out", "out").status == 0
    assert sorted(ran[4:]) == ["1.jpg", "3.jpg"]
    cracklab("analyze", "data/images", "--out", "whole")
    assert photos("out") == photos("whole")


@pytest.fixture
def cluster():
    from distributed import LocalCluster

    with LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None, silence_logs=50) as local:
        command = [sys.executable, "-m", "distributed.cli.dask_worker", local.scheduler_address, "--host", "127.0.0.1"]
        options = ["--nthreads", "1", "--no-nanny", "--no-dashboard"]
        workers = [subprocess.Popen([*command, *options], stderr=subprocess.DEVNULL, cwd="/") for _ in range(2)]
        try:
            local.wait_for_workers(2, timeout=60)
            yield local.scheduler_address, workers
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def test_a_cluster_gives_the_local_results_even_if_a_worker_is_killed(cracklab, cluster):
    (address, workers), left = cluster, []
    labelled_folder(Path("data"), 24)

    def kill_one_midway():
        deadline = time.monotonic() + 60
        while not list(Path("there").glob("masks/[0-9]*.png")) and time.monotonic() < deadline:
            time.sleep(0.002)
        workers[0].kill()
        left.append(24 - len(list(Path("there").glob("masks/[0-9]*.png"))))

    (killer := threading.Thread(target=kill_one_midway)).start()
    assert cracklab("analyze", "data/images", "--out", "there", "--scheduler", address).status == 0
    killer.join()
    cracklab("analyze", "data/images", "--out", "here")
    assert left[0] > 0
    assert photos("there") == photos("here")
