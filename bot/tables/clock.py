"""Whose time is running. There is one rule: a clock runs only for someone who has seen the table running.

A break is a pause, or any other stop that lasts longer than a turn. At its end everyone else is called.
Someone who is called has no clock until they click, and the table waits a day for them.
"""

from dataclasses import replace

from bot.tables.options import TURN_SECONDS
from bot.tables.results import finish
from bot.tables.table import (
    BY_HAND,
    Attention,
    Ending,
    Permit,
    Person,
    Presence,
    SeatChange,
    Status,
    Table,
    Waited,
    Wish,
)

READING_SECONDS = 30.0
"""A seat's first turn of a new round is this much longer, for reading the last one's result."""
LEAST_SECONDS = 120.0
"""Whoever comes back to their turn has this long at least, or an eighth of a turn if that is longer."""
ARRIVAL_SECONDS = 60.0
"""A table that may not pause gives someone who is called this long, in place of a day."""
_SEEN_SECONDS = 60.0
"""A click that changes nothing else is stored at most this often."""


def begin_turn(table: Table, now: float) -> Table:
    """Start the wait for whoever is to move, or finish a game that is over."""
    if table.turn is None:
        return finish(table, Ending.PLAYED, now)
    stopped_at = table.stopped_at and now
    table = replace(table, window_open=_invites_challenges(table), next_move=None, next_move_hinted=False)
    return set_clock(
        replace(_end_wait(table, now), turn_began=now, stopped_at=stopped_at, waited=Waited.LITTLE), now
    )


def _invites_challenges(table: Table) -> bool:
    if not table.engine.challenger:
        return False
    view, able = table.view(None), (Presence.HERE, Presence.COMPUTER)
    return any(view.challenge(n) for n, s in enumerate(table.seats) if n != table.turn and s.presence in able)


def set_clock(table: Table, now: float) -> Table:
    """Give the mover a clock, or a day, or neither. Time that a turn has taken is never given back."""
    if table.paused or table.clock_held:
        return replace(_end_wait(table, now), deadline=None, stopped_at=table.stopped_at or now)
    if table.stopped_at:
        began = (table.turn_began or now) + now - table.stopped_at
        table = replace(_after_stop(table, now - table.stopped_at), turn_began=began, stopped_at=None)
    mover, seconds = table.person_to_move, TURN_SECONDS[table.options.pace]
    if mover is None or table.solo:
        return replace(_end_wait(table, now), deadline=None)
    if seconds is None or (mover.is_called and Permit.PAUSE in table.permits):
        return replace(table, deadline=None, waiting_since=table.waiting_since or now)
    view = table.view(None)
    extra = READING_SECONDS * bool(view.results_since(max(view.steps_of(table.turn), default=0)))
    least = min(seconds, max(LEAST_SECONDS, seconds / 8))
    ends = max((table.turn_began or now) + seconds + extra, now + least)
    return replace(_end_wait(table, now), deadline=ends + ARRIVAL_SECONDS * mover.is_called)


def _end_wait(table: Table, now: float) -> Table:
    if table.waiting_since is None:
        return table
    seats = tuple(replace(s, wish=None) if s.wish is Wish.PLAY_ON else s for s in table.seats)
    ended = replace(table, seats=seats, waiting_since=None, waited=Waited.LITTLE)
    return _after_stop(ended, now - table.waiting_since)


def _after_stop(table: Table, seconds: float) -> Table:
    turn = TURN_SECONDS[table.options.pace]
    return call_everyone(table) if turn and seconds > turn else table


def call_everyone(table: Table) -> Table:
    seats = (
        replace(s, attention=Attention.CALLED) if s.presence is Presence.HERE else s for s in table.seats
    )
    return replace(table, seats=tuple(seats))


def hold_clock(table: Table, held: bool, now: float) -> Table:
    if table.status is not Status.PLAYING or table.clock_held == held:
        return table
    return set_clock(replace(table, clock_held=held), now)


def come_back(table: Table, person: Person, now: float) -> Table:
    """Note a player's click, which shows that they are there. It never ends a pause."""
    number = table.seat_of(person.id)
    if table.turn is None or table.paused or number is None or not table.seats[number].is_playing:
        return table
    seat = table.seats[number]
    if (seat.presence, seat.attention) == (Presence.HERE, Attention.WATCHING):
        matters = table.awaited is not None and now - table.last_click(number) > _SEEN_SECONDS
        return table.with_seat(number, seen_at=now) if matters else table
    restarts = table.turn == number and (seat.is_called or seat.presence is Presence.AWAY)
    if restarts:  # With no clock, their day runs on.
        table = (
            _end_wait(table, now)
            if TURN_SECONDS[table.options.pace]
            else replace(table, waited=Waited.LITTLE)
        )
    table = replace(table.with_seat(number, attention=Attention.WATCHING, seen_at=now), active_at=now)
    table = _with_presence(table, number, Presence.HERE, now)
    return set_clock(table, now) if restarts else table


def set_presence(table: Table, number: int, presence: Presence, now: float) -> Table:
    """Change who plays a seat. Seats and turn order stay as they are."""
    table = _with_presence(table, number, presence, now)
    if Permit.PAUSE in table.permits and all(seat.presence is not Presence.HERE for seat in table.seats):
        return _pause_for_sleepers(table, now)
    return set_clock(table, now) if table.match and table.match.turn == number else table


def _pause_for_sleepers(table: Table, now: float) -> Table:
    """Computers do not play on alone. Those who timed out after anyone's last move get their seats back."""
    last = max((n for n, move in enumerate(table.moves) if move.source in BY_HAND), default=-1)
    for number in {change.seat for change in table.seat_changes if change.after_moves > last}:
        if table.seats[number].presence is Presence.AWAY and not table.seats[number].excused:
            table = _with_presence(table, number, Presence.HERE, now)
    return pause(table, now)


def pause(table: Table, now: float) -> Table:
    seats = tuple(replace(seat, wish=None) for seat in table.seats)
    return set_clock(call_everyone(replace(table, seats=seats, paused=True)), now)


def _with_presence(table: Table, number: int, presence: Presence, now: float) -> Table:
    if table.seats[number].presence is presence:
        return table
    changes = (*table.seat_changes, SeatChange(number, presence, len(table.moves), now))
    return pass_host_on(replace(table.with_seat(number, presence=presence), seat_changes=changes))


def pass_host_on(table: Table) -> Table:
    here = [seat.user_id for seat in table.seats if seat.presence is Presence.HERE]
    heirs = here or [seat.user_id for seat in table.seats if seat.is_playing]
    return replace(table, host_id=heirs[0]) if heirs and table.host_id not in heirs else table
