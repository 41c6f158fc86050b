"""Valepaska's moments and highlights."""

from collections.abc import Iterator
from itertools import pairwise

from engines.drama import Feat, Highlight, Moment, Mood, last_card, out_moment
from engines.paskahousu.drama import BIG_PILE, BIGGEST_PICK_UP
from engines.paskahousu.events import WentOut
from engines.text import Text, msg, plural
from engines.valepaska import events as saw
from engines.valepaska.moves import Play, parse
from engines.valepaska.view import ValepaskaView
from engines.valepaska.words import narrate, passed_off
from engines.words import Players

REVEAL = 4
"""Its weight. Nothing else in the game is as heavy."""


def moment(view: ValepaskaView, step: int, players: Players) -> Moment | None:
    match view.history[step].events:
        case (saw.Doubted(doubter), saw.Shown() as shown, saw.PickedUp(_, count), *_):
            return reveal(doubter, shown, count, players, step < len(view.history) - 1)
        case (*_, WentOut(seat, place)):
            return out_moment(players, seat, place)
        case (_, saw.Toppled(seat, count) as event):
            weight = 1 + (count >= BIG_PILE)
            return Moment(Mood.FEAT, seat, msg("Topple!"), narrate(event, players), weight=weight)
        case (saw.PickedUp(seat, count) as event,) if count >= BIG_PILE:
            title = plural("+{n} card", "+{n} cards", count)
            return Moment(Mood.BLOW, seat, title, narrate(event, players), weight=3)
        case (saw.Claimed(seat),) if view.hand_sizes[seat] == 1 and view.steps_of(seat)[-1] == step:
            return last_card(players, seat)
    return None


def verdict(shown: saw.Shown) -> Text:
    return msg("A lie!") if shown.lie else msg("True!")


def reveal(doubter: int, shown: saw.Shown, count: int, players: Players, past: bool = False) -> Moment:
    """Once play has gone on, its title must not read as a verdict on the newest claim."""
    words = msg("{name} wrongly doubted {other}: +{count}.")
    if shown.lie:
        words = msg("{name} caught {other} lying: +{count}.")
    words = words.given(name=players.names[doubter], other=players.names[shown.seat], count=count)
    mood = Mood.BLOW if shown.lie else Mood.WARNING
    title = msg("Earlier") if past else verdict(shown)
    return Moment(mood, doubter, title, words, shown.seat, shown.cards, REVEAL)


def _bluffs(view: ValepaskaView, seat: int) -> Iterator[Feat]:
    """The best took its player out, or else passed off the most cards, or else risked the biggest pile."""
    for laid in view.bluffs:
        if laid.seat == seat:
            false = sum(card.rank != laid.play.rank for card in laid.play.cards)
            yield 1000 * laid.last + 100 * false + laid.at_stake, str(laid.play)


def _best_bluff(size: int, notation: str) -> Text:
    play = parse(notation)
    assert isinstance(play, Play)
    return msg("Best bluff: {play}", play=passed_off(play))


def _catches(view: ValepaskaView, seat: int) -> list[Feat]:
    doubts = (shown for doubt, shown in pairwise(view.events()) if doubt == saw.Doubted(seat))
    return [(1, "") for shown in doubts if isinstance(shown, saw.Shown) and shown.lie]


def _pick_ups(view: ValepaskaView, seat: int) -> list[Feat]:
    return [(e.count, "") for e in view.events() if isinstance(e, saw.PickedUp) and e.seat == seat]


BEST_BLUFF = Highlight("bluff", _bluffs, _best_bluff)


def highlights() -> tuple[Highlight, ...]:
    return (
        BEST_BLUFF,
        Highlight("catches", _catches, lambda count, _: msg("Most lies caught: {count}", count=count), True),
        BIGGEST_PICK_UP._replace(feats=_pick_ups),
    )
