"""A table with seats round it. Play goes clockwise, and arrows on its rail say so."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rendering.cards.fan import spread
from rendering.paint.canvas import INNER, MARGIN, WIDTH, Box, Canvas

PLATE = 76
_BETWEEN = {1: 0, 2: 36, 3: 14}
_WIDEST = 272
_RAIL = 14
_ARROW = 26


def row_of(count: int, y: int) -> list[Box]:
    """Place up to three plates side by side."""
    gap = _BETWEEN[count]
    width = min(_WIDEST, (INNER + gap) // count - gap)
    return [Box(x, y, width, PLATE) for x in spread(count, width, MARGIN, INNER, gap)]


def arrows(canvas: Canvas, boxes: Sequence[Box], way: str) -> None:
    """Point from each plate of a row to the next."""
    for before, after in pairwise(boxes):
        size = min(_ARROW, after.x - before.right + 2)
        canvas.icon(way, (before.right + after.x - size) // 2, before.middle, size, canvas.theme.accent)


def table(canvas: Canvas, area: Box, seats: int) -> Iterator[Box]:
    """Paint the table, with a row of seats along the top of an area and one along its foot. Yield each."""
    rail = Box(0, area.y + PLATE // 2 - _RAIL // 2, WIDTH, area.height - PLATE + _RAIL)
    radius = min(104, rail.height // 2)
    canvas.panel(rail, canvas.theme.rail, radius)
    felt = Box(_RAIL, rail.y + _RAIL, WIDTH - 2 * _RAIL, rail.height - 2 * _RAIL)
    canvas.panel(felt, canvas.theme.felt, radius - _RAIL, canvas.theme.rail)
    top, foot = row_of((seats + 1) // 2, area.y), row_of(seats // 2, area.bottom - PLATE)
    if seats > 2:
        arrows(canvas, top, "right")
        arrows(canvas, foot, "left")
        canvas.icon("down", WIDTH - _ARROW - 30, area.y + PLATE + 22, _ARROW, canvas.theme.accent)
        canvas.icon("up", 30, area.bottom - PLATE - 22, _ARROW, canvas.theme.accent)
    yield from (*top, *reversed(foot))
