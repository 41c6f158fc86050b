"""The French deck, and its names in words."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.options import typed
from engines.text import Brief, Text, commas, msg, term
from engines.view import IllegalMove

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
RANK_LETTERS = {rank: str(rank) for rank in range(2, 11)} | {JACK: "J", QUEEN: "Q", KING: "K", ACE: "A"}
SUIT_SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
SUIT_NAMES = {"S": msg("spades"), "H": msg("hearts"), "D": msg("diamonds"), "C": msg("clubs")}


class _Words(NamedTuple):
    """Each rank has its own words, since in some languages a bare digit reads as a count."""

    name: Text
    one: Text
    plural: Text
    counted: Text


_RANKS = {
    2: _Words("2", term("one card", "a 2"), term("a rank", "2s"), term("after a count", "2s")),
    3: _Words("3", term("one card", "a 3"), term("a rank", "3s"), term("after a count", "3s")),
    4: _Words("4", term("one card", "a 4"), term("a rank", "4s"), term("after a count", "4s")),
    5: _Words("5", term("one card", "a 5"), term("a rank", "5s"), term("after a count", "5s")),
    6: _Words("6", term("one card", "a 6"), term("a rank", "6s"), term("after a count", "6s")),
    7: _Words("7", term("one card", "a 7"), term("a rank", "7s"), term("after a count", "7s")),
    8: _Words("8", term("one card", "an 8"), term("a rank", "8s"), term("after a count", "8s")),
    9: _Words("9", term("one card", "a 9"), term("a rank", "9s"), term("after a count", "9s")),
    10: _Words("10", term("one card", "a 10"), term("a rank", "10s"), term("after a count", "10s")),
    JACK: _Words(msg("jack"), msg("a jack"), msg("jacks"), term("after a count", "jacks")),
    QUEEN: _Words(msg("queen"), msg("a queen"), msg("queens"), term("after a count", "queens")),
    KING: _Words(msg("king"), msg("a king"), msg("kings"), term("after a count", "kings")),
    ACE: _Words(msg("ace"), msg("an ace"), msg("aces"), term("after a count", "aces")),
}
_SEVERAL = {2: msg("two {ranks}"), 3: msg("three {ranks}"), 4: msg("four {ranks}")}


class Card(NamedTuple):
    rank: int
    """2 to 14, whatever order a game ranks them in."""
    suit: str

    def __str__(self) -> str:
        return f"{RANK_LETTERS[self.rank]}{self.suit}"

    @property
    def symbol(self) -> str:
        return f"{RANK_LETTERS[self.rank]}{SUIT_SYMBOLS[self.suit]}"

    @property
    def name(self) -> Text:
        return msg("{rank} of {suit}", rank=rank_name(self.rank), suit=SUIT_NAMES[self.suit])


DECK = tuple(Card(rank, suit) for rank in RANK_LETTERS for suit in SUIT_SYMBOLS)
_BY_NOTATION = {str(card): card for card in DECK}


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards in any order and letter case, and return them sorted."""
    cards: list[Card] = []
    for word in text.split():
        card = _BY_NOTATION.get(word.upper())
        if card is None:
            raise IllegalMove(msg("{word} isn't a card or a move in this game.", word=typed(word)))
        if card in cards:
            raise IllegalMove(msg("You listed {card} twice.", card=card.symbol))
        cards.append(card)
    if not cards:
        raise IllegalMove(msg("Choose at least one card."))
    return tuple(sorted(cards))


def without(hand: Sequence[Card], cards: Sequence[Card]) -> tuple[Card, ...]:
    """Take cards out of a hand, refusing any that it does not hold."""
    for card in cards:
        if card not in hand:
            raise IllegalMove(msg("You don't have {card}.", card=card.symbol))
    return tuple(card for card in hand if card not in cards)


def symbols(cards: Sequence[Card]) -> Text:
    """Say "7♠ 7♥". In full they are spelled out, since screen readers differ over suit symbols."""
    return (
        Brief(" ".join(card.symbol for card in cards), commas(card.name for card in cards)) if cards else ""
    )


def rank_name(rank: int) -> Text:
    """Say "7" or "ace"."""
    return _RANKS[rank].name


def rank_plural(rank: int) -> Text:
    """Say "7s" or "aces"."""
    return _RANKS[rank].plural


def of_a_rank(rank: int, count: int = 1) -> Text:
    """Say "a 7", "an ace" or "two 7s"."""
    return _SEVERAL[count].given(ranks=_RANKS[rank].counted) if count > 1 else _RANKS[rank].one
