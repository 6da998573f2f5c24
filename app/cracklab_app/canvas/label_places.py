"""Where the cracks' numbers go, so that none covers another."""

from collections.abc import Iterable, Iterator

Edges = tuple[float, float, float, float]  # left, top, right and bottom, in pixels of the screen
Size = tuple[float, float]


def place_labels(labels: Iterable[tuple[Edges, Size]], screen: Size) -> Iterator[tuple[float, float] | None]:
    """Each label's top left corner, at a free corner of its box. None where all are taken: zooming in makes room."""
    taken: list[Edges] = []
    for (left, top, right, bottom), (width, height) in labels:
        for x, y in ((left, top - height), (right - width, top - height), (left, bottom), (right - width, bottom)):
            x, y = min(max(x, 0), screen[0] - width), min(max(y, 0), screen[1] - height)
            if not any(x < x1 and x0 < x + width and y < y1 and y0 < y + height for x0, y0, x1, y1 in taken):
                taken.append((x - 1, y - 1, x + width + 1, y + height + 1))
                yield x, y
                break
        else:
            yield None
