"""The page of scale targets to print."""

import tempfile
from pathlib import Path

import numpy as np

from cracklab.files import write_file
from cracklab.measure.target import CELLS, TARGETS, marker_cells
from cracklab.report.typesetting import typeset


def write_target_sheet(path: Path) -> None:
    targets = [
        {
            "size": target.size_mm,
            "margin": target.margin_mm,
            "cell": (cell := target.marker_mm / CELLS),
            "black": [
                (corners[0] + place * cell).tolist()
                for marker, corners in target.markers().items()
                for place in np.argwhere(marker_cells(marker))[:, ::-1]
            ],
        }
        for target in TARGETS
    ]
    with tempfile.TemporaryDirectory() as folder:
        write_file(path, typeset("target.typ", targets, Path(folder)))
