"""Who is at a table, and whose time is running. Nobody's runs unless they know of it."""

from dataclasses import replace

from bot.tables.options import TURN_SECONDS
from bot.tables.results import finish
from bot.tables.table import Ending, Person, Presence, SeatChange, Status, Table

READING_SECONDS = 30.0
"""A seat's first turn of a new round is this much longer, for reading the last one's result."""
LEAST_SECONDS = 120.0
"""Whoever comes back to their turn has this long at least."""
ARRIVAL_SECONDS = 60.0
"""How long the clock waits for someone who has been called to a table."""
VANISHED_SECONDS = 24 * 3600.0


def begin_turn(table: Table, now: float) -> Table:
    """Start the wait for whoever is to move, or finish a game that is over."""
    if table.turn is None:
        return finish(table, Ending.PLAYED, now)
    return set_clock(replace(table, turn_began=now, stopped_at=None, warned=False), now)


def set_clock(table: Table, now: float) -> Table:
    """Stop or start the clock, after any change in who is there. Time already waited is never given back."""
    if table.status is Status.SHELVED or table.paused:
        seats = (
            replace(s, presence=Presence.HERE, awaited=True, misses=0) if s.is_playing else s
            for s in table.seats
        )
        return replace(table, seats=tuple(seats), deadline=None, stopped_at=table.stopped_at or now)
    if table.clock_held:
        return replace(table, deadline=None, stopped_at=table.stopped_at or now)
    began = (table.turn_began or now) + now - (table.stopped_at or now)
    mover, seconds, deadline = table.person_to_move, TURN_SECONDS[table.options.pace], None
    if seconds and mover and mover.is_present:
        view = table.view(None)
        reading = READING_SECONDS if view.results_since(max(view.steps_of(table.turn), default=0)) else 0
        starts = max(began, (table.called_at or 0) + ARRIVAL_SECONDS) if mover.expected else began
        deadline = max(starts + seconds + reading, now + min(seconds, LEAST_SECONDS))
    return replace(table, turn_began=began, stopped_at=None, deadline=deadline)


def hold_clock(table: Table, held: bool, now: float) -> Table:
    if table.status is not Status.PLAYING or table.clock_held == held:
        return table
    return set_clock(replace(table, clock_held=held), now)


def come_back(table: Table, person: Person, now: float) -> Table:
    """Any click by a seat's owner shows that they are there. It clears their misses, and ends a pause."""
    number = table.seat_of(person.id)
    if table.status is not Status.PLAYING or number is None or not table.seats[number].is_playing:
        return table
    if table.seats[number].expected:
        table = table.with_seat(number, expected=False)
        table = set_clock(table, now) if table.turn == number else table
    if table.seats[number].is_present and not table.seats[number].misses:
        return table
    return set_presence(replace(table.with_seat(number, misses=0), active_at=now), number, Presence.HERE, now)


def set_presence(table: Table, number: int, presence: Presence, now: float) -> Table:
    """Change who plays a seat. Seats and turn order stay as they are."""
    seat, was_paused = table.seats[number], table.paused
    if seat.presence is presence and not seat.awaited:
        return table
    if seat.presence is not presence:
        table = replace(
            table, seat_changes=(*table.seat_changes, SeatChange(number, presence, len(table.moves), now))
        )
    table = pass_host_on(table.with_seat(number, presence=presence, awaited=False))
    return set_clock(table, now) if table.turn == number or was_paused or table.paused else table


def pass_host_on(table: Table) -> Table:
    here = [seat.user_id for seat in table.seats if seat.presence is Presence.HERE]
    heirs = here or [seat.user_id for seat in table.seats if seat.is_playing]
    return replace(table, host_id=heirs[0]) if heirs and table.host_id not in heirs else table


def vanishes_at(table: Table) -> float | None:
    """Say when the others may play on without a player who has no clock."""
    waiting = table.person_to_move and table.deadline is None and not table.clock_held
    return table.turn_began + VANISHED_SECONDS if waiting and table.turn_began else None


def has_vanished(table: Table, person: Person, now: float) -> bool:
    at = vanishes_at(table)
    return at is not None and now >= at and table.seat_of(person.id) != table.turn
