"""What a game tells the expert about one decision."""

from abc import ABC, abstractmethod
from decimal import Decimal
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Protocol, TypeVar

from engines.characters import Style
from engines.expert.network import Network
from engines.text import Text, msg, plural
from engines.view import Move, View


class FastState(Protocol):
    """A whole position in a fast, mutable form: a dataclass with slots. Its moves are integers."""

    turn: int
    """Negative once play is over."""

    def moves(self) -> list[int]: ...

    def play(self, move: int) -> None: ...

    def settled(self, seat: int) -> bool:
        """Say whether further play can no longer change a seat's payoff."""

    def payoff(self, seat: int) -> float:
        """Score the position for a seat, from about 0 to 1."""


AnyState = TypeVar("AnyState", bound=FastState)


def clone(state: AnyState) -> AnyState:
    kind: Any = type(state)
    values = [getattr(state, name) for name in kind.__slots__]
    copy: AnyState = kind(*[value.copy() if type(value) is list else value for value in values])
    return copy


class Mind(ABC):
    """One decision, as the seat to move sees it. It is built from a view, so it has no hidden card."""

    payoff_scale: ClassVar[float]
    """The payoff that one unit of the network's score stands for."""
    tolerance: ClassVar[float]
    """A move is sound if the network puts it less than this payoff below its best."""

    def __init__(self, view: View, random: Random) -> None:
        if view.seat is None or not view.my_turn:
            raise ValueError("An opponent needs the view of the seat to move.")
        self.seat = view.seat
        self.random = random

    @cached_property
    def state(self) -> Any:
        """One sampled position, for questions that hidden cards do not affect. Do not play on it."""
        return self.sample_deal()

    @cached_property
    def options(self) -> list[int]:
        """The moves worth weighing."""
        moves: list[int] = self.state.moves()
        return moves

    def policy_scores(self, moves: list[int]) -> dict[int, float]:
        """Estimate how far each move's payoff falls short of the best one's."""
        scores = self.network.scores(self.features(self.state, moves))
        best = max(scores)
        return {move: self.payoff_scale * (score - best) for move, score in zip(moves, scores, strict=True)}

    def cheat(self) -> Move | None:
        """Give the move that a card sharp makes now, if it differs from an honest player's."""
        return None

    @property
    @abstractmethod
    def network(self) -> Network: ...

    @abstractmethod
    def features(self, state: Any, moves: list[int]) -> list[list[int]]: ...

    @abstractmethod
    def sample_deal(self) -> FastState:
        """Deal the unseen cards at random, in a way that fits all that has happened."""

    @abstractmethod
    def sure_win(self, among: list[int] | None = None) -> int | None:
        """Find a move that wins however the unseen cards lie: any, or one `among` some."""

    @abstractmethod
    def move(self, code: int) -> Move:
        """Turn one of the fast state's moves into the engine's."""

    @abstractmethod
    def code(self, move: Any) -> int:
        """Turn any legal move of the engine's into the fast state's."""

    @abstractmethod
    def plausible(self) -> list[int]:
        """List the moves that a beginner would consider."""

    @abstractmethod
    def style(self, code: int) -> Style:
        """Say how daring, spendthrift and greedy a move is, each from -1 to 1."""

    @abstractmethod
    def reason(self, code: int, other: int | None, sure: bool) -> Text:
        """Say why a move beats another, or why there is no other. Give nothing if no fact favours it.

        `sure` says that `sure_win` found it.
        """

    @abstractmethod
    def caveat(self, code: int) -> Text:
        """Give the lesson's rule of thumb that a move breaks, if it breaks one."""

    def difference(self, payoff: float) -> Text:
        """Put a difference in payoff into words."""
        return plural(
            "about {n}% win chance",
            "about {n}% win chance",
            round(100 * payoff),
        )


def places_in_words(payoff: float, seats: int) -> Text:
    return msg("about {share} places on average", share=round(Decimal(payoff * (seats - 1)), 2))
