"""A round in play: both sides' captures, the field between them, and the hands."""

import math
from collections.abc import Collection

from engines.koikoi import facts
from engines.koikoi.cards import Card
from engines.koikoi.events import Dealt, Drew, DrewTwoMatches, Laid, YakuMade
from engines.koikoi.state import Phase
from engines.koikoi.view import KoiKoiView
from engines.koikoi.words import narrate
from engines.text import Text, msg
from rendering.cards import flower
from rendering.cards.fan import spread
from rendering.cards.flower import CROWDED, FIELD, HAND, TINY, height_of
from rendering.games import ticker
from rendering.games.banner import banner, outcome
from rendering.games.koikoi import captures
from rendering.games.koikoi.parts import GAP, blank, ring, row, sides, small_cards
from rendering.look import GOLD, INK, RED, WHITE, Look
from rendering.paint.canvas import INNER, MARGIN, Box, Canvas
from rendering.paint.shapes import icon, rounded
from rendering.scene import Scene

LIFT = 12
_FIELD_HEIGHT = 2 * height_of(FIELD) + 12
_STOCK_WIDTH = 78
_APART = 10


def _last_drawn(view: KoiKoiView) -> Card | None:
    """Find the card that last came off the stock in this round."""
    for step in reversed(view.history):
        for event in reversed(step.events):
            if isinstance(event, Drew | DrewTwoMatches):
                return event.card
            if isinstance(event, Dealt):
                return None
    return None


def _chosen(scene: Scene[KoiKoiView]) -> list[Card]:
    selected = set(map(str, scene.staged))
    return [card for card in scene.view.hand if str(card) in selected]


def _matching_months(scene: Scene[KoiKoiView]) -> set[int]:
    """Find the months in which a capture is on offer. Only a pick's are public."""
    view = scene.view
    if view.drawn is not None:
        return set() if scene.ended else {view.drawn.month}
    if not scene.my_turn or view.phase is not Phase.LAY:
        return set()
    return {card.month for card in _chosen(scene) or view.hand} & {card.month for card in view.field if card}


def _column(slot: int, columns: int) -> int:
    """Place the dealt cards in the middle, and later ones to the right and left by turns."""
    pair = slot // 2
    first = (columns - 4) // 2
    if pair < 4:
        return first + pair
    return first + 4 + (pair - 4) // 2 if pair % 2 == 0 else first - 1 - (pair - 4) // 2


def _field(
    canvas: Canvas,
    view: KoiKoiView,
    box: Box,
    months: Collection[int],
    drawn: Card | None,
    keys: Collection[Card],
    look: Look,
) -> None:
    theme = canvas.theme
    columns = max(6, 2 * math.ceil(len(view.field) / 4))
    width = FIELD if columns == 6 else CROWDED
    height = height_of(width)
    lefts = spread(columns, width, box.x + 2, box.width - 4, 11)
    tops = (box.middle - 5 - height, box.middle + 5)
    places = [
        (card, lefts[_column(slot, columns)], tops[slot % 2]) for slot, card in enumerate(view.field) if card
    ]
    for card, x, y in places:
        if card.month in months or card == drawn:
            ring(canvas, x, y, width, theme.glow if card.month in months else theme.drawn, theme.felt)
    for card, x, y in places:
        canvas.sprite(flower.face(str(card), width, look), x, y)
        if card.month in months:
            _star(canvas, x + width - 25, y - 3)
        if card in keys:
            _warning(canvas, x - 5, y - 7)


def _star(canvas: Canvas, x: int, y: int) -> None:
    """Mark a match by shape too."""
    canvas.stamp(rounded(28, 28, 14), x, y, GOLD, canvas.theme.shadow)
    canvas.stamp(icon("star", 22), x + 3, y + 2, INK, GOLD)


def _warning(canvas: Canvas, x: int, y: int) -> None:
    """Mark a card that would finish the other side's yaku."""
    canvas.stamp(rounded(34, 34, 17), x, y, WHITE, canvas.theme.shadow)
    canvas.stamp(rounded(30, 30, 15), x + 2, y + 2, RED, WHITE)
    canvas.text("!", x + 17, y + 17, 24, WHITE, "centre")


def _stock(canvas: Canvas, view: KoiKoiView, box: Box, look: Look) -> None:
    """Draw the round over the stock. A card that waits for a pick lies face up on it."""
    theme, height = canvas.theme, height_of(CROWDED)
    x, y = box.centre - CROWDED // 2, box.middle - height // 2 + 12
    canvas.text(msg("Round"), box.centre, y - 50, 20, theme.muted, "centre", box.width)
    canvas.text(f"{view.round}/{view.rules.rounds}", box.centre, y - 24, 26, theme.text, "centre", box.width)
    for layer in (6, 3, 0):
        canvas.sprite(flower.back(look.deck, CROWDED), x, y + layer)
    if view.drawn:
        ring(canvas, x, y, CROWDED, theme.drawn, theme.felt)
        canvas.sprite(flower.face(str(view.drawn), CROWDED, look), x, y)
    else:
        canvas.pill(str(view.stock_size), box.centre, y + height - 22, 24, (WHITE, INK), "centre")


def _backs(canvas: Canvas, count: int, centre: int, y: int, look: Look) -> None:
    """Draw a face-down hand."""
    for x in spread(count, TINY, centre - _STOCK_WIDTH // 2, _STOCK_WIDTH, -8):
        canvas.sprite(flower.back(look.deck, TINY), x, y)


def _hand_height(scene: Scene[KoiKoiView], seat: int) -> int:
    """Measure the strip that holds a seat's cards face up."""
    if seat == scene.view.seat:
        return LIFT + height_of(HAND) + 3 * GAP
    return 0 if scene.open_hands is None else height_of(CROWDED) + 3 * GAP


def _hand(canvas: Canvas, scene: Scene[KoiKoiView], seat: int, y: int, months: set[int], look: Look) -> None:
    view, theme, y = scene.view, canvas.theme, y + GAP
    if seat != view.seat:
        row(canvas, scene.open_hand(seat), CROWDED, Box(MARGIN, y, INNER, 0), look)
        return
    chosen, choosing = _chosen(scene), scene.my_turn and view.phase is Phase.LAY
    for card, x in zip(view.hand, spread(len(view.hand), HAND, MARGIN + 6, INNER - 12, 6), strict=True):
        lifted = card in chosen if chosen else card.month in months and choosing
        if card in chosen:
            ring(canvas, x, y, HAND, theme.glow, theme.rail)
        if lifted:
            canvas.panel(Box(x, y + height_of(HAND) + 4, HAND, 8), GOLD, 4)
        canvas.sprite(flower.face(str(card), HAND, look), x, y if lifted else y + LIFT)


def _news(scene: Scene[KoiKoiView]) -> Text:
    """Tell the last move's yaku, or else the first thing that it did."""
    events = scene.view.latest
    told = next((event for event in events if isinstance(event, YakuMade)), events[0])
    if isinstance(told, Drew):
        told = Laid(told.seat, told.card, told.captured)  # A draw's own words name nobody.
    return narrate(told, scene.players)


def table(scene: Scene[KoiKoiView], look: Look) -> Canvas:
    """Draw the table from the near seat's side. Each player's things share one panel."""
    view = scene.view
    far, near = sides(view)
    drawn, months = _last_drawn(view), _matching_months(scene)
    threats = [facts.threats(view, seat) for seat in range(2)]
    top = Box(MARGIN, MARGIN, INNER, captures.HEIGHT + _hand_height(scene, far))
    field = Box(MARGIN + _STOCK_WIDTH + 8, top.bottom + _APART, INNER - _STOCK_WIDTH - 8, _FIELD_HEIGHT)
    foot = Box(MARGIN, field.bottom + _APART, INNER, captures.HEIGHT + _hand_height(scene, near))
    band = Box(MARGIN, foot.bottom + MARGIN, INNER, ticker.HEIGHT)
    public = view.seat is None and scene.open_hands is None and not scene.ended
    canvas = blank((band if public else foot).bottom + MARGIN, look)

    stock = Box(MARGIN, field.y, _STOCK_WIDTH, field.height)
    for seat, panel in ((far, top), (near, foot)):
        canvas.panel(panel, canvas.theme.panel, 14)
        held = _hand_height(scene, seat)
        side_y, hand_y = (panel.y, panel.bottom - held) if seat == far else (panel.y + held, panel.y)
        if held:
            canvas.panel(
                Box(MARGIN, hand_y + 4 * (seat == far), INNER, held - 4),
                canvas.theme.rail,
                14,
                canvas.theme.felt,
            )
            _hand(canvas, scene, seat, hand_y, months, look)
        else:
            y = panel.bottom + 4 if seat == far else panel.y - 4 - height_of(TINY)
            _backs(canvas, view.hand_sizes[seat], stock.centre, y, look)
        captures.side(
            canvas, scene, seat, Box(MARGIN, side_y, INNER, captures.HEIGHT), drawn, threats[seat], look
        )
    _stock(canvas, view, stock, look)
    keys = {card for seat in range(2) if seat != view.seat for each in threats[seat] for card in each.keys}
    _field(canvas, view, field, months, drawn, keys, look)
    if public:
        ticker.ticker(canvas, scene, band, _news(scene), small_cards(look))
    if news := outcome(scene):
        banner(canvas, Box(field.x, field.middle - 30, field.width, 60), news, 36)
    return canvas
