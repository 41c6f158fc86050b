"""Name, compare and find the combinations that may be played."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import combinations, product

from engines.french import ACE, Card
from engines.pusoy.rules import Rules
from engines.text import Text, term


class Kind(IntEnum):
    """In the full ladder, a later five-card kind beats an earlier one."""

    SINGLE = 1
    PAIR = 2
    TRIPLE = 3
    STRAIGHT = 4
    TRIPLE_WITH_TWO = 5
    FLUSH = 6
    FULL_HOUSE = 7
    FOUR_WITH_ONE = 8
    STRAIGHT_FLUSH = 9

    @property
    def title(self) -> Text:
        return _TITLES[self]


_TITLES = {
    Kind.SINGLE: term("combination", "single"),
    Kind.PAIR: term("combination", "pair"),
    Kind.TRIPLE: term("combination", "triple"),
    Kind.STRAIGHT: term("combination", "straight"),
    Kind.TRIPLE_WITH_TWO: term("combination", "triple plus two"),
    Kind.FLUSH: term("combination", "flush"),
    Kind.FULL_HOUSE: term("combination", "full house"),
    Kind.FOUR_WITH_ONE: term("combination", "four of a kind"),
    Kind.STRAIGHT_FLUSH: term("combination", "straight flush"),
}


@dataclass(frozen=True, slots=True)
class Combination:
    kind: Kind
    strength: tuple[int, ...]
    """Compares within a kind."""
    cards: tuple[Card, ...]
    """As a player would lay them out: a run in its order, and a set before its spare cards."""
    decider: Card
    """The card that gives it its strength."""


@cache
def runs(two_tops: bool) -> dict[frozenset[int], tuple[int, tuple[int, ...]]]:
    """Map each straight's ranks to its height and its ranks in order. Straights never wrap."""
    line = (ACE, *range(2, ACE + 1), *([2] if two_tops else []))
    return {frozenset(line[i : i + 5]): (i + 5, line[i : i + 5]) for i in range(len(line) - 4)}


def classify(cards: Sequence[Card], rules: Rules) -> Combination | None:
    """Name the combination that some distinct cards make, if they make one."""
    counts = Counter(card.rank for card in cards)
    if len(counts) == len(cards) == 5:
        return _straight_or_flush(cards, rules)
    shape = tuple(sorted(counts.values(), reverse=True))
    kind = (_LADDER_SHAPES if rules.full_ladder else _DRAW_SHAPES).get(shape)
    if kind is None:
        return None
    laid = tuple(sorted(cards, key=lambda card: (-counts[card.rank], rules.power(card))))
    decider = laid[shape[0] - 1]
    # Suits break ties between singles and pairs. Larger sets go by rank alone.
    strength = rules.power(decider) if len(cards) <= 2 else (rules.height(decider.rank),)
    return Combination(kind, strength, laid, decider)


_SMALL_SHAPES: dict[tuple[int, ...], Kind] = {(1,): Kind.SINGLE, (2,): Kind.PAIR}
_DRAW_SHAPES = _SMALL_SHAPES | {(3, 2): Kind.TRIPLE_WITH_TWO, (3, 1, 1): Kind.TRIPLE_WITH_TWO}
_LADDER_SHAPES = _SMALL_SHAPES | {(3,): Kind.TRIPLE, (3, 2): Kind.FULL_HOUSE, (4, 1): Kind.FOUR_WITH_ONE}


def _straight_or_flush(cards: Sequence[Card], rules: Rules) -> Combination | None:
    flush = rules.full_ladder and len({card.suit for card in cards}) == 1
    if run := runs(rules.two_tops_straight).get(frozenset(card.rank for card in cards)):
        height, order = run
        laid = tuple(sorted(cards, key=lambda card: order.index(card.rank)))
        kind = Kind.STRAIGHT_FLUSH if flush else Kind.STRAIGHT
        return Combination(kind, (height, rules.suits.index(laid[-1].suit)), laid, laid[-1])
    if not flush:
        return None
    laid = rules.sort(cards)
    top, suit = rules.power(laid[-1])
    return Combination(Kind.FLUSH, (suit, top) if rules.flush_by == "suit" else (top, suit), laid, laid[-1])


def beats(play: Combination, other: Combination, rules: Rules) -> bool:
    if play.kind is other.kind:
        return play.strength > other.strength
    return rules.full_ladder and len(play.cards) == len(other.cards) and play.kind > other.kind


def all_plays(hand: Sequence[Card], rules: Rules, size: int | None = None) -> list[Combination]:
    """Find every combination in a hand, or those of one size. The weakest kind and strength come first."""
    by_rank: dict[int, list[Card]] = defaultdict(list)
    for card in hand:
        by_rank[card.rank].append(card)
    candidates: set[frozenset[Card]] = set()
    for wanted in (1, 2, 3) if size is None else (size,):
        candidates.update(frozenset(s) for same in by_rank.values() for s in combinations(same, wanted))
    if size in (None, 5):
        candidates.update(map(frozenset, _fives(hand, by_rank, rules)))
    plays = [play for cards in candidates if (play := classify(tuple(cards), rules))]
    return sorted(plays, key=lambda play: (play.kind, play.strength, sorted(map(rules.power, play.cards))))


def _fives(hand: Sequence[Card], by_rank: dict[int, list[Card]], rules: Rules) -> Iterator[tuple[Card, ...]]:
    for ranks in runs(rules.two_tops_straight):
        yield from product(*(by_rank.get(rank, ()) for rank in ranks))
    for rank, same in by_rank.items():
        if len(same) < 3:
            continue
        others = [card for card in hand if card.rank != rank]
        for triple, two in product(combinations(same, 3), combinations(others, 2)):
            if not rules.full_ladder or two[0].rank == two[1].rank:
                yield triple + two
        if rules.full_ladder and len(same) == 4:
            yield from ((*same, spare) for spare in others)
    if rules.full_ladder:
        for suit in rules.suits:
            yield from combinations([card for card in hand if card.suit == suit], 5)
