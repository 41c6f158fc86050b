"""Paskahousu's moves and their notation."""

from dataclasses import dataclass
from enum import StrEnum

from engines.french import RANK_LETTERS, Card, parse_cards
from engines.options import typed
from engines.text import msg
from engines.view import IllegalMove


@dataclass(frozen=True, slots=True)
class Play:
    cards: tuple[Card, ...]

    @property
    def rank(self) -> int:
        return self.cards[0].rank

    def __str__(self) -> str:
        return " ".join(map(str, self.cards))


@dataclass(frozen=True, slots=True)
class Rig:
    """Secretly move the stock's first card of a rank to its top."""

    rank: int

    def __str__(self) -> str:
        return f"rig {RANK_LETTERS[self.rank]}"


class Action(StrEnum):
    TAKE = "take"
    CHANCE = "chance"


Move = Play | Rig | Action


def parse(text: str) -> Move:
    match text.lower().split():
        case ["take" | "chance" as word]:
            return Action(word)
        case ["rig", word]:
            for rank, letter in RANK_LETTERS.items():
                if letter == word.upper():
                    return Rig(rank)
            raise IllegalMove(msg("{word} isn't a rank.", word=typed(word)))
    cards = parse_cards(text)
    if len({card.rank for card in cards}) > 1:
        raise IllegalMove(msg("Cards played together must be the same rank."))
    return Play(cards)


def is_rig(move: Move) -> bool:
    return isinstance(move, Rig)
