"""Draw Koi-Koi."""

from collections.abc import Iterator

from engines.koikoi.events import RoundEnd, RoundEnded, YakuMade
from engines.koikoi.view import KoiKoiView
from engines.text import Text, msg
from rendering.cards import flower
from rendering.games.artist import Artist
from rendering.games.koikoi.months import months
from rendering.games.koikoi.results import final, guide, last_round, round_result
from rendering.games.koikoi.table import table
from rendering.hanafuda import CARDS
from rendering.look import Look
from rendering.paint.canvas import Canvas
from rendering.scene import Scene


def frame(scene: Scene[KoiKoiView], look: Look) -> Canvas:
    if isinstance(scene.result, RoundEnded):
        return round_result(scene, scene.result, look)
    return final(scene, look) if scene.view.over else table(scene, look)


def moment(view: KoiKoiView) -> Text | None:
    for event in view.latest:
        if isinstance(event, YakuMade):
            return msg("{yaku}!", yaku=max(event.new, key=lambda made: made.points).yaku.title)
        if isinstance(event, RoundEnded) and event.how is RoundEnd.LUCKY_HAND and event.winner is not None:
            return msg("Lucky hand!")
    return None


def warm(look: Look) -> Iterator[object]:
    for card in CARDS:
        yield flower.colour_counts(look.deck, card)
    yield flower.palette(look.deck)
    for width in (flower.FIELD, flower.HAND, flower.CAPTURED, flower.CROWDED, flower.SHOWN, flower.GUIDE):
        for card in CARDS:
            yield flower.face(card, width, look)
    for width in (flower.TINY, flower.CROWDED):
        yield flower.back(look.deck, width)


ARTIST = Artist(frame=frame, guide=guide, moment=moment, warm=warm, result=last_round, deck=months)
