"""What every game provides."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any, Protocol

from engines import drama
from engines.characters import Style
from engines.dealing import DeckSource
from engines.drama import Headline, Highlight, Honour, Moment
from engines.expert.mind import Mind
from engines.options import Rulebook, Value
from engines.text import Message, Text
from engines.view import Events, Move, Step, View
from engines.words import Players


class State(Protocol):
    """A game's whole position, hidden cards included. It is immutable."""

    @property
    def turn(self) -> int | None: ...


def _nothing(*given: object) -> None:
    """A lambda would keep a match from being pickled."""


def _never(move: Move) -> bool:
    return False


@dataclass(frozen=True, kw_only=True)
class Game:
    """One game's rules, as pure functions of its own state, move, event and view types."""

    name: str
    title: Text
    seats: range
    cards: tuple[Any, ...]
    rulebook: Rulebook
    start: Callable[[int, Mapping[str, Value], DeckSource], tuple[State, Events]]
    parse: Callable[[str], Move]
    apply: Callable[[Any, Any], tuple[State, Events]]
    view: Callable[[Any, int | None, tuple[Step, ...]], View]
    challenger: Callable[[Any], int | None] | None = None
    """Give the seat that makes a move, if it is a `View.challenge`. Most games have no such move."""
    casual: Callable[[Any, Random], Move]
    mind: Callable[[Any, Random], Mind] | None = None
    """Set out a decision from the view of the seat to move. It gives the levels, hints and reviews."""
    computer: Callable[[Any, str, Style, Random], Move | None] | None = None
    """In place of a mind: decide at a level. Out of turn, give a challenge or nothing."""
    hint: Callable[[Any], tuple[Move, Text]] | None = None
    """In place of a mind: give a good move, and why."""
    stand_in: Callable[[Any], Move | None] = _nothing
    """Give the move for an absent player, where `casual` would gamble with what is theirs."""
    formality: Callable[[Any], Move | None] = _nothing
    """Give the move that finishes a turn, where the rules ask for a choice that makes no difference."""
    is_secret: Callable[[Any], bool] = _never
    """Say whether a move is one that the others do not see."""
    label: Callable[[Any, Any], Text]
    """Say what a move does, in a few words, from the view of the seat to move."""
    narrate: Callable[[Any, Players], Text]
    """Tell an event in the past tense. One that is not worth telling gives nothing."""
    hindsight: Callable[[Any, int], Text | None] = _nothing
    """Tell what a step of the history hid, from the view of the seat that made it."""
    moment_at: Callable[[Any, int, Players], Moment | None] = _nothing
    """Give the moment, if there was one, at a step of a view's history."""
    headline: Callable[[Sequence[int], Players], Headline | None] = _nothing
    """Say whom a game that ended with these places is about, if not its winner."""
    highlights: Callable[[], Sequence[Highlight]] = tuple
    """List what a result may tell, the best first."""
    native_names: tuple[tuple[Message, str], ...] = ()
    """Titles, each with the name that a player may prefer from the game's home."""

    def moment(self, view: View, players: Players, since: int | None = None) -> Moment | None:
        """Give the moment to show now: from the last few moves, or from a step of the history on."""
        end = len(view.history)
        steps = range(max(0, end - 1 - drama.lasts(view) if since is None else since), end)
        found = ((step, moment) for step in steps if (moment := self.moment_at(view, step, players)))
        return drama.standing(view, found)

    def honours(self, view: View) -> list[Honour]:
        """Give a finished game's highlights."""
        return (
            list(islice(drama.honours(view, self.highlights()), drama.MOST_HIGHLIGHTS)) if view.over else []
        )

    def challenger_of(self, notation: str) -> int | None:
        return self.challenger(self.parse(notation)) if self.challenger else None

    def forced_move(self, view: View) -> Move | None:
        moves = view.legal_moves()
        return moves[0] if len(moves) == 1 else None
