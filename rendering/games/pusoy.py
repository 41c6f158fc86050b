"""Draw Pusoy Dos."""

from engines.pusoy import events as saw
from engines.pusoy import facts
from engines.pusoy.combinations import Kind
from engines.pusoy.view import PusoyView
from engines.pusoy.words import narrate, played
from engines.text import Capital, Text, msg, term
from engines.view import IllegalMove
from engines.words import signed
from rendering.cards import fan, french
from rendering.cards.french import SMALL
from rendering.faces import paint_face
from rendering.games import shedding
from rendering.games.artist import Artist
from rendering.games.banner import (
    BAD,
    CALM,
    GOOD,
    News,
    banner,
    footnote_height,
    footnotes,
    heading,
    outcome,
)
from rendering.games.seats import Tag
from rendering.look import INK, WHITE, Look
from rendering.paint.canvas import INNER, MARGIN, Box, Canvas
from rendering.scene import Scene

_SMALL_PLAYS = 122


def _tags(scene: Scene[PusoyView]) -> dict[int, Tag]:
    view = scene.view
    tags = dict.fromkeys(view.passed, Tag(term("tag on a seat", "Pass"), CALM)) | shedding.place_tags(
        scene, view.out
    )
    staged = {str(card) for card in scene.staged}
    if view.seat is not None and scene.my_turn and staged:
        try:
            kind = view.check([card for card in view.hand if str(card) in staged]).kind
            tags[view.seat] = Tag(Capital(kind.title), (WHITE, INK))
        except IllegalMove:
            tags[view.seat] = Tag(msg("Not playable"), BAD)
    return tags


def _news(scene: Scene[PusoyView]) -> Text:
    view = scene.view
    match view.latest:
        case [saw.Played(seat, play), *_] if view.played:
            return played(scene.players, seat, play.kind.title)
        case [*_, saw.Dealt() as dealt]:
            return narrate(dealt, scene.players)
    return narrate(view.latest[0], scene.players)


def _what_leads(view: PusoyView) -> Text:
    if view.played:
        return msg("Nobody answered.\nLead anything")
    if not view.opening:
        return msg("Winner starts.\nLead anything")
    return msg("Open with\nany single") if view.rules.draws else msg("Open with\nthe lowest card")


def _deal_result(scene: Scene[PusoyView], result: saw.Scored, look: Look) -> Canvas:
    """Show who paid what in a deal."""
    rows, top, columns = facts.payments(scene.view, result), 140, (340, 460, 570)
    step = max(70, 256 // len(rows))
    canvas = Canvas(top + step * len(rows) + 4, look)
    theme = canvas.theme
    news = msg("{name} wins deal {deal}", name=scene.name(result.winner), deal=result.round)
    banner(canvas, Box(MARGIN, MARGIN, INNER, 76), outcome(scene) or News(news, GOOD, crowned=True), 38)
    for title, x in zip((msg("Cards left"), msg("Points"), msg("Total")), columns, strict=True):
        canvas.text(title, x, top - 24, 24, theme.muted, "centre", 116)
    for seat, (left, gain, total) in enumerate(rows):
        row = Box(MARGIN, top + seat * step, INNER, step - 6)
        canvas.panel(row, theme.panel)
        paint_face(canvas, scene.person(seat), row.x + 6, row.middle, 56)
        canvas.text(scene.name(seat), row.x + 72, row.middle, 30, theme.text, room=216)
        colours = theme.text, theme.accent if gain > 0 else theme.text, theme.text
        for text, x, colour in zip((str(left), signed(gain), signed(total)), columns, colours, strict=True):
            canvas.text(text, x, row.middle, 34, colour, "centre")
    return canvas


def frame(scene: Scene[PusoyView], look: Look) -> Canvas:
    if isinstance(scene.result, saw.Scored):
        return _deal_result(scene, scene.result, look)
    view, rules = scene.view, scene.view.rules
    if view.over:
        return shedding.result(scene, look)
    playable = {str(card) for card in {card for play in view.plays for card in play.cards}}
    canvas, centre = shedding.table(scene, look, _tags(scene), _news(scene), playable)
    theme = canvas.theme
    several = rules.deals > 1
    deal = f"{view.deal}/{rules.deals}"
    if rules.draws:
        shedding.stock(canvas, centre, view.stock_size)
        if several:
            canvas.pill(
                msg("Deal {deal}", deal=deal), centre.x + 54, centre.middle + 54, 22, (WHITE, INK), "centre"
            )
    elif several:
        canvas.text(msg("Deal"), centre.x + 46, centre.middle - 24, 26, theme.muted, "centre")
        canvas.text(deal, centre.x + 46, centre.middle + 14, 40, theme.text, "centre")

    ladder = french.suit_ladder(rules.suits, look.four_colour)
    x = centre.right - 28
    canvas.sprite(ladder, x - ladder.indices.width // 2, centre.middle - ladder.indices.height // 2)
    canvas.text(msg("High"), x, centre.middle - 76, 20, theme.muted, "centre")
    canvas.text(msg("Low"), x, centre.middle + 76, 20, theme.muted, "centre")

    left = 126 if rules.draws or several else 20
    if view.to_beat:
        wide = len(view.to_beat.cards) > 2
        box = Box(centre.x + left, centre.y, centre.width - left - 68, 0) if wide else centre
        cards, size = [str(card) for card in view.to_beat.cards], shedding.centre_size(view)
        fan.row(canvas, cards, size, box, look)
        assert view.last_player is not None
        x = fan.spread(len(cards), size.width, box.x, box.width)[-1] + size.width - 44
        paint_face(canvas, scene.person(view.last_player), x, centre.bottom - 26, 56)
    else:
        shedding.placeholder(
            canvas, Box(centre.centre - 170, centre.y, 340, centre.height), _what_leads(view)
        )
    return canvas


def guide(view: PusoyView, look: Look) -> Canvas:
    """Show one of each combination that the rules allow, strongest first."""
    rules = view.rules
    plays, notes = facts.chart(rules), facts.chart_notes(rules)
    fives = [play for play in reversed(plays) if play.kind >= Kind.STRAIGHT]
    others = [play for play in plays if play.kind < Kind.STRAIGHT]
    step, top = SMALL.height + 18, 68
    height = top + step * (len(fives) + 1) + _SMALL_PLAYS + footnote_height(notes)
    canvas = Canvas(height, look, french.COLOURS)
    theme = canvas.theme
    heading(canvas, msg("Poker hands, best first") if rules.full_ladder else msg("What you can play"))

    def row(y: int, label: Text, cards: list[str]) -> None:
        box = Box(MARGIN, y, INNER, step - 6)
        canvas.panel(box, theme.panel)
        canvas.text(label, box.x + 16, box.middle, 32, theme.text, room=310)
        fan.row(canvas, cards, SMALL, Box(box.right - 288, box.y + 6, 280, 0), look)

    for number, play in enumerate(fives):
        row(top + number * step, Capital(play.kind.title), [str(card) for card in play.cards])
    width = (INNER + 6) // len(others) - 6
    for play, x in zip(others, fan.spread(len(others), width, MARGIN, INNER, 7), strict=True):
        box = Box(x, top + len(fives) * step, width, _SMALL_PLAYS - 6)
        canvas.panel(box, theme.panel)
        canvas.text(Capital(play.kind.title), box.centre, box.y + 20, 26, theme.text, "centre")
        fan.row(canvas, [str(card) for card in play.cards], SMALL, box._replace(y=box.y + 40), look)
    row(
        top + len(fives) * step + _SMALL_PLAYS,
        msg("Suits, low to high"),
        [f"A{suit}" for suit in rules.suits],
    )
    footnotes(canvas, notes)
    return canvas


def moment(view: PusoyView) -> Text | None:
    scored = [event for event in view.latest if isinstance(event, saw.Scored)]
    return msg("Out! +{points}", points=scored[0].points[scored[0].winner]) if scored else None


ARTIST = Artist(frame=frame, guide=guide, moment=moment, warm=shedding.warm)
