"""Learning area classes at once, from each approval."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from cracklab.areas.learning import Lesson, learn
from cracklab.areas.lessons import MarkedPhoto
from cracklab.errors import PhotoError
from cracklab.inference.area_head import checksum
from cracklab.project.area_heads import LearnedAreas, load_learned_areas, model_heads
from cracklab.project.classes import load_classes
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews, open_linked_photo
from cracklab.surfaces.layout import load_layout

PHOTOS_PER_CLASS, OTHER_PHOTOS = 12, 10  # the latest ones


class AreaLearner:
    """It remembers each photo's lessons, so that an approval costs only that photo's."""

    def __init__(self, reviews: Reviews) -> None:
        self._reviews, self._project = reviews, reviews.project
        self._lessons: dict[tuple[int, int], list[Lesson]] = {}

    def is_behind(self) -> bool:
        learned = load_learned_areas(self._project)
        basis = _basis(self._teachers(learned))
        return basis != learned.basis or bool(basis and learned.start != checksum(model_heads(self._project)))

    def learn(self, device: str, check: Callable[[], object] = lambda: None) -> LearnedAreas:
        """It stores nothing. `check` may raise to cancel."""
        learned, own = load_learned_areas(self._project), model_heads(self._project)
        teachers = self._teachers(learned)
        self._lessons = {key: lessons for key, lessons in self._lessons.items() if key in teachers}
        for key in teachers.keys() - self._lessons.keys():
            check()
            with suppress(PhotoError):  # the photo list tells of it
                self._lessons[key] = self._lessons_of(teachers[key], device)
        layout = load_layout(self._project)
        lessons = [
            Lesson(lesson.own, surface=layout.surface_of(record.id))
            for key, record in teachers.items()
            for lesson in self._lessons.get(key, ())
        ]
        earlier = {head.defect_class.name: head for head in own}
        outcomes = (learn(each, lessons, earlier.get(each.name), check) for each in load_classes(self._project))
        heads = tuple(outcome.head for outcome in outcomes if outcome.is_new and outcome.head)
        return replace(learned, start=checksum(own), basis=_basis(teachers), photos=len(self._lessons), heads=heads)

    def _teachers(self, learned: LearnedAreas) -> dict[tuple[int, int], PhotoRecord]:
        records = [each for each in self._project.photos() if each.teaches_areas and each.id not in learned.forgotten]
        records.sort(key=lambda record: record.turn or 0)
        names = {name for each in records for name in each.inspected if name in each.areas}
        chosen = {each.id for each in records[-OTHER_PHOTOS:]} if names else set()
        for name in names:
            chosen.update(
                [each.id for each in records if name in each.areas and name in each.inspected][-PHOTOS_PER_CLASS:]
            )
        return {(each.id, each.revision): each for each in records if each.id in chosen}

    def _lessons_of(self, record: PhotoRecord, device: str) -> list[Lesson]:
        review = self._reviews.open(record.id, photo := open_linked_photo(record)).review
        marked, cache = (
            MarkedPhoto(photo, review.complete_area_masks, review.left_out),
            self._project.views_folder(record.id),
        )
        return [Lesson(marked.view(window, device, cache)) for window in marked.windows()]


def _basis(teachers: dict[tuple[int, int], PhotoRecord]) -> str:
    return " ".join(f"{photo_id}.{revision}" for photo_id, revision in teachers)
