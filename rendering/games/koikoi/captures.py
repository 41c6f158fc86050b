"""One player's side of the table: their face, score and captures, and what they threaten."""

from collections.abc import Sequence

from engines.koikoi import facts
from engines.koikoi.cards import Card, Kind
from engines.koikoi.facts import Threat
from engines.koikoi.view import KoiKoiView
from engines.text import Text, joined, msg
from engines.words import minus_signed
from rendering.cards import flower
from rendering.cards.flower import CAPTURED
from rendering.faces import paint_face
from rendering.games.banner import BAD, CALM, GOOD, Tone
from rendering.games.koikoi.parts import ring
from rendering.look import GOLD, INK, Look
from rendering.paint.canvas import Box, Canvas
from rendering.paint.text import SQUEEZE
from rendering.scene import Scene
from rendering.stickers import sticker

HEIGHT = 136
COLUMN = 164
_CHIP = 24
_BETWEEN = 14
_PLAIN_STEP = 8


def _player(canvas: Canvas, scene: Scene[KoiKoiView], seat: int, box: Box) -> None:
    view, theme, moving = scene.view, canvas.theme, seat == scene.turn
    canvas.panel(box, GOLD if moving else theme.chip, 14)
    colour = INK if moving else theme.text
    paint_face(canvas, scene.person(seat), box.x + 6, box.y + 48, 84)
    score = minus_signed(view.scores[seat])
    canvas.text(score, box.x + 127, box.y + 38, 44 if len(score) < 3 else 34, colour, "centre", 68)
    if moving:
        canvas.icon("turn", box.x + 116, box.y + 78, 24, INK)
    name, room = msg("Your turn") if moving and scene.my_turn else scene.name(seat), box.width - 12
    canvas.text(name, box.centre, box.bottom - 20, canvas.fitted(name, 28, room), colour, "centre", room)
    if offer := facts.stop_offer(view, seat):
        canvas.pill(offer, box.centre, box.y + 82, 22, CALM, "centre", box.width + 8)
    elif calls := facts.calls(view, seat):
        canvas.pill(calls, box.centre, box.y + 82, 22, BAD, "centre", box.width)


def _cards(canvas: Canvas, view: KoiKoiView, seat: int, box: Box, drawn: Card | None, look: Look) -> None:
    """Group captures by kind. Plains lie in a stack with their count, and a made yaku is underlined."""
    groups = {kind: cards for kind in Kind if (cards := view.captured_as(seat, kind))}
    plains = max(0, len(groups.get(Kind.PLAIN, ())) - 1)
    others = sum(map(len, groups.values())) - len(groups) - plains
    spare = box.width - len(groups) * (CAPTURED + _BETWEEN) + _BETWEEN
    thin = min(_PLAIN_STEP, spare / max(plains + 3 * others, 1))
    wide = min(CAPTURED + 2, (spare - thin * plains) / max(others, 1))
    scoring = {card for made in view.yaku(seat) for card in made.cards}
    x, foot = box.x, box.y + flower.height_of(CAPTURED)
    for kind, cards in groups.items():
        step = thin if kind is Kind.PLAIN else wide
        lefts = [x + round(step * index) for index in range(len(cards))]
        for card, left in zip(sorted(cards, key=lambda card: card == drawn), lefts, strict=True):
            if card == drawn and card.kind is kind:
                ring(canvas, left, box.y, CAPTURED, canvas.theme.drawn, canvas.theme.panel)
            canvas.sprite(flower.face(str(card), CAPTURED, look), left, box.y)
            if card in scoring and (kind is not Kind.PLAIN or len(cards) >= 10):
                canvas.fill(Box(left, foot + 1, CAPTURED, 4), canvas.theme.glow)
        if kind is Kind.PLAIN and plains:
            tone = canvas.theme.text, canvas.theme.chip
            canvas.pill(f"×{len(cards)}", lefts[-1] + CAPTURED + 5, foot - 14, 24, tone, "right")
        x = lefts[-1] + CAPTURED + _BETWEEN


def _made(view: KoiKoiView, seat: int) -> list[Text]:
    """Give the ways to tell a seat's yaku, from the fullest to the shortest."""
    yaku = view.yaku(seat)
    points = sum(each.points for each in yaku)
    names = joined(
        " · ", [msg("{yaku} +{points}", yaku=each.yaku.title, points=each.points) for each in yaku]
    )
    return (
        [names, msg("{count} yaku +{points}", count=len(yaku), points=points), f"+{points}"] if yaku else []
    )


def _chips(canvas: Canvas, view: KoiKoiView, seat: int, box: Box, threats: Sequence[Threat]) -> None:
    """Write one line. Threats have the first claim on it, and are red where a field card would do."""

    def width(text: Text) -> int:
        return canvas.line(text, _CHIP).width + 2 * (_CHIP // 3) + 6

    theme = canvas.theme
    chips: list[tuple[Text, Tone]] = [
        (each.goal.title, BAD if each.keys and seat != view.seat else (theme.text, theme.chip))
        for each in threats
    ]
    if made := _made(view, seat):
        room = box.width - sum(width(text) for text, _ in chips)
        chips.insert(0, (next((text for text in made if width(text) <= room), made[-1]), GOOD))
    while (needed := sum(width(text) for text, _ in chips)) * (SQUEEZE + 0.07) > box.width:
        chips.pop()
    x = box.x
    for text, tone in chips:
        room = width(text) * box.width // max(needed, box.width)
        x += 6 + canvas.pill(text, x, box.middle, _CHIP, tone, room=room)
    if seat == view.dealer and x + width(dealer := msg("Dealer")) <= box.right:
        canvas.text(dealer, box.right - 4, box.middle, 22, theme.muted, "right")


def side(
    canvas: Canvas,
    scene: Scene[KoiKoiView],
    seat: int,
    box: Box,
    drawn: Card | None,
    threats: Sequence[Threat],
    look: Look,
) -> None:
    """Fill a player's panel."""
    _player(canvas, scene, seat, box._replace(width=COLUMN))
    left, width = box.x + COLUMN + 10, box.width - COLUMN - 18
    _cards(canvas, scene.view, seat, Box(left, box.y + 7, width, 0), drawn, look)
    _chips(canvas, scene.view, seat, Box(left - 2, box.bottom - 37, width + 4, 34), threats)
    if reaction := scene.reactions.get(seat):
        sticker(canvas, reaction.value, box.x + 56, box.y + 42, 80)
