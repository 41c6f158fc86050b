"""The twelve months, each with its four cards."""

from engines.koikoi import facts
from engines.koikoi.cards import Kind
from engines.koikoi.words import KIND_TITLES
from engines.text import msg
from rendering.cards import flower
from rendering.cards.fan import spread
from rendering.cards.flower import GUIDE
from rendering.games.banner import heading
from rendering.games.koikoi.parts import GAP, blank
from rendering.look import Look
from rendering.paint.canvas import INNER, MARGIN, Box, Canvas

_MARKS = {Kind.BRIGHT: "star", Kind.ANIMAL: "ears", Kind.RIBBON: "ribbon"}
_TOP, _STEP = 66, 152


def months(look: Look) -> Canvas:
    """A mark under each card gives its kind. A plain has none."""
    canvas = blank(_TOP + 4 * _STEP + 50, look)
    theme, width = canvas.theme, (INNER - 2 * GAP) // 3
    heading(canvas, msg("The twelve months"))
    for number, (title, cards) in enumerate(facts.months()):
        line, column = divmod(number, 3)
        box = Box(MARGIN + column * (width + GAP), _TOP + line * _STEP, width, _STEP - GAP)
        canvas.panel(box, theme.panel)
        room = width - 10
        canvas.text(title, box.centre, box.y + 20, canvas.fitted(title, 26, room), theme.text, "centre", room)
        for card, x in zip(cards, spread(4, GUIDE, box.x, width, 2), strict=True):
            canvas.sprite(flower.face(str(card), GUIDE, look), x, box.y + 39)
            if card.kind in _MARKS:
                canvas.icon(_MARKS[card.kind], x + 11, box.bottom - 17, 24, theme.accent)
    for column, (kind, mark) in enumerate(_MARKS.items()):
        x, middle = MARGIN + 24 + column * (width + GAP), canvas.height - 28
        canvas.icon(mark, x, middle, 28, theme.accent)
        canvas.text(KIND_TITLES[kind], x + 36, middle, 26, theme.text, room=width - 50)
    return canvas
