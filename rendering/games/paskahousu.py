"""Draw Paskahousu."""

from collections.abc import Sequence

from engines.french import RANK_LETTERS, Card
from engines.paskahousu import events as saw
from engines.paskahousu import facts
from engines.paskahousu.view import PaskahousuView
from engines.paskahousu.words import narrate
from engines.text import Text, msg, term
from engines.view import Events
from rendering.cards import fan, french
from rendering.cards.french import SMALL
from rendering.games import shedding
from rendering.games.artist import Artist
from rendering.games.banner import BAD, CALM, FEAT, Tone, footnote_height, footnotes, heading
from rendering.games.seats import Tag
from rendering.look import INK, WHITE, Look
from rendering.paint.canvas import INNER, MARGIN, Box, Canvas
from rendering.scene import Scene

SHOWN = 5


def _tags(scene: Scene[PaskahousuView]) -> dict[int, Tag]:
    """Tag what befell each seat in the last turn of the table, until it plays again."""
    view = scene.view
    tags: dict[int, Tag] = {}
    for step in view.history[-view.seats :]:
        for event in step.events:
            match event:
                case saw.Played(seat):
                    tags.pop(seat, None)
                case saw.Chanced(seat):
                    tags[seat] = Tag(msg("Chance"), CALM)
                case saw.Toppled(seat):
                    tags[seat] = Tag(msg("Topple"), FEAT)
                case saw.PassedOn(_, to):
                    tags[to] = Tag(msg("Skipped"), BAD)
                case saw.PickedUp(seat, cards):
                    tags[seat] = Tag(msg("Took {count}", count=len(cards)), BAD)
    return tags | shedding.place_tags(scene, view.out)


def _news(scene: Scene[PaskahousuView]) -> Text:
    """Tell the most striking thing that the last move did."""
    events = scene.view.latest
    striking = (event for event in events if isinstance(event, saw.PassedOn | saw.Toppled))
    return narrate(next(striking, events[0]), scene.players)


def _departure(events: Events) -> tuple[Text, Tone, Sequence[Card]] | None:
    """Say where the pile has just gone."""
    for event in events:
        match event:
            case saw.Toppled(_, cards):
                return msg("Topple!"), FEAT, cards
            case saw.PassedOn(_, _, cards):
                return msg("Passed on"), BAD, cards
            case saw.PickedUp(_, cards):
                return msg("Missed!") if isinstance(events[0], saw.Chanced) else msg("Picked up"), BAD, cards
    return None


def _pile(canvas: Canvas, view: PaskahousuView, box: Box, look: Look) -> None:
    """Draw the top of the pile. Cards under the run that counts are shaded."""
    size = shedding.centre_size(view)
    if view.pile:
        top = view.pile[-SHOWN:]
        run = len(top) - view.run
        places = fan.spread(len(top), size.width, box.x, box.width, size.strip + 6 - size.width)
        for index, (card, x) in enumerate(zip(top, places, strict=True)):
            canvas.sprite(french.face(str(card), size, look.four_colour, index < run), x, box.y)
        if view.run > 1:
            count = f"{RANK_LETTERS[top[-1].rank]}×{view.run}"
            tone = FEAT if view.run == 3 and top[-1].rank != 2 else (WHITE, INK)  # One more would topple.
            canvas.pill(count, places[-1] + size.width - 4, box.bottom - 28, 36, tone, "right")
    elif departure := _departure(view.latest):
        word, tone, cards = departure
        canvas.panel(box, canvas.theme.panel)
        colour = canvas.theme.accent if tone is FEAT else canvas.theme.text
        canvas.text(word, box.centre, box.y + box.height // 4, box.height * 3 // 10, colour, "centre")
        for x in (box.x + 14, box.right - 58) if tone is FEAT else ():
            canvas.icon("burst", x, box.y + box.height // 4, 44, colour)
        shown = [str(card) for card in cards[-fan.per_row(SMALL, box.width - 24) :]]
        fan.row(
            canvas,
            shown,
            SMALL,
            Box(box.x + 12, box.bottom - SMALL.height - box.height // 14, box.width - 24, 0),
            look,
        )
    else:
        shedding.placeholder(
            canvas, Box(box.centre - size.width // 2, box.y, size.width, box.height), term("pile", "Empty")
        )


def pile_count(canvas: Canvas, centre: Box, count: int) -> None:
    canvas.text(str(count), centre.right - 58, centre.middle - 18, 56, canvas.theme.text, "centre")
    canvas.text(msg("in pile"), centre.right - 58, centre.middle + 28, 26, canvas.theme.muted, "centre")


def frame(scene: Scene[PaskahousuView], look: Look) -> Canvas:
    view = scene.view
    if view.over:
        return shedding.result(scene, look)
    playable = {str(card) for card in view.hand if view.fits(card.rank)}
    canvas, centre = shedding.table(scene, look, _tags(scene), _news(scene), playable)
    shedding.stock(canvas, centre, view.stock_size)
    _pile(canvas, view, Box(centre.x + 126, centre.y, centre.width - 252, centre.height), look)
    pile_count(canvas, centre, len(view.pile))
    return canvas


def guide(view: PaskahousuView, look: Look) -> Canvas:
    return chart(facts.chart(view.rules), facts.chart_notes(view.rules), look)


def chart(rows: Sequence[Sequence[Text]], notes: Sequence[Text], look: Look) -> Canvas:
    step, top, columns = 42, 108, (80, 270, 510)
    canvas = Canvas(top + step * len(rows) + 4 + footnote_height(notes), look)
    theme = canvas.theme
    heading(canvas, msg("What goes on what"))
    for title, x in zip(facts.CHART_HEADINGS, columns, strict=True):
        canvas.text(title, x, 84, 25, theme.muted, "centre")
    for number, cells in enumerate(rows):
        row = Box(MARGIN, top + number * step, INNER, step - 4)
        canvas.panel(row, theme.panel, 8)
        for text, x, colour in zip(cells, columns, (theme.accent, theme.text, theme.text), strict=True):
            canvas.text(text, x, row.middle, 28, colour, "centre", 230)
    footnotes(canvas, notes)
    return canvas


def moment(view: PaskahousuView) -> Text | None:
    return msg("Topple!") if any(isinstance(event, saw.Toppled) for event in view.latest) else None


ARTIST = Artist(frame=frame, guide=guide, moment=moment, warm=shedding.warm)
