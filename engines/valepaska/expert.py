"""Weigh Valepaska's moves. A score is in turns saved, roughly: the fewer a hand needs, the better."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import prod

from engines.french import ACE, JACK, KING, QUEEN, Card, without
from engines.seats import seats_after
from engines.valepaska.counting import Count, lie_chance
from engines.valepaska.moves import Action, Move, Play
from engines.valepaska.rules import HAND_SIZE, MOST_CARDS
from engines.valepaska.state import Top
from engines.valepaska.view import ValepaskaView

TURNS = {3: 1.3, 4: 1.3, 5: 1.25, 6: 1.2, 7: 1.1, 8: 1.0, 9: 0.9, 10: 0.5}
TURNS |= {JACK: 0.85, QUEEN: 0.75, KING: 0.65, ACE: 0.7, 2: 0.25}
"""What it costs to be rid of a rank."""
EXTRA_CARD = 0.1
DRAWN_CARD = 0.85
LAST_RANK = 3.0
"""The last play is always doubted, so it must be true. This is how much more its rank matters."""
PICKED_CARD = 0.6
RIVALRY = 0.3
"""What another seat's loss is worth, against one's own."""
LEAD = 0.7
GOING_OUT = 12.0
SUSPICION = {1: 0.8, 2: 1.2, 3: 1.8, 4: 2.5}
"""How much likelier a doubt is, by the number of cards."""
LIES_SHOW = 2.6
"""Those who count cards doubt a lie more often than the truth."""
CAUGHT = 0.8
"""What being caught costs besides the pile: the next seat leads, and trusts less."""


def burden(hand: Iterable[Card]) -> float:
    ranks = Counter(card.rank for card in hand)
    turns = sum(TURNS[rank] + EXTRA_CARD * (count - 1) for rank, count in ranks.items())
    return turns + LAST_RANK * min(map(TURNS.__getitem__, ranks), default=0)


def scores(view: ValepaskaView) -> dict[Move | None, float]:
    """Score each move worth making. None stands for letting a play pass, out of turn."""
    found: dict[Move | None, float] = {None: 0}
    if view.my_turn:
        found = {Action.BELIEVE: 0} if view.top is Top.HELD else dict(_scored_plays(view))
    if doubt := view.challenge(view.seat):
        lie, pile, left = lie_chance(view), PICKED_CARD * view.pile_size, view.hand_sizes[view.pile[-1].seat]
        threat = 0 if view.stock_size else GOING_OUT / (1 + 3 * left) / (1 + len(view.out))
        lead = LEAD * view.my_turn * (1 if view.top is Top.HELD else 1.5)
        found[doubt] = lie * (RIVALRY * pile + threat + lead) - (1 - lie) * (pile + LEAD)
    return found


def _plays(view: ValepaskaView) -> Iterator[Play]:
    """Try the truth, the truth with a poor card slipped in, and the poorest cards under every claim."""
    poorest = sorted(view.hand, key=lambda card: -TURNS[card.rank] / len(view.of_rank(card.rank)) ** 0.3)
    for rank in view.claims:
        true, others = view.of_rank(rank), [card for card in poorest if card.rank != rank]
        yield from (view.true_play(rank, count) for count in range(1, len(true) + 1))
        if others and 0 < len(true) < MOST_CARDS:
            yield Play(tuple(sorted((*true, others[0]))), rank)
        yield from (Play(tuple(sorted(others[:n])), rank) for n in range(1, min(len(others), MOST_CARDS) + 1))


def _scored_plays(view: ValepaskaView) -> Iterator[tuple[Move, float]]:
    count, before = Count(view, len(view.history)), burden(view.hand)
    others = seats_after(view.seat or 0, view.seats, skipping=view.out)
    has = {seat: count.at_least(seat, view.hand_sizes[seat]) for seat in others}
    for play in _plays(view):
        size, left = len(play.cards), without(view.hand, play.cards)
        drawn, topples = (
            min(view.stock_size, max(0, HAND_SIZE - len(left))),
            view.would_topple(play.rank, size),
        )
        suspicion = SUSPICION[size] * (LIES_SHOW if play.lie else 1)
        unnoticed = prod(
            (1 - has[seat][play.rank][5 - size] * play.lie) * (1 - count.doubt_rate(seat)) ** suspicion
            for seat in others
        )
        gain = before - burden(left) - DRAWN_CARD * drawn
        if not left and not drawn:
            gain, unnoticed = gain + GOING_OUT, 0.02
        doubted = -PICKED_CARD * view.pile_size - CAUGHT
        if not play.lie:
            doubted = gain + RIVALRY * PICKED_CARD * (view.pile_size + size) + LEAD
        yield play, unnoticed * (gain + LEAD * topples) + (1 - unnoticed) * doubted
