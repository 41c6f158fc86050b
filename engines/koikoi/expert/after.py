"""Look one capture ahead, from what a Koi-Koi player can see."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from engines.koikoi.cards import DECK, Card, matches
from engines.koikoi.moves import Lay, Take
from engines.koikoi.view import KoiKoiView
from engines.koikoi.yaku import Progress, Yaku, find_yaku, nearest_yaku


def unseen(view: KoiKoiView) -> list[Card]:
    seen = {*view.hand, *view.field, *view.captured[0], *view.captured[1], view.drawn}
    return [card for card in DECK if card not in seen]


def best_of(cards: Iterable[Card]) -> Card:
    return max(sorted(cards), key=lambda card: card.worth)


def raised(view: KoiKoiView, seat: int, cards: Sequence[Card]) -> list[Yaku]:
    """List the yaku that a capture would make or add to, best first, if it would raise a seat's points."""
    before, after = (
        {made.yaku: made.points for made in find_yaku(held, view.rules, view.calls[seat] > 0)}
        for held in (view.captured[seat], (*view.captured[seat], *cards))
    )
    if sum(after.values()) <= sum(before.values()):
        return []
    return sorted(
        (yaku for yaku in after if after[yaku] > before.get(yaku, 0)), key=lambda yaku: -after[yaku]
    )


def threat(view: KoiKoiView, seat: int, own_cards: Sequence[Card] = ()) -> Yaku | None:
    """Find a yaku that one capture could score for the opponent, if `own_cards` too were laid."""
    captures = _captures(unseen(view), [card for card in view.field if card], own_cards)
    return next((yaku for cards in captures for yaku in raised(view, 1 - seat, cards)), None)


def _captures(hidden: list[Card], field: list[Card], own: Sequence[Card]) -> Iterator[tuple[Card, ...]]:
    for card in hidden:
        if len(lying := matches(card, field)) == 3:
            yield card, *lying
    for card, mate in combinations((*hidden, *field, *own), 2):
        if card.month == mate.month and card in hidden:
            yield card, mate


class After:
    """The table once a move is made, before any draw."""

    def __init__(self, view: KoiKoiView, move: Lay | Take) -> None:
        card, seat = move.card if isinstance(move, Lay) else view.drawn, view.turn
        assert card is not None
        assert seat is not None
        self.view, self.seat, self.card, self.won = view, seat, card, view.capture(move)
        self.hand = [each for each in view.hand if each != card]
        self.field = [each for each in (*view.field, card) if each and each not in self.won]
        self.unseen = unseen(view)
        self.held = view.captured[seat] + self.won
        self.yaku = {m.yaku: m.points for m in find_yaku(self.held, view.rules, view.calls[seat] > 0)}
        self.points = sum(self.yaku.values())
        self.goals = self.goals_with()

    def goals_with(self, *cards: Card) -> tuple[Progress, ...]:
        return nearest_yaku((*self.held, *cards), self.view.captured[1 - self.seat], self.view.rules)

    def takers(self, card: Card) -> int:
        """Count the cards with which the opponent might capture one from the field."""
        return len(matches(card, self.unseen)) if self.view.hand_sizes[1 - self.seat] else 0

    def gives(self, card: Card) -> list[Yaku]:
        """List the yaku that the opponent could score by capturing a card that is left on the field."""
        lying = matches(card, self.field)
        prizes = lying if len(lying) == 3 else (card,)
        mates = matches(card, self.unseen) if self.takers(card) else ()
        return [yaku for mate in mates for yaku in raised(self.view, 1 - self.seat, (mate, *prizes))]

    def key_card(self, other: "After") -> Card:
        """Give the card that a player would know this move by."""
        return best_of(set(self.won) - set(other.won) or [self.card])
