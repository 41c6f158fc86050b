"""A Valepaska position, hidden cards included."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from engines.french import Card
from engines.paskahousu.rules import Rules
from engines.valepaska.events import Claimed
from engines.valepaska.moves import Play


class Top(Enum):
    """How the pile's latest play stands."""

    SETTLED = auto()
    """There is nothing to doubt."""
    OPEN = auto()
    HELD = auto()
    """It would topple, or take its player out, so it waits to be believed or doubted."""


class Laid(NamedTuple):
    """A play as it really was."""

    step: int
    seat: int
    play: Play
    at_stake: int
    """The cards in the pile, its own included."""
    last: bool
    """Whether it left its player with no cards."""

    @property
    def claim(self) -> Claimed:
        return Claimed(self.seat, self.play.rank, len(self.play.cards))


@dataclass(frozen=True, slots=True, kw_only=True)
class State:
    rules: Rules
    turn: int | None
    hands: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]
    pile: tuple[Laid, ...] = ()
    top: Top = Top.SETTLED
    laid: tuple[Laid, ...] = ()
    """Every play of the game."""
    taken: tuple[Card, ...] = ()
    """The pile that the last move had someone pick up."""
    toppled: tuple[Card, ...] = ()
    out: tuple[int, ...] = ()
    moves: int = 0
    quiet_moves: int = 0

    @property
    def pile_cards(self) -> tuple[Card, ...]:
        return tuple(card for each in self.pile for card in each.play.cards)
