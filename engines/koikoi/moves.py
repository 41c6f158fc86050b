"""Koi-Koi's moves and their notation."""

from dataclasses import dataclass
from enum import StrEnum

from engines.koikoi.cards import BY_NOTATION, Card
from engines.options import typed
from engines.text import msg
from engines.view import IllegalMove


@dataclass(frozen=True, slots=True)
class Lay:
    """Lay a hand card. `pick` chooses its capture where two field cards match."""

    card: Card
    pick: Card | None = None

    def __str__(self) -> str:
        return f"{self.card} {self.pick}" if self.pick else str(self.card)


@dataclass(frozen=True, slots=True)
class Take:
    """Choose which of two field cards the drawn card captures."""

    pick: Card

    def __str__(self) -> str:
        return f"take {self.pick}"


class Decision(StrEnum):
    KOIKOI = "koikoi"
    STOP = "stop"


Move = Lay | Take | Decision


def parse(text: str) -> Move:
    match text.lower().split():
        case ["koikoi" | "stop" as word]:
            return Decision(word)
        case ["take", pick]:
            return Take(_card(pick))
        case [card]:
            return Lay(_card(card))
        case [card, pick]:
            return Lay(_card(card), _card(pick))
    raise IllegalMove(msg("{text} isn't a Koi-Koi move.", text=typed(text)))


def _card(word: str) -> Card:
    if word not in BY_NOTATION:
        raise IllegalMove(msg("{word} isn't a hanafuda card or a move in this game.", word=typed(word)))
    return BY_NOTATION[word]
