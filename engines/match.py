"""One match of any game, from the deal to the result."""

import secrets
from collections.abc import Mapping
from copy import copy, deepcopy
from typing import Any

from engines import records
from engines.dealing import DeckSource
from engines.game import Game
from engines.options import quote
from engines.registry import game_named
from engines.text import msg
from engines.view import Event, IllegalMove, Move, Step, View


class Match:
    """A match in progress or finished. It knows the hidden cards: give players a `view` instead.

    By default it has the game's fewest seats. A bad game, seat count, rule or seed raises a ValueError that
    names it. `copy.copy` is cheap, and the copy is independent.
    """

    def __init__(
        self,
        game: str,
        seats: int | None = None,
        rules: Mapping[str, Any] | None = None,
        seed: str | None = None,
    ) -> None:
        self._set_up(game, game_named(game).seats[0] if seats is None else seats, rules)
        self._deal(records.seeded_source(secrets.token_hex(32) if seed is None else seed))

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> "Match":
        """Replay a record. A ValueError names what is wrong with it."""
        records.check_shape(record)
        match = cls.__new__(cls)
        match._set_up(record["game"], record["seats"], record.get("rules"))
        match._deal(records.read_source(record, match._game, match._seats))
        for number, move in enumerate(record["moves"], 1):
            try:
                match.play(move)
            except IllegalMove as error:
                raise ValueError(f"Move {number}, {quote(move)}, is not legal. {error}") from None
        return match

    def _set_up(self, name: str, seats: int, rules: Mapping[str, Any] | None) -> None:
        game: Game = game_named(name)
        if type(seats) is not int or seats not in game.seats:
            allowed = f"{game.seats[0]} to {game.seats[-1]}" if len(game.seats) > 1 else game.seats[0]
            raise ValueError(f"{game.title} takes {allowed} seats, not {quote(seats)}.")
        if rules is not None and not isinstance(rules, Mapping):
            raise ValueError(f"The `rules` must map names to values, not be {quote(rules)}.")
        self._game, self._seats = game, seats
        self._rules = game.rulebook.resolve(rules or {}, seats)

    def _deal(self, source: DeckSource) -> None:
        self._source = source
        self._state, events = self._game.start(self._seats, self._rules, source)
        self._history: tuple[Step, ...] = (Step(None, events),)
        self._moves: tuple[str, ...] = ()

    def __deepcopy__(self, memo: object) -> "Match":
        return copy(self)

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the match is over."""
        return self._state.turn

    @property
    def scores(self) -> list[int]:
        return list(self.view(None).scores)

    @property
    def places(self) -> list[int]:
        """Each seat's place, from 1. Before the end, these are the standings so far."""
        return list(self.view(None).places)

    @property
    def winners(self) -> list[int]:
        return list(self.view(None).winners)

    def view(self, seat: int | None) -> View:
        """Show the match as one seat sees it, or as a spectator does."""
        if seat is not None and not (isinstance(seat, int) and 0 <= seat < self._seats):
            raise ValueError(f"There is no seat {quote(seat)}; seats run from 0 to {self._seats - 1}.")
        return self._game.view(self._state, seat, self._history)

    def legal_moves(self) -> list[Move]:
        return list(self.view(self.turn).legal_moves())

    def play(self, move: Move | str) -> list[Event]:
        """Make a move for the seat whose turn it is, or a challenge for the seat that it names.

        An IllegalMove changes nothing.
        """
        seat = self.turn
        if seat is None:
            raise IllegalMove(msg("The game is over."))
        parsed = self._game.parse(str(move))
        self._state, events = self._game.apply(self._state, parsed)
        self._moves += (str(parsed),)
        if events:  # A secret move leaves no step, so that nobody can count it.
            challenger = self._game.challenger_of(str(parsed))
            self._history += (Step(seat if challenger is None else challenger, events),)
        return list(events)

    def record(self) -> dict[str, Any]:
        """Write the match so far. A record gives away every card: keep it secret until the end."""
        source = self._source
        deal: dict[str, Any] = {"seed": source.seed}
        if source.seed is None:
            deal = {"first": source.first, "decks": [list(deck) for deck in source.decks]}
        return {
            "format": records.FORMAT,
            "game": self._game.name,
            "seats": self._seats,
            "rules": deepcopy(self._rules),
            **deal,
            "moves": list(self._moves),
        }
