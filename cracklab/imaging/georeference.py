"""Where an orthophoto lies: from a GeoTIFF's own tags, or from a world file or an .aux.xml beside it."""

import warnings
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from cracklab.arrays import Array
from cracklab.imaging.photo import read_header
from cracklab.imaging.tiff import open_with_gdal

_DRIVERS = {"tiff": "GTiff", "png": "PNG", "jpeg": "JPEG", "bmp": "BMP", "webp": "WEBP", "gif": "GIF"}

# Most photos have no georeference. Silencing that for a single call would not be safe among threads.
warnings.filterwarnings("ignore", ".*(geotransform|Affine.identity)", module="rasterio")


@dataclass(frozen=True)
class Georeference:
    to_map: Array  # (2, 3), from pixel edges
    crs: str  # WKT; empty if a world file comes without one, and then its unit is unknown
    metres_per_unit: float | None  # for a site's own grid, which has no place on the globe

    def on_map(self, points: Array) -> Array:
        return np.asarray(points @ self.to_map[:, :2].T + self.to_map[:, 2])

    @property
    def is_on_globe(self) -> bool:
        return bool(self.crs) and self.metres_per_unit is None

    def longitude_latitude(self, points: Array) -> Array:
        return self._projected(points, "EPSG:4326")

    def ground_metres(self, points: Array) -> Array:
        """True lengths around the first point, which a map's own metres are not: Web Mercator's double at 60° north."""
        if self.metres_per_unit:
            return self.on_map(points) * self.metres_per_unit
        longitude, latitude = self.longitude_latitude(points[:1])[0]
        return self._projected(points, f"+proj=aeqd +lon_0={longitude} +lat_0={latitude} +datum=WGS84")

    def _projected(self, points: Array, crs: str) -> Array:
        from rasterio.warp import transform

        return np.column_stack(transform(self.crs, crs, *self.on_map(points).T))


def read_georeference(path: Path) -> Georeference | None:
    suffix = path.suffix.lower()
    endings = (f"{suffix[:2]}{suffix[-1:]}w", f"{suffix}w", ".wld")
    sidecars = [path.with_suffix(each) for ending in endings for each in (ending, ending.upper())]
    form = read_header(path).format
    if form not in _DRIVERS or not (form == "tiff" or any(map(Path.is_file, (*sidecars, Path(f"{path}.aux.xml"))))):
        return None
    import rasterio  # late: it takes a fifth of a second

    with suppress(rasterio.errors.RasterioError, rasterio.errors.CRSError):
        with open_with_gdal(path, _DRIVERS[form]) as file:
            transform, crs = file.transform, file.crs
        if not crs and (projection := path.with_suffix(".prj")).is_file():
            crs = rasterio.CRS.from_wkt(projection.read_text("utf-8-sig", errors="replace"))
        if not (transform.is_identity or transform.is_degenerate):
            is_local = crs and not (crs.is_projected or crs.is_geographic)
            unit = crs.units_factor[1] if is_local and crs.units_factor[0] != "unknown" else None
            known = crs.to_wkt() if crs and (unit or not is_local) else ""
            return Georeference(np.reshape(transform[:6], (2, 3)), known, unit)
    return None
