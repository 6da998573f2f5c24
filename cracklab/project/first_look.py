"""What is learned when a photo's file is read for the first time, or again after it has changed."""

from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from cracklab.errors import PhotoError
from cracklab.imaging.photo import content_hash, time_taken
from cracklab.imaging.pyramid import Photo
from cracklab.imaging.quality import find_flaws
from cracklab.labels.boxes import Polygon
from cracklab.labels.prediction import Prediction
from cracklab.measure.scale import Scale
from cracklab.measure.scale_sources import find_scale
from cracklab.review.edits import set_left_out
from cracklab.review.predictions import adopt
from cracklab.review.review import Review, Snapshot
from cracklab.review.state import Method, ReviewState


@dataclass(frozen=True)
class FirstLook:
    size: tuple[int, int]
    scale: Scale | None
    targets: tuple[Polygon, ...]
    columns: dict[str, object]  # of the photo's row

    @classmethod
    def take(cls, path: Path, photo: Photo) -> "FirstLook":
        columns = {
            "bytes": path.stat().st_size,
            "content_hash": content_hash(path),
            "taken": time_taken(path),
            "flaws": ",".join(find_flaws(photo)),
        }
        return cls((photo.width, photo.height), *find_scale(path, photo), columns)

    def review_from(self, stored: Snapshot) -> Review:
        """Corrections stay. The prediction, the measurements and the verdict were about other pixels, and go."""
        old = stored.state
        if old.size != self.size:
            if old.size and ((earlier := Review(stored)).is_corrected or earlier.has_marked_areas):
                raise PhotoError("the file has another size than when it was corrected. Put the original back")
            scale = old.set_scale and replace(old.set_scale, size=old.set_scale.size or self.size)
            passed = None if old.size else old.passed_scale
            state = ReviewState(self.size, next_numbers=old.next_numbers, set_scale=scale, passed_scale=passed)
            stored = Snapshot(replace(state, caption=old.caption, lacks_scale=old.lacks_scale), {})
        review, state = Review(stored), stored.state
        own_areas = (area for area in state.left_out if area not in state.targets)
        review.state = replace(
            state,
            method=Method(version=0) if state.findings else state.method,
            targets=self.targets,
            found_scale=self.scale,
            inspected=(),
            is_assessable=True,
            approval=None,
        )
        adopt(review, Prediction.none(*self.size))
        set_left_out(review, (*self.targets, *own_areas))
        return review
