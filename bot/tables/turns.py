"""Moves at a table in play."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace

from bot.tables import computers
from bot.tables.clock import begin_turn, come_back, set_presence
from bot.tables.errors import OutOfDate, Refusal
from bot.tables.table import OPEN, Attention, MoveSource, Person, Presence, Status, StoredMove, Table
from engines import IllegalMove
from engines.text import msg


def require_play(table: Table) -> None:
    if table.status is Status.LOBBY:
        raise Refusal(msg("The game hasn't started yet."))
    if table.status is Status.SHELVED:
        raise Refusal(msg("That game is saved for later. Use `/table` in a free channel to resume it."))
    if table.status is not Status.PLAYING:
        raise Refusal(msg("That game is over."))


def own_seat(table: Table, person: Person) -> int:
    """Find the seat that a person may play, in a game that is going on."""
    require_play(table)
    number = table.seat_of(person.id)
    if number is None or not table.seats[number].is_playing:
        raise Refusal(msg("You're not playing at this table."))
    return number


def recognise(table: Table, person: Person) -> Table:
    """Follow a player's nickname and settings, as of their latest click."""
    number = table.seat_of(person.id)
    if number is None or table.status not in OPEN:
        return table
    seat = table.seats[number]
    same = (seat.name, seat.auto_forced) == (person.name, person.auto_forced)
    return table if same else table.with_seat(number, name=person.name, auto_forced=person.auto_forced)


def person_moves(table: Table, person: Person, prompt: int, move: str, hinted: bool, now: float) -> Table:
    """Make a move or a challenge. While the window is open, a move waits for it to close."""
    number = _seat_at_prompt(table, person, prompt)
    source = MoveSource.HINTED if hinted else MoveSource.PERSON
    table = replace(come_back(table, person, now), active_at=now)
    try:
        if (challenger := table.engine.challenger_of(move)) == number and number in table.challengers:
            return come_back(_play(table, [move], source, now), person, now)  # It may have ended a long wait.
        if challenger is not None or table.turn != number or table.next_move:
            raise OutOfDate(msg("It's not your turn."))
        if not table.window_open:
            return _own_move(table, move, source, now)
        _play(table, [move], source, now)  # An illegal move is refused now, rather than when it lands.
    except IllegalMove as error:
        raise Refusal(error.text) from None
    table = replace(table, next_move=move, next_move_hinted=hinted)
    return table if table.challengers else close_window(table, now)


def _seat_at_prompt(table: Table, person: Person, prompt: int) -> int:
    number = own_seat(table, person)
    if table.paused:
        raise OutOfDate(msg("The game is paused, so nothing was played."))
    if prompt != table.prompt(number):
        if table.engine.challenger:  # Losing a race is then part of the game.
            raise OutOfDate(msg("Too late for that one: the game has moved on."))
        raise OutOfDate(msg("That button was out of date, so nothing was played."))
    return number


def let_pass(table: Table, person: Person, prompt: int, now: float) -> Table:
    """Close a window that waits for this person's tap."""
    _seat_at_prompt(table, person, prompt)
    return close_window(replace(table, active_at=now), now) if table.waits_for_tap else table


def close_window(table: Table, now: float) -> Table:
    """Computers answer last. Unless one of them challenges, the move that was waiting lands."""
    if challenge := computers.challenge(table):
        return _play(table, [challenge], MoveSource.COMPUTER, now)
    if table.next_move is None:
        return replace(table, window_open=False)
    source = MoveSource.HINTED if table.next_move_hinted else MoveSource.PERSON
    return _own_move(table, table.next_move, source, now)


def make_forced_move(table: Table, now: float) -> Table:
    return _own_move(table, table.forced_move, MoveSource.FORCED, now) if table.forced_move else table


def _own_move(table: Table, move: str, source: MoveSource, now: float) -> Table:
    number, table = table.turn, _play(table, [move], source, now)
    if table.turn == number and (rest := table.engine.formality(table.view(number))):
        return _play(table, [str(rest)], source, now)
    return table


def computer_moves(table: Table, moves: Sequence[str], now: float) -> Table:
    """Make a computer's move, with any secret moves before it, so that no pause gives them away."""
    assert table.turn is not None
    own = table.seats[table.turn].presence is Presence.COMPUTER
    return _play(table, moves, MoveSource.COMPUTER if own else MoveSource.STAND_IN, now)


def time_out(table: Table, move: str, now: float) -> Table:
    """Make the move of a person whose time is up. After two in a row, the computer keeps the seat."""
    number = table.turn
    assert number is not None
    again = table.seats[number].attention is Attention.MISSED
    table = table.with_seat(number, attention=Attention.MISSED)
    return _play(
        set_presence(table, number, Presence.AWAY, now) if again else table, [move], MoveSource.STAND_IN, now
    )


def _play(table: Table, moves: Sequence[str], source: MoveSource, now: float) -> Table:
    match, challenger = copy(table.match), table.engine.challenger_of(moves[-1])
    number = table.turn if challenger is None else challenger
    assert match is not None
    assert number is not None
    seat = table.seats[number]
    if seat.is_playing and not seat.wish and any(each.wish for each in table.seats):  # Moving on is a no.
        table = replace(table, seats=tuple(replace(each, wish=None) for each in table.seats))
    stored = []
    for move in moves:
        match.play(move)
        stored.append(StoredMove(number, str(table.engine.parse(move)), source, now))
    return begin_turn(replace(table, match=match, moves=(*table.moves, *stored)), now)
