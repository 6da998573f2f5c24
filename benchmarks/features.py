"""Times every feature through each interface, at a usual size and at ten times that, as a Markdown table.

    xvfb-run -s "-screen 0 1920x1080x24" python benchmarks/features.py

The photos are rendered: 12 MP with 20 cracks, under many names.
"""

import os
import tempfile
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

import cv2

from analyze import seconds
from cracklab.analysis import Models
from cracklab.exchange.masks import write_mask
from cracklab.files import HOME_VARIABLE
from cracklab.formats import Format
from cracklab.imaging.photo import open_photo
from cracklab.imaging.pyramid import Photo
from cracklab.inference.model_file import bundled_names, open_model
from cracklab.measure.scale import Scale
from cracklab.project.reviews import Reviews
from cracklab.project.scaling import set_scales
from cracklab.project.store import Project
from cracklab.review.measuring import measure_review
from cracklab.review.predictions import adopt
from cracklab.review.review import Review
from interfaces import Command, Library, RealWindow
from reports import wall
from workbench import wait

WIDTH, HEIGHT, CRACKS = 4000, 3000, 20
INTERFACES = ("window", "command", "library")


class Run:
    def __init__(self, scratch: Path) -> None:
        self.times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        self._places = (scratch / str(number) for number in count())
        self._window, self._command, self._library = RealWindow(), Command(), Library()
        self._photo, self._mask = self._render(1)

    def time(self, feature: str, **interfaces: Callable[[], object]) -> None:
        for interface, work in interfaces.items():
            self.times[feature][interface].append(seconds(work))

    def many_photos(self, size: int) -> None:
        photos, project = self._copies(self._photo, 1000 * size), next(self._places)
        self.time(
            "Import or open 1,000 photos",
            command=partial(self._command, "import", project, photos),
            library=partial(self._library.import_photos, next(self._places), photos),
            window=partial(self._window.open, photos),
        )
        self._window.close()
        self.time("Open that project again", window=partial(self._window.open, project))
        self._window.close()
        self.time(
            "Thumbnails of 10 photos", library=partial(self._library.thumbnails, self._copies(self._photo, 10 * size))
        )

    def analysis(self, size: int) -> None:
        for name in bundled_names():
            photos, model = self._copies(self._photo, size), open_model(name)
            self._library.import_photos(project := next(self._places), photos)
            with Project(project) as opened:
                opened.set_settings(segmenter=name, detector=name)
            Models(model, model).predict(Photo(open_photo(self._photo).read_all(3)))  # converts it, once for all
            self.time(
                f"Analyse 1 photo, `{name}`",
                command=partial(self._command, "analyze", photos, "--model", name, "--out", next(self._places)),
                library=partial(self._library.analyse, photos, name),
                window=partial(self._window.analyse, project),
            )
            self._window.close()

    def labelled_photos(self, size: int) -> None:
        photos, masks = (self._copies(each, 3 * size) for each in (self._photo, self._mask))
        project, unlabelled, window, command, library = (
            next(self._places),
            next(self._places),
            self._window,
            self._command,
            self._library,
        )
        library.import_photos(unlabelled, photos)
        self.time(
            "Import the masks of 3 photos",
            command=partial(command, "import", next(self._places), photos, "--labels", masks),
            library=partial(library.import_photos, project, photos, masks),
        )
        for each in (project, unlabelled):  # a drawing needs a scale
            with Project(each) as opened:
                set_scales(Reviews(opened), opened.photos(), lambda path: Scale.typed(0.1), replace=True)
        window.open(unlabelled)
        window.workspace.analyser.set_paused(True)
        self.time("Import the masks of 3 photos", window=partial(window.import_labels, masks))
        window.until(lambda: window.window.workspace and window.workspace.session.current)
        for form in (form for form in Format if form != Format.GEOJSON):  # these photos have no place on a map
            self.time(
                f"Export 3 photos, `{form}`",
                command=partial(command, "export", project, "--format", form, "--out", next(self._places)),
                library=partial(library.export, project, form, next(self._places)),
                window=partial(window.export, form, next(self._places)),
            )
        self.time(
            "Fine-tune on 3 photos, to the first step",
            command=partial(command.start_training, project, next(self._places)),
            library=partial(library.start_training, project, next(self._places)),
            window=window.start_training,
        )
        window.close()

    def one_photo(self, size: int) -> None:
        """Ten times the pixels and the cracks."""
        photos, masks = (self._copies(each, 1) for each in self._render(size))
        self._library.import_photos(project := next(self._places), photos, masks)
        with Project(project) as opened:
            stored, photo = Reviews(opened).read(1).review, open_photo(photos / "0.jpg")
        adopt(review := Review.empty(photo.width, photo.height), stored.prediction)
        self.time(
            "Measure 20 cracks in 12 MP",
            command=partial(self._command, "analyze", photos, "--masks", masks, "--out", next(self._places)),
            library=partial(measure_review, review, photo),
        )
        self._window.open(project)
        self._window.window.activateWindow()
        wait(1)
        anchors = max(review.cracks.values(), key=lambda crack: crack.box.width).anchors
        first, *_, last = sorted(anchors)
        x, y = sorted(anchors)[len(anchors) // 2]
        across = [(x - 20, y - 100), (x, y), (x + 20, y + 100)]
        for tool, key, strokes in (
            ("Select", "V", [[(x, y)]]),
            ("Ruler", "M", [across]),
            ("Split", "S", [across]),
            ("Trace", "T", [[first], [last]]),
            ("Brush", "B", [across]),
            ("Eraser", "E", [across]),
            ("Erase inside a loop", "Shift+E", [[*across, (x + 200, y + 100), (x + 200, y - 100)]]),
            ("Delete a branch", "Q", [[first]]),
            ("Box", "R", [[(2000, 2000), (2400, 2300)]]),
            ("Leave out an area", "P", [[(1000, 1000)], [(1900, 1000)], [(1900, 1900)]]),
        ):
            self.time(f"{tool}, in that photo", window=partial(self._window.use_tool, key, strokes))
            wait(0.3)
        self._window.close()

    def _render(self, size: int) -> tuple[Path, Path]:
        rgb, prediction = wall(round(WIDTH * size**0.5), round(HEIGHT * size**0.5), CRACKS * size)
        photo, mask = (next(self._places).with_suffix(suffix) for suffix in (".jpg", ".png"))
        photo.write_bytes(cv2.imencode(".jpg", rgb)[1].tobytes())
        write_mask(mask, prediction.mask)
        return photo, mask

    def _copies(self, file: Path, copies: int) -> Path:
        (folder := next(self._places)).mkdir()
        for number in range(copies):
            (folder / f"{number}{file.suffix}").hardlink_to(file)
        return folder


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ[HOME_VARIABLE] = str(Path(scratch, "home"))
        run = Run(Path(scratch))
        print("| Seconds, and at ten times the size | Window | Command | Library |\n|---|---|---|---|")
        for part in (run.many_photos, run.analysis, run.one_photo, run.labelled_photos):
            part(1)
            part(10)
            for feature, times in run.times.items():
                cells = (", ".join(f"{each:.2f}" for each in times[interface]) for interface in INTERFACES)
                print(f"| {feature} | {' | '.join(cells)} |", flush=True)
            run.times.clear()
