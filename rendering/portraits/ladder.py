"""A game's rivals in a row, gentlest first."""

from collections.abc import Container, Sequence

from engines.rivals import Rival
from rendering.cards.fan import spread
from rendering.encode import Picture, encode_png
from rendering.faces import Person, paint_face, portrait_of
from rendering.look import GOLD, INK, Look
from rendering.paint.canvas import INNER, MARGIN, Canvas
from rendering.paint.shapes import icon, rounded

SIZE = 96
HEIGHT = SIZE + 62
_BADGE = 36


def draw_ladder(rivals: Sequence[Rival], badges: Container[str], look: Look) -> Picture:
    """A star marks each rival whose key is among the `badges`."""
    canvas = Canvas(HEIGHT, look)
    top = MARGIN + 4
    for rival, x in zip(rivals, spread(len(rivals), SIZE, MARGIN, INNER, 9), strict=True):
        paint_face(canvas, Person(rival.name, portrait_of(rival.key)), x, top + SIZE // 2, SIZE)
        canvas.text(rival.name, x + SIZE // 2, top + SIZE + 24, 26, canvas.theme.text, "centre", SIZE + 4)
        if rival.key in badges:
            left, y = x + SIZE - _BADGE + 4, top + SIZE - _BADGE + 4
            canvas.stamp(rounded(_BADGE, _BADGE, _BADGE // 2), left, y, GOLD, INK)
            canvas.stamp(icon("star", _BADGE - 8), left + 4, y + 3, INK, GOLD)
    return encode_png(canvas)
