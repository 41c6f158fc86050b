"""What players make and see in every game: moves, events and views."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Protocol

from engines.text import Explained


class IllegalMove(Explained, ValueError):
    """A refused move. The message says why, in a player's words."""


class Move(Protocol):
    """A hashable value whose `str` is its notation."""

    def __str__(self) -> str: ...


@dataclass(frozen=True, slots=True)
class Event:
    """Something that everyone at the table saw."""


@dataclass(frozen=True, slots=True)
class NewRound(Event):
    """The cards were dealt, in a game whose matches can have several rounds. They count from 1."""

    round: int


@dataclass(frozen=True, slots=True)
class RoundResult(Event):
    round: int


Events = tuple[Event, ...]


class Step(NamedTuple):
    """What one move did. The first step is the deal, which has no seat."""

    seat: int | None
    events: Events


@dataclass(frozen=True, kw_only=True)
class View(ABC):
    """All that one seat knows, or a spectator if `seat` is None. Views compare by value."""

    game: ClassVar[str]

    seat: int | None
    turn: int | None
    hand: tuple[Any, ...]
    hand_sizes: tuple[int, ...]
    scores: tuple[int, ...]
    places: tuple[int, ...]
    history: tuple[Step, ...]

    @property
    def seats(self) -> int:
        return len(self.hand_sizes)

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def my_turn(self) -> bool:
        return self.turn is not None and self.turn == self.seat

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 1 and self.over)

    @property
    def latest(self) -> Events:
        """The events of the last move, or of the deal."""
        return self.history[-1].events

    @property
    @abstractmethod
    def has_points(self) -> bool:
        """Whether `scores` are points, rather than 1 for a winner."""

    def earned_place(self, seat: int) -> int | None:
        """Give a seat's place if no further play can change it, as for one that has gone out."""
        return None

    def challenge(self, seat: int | None) -> Move | None:
        """Give the move with which a seat may answer the last one, in or out of turn."""
        return None

    def events(self) -> Iterator[Event]:
        """Yield every event of the match, oldest first."""
        for step in self.history:
            yield from step.events

    def results_since(self, step: int) -> list[RoundResult]:
        """List the results of the rounds that gave way to another, at this step of the history or later."""
        ended = {
            e.round - 1 for each in self.history[step:] for e in each.events if isinstance(e, NewRound)
        } - {0}
        return [e for e in self.events() if isinstance(e, RoundResult) and e.round in ended] if ended else []

    def steps_of(self, seat: int | None) -> list[int]:
        """Say where in the history a seat moved."""
        return [index for index, step in enumerate(self.history) if step.seat == seat]

    @abstractmethod
    def legal_moves(self) -> Sequence[Move]:
        """List this seat's moves. Out of turn there are none, but for its `challenge`."""


def places_by(keys: Sequence[Any]) -> tuple[int, ...]:
    """Rank seats from 1, lowest key first. Ties share a place, and the next place is skipped."""
    return tuple(1 + sum(other < key for other in keys) for key in keys)


def places_by_going_out(out: Sequence[int], hand_sizes: Sequence[int]) -> tuple[int, ...]:
    """Rank seats by their order of going out, then by fewest cards."""
    return places_by([(out.index(s) if s in out else len(out), size) for s, size in enumerate(hand_sizes)])


def win_scores(places: Sequence[int], over: bool) -> tuple[int, ...]:
    """Score a game without points: 1 for a winner."""
    return tuple(int(over and place == 1) for place in places)
