"""The table that the French-card games share: seats round a centre, a line of news, and the viewer's hand."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from engines.seats import seats_after
from engines.text import Ordinal, Text, msg, plural
from engines.view import View
from rendering.cards import fan, french
from rendering.cards.french import LARGE, MEDIUM, SMALL, TINY, Size
from rendering.games import finale, ring, seats, ticker
from rendering.games.banner import GOOD, banner, outcome
from rendering.games.ring import PLATE
from rendering.games.seats import BAR, TAG, Tag
from rendering.look import INK, WHITE, Look
from rendering.paint.canvas import INNER, MARGIN, Box, Canvas
from rendering.paint.shapes import outline
from rendering.scene import Scene

GAP = 8
_ROW = PLATE + 20
_TALLEST_HAND = 620
"""A private result gives up highlights rather than grow past a hand in play."""


def place_tags(scene: Scene[View], out: Sequence[int]) -> dict[int, Tag]:
    """Tag the seats that are out with their places, and at the end every seat."""
    places = {seat: out.index(seat) + 1 for seat in out}
    if scene.view.over or scene.counted:
        places = dict(enumerate(scene.places))
    return {seat: Tag(Ordinal(place), GOOD if place == 1 else None) for seat, place in places.items()}


def centre_size(view: View) -> Size:
    """The cards on the table make room for a hand."""
    return LARGE if view.seat is None else MEDIUM


def table(
    scene: Scene[View], look: Look, tags: Mapping[int, Tag], news: Text, playable: Collection[str]
) -> tuple[Canvas, Box]:
    """Draw all but the centre, and return the box that is left for it."""
    if scene.open_hands is not None:
        return _replay(scene, look, tags, news)
    if scene.view.seat is None:
        return _public(scene, look, tags, news)
    return _private(scene, scene.view.seat, look, tags, news, playable)


def _say(canvas: Canvas, scene: Scene[View], y: int, news: Text) -> None:
    box = Box(MARGIN, y, INNER, ticker.LINE)
    if ended := outcome(scene):
        banner(canvas, box, ended)
    else:
        ticker.line(canvas, scene, box, news)


def _public(scene: Scene[View], look: Look, tags: Mapping[int, Tag], news: Text) -> tuple[Canvas, Box]:
    area = Box(MARGIN, MARGIN + 4, INNER, 2 * (PLATE + TAG + GAP + 2) + LARGE.height)
    band = Box(MARGIN, area.bottom + 2 * GAP, INNER, ticker.HEIGHT)
    canvas = Canvas(band.bottom + MARGIN, look, french.COLOURS, room=True)
    for seat, box in enumerate(ring.table(canvas, area, scene.view.seats)):
        seats.plate(canvas, scene, seat, box, tags.get(seat), above=box.y == area.y)
    if ended := outcome(scene):
        banner(canvas, band, ended, 48)
    else:
        small = ticker.Cards(
            lambda card: french.face(card, SMALL, look.four_colour), SMALL.width, SMALL.strip
        )
        ticker.ticker(canvas, scene, band, news, small)
    return canvas, Box(MARGIN + 10, area.middle - LARGE.height // 2, INNER - 20, LARGE.height)


def _private(
    scene: Scene[View], own: int, look: Look, tags: Mapping[int, Tag], news: Text, playable: Collection[str]
) -> tuple[Canvas, Box]:
    """The viewer sits at the foot. Play goes up their left, across the top, and down their right."""
    others, hand = seats_after(own, scene.view.seats), [str(card) for card in scene.view.hand]
    rows = [others] if len(others) <= 3 else [others[1:-1], [others[0], others[-1]]]
    centre = Box(MARGIN, MARGIN + len(rows) * _ROW + 12, INNER, MEDIUM.height)
    # The seats' tags and the centre tell the news too, so a large hand goes without it.
    told = bool(news and len(hand) <= fan.per_row(LARGE, INNER)) or bool(scene.ended)
    bar = Box(MARGIN, centre.bottom + 18 + told * (ticker.LINE + 8), INNER, BAR)
    canvas = Canvas(bar.bottom + 2 + fan.hand_height(hand) + MARGIN, look, french.COLOURS)
    for number, row in reversed(list(enumerate(rows))):  # A tag may reach the row below.
        boxes = ring.row_of(len(row), MARGIN + 2 + number * _ROW)
        if number:
            canvas.icon("up", boxes[0].x - 16, boxes[0].y - 10, 18, canvas.theme.accent)
            canvas.icon("down", boxes[1].right + 2, boxes[1].y - 10, 18, canvas.theme.accent)
        else:
            ring.arrows(canvas, boxes, "right")
        for seat, box in zip(row, boxes, strict=True):
            seats.plate(canvas, scene, seat, box, tags.get(seat), above=True)
    if told:
        _say(canvas, scene, centre.bottom + 17, news)
    seats.own_bar(canvas, scene, own, bar, tags.get(own))
    staged = {str(card) for card in scene.staged}
    fan.hand(canvas, hand, bar.bottom + 2, look, playable if scene.my_turn else None, staged)
    return canvas, centre


def _rows_height(scene: Scene[View], order: Sequence[int]) -> int:
    return sum(seats.open_height(scene, seat) + GAP - 2 for seat in order)


def _rows(
    canvas: Canvas, scene: Scene[View], order: Sequence[int], y: int, tags: Mapping[int, Tag], look: Look
) -> None:
    for seat in order:
        box = Box(MARGIN, y, INNER, seats.open_height(scene, seat))
        seats.open_plate(canvas, scene, seat, box, tags.get(seat), look)
        y = box.bottom + GAP - 2


def _replay(scene: Scene[View], look: Look, tags: Mapping[int, Tag], news: Text) -> tuple[Canvas, Box]:
    order = range(scene.view.seats)
    centre = Box(MARGIN, MARGIN + _rows_height(scene, order) + GAP, INNER, centre_size(scene.view).height)
    canvas = Canvas(centre.bottom + 2 * GAP + ticker.LINE + MARGIN, look, french.COLOURS)
    _rows(canvas, scene, order, MARGIN, tags, look)
    _say(canvas, scene, centre.bottom + 2 * GAP, news)
    return canvas, centre


def result(scene: Scene[View], look: Look) -> Canvas:
    """Draw a finished game: whom it is about, everyone else by place, and its highlights."""
    view, hero, honours = scene.view, finale.hero_of(scene), scene.honours
    alone = hero.seats[0] if len(hero.seats) == 1 else None
    order = sorted((seat for seat in range(view.seats) if seat != alone), key=scene.places.__getitem__)
    held = [] if alone is None else fan.rows_of(scene.open_hand(alone), SMALL, INNER - 20)
    top = Box(MARGIN, MARGIN, INNER, finale.HERO + len(held) * (SMALL.height + 4) + 6 * bool(held))
    height = top.bottom + _rows_height(scene, order) + MARGIN + 2
    tallest = _TALLEST_HAND + (PLATE + TAG) * (view.seats > 4)
    while view.seat is not None and honours and height + finale.honours_height(honours) > tallest:
        honours.pop()
    canvas = Canvas(height + finale.honours_height(honours), look, french.UNSHADED, room=True)
    note: Text = ""
    if alone is not None and view.has_points and view.scores[alone] > 0:
        note = plural("+{n} point", "+{n} points", view.scores[alone])
    finale.paint_hero(canvas, scene, hero, top, note)
    for number, cards in enumerate(held):
        y = top.y + finale.HERO + number * (SMALL.height + 4)
        fan.row(canvas, cards, SMALL, Box(MARGIN + 10, y, INNER - 20, 0), look, 3)
    _rows(canvas, scene, order, top.bottom + GAP, place_tags(scene, ()), look)
    finale.paint_honours(canvas, scene, honours)
    return canvas


def placeholder(canvas: Canvas, box: Box, text: Text) -> None:
    """Outline the place of cards that are not there."""
    canvas.stamp(outline(box.width, box.height, 12, 3), box.x, box.y, canvas.theme.muted)
    size = 24 if box.width < LARGE.width else 30
    words = canvas.words(text).splitlines()
    for number, word in enumerate(words):
        middle = box.middle + round((number - (len(words) - 1) / 2) * size * 1.25)
        canvas.text(word, box.centre, middle, size, canvas.theme.muted, "centre", box.width - 14)


def stock(canvas: Canvas, centre: Box, count: int) -> None:
    """Draw the stock at the left of the centre, as thick as it is, with its count."""
    x, y = centre.x + 4, centre.middle - MEDIUM.height // 2 - 3
    if not count:
        placeholder(canvas, Box(x, y, MEDIUM.width, MEDIUM.height), msg("No\nstock"))
        return
    for layer in range(min(count - 1, 1 + count // 16), -1, -1):
        canvas.sprite(french.back(MEDIUM), x + 3 * layer, y + 3 * layer)
    canvas.pill(str(count), x + MEDIUM.width // 2, y + MEDIUM.height // 2, 40, (WHITE, INK), "centre")


def warm(look: Look) -> Iterator[object]:
    """Prepare the cards of every live frame."""
    yield french.back(TINY)
    yield french.back(MEDIUM)
    for size in (LARGE, MEDIUM, SMALL):
        for card in french.CARDS:
            yield french.face(card, size, look.four_colour)
