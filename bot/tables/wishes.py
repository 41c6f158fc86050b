"""What players agree among themselves: to pause, to end, or to play on without someone."""

from dataclasses import replace

from bot.tables import clock, rights, turns
from bot.tables.errors import OutOfDate, Refusal
from bot.tables.results import excuse, finish
from bot.tables.table import Attention, Ending, Permit, Person, Presence, Table, Waited, Wish
from engines.text import msg


def ask(table: Table, person: Person, wish: Wish, now: float) -> Table:
    """Ask for something, or agree to it. One wish is on the table at a time."""
    number = table.seat_of(person.id)
    if number is None or wish not in rights.open_to(table, number):
        turns.own_seat(table, person)
        if wish is Wish.PAUSE and Permit.PAUSE not in table.permits:
            raise Refusal(msg("This game can't be paused."))
        raise OutOfDate(msg("That was out of date. Here's how the game looks now."))
    seats = tuple(seat if seat.wish is wish else replace(seat, wish=None) for seat in table.seats)
    table = clock.come_back(replace(table, seats=seats, active_at=now), person, now)
    return clock.come_back(settle(table.with_seat(number, wish=wish, seen_at=now), now), person, now)


def agree(table: Table, person: Person, wish: Wish, now: float) -> Table:
    if all(seat.wish is not wish for seat in table.seats):
        raise OutOfDate(msg("That offer is no longer open."))
    return ask(table, person, wish, now)


def settle(table: Table, now: float) -> Table:
    """Grant a wish that everyone who has a say shares, or has let pass in silence."""
    wish = next((seat.wish for seat in table.seats if seat.wish), None)
    unwilling = table.holdouts(wish)
    if wish is Wish.PAUSE and not unwilling:
        return clock.pause(table, now)
    if wish is Wish.END and not unwilling:
        return finish(table, Ending.AGREED, now)
    if (due := table.wish_due_at) is None or due > now or table.awaited is None:
        return table
    if wish is Wish.PLAY_ON:
        absent = table.awaited
        table = excuse(table, absent) if table.waited < Waited.A_DAY else table
        table = table.with_seat(absent, attention=Attention.WATCHING)
        return clock.set_presence(table, absent, Presence.AWAY, now)
    table = _count_out(table, now)
    for number in unwilling:
        if table.seats[number].is_playing and not table.view(None).earned_place(number):
            table = excuse(table, number)
    return _end(table, Ending.AGREED, now)


def lapse(table: Table, now: float) -> Table:
    """End a game that has waited too long. Whoever was called and never came is last."""
    called = table.awaited is not None and table.seats[table.awaited].is_called
    return _end(_count_out(table, now) if called else table, Ending.LAPSED, now)


def _count_out(table: Table, now: float) -> Table:
    if table.awaited is None or table.waited < Waited.A_DAY:
        return table
    return clock.set_presence(table, table.awaited, Presence.GONE, now)


def _end(table: Table, ending: Ending, now: float) -> Table:
    """Someone who has outlasted every other person has won."""
    people = [seat for seat in table.seats if seat.presence is not Presence.COMPUTER and not seat.excused]
    outlasted = len(people) > sum(seat.is_playing for seat in people) == 1
    return finish(table, Ending.WALKOVER if outlasted else ending, now)
