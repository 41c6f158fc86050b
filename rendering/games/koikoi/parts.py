"""The pieces that Koi-Koi's pictures share."""

from collections.abc import Sequence
from dataclasses import replace

from engines.koikoi.view import KoiKoiView
from engines.text import msg
from engines.words import minus_signed
from rendering.cards import flower
from rendering.cards.fan import spread
from rendering.faces import paint_face
from rendering.games.ticker import Cards
from rendering.look import Colour, Look
from rendering.paint.canvas import MARGIN, WIDTH, Box, Canvas
from rendering.paint.shapes import halo
from rendering.scene import Scene

GAP = 6
HEADER = 48
_PLATE = 264
_FACE = 56


def blank(height: int, look: Look, room: bool = False) -> Canvas:
    """Return a canvas in the colours of the deck in use."""
    return Canvas(height, look, flower.palette(look.deck).colours, room)


def small_cards(look: Look) -> Cards:
    return Cards(lambda card: flower.face(card, flower.GUIDE, look), flower.GUIDE, 20)


def sides(view: KoiKoiView) -> tuple[int, int]:
    """Return the far seat and the near one. A player is always near."""
    near = view.seat or 0
    return 1 - near, near


def ring(canvas: Canvas, x: int, y: int, width: int, colour: Colour, under: Colour) -> None:
    """Paint a glow, for a card that is then painted on top of it."""
    solid, soft = (5, 5) if width > flower.CAPTURED else (4, 1)
    glow = halo(width, flower.height_of(width), width // 14, solid, soft)
    canvas.stamp(glow, x - solid - soft, y - solid - soft, colour, under)


def row(canvas: Canvas, cards: Sequence[object], width: int, box: Box, look: Look, gap: int = 4) -> None:
    """Draw cards centred along the top of a box. Too close together, their month numbers would collide."""
    if len(cards) > 1 and (box.width - width) / (len(cards) - 1) < width / 2:
        look = replace(look, month_numbers=False)
    for card, x in zip(cards, spread(len(cards), width, box.x, box.width, gap), strict=True):
        canvas.sprite(flower.face(str(card), width, look), x, box.y)


def scoreboard(canvas: Canvas, scene: Scene[KoiKoiView]) -> None:
    """Draw both names and scores, with the round between them. The near seat is on the left."""
    view, theme = scene.view, canvas.theme
    far, near = sides(view)
    for seat, x in ((near, MARGIN), (far, WIDTH - MARGIN - _PLATE)):
        box = Box(x, MARGIN, _PLATE, HEADER)
        canvas.panel(box, theme.panel, 16)
        paint_face(canvas, scene.person(seat), x, box.middle, _FACE)
        left, name = x + _FACE + 6, scene.name(seat)
        score = canvas.text(
            minus_signed(view.scores[seat]), box.right - 8, box.middle, 32, theme.text, "right"
        )
        room = box.right - 14 - score - left
        canvas.text(name, left, box.middle, canvas.fitted(name, 28, room), theme.text, room=room)
    canvas.text(msg("Round"), WIDTH // 2, MARGIN + 9, 22, theme.muted, "centre")
    canvas.text(f"{view.round}/{view.rules.rounds}", WIDTH // 2, MARGIN + 36, 30, theme.text, "centre")
