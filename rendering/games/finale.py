"""What every game's result has: a headline with its faces, and the game's highlights."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.drama import Honour
from engines.text import Text, all_of
from engines.view import View
from rendering.faces import paint_face
from rendering.games.banner import GOOD, Tone, outcome
from rendering.look import BROWN, GOLD, INK, WHITE
from rendering.paint.canvas import INNER, MARGIN, Box, Canvas
from rendering.scene import Scene
from rendering.stickers import sticker

HERO = 144
_FACE = 118
_HONOUR = 48
_SPARKS = ((0.985, 0.2, 26), (0.93, 0.11, 14), (0.975, 0.84, 18), (0.9, 0.9, 12))


class Hero(NamedTuple):
    """Whom a result is about."""

    seats: Sequence[int]
    words: Text
    tone: Tone


def hero_of(scene: Scene[View]) -> Hero:
    if headline := scene.headline:
        return Hero(*headline, (WHITE, BROWN))
    news = outcome(scene)
    assert news is not None
    return Hero(scene.winners if news.crowned else (), news.text, news.tone or GOOD)


def paint_hero(canvas: Canvas, scene: Scene[View], hero: Hero, box: Box, note: Text = "") -> None:
    """Fill the top of a box. A winner wears a crown, and a loser a badge."""
    (colour, ground), middle = hero.tone, box.y + HERO // 2
    canvas.panel(box, ground, 20)
    for across, down, size in _SPARKS if ground == GOLD else ():
        canvas.icon("spark", box.x + int(box.width * across) - size, box.y + int(HERO * down), size, WHITE)
    size, x = _FACE if len(hero.seats) == 1 else 92, box.x + 14
    step = min(size - 16, 110 // max(len(hero.seats) - 1, 1))
    lefts = [x + step * number for number in range(len(hero.seats))]
    for seat, left in zip(hero.seats, lefts, strict=True):
        paint_face(canvas, scene.person(seat), left, middle, size)
        x = left + size + 16
    if scene.headline:
        sticker(canvas, "loser", x - 22, middle + 36, 64)
        x += 14
    elif lefts:
        canvas.disc(box.x + 6, middle - 66, 46, INK)
        canvas.icon("crown", box.x + 14, middle - 43, 30, GOLD)
    room = box.right - 20 - x
    if note:
        canvas.text(hero.words, x + 6, middle - 22, canvas.fitted(hero.words, 50, room), colour, room=room)
        canvas.text(note, x + 6, middle + 34, 34, colour, room=room)
    else:
        canvas.paragraph(hero.words, x + 6, middle, 48, colour, room)
    for seat, left in zip(hero.seats, lefts, strict=True):
        if reaction := scene.reactions.get(seat):
            sticker(canvas, reaction.value, left + 18, middle - 38, 64)


def honours_height(honours: Sequence[Honour]) -> int:
    """Measure the highlights, with the gap above them."""
    return _HONOUR * len(honours) + 18 if honours else 0


def paint_honours(canvas: Canvas, scene: Scene[View], honours: Sequence[Honour]) -> None:
    """Write the highlights at the foot of a picture, each with whoever made it."""
    if not honours:
        return
    theme, top = canvas.theme, canvas.height - MARGIN - honours_height(honours) + 8
    box = Box(MARGIN, top, INNER, honours_height(honours) - 8)
    canvas.panel(box, theme.felt, 16)
    for number, (title, seats) in enumerate(honours):
        middle, right = top + 5 + _HONOUR * number + _HONOUR // 2, box.right - 8
        for seat in reversed(seats):
            paint_face(canvas, scene.person(seat), right - 44, middle, 44)
            right -= 48
        canvas.icon("star", box.x + 10, middle, 26, theme.accent)
        left = box.x + 44
        left += 16 + canvas.text(
            title, left, middle, canvas.fitted(title, 26, right - left), theme.text, room=right - left
        )
        names = all_of(map(scene.name, seats))
        if canvas.line(names, 26).width < right - left:  # Otherwise the faces say who.
            canvas.text(names, right - 4, middle, 26, theme.accent, "right")
