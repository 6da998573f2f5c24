"""Opening a project's photo for review, and giving it a new prediction."""

from cracklab.analysis import measure_cracks
from cracklab.errors import PhotoError
from cracklab.imaging.photo import Photo, content_hash, open_photo, time_taken
from cracklab.imaging.quality import find_flaws
from cracklab.labels.marks import Verdict
from cracklab.labels.prediction import Prediction
from cracklab.labels.review import Review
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
    document.facts = {
        "content_hash": current_hash,
        "taken": time_taken(record.path),
        "flaws": ",".join(find_flaws(photo)),
    }
    return document


def accept_changed_file(project: Project, record: PhotoRecord) -> None:
    """Keep the corrections, withdraw the verdict, and forget the prediction."""
    project.save(open_document(project, record, open_photo(record.path)))


def adopt_prediction(document: Document, photo: Photo, prediction: Prediction) -> None:
    document.review.adopt(prediction)
    measure_document(document, photo)
    document.facts |= {"doubt": doubt(document.review), "error": ""}


def measure_document(document: Document, photo: Photo) -> None:
    document.measurements = measure_cracks(document.review.cracks.values(), photo, document.measurements)
