"""Practice: a position from another game, played again in private. It counts for nothing."""

from copy import copy
from dataclasses import replace
from typing import NamedTuple

from bot.tables import clock, leaving, lobby, turns
from bot.tables.errors import OutOfDate, Refusal
from bot.tables.options import NO_CLOCK
from bot.tables.replaying import replayed
from bot.tables.table import BY_HAND, Permit, Person, Presence, Seat, Status, Table
from engines import Match
from engines.seats import with_seat
from engines.text import msg
from engines.view import View

PRACTICE = "practice"


def is_practice(table: Table) -> bool:
    return table.occasion == PRACTICE


def can_undo(table: Table, seat: int) -> bool:
    alone = table.solo and Permit.HELP in table.permits
    return alone and table.status is Status.PLAYING and _has_chosen(table, seat)


def _has_chosen(table: Table, seat: int) -> bool:
    """The first choice comes within a few moves of the deal, so little is replayed."""
    if not table.moves_by_hand(seat):
        return False
    match = table.as_dealt()
    for move in table.moves:
        if move.seat == seat and move.source in BY_HAND and _is_choice(table, match.view(seat)):
            return True
        match.play(move.notation)
    return False


def _is_choice(table: Table, view: View) -> bool:
    return not (table.engine.forced_move(view) or table.engine.formality(view))


class Position(NamedTuple):
    moves_made: int
    match: Match


async def position_after(table: Table, moves_made: int) -> Position:
    match = table.as_dealt()
    async for _ in replayed(match, table.moves[:moves_made]):
        pass
    return Position(moves_made, match)


async def before_last_choice(table: Table, seat: int) -> Position:
    """Go back to a seat's last move, past any that left it nothing to choose."""
    match, own, made = table.as_dealt(), [], 0
    async for move in replayed(match, table.moves):
        if move.seat == seat and move.source in BY_HAND:
            own.append(Position(made, copy(match)))
        made += 1
    return next(each for each in reversed(own) if _is_choice(table, each.match.view(seat)))


def table_from(source: Table, position: Position, person: Person, now: float) -> Table:
    """Seat the person where they sat, and a computer in each other person's place."""
    options = replace(source.options, pace=NO_CLOCK, hints=True)
    table = lobby.new_table(source.scope_id, None, source.game, source.rules, options, person, now)
    table = replace(table, seats=source.seats)
    for number, seat in enumerate(source.seats):
        if seat.user_id == person.id:
            taker = lobby.seat_for(person, now)
        elif seat.presence is Presence.COMPUTER:
            taker = Seat("", Presence.COMPUTER, character=seat.character)
        else:
            taker = lobby.computer_for(table)
        table = replace(table, seats=with_seat(table.seats, number, taker))
    table = replace(
        table,
        rules=source.rules,
        seed=source.seed,
        moves=source.moves,
        starter=source.starter,
        solo=True,
        status=Status.PLAYING,
        occasion=PRACTICE,
        permits=Permit.PAUSE | Permit.HELP | Permit.PAST_LIMIT,
        started_at=now,
    )
    return _set_back(table, position, now)


def require_undo(table: Table, person: Person, prompt: int) -> int:
    """Give the seat that may take a move back."""
    seat = turns.own_seat(table, person)
    if prompt != table.prompt(seat):
        raise OutOfDate(msg("That button was out of date, so nothing was taken back."))
    if not can_undo(table, seat):
        raise Refusal(msg("You can't undo a move in this game."))
    return seat


def undo(table: Table, person: Person, prompt: int, position: Position, now: float) -> Table:
    """Set a practice game back, under new prompts. Any other is conceded, to go on as `table_from` it."""
    require_undo(table, person, prompt)
    if not is_practice(table):
        return leaving.leave(table, person, now, Presence.CONCEDED)
    table = replace(clock.come_back(table, person, now), prompt_base=prompt + 1, active_at=now)
    return _set_back(table, position, now)


def _set_back(table: Table, position: Position, now: float) -> Table:
    moves = table.moves[: position.moves_made]
    return clock.begin_turn(replace(table, moves=moves, match=position.match, given_moves=len(moves)), now)
