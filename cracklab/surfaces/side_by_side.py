"""Work on several photos at once, with its progress."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from cracklab.errors import PhotoError
from cracklab.inference.devices import jobs_at_once

Item = TypeVar("Item")
Result = TypeVar("Result")
Progress = Callable[[float], None]  # gets the share done, and may raise to cancel


def side_by_side(
    work: Callable[[Item], Result], items: Sequence[Item], on_progress: Progress
) -> Iterator[tuple[Item, Result | PhotoError]]:
    """In order. One photo's failure is its result."""

    def attempt(item: Item) -> Result | PhotoError:
        try:
            return work(item)
        except PhotoError as error:
            return PhotoError(str(error))  # without its traceback, which holds the pixels

    pool = ThreadPoolExecutor(jobs_at_once())
    try:
        for done, pair in enumerate(zip(items, pool.map(attempt, items), strict=True), 1):
            yield pair
            on_progress(done / len(items))
    finally:
        pool.shutdown(cancel_futures=True)


def part_of(on_progress: Progress, start: float, end: float) -> Progress:
    return lambda done: on_progress(start + done * (end - start))
