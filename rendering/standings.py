"""A night's standings, and its podium."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engines.text import Text
from engines.words import n_games, percent
from rendering.encode import Picture, encode_png
from rendering.faces import Face, Person, paint_face
from rendering.look import GOLD, INK, Colour, Look
from rendering.paint.canvas import INNER, MARGIN, WIDTH, Box, Canvas

MOST_ROWS = 10
_ROW = 56
_MEDALS: dict[int, Colour] = {1: GOLD, 2: (206, 212, 220), 3: (222, 156, 100)}
_STEPS = {1: 156, 2: 124, 3: 100}
_FLOOR = 376
_MOMENT = 72


class Placing(NamedTuple):
    place: int
    name: Text
    percent: int
    games: int
    face: Face | None = None


def draw_standings(rows: Sequence[Placing], look: Look) -> Picture:
    rows = rows[:MOST_ROWS]
    canvas = Canvas(2 * MARGIN + _ROW * len(rows) - 4, look)
    for number, row in enumerate(rows):
        _row(canvas, row, number)
    return encode_png(canvas)


def draw_podium(
    rows: Sequence[Placing],
    moments: Sequence[tuple[Text, Text]],
    look: Look,
    score: Callable[[int], Text] = percent,
) -> Picture:
    """Stand the first three on steps, with the evening's best moments and their makers below."""
    canvas = Canvas(_FLOOR + 2 * MARGIN + _MOMENT * len(moments) + 12 * bool(moments), look)
    theme, width = canvas.theme, INNER // 3
    columns = (1, 0, 2) if len(rows) > 2 else (1.5, 0.5) if len(rows) == 2 else (1,)
    for number, (row, column) in enumerate(zip(rows, columns, strict=False)):
        step = Box(MARGIN + int(column * width) + 4, _FLOOR - _STEPS[row.place], width - 8, _STEPS[row.place])
        canvas.panel(step, _MEDALS[row.place])
        canvas.text(str(row.place), step.centre, step.y + 34, 48, INK, "centre")
        canvas.text(score(row.percent), step.centre, step.y + 76, 28, INK, "centre")
        size = canvas.fitted(row.name, 32, step.width)
        canvas.text(row.name, step.centre, step.y - 24, size, theme.text, "centre", step.width)
        person = Person(row.name, row.face, number)
        paint_face(canvas, person, step.centre - 59, step.y - 106, 118, _MEDALS[row.place])
        if row.place == 1:
            canvas.icon("crown", step.centre - 28, step.y - 186, 56, theme.accent)
            for across, down, size in ((-92, -160, 26), (62, -172, 20), (72, -122, 14), (-84, -100, 14)):
                canvas.icon("spark", step.centre + across, step.y + down, size, theme.accent)
    if moments:
        canvas.panel(Box(MARGIN, _FLOOR + MARGIN, INNER, _MOMENT * len(moments) + 12), theme.panel)
    for number, (title, names) in enumerate(moments):
        top, room = _FLOOR + MARGIN + 6 + _MOMENT * number, WIDTH - 64 - 2 * MARGIN
        canvas.icon("star", 22, top + _MOMENT // 2, 28, theme.accent)
        canvas.text(title, 64, top + 18, 24, theme.muted, room=room)
        canvas.text(names, 64, top + 50, 28, theme.text, room=room)
    return encode_png(canvas)


def _row(canvas: Canvas, row: Placing, number: int) -> None:
    theme, box = canvas.theme, Box(MARGIN, MARGIN + _ROW * number, INNER, _ROW - 4)
    canvas.panel(box, theme.panel)
    colours = (INK, _MEDALS[row.place]) if row.place in _MEDALS else (theme.text, theme.chip)
    canvas.pill(str(row.place), box.x + 32, box.middle, 26, colours, "centre")
    paint_face(canvas, Person(row.name, row.face, number), box.x + 60, box.middle, 48)
    canvas.text(row.name, box.x + 118, box.middle, 30, theme.text, room=272)
    canvas.text(n_games(row.games), box.right - 104, box.middle, 24, theme.muted, "right", 120)
    canvas.text(percent(row.percent), box.right - 12, box.middle, 30, theme.accent, "right", 88)
