"""A tiled GeoTIFF of one gigapixel through the commands and the window. Needs Linux.

xvfb-run -s "-screen 0 1920x1080x24" python benchmarks/orthomosaic.py FOLDER

The photos in FOLDER, which are all of one size, are repeated to fill it.
"""

import os
import resource
import sys
import tempfile
from functools import partial
from itertools import cycle, product
from pathlib import Path

import rasterio

from analyze import seconds, time_command
from cracklab.files import HOME_VARIABLE
from cracklab.imaging.discovery import find_photos
from cracklab.imaging.photo import open_photo
from interfaces import RealWindow
from workbench import wait

SIDE_PX = 32_000


def write_mosaic(path: Path, photos: list[Path]) -> None:
    pieces = [open_photo(photo).read_all() for photo in photos]
    (height, width, _), place = pieces[0].shape, rasterio.transform.from_origin(500_000, 5_500_000, 0.001, 0.001)
    layout = {"tiled": True, "compress": "jpeg", "photometric": "ycbcr", "jpeg_quality": 95}
    with (
        rasterio.Env(GDAL_CACHEMAX=64),
        rasterio.open(path, "w", "GTiff", SIDE_PX, SIDE_PX, 3, "EPSG:32632", place, "uint8", **layout) as file,
    ):
        for (y, x), piece in zip(product(range(0, SIDE_PX, height), range(0, SIDE_PX, width)), cycle(pieces)):
            rgb = piece[: SIDE_PX - y, : SIDE_PX - x].transpose(2, 0, 1)
            file.write(rgb, window=rasterio.windows.Window(x, y, *rgb.shape[:0:-1]))


def view_and_edit(project: Path) -> None:
    window = RealWindow()
    print(f"window, open {seconds(partial(window.open, project)):.1f} s", flush=True)
    window.window.activateWindow()
    for zoom in ("fit", "actual"):
        window.window.commands[zoom].trigger()
        wait(2)
    middle = SIDE_PX // 2
    stroke = [(middle + step, middle) for step in range(0, 200, 10)]
    print(f"window, brush {seconds(partial(window.use_tool, 'B', [stroke])):.2f} s")
    print(f"window, peak {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6:.2f} GB")
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ[HOME_VARIABLE] = str(Path(scratch, "home"))
        write_mosaic(mosaic := Path(scratch, "mosaic.tif"), [photo.path for photo in find_photos([Path(sys.argv[1])])])
        time_command("import", "import", project := Path(scratch, "project"), mosaic)
        time_command("analyze", "analyze", project, "--out", Path(scratch, "results"))
        for form in ("geojson", "dxf", "pdf", "masks"):
            time_command(form, "export", project, "--format", form, "--out", Path(scratch, f"out.{form}"))
        view_and_edit(project)
