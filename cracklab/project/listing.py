"""Filtering and ordering a project's photos."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from cracklab.imaging.discovery import natural_key
from cracklab.project.records import PhotoRecord, Status


class Order(StrEnum):
    NAME = "By name"
    TIME = "By time taken"
    WORST = "Widest crack first"
    USEFUL = "Most useful to review"


@dataclass(frozen=True)
class Listing:
    text: str = ""
    status: Status | None = None
    flawed_only: bool = False
    folder: str = ""  # with the folders below it
    order: Order = Order.NAME
    class_name: str = ""  # of a defect that the photo shows

    def arrange(self, records: Iterable[PhotoRecord]) -> list[int]:
        chosen = by_name(filter(self._admits, records))
        return [record.id for record in sorted(chosen, key=_SORT_KEYS[self.order])]

    def _admits(self, record: PhotoRecord) -> bool:
        return (
            self.text.casefold() in record.name.casefold()
            and (self.status is None or self.status == record.status)
            and (not self.class_name or record.count_of(self.class_name) > 0)
            and (bool(record.flaws) or not self.flawed_only)
            and (not self.folder or record.name.startswith(f"{self.folder}/"))
        )


def by_name(records: Iterable[PhotoRecord]) -> list[PhotoRecord]:
    return sorted(records, key=lambda record: _name_key(record.name))


def folders(records: Iterable[PhotoRecord]) -> list[str]:
    paths = {tuple(record.name.split("/")[:-1]) for record in records}
    return sorted({"/".join(path[:depth]) for path in paths for depth in range(1, len(path) + 1)}, key=natural_key)


_name_key = cache(natural_key)
_SORT_KEYS: dict[Order, Callable[[PhotoRecord], tuple[float, ...]]] = {
    Order.NAME: lambda record: (),
    Order.TIME: lambda record: (record.taken,),
    Order.WORST: lambda record: (*record.widest_first, not record.cracks),
    Order.USEFUL: lambda record: (record.status != Status.TO_REVIEW, -record.doubt),
}
