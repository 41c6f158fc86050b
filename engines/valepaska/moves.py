"""Valepaska's moves and their notation."""

from dataclasses import dataclass
from enum import StrEnum

from engines.french import RANK_LETTERS, Card, parse_cards
from engines.options import typed
from engines.text import msg
from engines.valepaska.rules import MOST_CARDS
from engines.view import IllegalMove

_RANKS = {letter.lower(): rank for rank, letter in RANK_LETTERS.items()}


@dataclass(frozen=True, slots=True)
class Play:
    """Some cards, face down, and the rank that they are said to be."""

    cards: tuple[Card, ...]
    rank: int

    @property
    def lie(self) -> bool:
        return any(card.rank != self.rank for card in self.cards)

    def __str__(self) -> str:
        return f"{' '.join(map(str, self.cards))} as {RANK_LETTERS[self.rank]}"


@dataclass(frozen=True, slots=True)
class Doubt:
    seat: int
    """The doubter's own."""

    def __str__(self) -> str:
        return f"doubt {self.seat}"


class Action(StrEnum):
    TAKE = "take"
    BELIEVE = "believe"


Move = Play | Doubt | Action


def parse(text: str) -> Move:
    match text.lower().split():
        case ["take" | "believe" as word]:
            return Action(word)
        case ["doubt", seat] if len(seat) == 1 and seat.isdecimal():
            return Doubt(int(seat))
        case ["doubt", *_]:
            raise IllegalMove(msg("Add your own seat number to a doubt, like `doubt 2`."))
        case [*words, "as", rank]:
            if rank not in _RANKS:
                raise IllegalMove(msg("{word} isn't a rank.", word=typed(rank)))
            if len(cards := parse_cards(" ".join(words))) > MOST_CARDS:
                raise IllegalMove(msg("A play is one to four cards."))
            return Play(cards, _RANKS[rank])
    parse_cards(text)
    raise IllegalMove(msg("Say what rank the cards are, like `7H KS as 8`."))


def doubter(move: Move) -> int | None:
    return move.seat if isinstance(move, Doubt) else None
