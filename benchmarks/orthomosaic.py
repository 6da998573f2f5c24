"""A tiled GeoTIFF of one gigapixel through the commands: python benchmarks/orthomosaic.py. Needs Linux or macOS."""

import tempfile
from pathlib import Path

import numpy as np
import rasterio

from analyze import time_command
from cracklab.rendering.samples import render_concrete

PIECE_PX, PIECES_ACROSS = 2048, 16


def write_mosaic(path: Path) -> None:
    """Every fourth piece is cracked."""
    pieces = [render_concrete(5, widths, (PIECE_PX,) * 2)[0].transpose(2, 0, 1) for widths in ((2.0, 4.0), ())]
    side, place = PIECE_PX * PIECES_ACROSS, rasterio.transform.from_origin(500_000, 5_500_000, 0.001, 0.001)
    layout = {"tiled": True, "compress": "jpeg", "photometric": "ycbcr", "jpeg_quality": 90}
    with (
        rasterio.Env(GDAL_CACHEMAX=64),
        rasterio.open(path, "w", "GTiff", side, side, 3, "EPSG:32632", place, "uint8", **layout) as file,
    ):
        for row, column in np.ndindex(PIECES_ACROSS, PIECES_ACROSS):
            window = rasterio.windows.Window(column * PIECE_PX, row * PIECE_PX, PIECE_PX, PIECE_PX)
            file.write(pieces[(row + column) % 4 > 0], window=window)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        write_mosaic(mosaic := Path(scratch, "mosaic.tif"))
        time_command("import", "import", project := Path(scratch, "project"), mosaic)
        time_command("analyze", "analyze", project, "--out", Path(scratch, "results"))
        for form in ("geojson", "pdf"):
            time_command(form, "export", project, "--format", form, "--out", Path(scratch, f"out.{form}"))
