"""Opening a project's photo for review, and giving it a new prediction."""

from functools import cached_property

from cracklab.analysis import distortion_of, measure_cracks
from cracklab.errors import PhotoError
from cracklab.imaging.photo import content_hash, open_photo, time_taken
from cracklab.imaging.pyramid import Photo
from cracklab.imaging.quality import find_flaws
from cracklab.labels.marks import Verdict
from cracklab.labels.prediction import Prediction
from cracklab.labels.review import Review
from cracklab.measure.scale import Scale
from cracklab.measure.scale_sources import find_scale
from cracklab.project.document import Document
from cracklab.project.records import PhotoRecord, doubt
from cracklab.project.store import Project

FILE_CHANGED = "the file has changed since it was reviewed. Put the original back, or analyse it again in the window"


def open_linked_photo(record: PhotoRecord) -> Photo:
    """Refuses a file that changed under the engineer's work: old labels on new pixels would be wrong."""
    has_work = record.corrected or record.verdict != Verdict.OPEN
    if has_work and record.content_hash not in ("", content_hash(record.path)):
        raise PhotoError(FILE_CHANGED)
    return open_photo(record.path)


def open_document(project: Project, record: PhotoRecord, photo: Photo) -> Document:
    """The stored review, or an empty one if there is none for these pixels."""
    document, current_hash = project.load(record.id), content_hash(record.path)
    if document and record.content_hash == current_hash:
        return document
    if document is None or document.review.bounds != (0, 0, photo.width, photo.height):
        if record.corrected:
            raise PhotoError("the file has another size than when it was corrected. Put the original back")
        document = Document(record.id, Review(Prediction.none(photo.width, photo.height)), record.revision)
    else:
        document.review.mark(verdict=Verdict.OPEN)
        document.review.adopt(Prediction.none(photo.width, photo.height))
    scale, targets = find_scale(record.path, photo)
    marks = document.review.marks
    own_areas = (area for area in marks.left_out if area not in marks.targets)
    document.review.mark(left_out=(*targets, *own_areas), targets=targets)
    document.review.settle()
    document.facts = {
        "found_scale": scale.to_json() if scale else "",
        "bytes": record.path.stat().st_size,
        "content_hash": current_hash,
        "taken": time_taken(record.path),
        "flaws": ",".join(find_flaws(photo)),
    }
    return document


def accept_changed_file(project: Project, record: PhotoRecord) -> None:
    """Keep the corrections, withdraw the verdict, and forget the prediction."""
    project.save(open_document(project, record, open_photo(record.path)))


def adopt_prediction(document: Document, record: PhotoRecord, photo: Photo, prediction: Prediction) -> None:
    document.review.adopt(prediction)
    measure_document(document, photo, scale_of(document, record))
    document.facts |= {"doubt": doubt(document.review), "error": ""}


def scale_of(document: Document, record: PhotoRecord) -> Scale | None:
    """Also a scale that was found in the photo just now, and is not in its record yet."""
    if record.set_scale or "found_scale" not in document.facts:
        return record.scale
    return Scale.from_json(text) if (text := str(document.facts["found_scale"])) else None


def measure_document(document: Document, photo: Photo, scale: Scale | None) -> None:
    distortion, cracks = distortion_of(scale), document.review.cracks.values()
    document.measurements = measure_cracks(cracks, photo, distortion, document.measured_for(distortion))
    document.distortion = distortion


class StoredPhoto:
    """A photo's stored review, for reading. Its pixels are decoded only if somebody asks for them."""

    def __init__(self, project: Project, record: PhotoRecord) -> None:
        self.record = record
        if content_hash(record.path) != record.content_hash or not (document := project.load(record.id)):
            raise PhotoError("the file has changed since it was analysed")
        self.document = document

    @cached_property
    def photo(self) -> Photo:
        return open_photo(self.record.path)
