"""How much of what Trace finds, from the two ends of each labelled crack branch, lies on the label.

python benchmarks/trace.py DATA...
"""

import sys
import time
from pathlib import Path

import cv2
import numpy as np

from cracklab.labels.regions import RegionFinder
from cracklab.measure.centreline import centreline
from cracklab.tracing.path import snap_path
from cracklab.training.sources import open_data

TOLERANCE_PX = 4


def score(data: Path) -> str:
    traced = near = 0.0
    seconds = []
    for labelled in open_data(data):
        photo, labels = labelled.load()
        distance = cv2.distanceTransform(1 - labels.mask.to_dense(), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
        for branch in (branch for region in RegionFinder().find(labels.mask) for branch in centreline(region)):
            began = time.perf_counter()
            path = snap_path(photo, *(tuple(end + 0.5) for end in branch.points[[0, -1]]))
            seconds.append(time.perf_counter() - began)
            steps = np.hypot(*np.diff(path, axis=0).T)
            traced += steps.sum()
            near += steps[distance[path[1:, 1], path[1:, 0]] <= TOLERANCE_PX].sum()
    return f"{near / traced:.1%} within {TOLERANCE_PX} px, {len(seconds)} branches, slowest {max(seconds) * 1e3:.0f} ms"


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        print(f"{argument}: {score(Path(argument))}")
