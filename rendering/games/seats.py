"""A seat's plate at a table of French cards: its face, its name, its cards, and what it last did."""

from typing import NamedTuple

from engines.text import Text, msg
from engines.view import View
from engines.words import n_cards, signed
from rendering.cards import fan, french
from rendering.cards.french import SMALL, TINY
from rendering.faces import Person, paint_face
from rendering.games.banner import BAD, Tone
from rendering.look import GOLD, INK, Colour, Look
from rendering.paint.canvas import INNER, Box, Canvas
from rendering.paint.sprite import blend
from rendering.scene import Scene
from rendering.stickers import sticker

BAR = 48
TAG = 26
"""The room that a plate needs toward the centre, for its tag."""
_STEP = 9
_NAME_COLUMN = 236
_OPEN_ROOM = INNER - _NAME_COLUMN - 8
_NARROW = 220


class Tag(NamedTuple):
    text: Text
    tone: Tone | None = None


def nameplate(
    canvas: Canvas, person: Person, box: Box, middle: int, moving: bool = False
) -> tuple[Colour, int]:
    """Paint a plate with a face, and a name along a line. Return the colour of its text, and its left."""
    theme, narrow = canvas.theme, box.width < _NARROW
    size, inside = (64, 0) if narrow else (92, 40)
    edge = blend(theme.panel, theme.muted, 0.4)
    body = box._replace(x=box.x + inside, width=box.width - inside)
    canvas.panel(
        body._replace(x=body.x - 2, y=box.y - 2, width=body.width + 4, height=box.height + 4), edge, 18
    )
    canvas.panel(body, GOLD if moving else theme.panel, 16, edge)
    paint_face(canvas, person, box.x + 3 * narrow, box.middle, size)
    colour, left = INK if moving else theme.text, box.x + size + 8
    room = box.right - left - 4
    canvas.text(person.name, left, middle, canvas.fitted(person.name, 28, room), colour, room=room)
    return colour, left


def _points(canvas: Canvas, scene: Scene[View], seat: int, right: int, middle: int, colour: Colour) -> int:
    view = scene.view
    if not view.has_points or not (view.over or any(view.scores)):
        return 0
    points = signed(view.scores[seat])
    return 6 + canvas.text(
        points, right, middle, 26, colour if seat == scene.turn else canvas.theme.accent, "right"
    )


def _tone(canvas: Canvas, tag: Tag) -> Tone:
    return tag.tone or (canvas.theme.text, canvas.theme.chip)


def plate(canvas: Canvas, scene: Scene[View], seat: int, box: Box, tag: Tag | None, above: bool) -> None:
    """Draw a seat whose cards are face down. Its tag leans toward the centre."""
    colour, x = nameplate(canvas, scene.person(seat), box, box.y + 19, seat == scene.turn)
    count, middle, right = scene.view.hand_sizes[seat], box.y + 54, box.right - 8
    right -= _points(canvas, scene, seat, right, middle, colour)
    if seat == scene.turn:
        canvas.icon("turn", x, middle, 20, INK)
        x += 22
    if count == 1:
        x += 6 + canvas.pill("1", x, middle, 28, BAD)
    elif count:
        x += 6 + canvas.text(str(count), x, middle, 32, colour)
    if count and right - x >= TINY.width:
        backs = min(count, 1 + (right - x - TINY.width) // _STEP)
        canvas.sprite(french.backs(backs, _STEP), x, middle - TINY.height // 2)
    edge, way = (box.bottom, 1) if above else (box.y, -1)
    reaction = scene.reactions.get(seat)
    if tag:
        x = box.centre - 32 * bool(reaction and above and box.width < _NARROW)
        canvas.pill(tag.text, x, edge + way * 13, 24, _tone(canvas, tag), "centre", box.width)
    if reaction:
        sticker(canvas, reaction.value, box.right - 30, box.bottom - (14 if above else 26))


def open_height(scene: Scene[View], seat: int) -> int:
    """Measure a seat whose cards are face up."""
    return 6 + (SMALL.height + 4) * max(1, len(fan.rows_of(scene.open_hand(seat), SMALL, _OPEN_ROOM)))


def open_cards(canvas: Canvas, scene: Scene[View], seat: int, box: Box, look: Look) -> None:
    """Turn a seat's cards up, to the right of its name."""
    for number, cards in enumerate(fan.rows_of(scene.open_hand(seat), SMALL, _OPEN_ROOM)):
        width = min(_OPEN_ROOM, len(cards) * (SMALL.width + 3))
        top = box.y + 5 + number * (SMALL.height + 4)
        fan.row(canvas, cards, SMALL, Box(box.right - 8 - width, top, width, 0), look, 3)


def open_plate(canvas: Canvas, scene: Scene[View], seat: int, box: Box, tag: Tag | None, look: Look) -> None:
    """Draw a seat across the picture: its cards face up if hands are open, and otherwise their backs."""
    moving, name, count = seat == scene.turn, scene.name(seat), scene.view.hand_sizes[seat]
    canvas.panel(box, GOLD if moving else canvas.theme.panel, 16)
    paint_face(canvas, scene.person(seat), box.x + 6, box.y + 40, 64)
    colour, left, right = INK if moving else canvas.theme.text, box.x + 78, box.x + _NAME_COLUMN - 6
    canvas.text(name, left, box.y + 22, canvas.fitted(name, 28, right - left), colour, room=right - left)
    right -= _points(canvas, scene, seat, right, box.y + 58, colour)
    if tag:
        canvas.pill(tag.text, left, box.y + 58, 24, _tone(canvas, tag), room=right - left)
    elif moving:
        canvas.icon("turn", left, box.y + 58, 22, INK)
    if scene.open_hands is not None:
        open_cards(canvas, scene, seat, box, look)
    elif count:
        backs = french.backs(min(count, 20), _STEP)
        canvas.sprite(backs, box.x + _NAME_COLUMN, box.y + 40 - TINY.height // 2)
        canvas.text(n_cards(count), box.right - 12, box.y + 40, 28, colour, "right", 170)
    if not count and seat in scene.winners:
        canvas.icon("crown", box.right - 62, box.y + 40, 48, canvas.theme.accent)
    if reaction := scene.reactions.get(seat):
        sticker(canvas, reaction.value, box.x + _NAME_COLUMN + 32, box.y + 40)


def own_bar(canvas: Canvas, scene: Scene[View], seat: int, box: Box, tag: Tag | None) -> None:
    """Draw the strip above the viewer's own hand."""
    moving = seat == scene.turn
    canvas.panel(box, GOLD if moving else canvas.theme.panel, 16)
    paint_face(canvas, scene.person(seat), box.x, box.middle, BAR + 8)
    colour, left = INK if moving else canvas.theme.text, box.x + BAR + 16
    if reaction := scene.reactions.get(seat):
        sticker(canvas, reaction.value, left + 20, box.middle, 64)
        left += 58
    elif moving:
        canvas.icon("turn", left, box.middle, 24, INK)
        left += 28
    count, right = scene.view.hand_sizes[seat], box.right - 12
    right -= 12 + canvas.text(n_cards(count), right, box.middle, 28, colour, "right")
    if points := _points(canvas, scene, seat, right - 14, box.middle, colour):
        canvas.text("·", right, box.middle, 28, colour, "right")
        right -= points + 16
    if tag:
        right -= 8 + canvas.pill(tag.text, right, box.middle, 26, _tone(canvas, tag), "right", 250)
    name = msg("Your turn") if moving else scene.name(seat)
    canvas.text(name, left, box.middle, canvas.fitted(name, 28, right - left), colour, room=right - left)
