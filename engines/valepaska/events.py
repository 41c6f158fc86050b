"""What everyone sees happen in Valepaska. Only a doubt shows a card."""

from dataclasses import dataclass

from engines.french import Card
from engines.view import Event


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    starter: int


@dataclass(frozen=True, slots=True)
class Claimed(Event):
    seat: int
    rank: int
    count: int


@dataclass(frozen=True, slots=True)
class Believed(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Doubted(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Shown(Event):
    """A doubt turned up the `cards` that `seat` had claimed to be of `rank`."""

    seat: int
    rank: int
    cards: tuple[Card, ...]

    @property
    def lie(self) -> bool:
        return any(card.rank != self.rank for card in self.cards)


@dataclass(frozen=True, slots=True)
class Toppled(Event):
    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class PickedUp(Event):
    seat: int
    count: int
