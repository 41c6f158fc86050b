"""A table before the deal: who is in, and the seats that are free."""

from collections.abc import Sequence

from engines.text import Text, term
from rendering.encode import Picture, encode_png
from rendering.faces import Person
from rendering.games import ring
from rendering.games.seats import nameplate
from rendering.look import Look
from rendering.paint.canvas import INNER, MARGIN, Box, Canvas
from rendering.paint.shapes import outline

HEIGHT = 272
SEATS = range(2, 7)


def draw_lobby(title: Text, people: Sequence[Person], seats: int, look: Look) -> Picture:
    """Seat people clockwise round a table of so many seats, with a game's title on its felt."""
    if seats not in SEATS or len(people) > seats:
        raise ValueError(f"A lobby cannot have {len(people)} people in {seats} seats.")
    canvas = Canvas(HEIGHT, look, room=True)
    theme, area = canvas.theme, Box(MARGIN, MARGIN + 4, INNER, HEIGHT - 2 * MARGIN - 8)
    for seat, box in enumerate(ring.table(canvas, area, seats)):
        if seat < len(people):
            nameplate(canvas, people[seat]._replace(number=seat), box, box.middle)
        else:
            _free_seat(canvas, box)
    half = canvas.text(title, area.centre, area.middle, 46, theme.text, "centre", 440) // 2
    for x in (area.centre - half - 44, area.centre + half + 16):
        canvas.icon("spark", x, area.middle, 28, theme.accent)
    return encode_png(canvas)


def _free_seat(canvas: Canvas, box: Box) -> None:
    theme = canvas.theme
    canvas.panel(box, theme.room, 18, theme.room)
    canvas.stamp(outline(box.width, box.height, 18, 3), box.x, box.y, theme.muted, theme.room)
    canvas.disc(box.x + 12, box.middle - 24, 48, theme.muted)
    canvas.fill(Box(box.x + 24, box.middle - 3, 24, 6), theme.room)
    canvas.fill(Box(box.x + 33, box.middle - 12, 6, 24), theme.room)
    canvas.text(term("of a seat", "Free"), box.x + 72, box.middle, 28, theme.muted, room=box.width - 80)
