"""Count cards, from what one seat has seen. Suits never matter, so all of it goes by rank."""

from collections import defaultdict
from collections.abc import Iterable
from math import prod

from engines.french import Card
from engines.paskahousu.events import Drew
from engines.paskahousu.rules import RANK_ORDER
from engines.valepaska import events as saw
from engines.valepaska.rules import claims
from engines.valepaska.view import ValepaskaView

TRUST = 0.65
"""The share of a claim that is taken to be true, where nothing showed it."""
WILLING = 0.3
"""How often a player is taken to lie with a true play in hand."""
PATIENCE = 1.0
"""The lies, and the true plays, that a player is credited with before any is shown."""
LIE_SIZES = {1: 0.6, 2: 0.3, 3: 0.08, 4: 0.02}

Ranks = defaultdict[int, float]


def accounted_for(view: ValepaskaView, rank: int) -> int:
    """Count the cards of a rank that nobody else can have: in this hand, or laid and never picked up."""
    pick_ups = (n for n, step in enumerate(view.history) if any(type(e) is saw.PickedUp for e in step.events))
    since = max(pick_ups, default=0)
    laid = (card for each in view.own_plays if each.step > since for card in each.play.cards)
    return sum(card.rank == rank for card in (*view.hand, *laid))


def must_be_a_lie(view: ValepaskaView) -> bool:
    return accounted_for(view, view.pile[-1].rank) + view.pile[-1].count > 4


class Count:
    """Where the cards probably lay before a step of the history."""

    def __init__(self, view: ValepaskaView, before: int) -> None:
        self.held: list[Ranks] = [defaultdict(float) for _ in range(view.seats)]
        self._pile: Ranks = defaultdict(float)
        self._gone: Ranks = defaultdict(float)
        self.lies, self.truths = [0] * view.seats, [0] * view.seats
        self.doubts, self.chances = [0] * view.seats, [0] * view.seats
        seen = {each.step: each.play.cards for each in view.own_plays}
        for number, (_, events) in enumerate(view.history[:before]):
            if isinstance(shown := events[1:] and events[1], saw.Shown):
                seen[number - 1] = shown.cards
        for number, step in enumerate(view.history[:before]):
            if isinstance(taken := step.events[0], saw.PickedUp):  # A liar would have tried a lie.
                self.truths[taken.seat] += 2
            for event in step.events:
                self._note(event, seen.get(number, ()))
        self.held[view.seat or 0] = defaultdict(float, {r: float(len(view.of_rank(r))) for r in RANK_ORDER})
        places = *self.held, self._pile, self._gone
        self._unseen = {rank: max(0, 4 - sum(each[rank] for each in places)) for rank in RANK_ORDER}

    def _note(self, event: object, cards: Iterable[Card]) -> None:
        match event:
            case saw.Claimed(seat, rank, count):
                laid = [(card.rank, 1.0) for card in cards] or [(rank, TRUST * count)]
                for each, amount in laid:
                    self.held[seat][each] = max(0, self.held[seat][each] - amount)
                    self._pile[each] += amount
                self.chances = [n + (other != seat) for other, n in enumerate(self.chances)]
            case saw.Doubted(seat):
                self.doubts[seat] += 1
            case saw.Shown(seat):
                (self.lies if event.lie else self.truths)[seat] += 1
            case saw.PickedUp(seat) | saw.Toppled(seat):
                place = self.held[seat] if isinstance(event, saw.PickedUp) else self._gone
                for rank, amount in self._pile.items():
                    place[rank] += amount
                self._pile.clear()

    def at_least(self, seat: int, size: int) -> dict[int, list[float]]:
        """Give, for each rank, the chances that a hand of some size has at least 0, 1, 2, 3 and 4 of it."""
        known = sum(self.held[seat].values())
        kept = min(1, 0.95 * size / known) if known else 0
        share = min(1, (size - known * kept) / max(1, sum(self._unseen.values())))
        chances = {}
        for rank in RANK_ORDER:
            tail, held, unseen = [1.0, 0, 0, 0, 0], self.held[seat][rank], self._unseen[rank]
            for card in range(4):
                here = _part(_part(held - card) * kept + _part(unseen - 3 + card) * share + 0.01)
                tail[1:] = [tail[n] + (tail[n - 1] - tail[n]) * here for n in range(1, 5)]
            chances[rank] = tail
        return chances

    def doubt_rate(self, seat: int) -> float:
        return (self.doubts[seat] + 0.8) / (self.chances[seat] + 5)


def _part(amount: float) -> float:
    return 0 if amount < 0 else 1 if amount > 1 else amount


def lie_chance(view: ValepaskaView) -> float:
    """Weigh how likely the latest claim is from a hand that has the cards, against one that has not."""
    if must_be_a_lie(view):
        return 1
    claim, count = view.pile[-1], Count(view, len(view.history) - 1)
    drawn = sum(event.count for event in view.latest if isinstance(event, Drew))
    size = view.hand_sizes[claim.seat] + claim.count - drawn
    fitting = claims(view.pile[-2].rank if view.pile[1:] else None, view.stock_size + drawn > 0, view.rules)
    has = count.at_least(claim.seat, size)
    lower = fitting[: fitting.index(claim.rank)]
    true = has[claim.rank][claim.count] * prod(1 - 0.6 * has[rank][1] for rank in lower)
    stuck = prod(1 - has[rank][1] for rank in fitting)
    lie = (stuck + WILLING * (1 - stuck)) * LIE_SIZES[claim.count] / len(fitting)
    lie *= (count.lies[claim.seat] + PATIENCE) / (count.truths[claim.seat] + PATIENCE)
    return lie / (lie + true)
