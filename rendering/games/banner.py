"""A line of news across the table."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.text import Text, UserText, msg
from engines.view import View
from rendering.look import BLUE, GOLD, INK, PURPLE, RED, WHITE, Colour
from rendering.paint.canvas import Box, Canvas
from rendering.scene import Scene

Tone = tuple[Colour, Colour]
"""The colours of some text, and of what it is written on."""

GOOD: Tone = (INK, GOLD)
BAD: Tone = (WHITE, RED)
CALM: Tone = (WHITE, BLUE)
FEAT: Tone = (WHITE, PURPLE)


class News(NamedTuple):
    text: Text
    tone: Tone | None = None
    crowned: bool = False


def outcome(scene: Scene[View]) -> News | None:
    """Say how the table ended, if it has."""
    winners = scene.winners
    if scene.ended:
        return News(UserText(scene.ended) if isinstance(scene.ended, str) else scene.ended, BAD)
    if len(winners) == scene.view.seats:
        return News(msg("A tie"), GOOD)
    if len(winners) > 1:
        return News(msg("{count} players share the win", count=len(winners)), GOOD, crowned=True)
    if winners:
        return News(msg("{name} wins!", name=scene.name(winners[0])), GOOD, crowned=True)
    return News(msg("No winner"), BAD) if scene.view.over else None


def banner(canvas: Canvas, box: Box, news: News, size: int = 30) -> None:
    """Write news across a box. News without a tone has no band behind it."""
    colour = news.tone[0] if news.tone else canvas.theme.text
    if news.tone:
        canvas.panel(box, news.tone[1])
    crown = size * 3 // 2 if news.crowned else 0
    room = box.width - 24 - crown
    words = canvas.line(news.text, canvas.fitted(news.text, size, room), room)
    x = box.centre + (crown - words.width) // 2
    if crown:
        canvas.icon("crown", x - crown, box.middle, size * 6 // 5, colour)
    canvas.stamp(words, x, box.middle - words.height // 2, colour)


def heading(canvas: Canvas, title: Text) -> None:
    """Write the title of a guide."""
    canvas.text(title, canvas.width // 2, 34, 34, canvas.theme.text, "centre")


def footnotes(canvas: Canvas, notes: Sequence[Text]) -> None:
    """Write lines at the foot of a picture, which has left `footnote_height` free for them."""
    top = canvas.height - footnote_height(notes)
    for number, note in enumerate(notes):
        canvas.text(note, canvas.width // 2, top + 20 + 34 * number, 25, canvas.theme.text, "centre")


def footnote_height(notes: Sequence[Text]) -> int:
    """Measure the foot of a picture."""
    return 34 * len(notes) + 14 if notes else 4
