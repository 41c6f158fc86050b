"""Yaku with their cards: a round's result, a match's, and the guide."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from engines.drama import Mood
from engines.koikoi import facts
from engines.koikoi.drama import round_moment
from engines.koikoi.events import RoundEnded
from engines.koikoi.facts import YakuCards
from engines.koikoi.view import KoiKoiView
from engines.text import msg, plural
from engines.words import minus_signed
from rendering.cards import flower
from rendering.faces import paint_face
from rendering.games import finale, ticker
from rendering.games.banner import CALM, GOOD, News, banner, footnote_height, footnotes, heading
from rendering.games.koikoi.parts import GAP, HEADER, blank, row, scoreboard, sides, small_cards
from rendering.look import Look
from rendering.paint.canvas import INNER, MARGIN, Box, Canvas
from rendering.scene import Scene
from rendering.stickers import sticker

_TITLE = 70
_LABEL = 42
_SHEET = 142


class YakuGrid(NamedTuple):
    """Yaku in a grid, with cards of one width."""

    yaku: Sequence[YakuCards]
    columns: int
    width: int

    @property
    def step(self) -> int:
        return _LABEL + flower.height_of(self.width) + 8 + GAP

    @property
    def height(self) -> int:
        return self.step * -(-len(self.yaku) // self.columns)

    def draw(self, canvas: Canvas, top: int, look: Look) -> None:
        theme = canvas.theme
        for number, (name, points, cards) in enumerate(self.yaku):
            line, column = divmod(number, self.columns)
            alone = column == 0 and number == len(self.yaku) - 1
            width = INNER if alone else (INNER + GAP) // self.columns - GAP
            box = Box(MARGIN + column * (INNER - width), top + line * self.step, width, self.step - GAP)
            canvas.panel(box, theme.panel)
            size = 32 if self.columns == 1 else 26
            worth = canvas.text(points, box.right - 12, box.y + 22, size + 2, theme.accent, "right")
            canvas.text(name, box.x + 12, box.y + 22, size, theme.text, room=width - worth - 30)
            row(canvas, cards, self.width, Box(box.x + 10, box.y + _LABEL, width - 20, 0), look)


def _winning(result: RoundEnded) -> YakuGrid:
    """Arrange what scored in a round, as large as it can be."""
    yaku = facts.winning_cards(result)
    if len(yaku) <= 2:
        return YakuGrid(yaku, 1, flower.SHOWN if len(yaku) == 1 else flower.FIELD)
    return YakuGrid(yaku, 2, flower.FIELD if len(yaku) <= 4 else flower.LISTED)


def last_round(scene: Scene[KoiKoiView], look: Look) -> Canvas | None:
    """Draw the last finished round, if somebody scored in it."""
    result = scene.view.last_result
    return None if result is None or result.winner is None else round_result(scene, result, look)


def round_result(scene: Scene[KoiKoiView], result: RoundEnded, look: Look) -> Canvas:
    """Draw the scores after a round, and what won it. With no yaku to show, the score sheet has the room."""
    scene = replace(scene, view=replace(scene.view, round=result.round, scores=result.scores, turn=None))
    grid, notes = _winning(result), facts.working(result)
    title = Box(MARGIN, MARGIN + HEADER + GAP + 3, INNER, _TITLE)
    top = title.bottom + GAP
    foot = top + (grid.height or _SHEET + GAP)
    canvas = blank(foot + (MARGIN if result.winner is None else 70) + footnote_height(notes), look)
    scoreboard(canvas, scene)
    grid.draw(canvas, top, look)
    if not grid.yaku:
        _score_sheet(canvas, scene, Box(MARGIN, top, INNER, _SHEET))
    if result.winner is None:
        banner(canvas, title, News(msg("No score in round {round}", round=result.round), CALM), 36)
        return canvas
    news = msg("{name} wins round {round}", name=scene.name(result.winner), round=result.round)
    banner(canvas, title, News(news, GOOD, crowned=True), 36)
    total = plural("+{n} point", "+{n} points", result.points)
    canvas.text(total, canvas.width // 2, foot + 32, 52, canvas.theme.accent, "centre")
    footnotes(canvas, notes)
    return canvas


def _score_sheet(canvas: Canvas, scene: Scene[KoiKoiView], box: Box) -> None:
    theme = canvas.theme
    results = [each for each in facts.score_sheet(scene.view) if each.round <= scene.view.round]
    canvas.panel(box, theme.panel)
    names = 240 if len(results) <= 6 else 190
    step = (box.width - names - 8) // len(results)
    centres = [box.x + names + step * number + step // 2 for number in range(len(results))]
    canvas.text(msg("Round"), box.x + 12, box.y + 24, 24, theme.muted)
    for result, x in zip(results, centres, strict=True):
        canvas.text(str(result.round), x, box.y + 24, 24, theme.muted, "centre")
    for number, seat in enumerate(reversed(sides(scene.view))):
        middle = box.y + 66 + 48 * number
        canvas.fill(Box(box.x + 10, middle - 25, box.width - 20, 2), theme.chip)
        paint_face(canvas, scene.person(seat), box.x + 8, middle, 44)
        name, room = scene.name(seat), names - 62
        canvas.text(name, box.x + 58, middle, canvas.fitted(name, 28, room), theme.text, room=room)
        if (reaction := scene.reactions.get(seat)) and seat not in scene.winners:
            sticker(canvas, reaction.value, box.x + names - 16, middle, 56)
        for result, x in zip(results, centres, strict=True):
            words, colour = (
                (str(result.points), theme.accent) if result.winner == seat else ("–", theme.muted)
            )
            canvas.text(words, x, middle, 30 if step > 50 else 22, colour, "centre")


def final(scene: Scene[KoiKoiView], look: Look) -> Canvas:
    """Draw a finished match: the winner, the rounds' scores, how the last one ended, and the highlights."""
    view, honours, hero = scene.view, scene.honours, finale.hero_of(scene)
    assert view.last_result is not None
    holders = [seat for seat in reversed(sides(view)) if scene.open_hand(seat)]
    top = Box(MARGIN, MARGIN, INNER, finale.HERO)
    sheet = Box(MARGIN, top.bottom + 8, INNER, _SHEET)
    last = Box(MARGIN, sheet.bottom + 8, INNER, ticker.HEIGHT)
    left = Box(MARGIN, last.bottom + 8, INNER, flower.height_of(flower.GUIDE) + 12)
    canvas = blank(
        (left if holders else last).bottom + finale.honours_height(honours) + MARGIN, look, room=True
    )
    score = " – ".join(
        minus_signed(view.scores[seat]) for seat in sorted(range(2), key=scene.places.__getitem__)
    )
    finale.paint_hero(canvas, scene, hero, top, score)
    _score_sheet(canvas, scene, sheet)
    moment = replace(round_moment(view.last_result, scene.players), mood=Mood.FEAT)
    ticker.moment_band(canvas, scene, last, moment, small_cards(look))
    if holders:
        _cards_left(canvas, scene, holders, left, look)
    finale.paint_honours(canvas, scene, honours)
    return canvas


def _cards_left(canvas: Canvas, scene: Scene[KoiKoiView], seats: Sequence[int], box: Box, look: Look) -> None:
    canvas.panel(box, canvas.theme.panel)
    canvas.paragraph(msg("Cards left"), box.x + 12, box.middle, 22, canvas.theme.muted, 96)
    width = (box.width - 112) // len(seats)
    for number, seat in enumerate(seats):
        x, hand = box.x + 112 + number * width, scene.open_hand(seat)
        paint_face(canvas, scene.person(seat), x, box.middle, 44)
        room = min(width - 60, len(hand) * (flower.GUIDE + 3))
        row(canvas, hand, flower.GUIDE, Box(x + 50, box.y + 6, room, 0), look, 3)


def guide(view: KoiKoiView, look: Look) -> Canvas:
    """Show every yaku, with its points under the rules in force."""
    grid, notes = YakuGrid(facts.yaku_chart(view.rules), 2, flower.GUIDE), facts.chart_notes(view.rules)
    canvas = blank(66 + grid.height + footnote_height(notes), look)
    heading(canvas, msg("Yaku and their points"))
    grid.draw(canvas, 66, look)
    footnotes(canvas, notes)
    return canvas
