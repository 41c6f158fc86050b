"""Draw Valepaska."""

from collections.abc import Sequence
from dataclasses import replace

from engines.french import Card
from engines.text import Text, msg, term
from engines.valepaska import events as saw
from engines.valepaska import facts
from engines.valepaska.drama import reveal, verdict
from engines.valepaska.state import Top
from engines.valepaska.view import ValepaskaView
from engines.valepaska.words import narrate, quoted
from rendering.cards import fan, french
from rendering.cards.french import MEDIUM, SMALL
from rendering.faces import paint_face
from rendering.games import paskahousu, shedding
from rendering.games.artist import Artist
from rendering.games.banner import BAD, CALM, FEAT
from rendering.games.seats import Tag
from rendering.look import INK, WHITE, Look
from rendering.paint.canvas import Box, Canvas
from rendering.scene import Scene

_FACE = 76


def _tags(scene: Scene[ValepaskaView]) -> dict[int, Tag]:
    """Tag each seat with its latest claim on this pile, or else with what it has just picked up."""
    view = scene.view
    lately = (event for step in view.history[-view.seats :] for event in step.events)
    tags = {
        e.seat: Tag(msg("Took {count}", count=e.count), BAD) for e in lately if isinstance(e, saw.PickedUp)
    }
    tags |= {claim.seat: Tag(quoted(claim.rank, claim.count)) for claim in view.pile}
    return tags | shedding.place_tags(scene, view.out)


def _news(scene: Scene[ValepaskaView]) -> Text:
    """A hand's centre tells the news, and its buttons need the room."""
    if scene.view.seat is not None:
        return ""
    match events := scene.view.latest:
        case (saw.Doubted(doubter), saw.Shown() as shown, saw.PickedUp(_, count), *_):
            return reveal(doubter, shown, count, scene.players).words
    striking = next((event for event in events if isinstance(event, saw.PickedUp | saw.Toppled)), events[0])
    return narrate(striking, scene.players)


def _claim(canvas: Canvas, scene: Scene[ValepaskaView], box: Box) -> None:
    """Draw the latest play face down, with who made it and what they say it is."""
    view = scene.view
    claim, size = view.pile[-1], shedding.centre_size(view)
    places = fan.spread(claim.count, size.width, box.x + _FACE, box.width - _FACE, 60 - size.width)
    for x in places:
        canvas.sprite(french.back(size), x, box.y)
    paint_face(canvas, scene.person(claim.seat), places[0] - _FACE - 6, box.middle, _FACE)
    tone = FEAT if view.top is Top.HELD else (WHITE, INK)
    centre = (places[0] + places[-1] + size.width) // 2
    canvas.pill(quoted(claim.rank, claim.count), centre, box.middle, 42, tone, "centre")
    if view.run > claim.count and claim.rank != 2:
        run = msg("{count} in a row", count=view.run)
        canvas.pill(run, centre, box.bottom - 18, 24, FEAT if view.run > 2 else (WHITE, INK), "centre")


def _reveal(
    canvas: Canvas, scene: Scene[ValepaskaView], box: Box, doubter: int, shown: saw.Shown, look: Look
) -> None:
    """Turn the play up across the whole centre, beside the doubter's face and the player's."""
    colour, ground = BAD if shown.lie else CALM
    canvas.panel(box, ground, 18)
    left, middle = box.x + 12, box.middle - 26
    paint_face(canvas, scene.person(doubter), left, middle, _FACE)
    canvas.icon("right", left + _FACE + 2, middle, 24, colour)
    paint_face(canvas, scene.person(shown.seat), left + _FACE + 28, middle, _FACE)
    room = 2 * _FACE + 28
    title = verdict(shown)
    canvas.text(
        title, left + room // 2, box.middle + 40, canvas.fitted(title, 44, room), colour, "centre", room
    )
    cards = Box(left + room + 12, box.middle - MEDIUM.height // 2, box.width - room - 170, 0)
    fan.row(canvas, list(map(str, shown.cards)), MEDIUM, cards, look)
    canvas.pill(
        quoted(shown.rank, len(shown.cards)), box.right - 68, box.middle, 32, (INK, WHITE), "centre", 128
    )


def _gone(canvas: Canvas, box: Box, word: Text, cards: Sequence[Card], look: Look) -> None:
    """Say where the pile has gone. Whoever picked it up sees what it was."""
    canvas.panel(box, canvas.theme.panel)
    canvas.text(word, box.centre, box.y + 32 if cards else box.middle, 42, canvas.theme.text, "centre")
    shown = [str(card) for card in cards[-fan.per_row(SMALL, box.width - 24) :]]
    fan.row(canvas, shown, SMALL, Box(box.x + 12, box.bottom - SMALL.height - 8, box.width - 24, 0), look)


def frame(scene: Scene[ValepaskaView], look: Look) -> Canvas:
    view = scene.view
    if view.over:
        return shedding.result(scene, look)
    if isinstance(view.latest[0], saw.Doubted):  # The centre has it now. The band keeps it afterwards.
        scene = replace(scene, moments_since=len(view.history))
    canvas, centre = shedding.table(scene, look, _tags(scene), _news(scene), set(map(str, view.hand)))
    box = Box(centre.x + 126, centre.y, centre.width - 252, centre.height)
    match view.latest:
        case (saw.Doubted(doubter), saw.Shown() as shown, *_):
            _reveal(canvas, scene, centre, doubter, shown, look)
            return canvas
        case (_, saw.Toppled(), *_):
            _gone(canvas, box, msg("Topple!"), (), look)
        case (saw.PickedUp(),):
            _gone(canvas, box, msg("Picked up"), view.taken, look)
        case _ if view.pile:
            _claim(canvas, scene, box)
        case _:
            width = shedding.centre_size(view).width
            shedding.placeholder(
                canvas, box._replace(x=box.centre - width // 2, width=width), term("pile", "Empty")
            )
    shedding.stock(canvas, centre, view.stock_size)
    paskahousu.pile_count(canvas, centre, view.pile_size)
    return canvas


def guide(view: ValepaskaView, look: Look) -> Canvas:
    return paskahousu.chart(facts.chart(view.rules), facts.CHART_NOTES, look)


def moment(view: ValepaskaView) -> Text | None:
    """A reveal is never announced over, since its cards are what everyone wants to see."""
    return msg("Topple!") if any(isinstance(event, saw.Toppled) for event in view.latest) else None


ARTIST = Artist(frame=frame, guide=guide, moment=moment, warm=shedding.warm)
