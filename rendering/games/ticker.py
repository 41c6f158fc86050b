"""The band under a table, which tells its moment, or else its last move."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engines.drama import Moment, Mood
from engines.text import Text
from engines.view import View
from rendering.cards.fan import spread
from rendering.faces import paint_face
from rendering.games.banner import BAD, CALM, FEAT, GOOD, Tone
from rendering.paint.canvas import Box, Canvas
from rendering.paint.sprite import Sprite
from rendering.scene import Scene
from rendering.stickers import sticker

HEIGHT = 124
LINE = 44
"""The height of the band in a private frame."""
MOST_CROWD = 3
TONES: dict[Mood, Tone] = {Mood.WIN: GOOD, Mood.FEAT: FEAT, Mood.BLOW: BAD, Mood.WARNING: CALM}
_FACE, _BUBBLE = 72, 64


class Cards(NamedTuple):
    """How to draw a game's cards small."""

    face: Callable[[str], Sprite]
    width: int
    strip: int
    """How much of each must show."""

    def row(self, canvas: Canvas, cards: Sequence[object], left: int, right: int, middle: int) -> None:
        """Draw as many of the last cards as fit, up against the right."""
        if not cards or right - left < self.width:
            return
        cards = cards[-(1 + (right - left - self.width) // self.strip) :]
        room = min(right - left, len(cards) * (self.width + 3) - 3)
        for card, x in zip(cards, spread(len(cards), self.width, right - room, room, 3), strict=True):
            face = self.face(str(card))
            canvas.sprite(face, x, middle - face.indices.height // 2)


def ticker(canvas: Canvas, scene: Scene[View], box: Box, news: Text, cards: Cards) -> None:
    """Fill the public band. The spectators' reactions have its right edge."""
    crowd = scene.crowd[-MOST_CROWD:]
    taken = len(crowd) * (_BUBBLE - 8)
    if moment := scene.moment:
        moment_band(canvas, scene, box, moment, cards, taken)
    else:
        canvas.panel(box, canvas.theme.panel, 18)
        mover, left = scene.view.history[-1].seat, box.x + _FACE + 24
        seat = scene.turn if mover is None else mover  # A deal is told of whoever starts.
        paint_face(canvas, scene.person(seat or 0), box.x + 10, box.middle, _FACE)
        canvas.paragraph(news, left, box.middle, 32, canvas.theme.text, box.right - 12 - taken - left)
    for number, reaction in enumerate(crowd):
        x = box.right - taken + number * (_BUBBLE - 8) + _BUBBLE // 2 - 4
        sticker(canvas, reaction.value, x, box.y + 38, _BUBBLE)


def moment_band(
    canvas: Canvas, scene: Scene[View], box: Box, moment: Moment, cards: Cards, taken: int = 0
) -> None:
    """Show who did it to whom, its title and its cards, over a sentence."""
    colour, ground = TONES[moment.mood]
    canvas.panel(box, ground, 18)
    x, middle, right = box.x + 10, box.y + 46, box.right - 10 - taken
    if moment.seat is not None:
        paint_face(canvas, scene.person(moment.seat), x, middle, _FACE)
        x += _FACE + 2
    if moment.target is not None:
        canvas.icon("right", x, middle, 24, colour)
        paint_face(canvas, scene.person(moment.target), x + 26, middle, _FACE)
        x += _FACE + 28
    room = right - x - 10
    x += 20 + canvas.text(
        moment.title, x + 10, middle, canvas.fitted(moment.title, 40, room), colour, room=room
    )
    cards.row(canvas, moment.cards, x, right, middle)
    room = box.width - 24
    canvas.text(
        moment.words, box.x + 12, box.bottom - 21, canvas.fitted(moment.words, 26, room), colour, room=room
    )


def line(canvas: Canvas, scene: Scene[View], box: Box, news: Text) -> None:
    """Fill a private frame's band, which has room for one sentence."""
    colour, room = canvas.theme.text, box.width - 24
    if moment := scene.moment:
        (colour, ground), news = TONES[moment.mood], moment.words
        canvas.panel(box, ground)
    canvas.text(news, box.centre, box.middle, canvas.fitted(news, 28, room), colour, "centre", room)
