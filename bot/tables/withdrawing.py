"""Take a person out of a table, and leave the game whole for the others."""

from dataclasses import replace

from bot.tables import leaving
from bot.tables.table import Person, Presence, Status, Table

_NOBODY = -1
"""An id that no user has."""


def withdraw(table: Table, user_id: int, now: float) -> Table:
    """Leave an unfinished game, as `/leave` does, and strip the seat of its owner."""
    number, person = table.seat_of(user_id), Person(user_id, "")
    if number is None:
        return table
    if table.status is Status.LOBBY:
        table = leaving.leave(table, person, now)
    else:
        if table.status in (Status.PLAYING, Status.SHELVED) and table.seats[number].is_playing:
            left = leaving.leave(replace(table, status=Status.PLAYING), person, now)
            table = leaving.shelve(left, now) if table.status is Status.SHELVED else left
        table = table.with_seat(number, user_id=None, name="")
    return replace(table, host_id=None) if table.host_id == user_id else table


def withdraw_erased(table: Table, now: float) -> Table:
    """Do the same for anyone who erased their data while the table could not be read."""
    for number in reversed(range(len(table.seats))):
        seat = table.seats[number]
        if seat.user_id is None and seat.presence is not Presence.COMPUTER:
            table = withdraw(table.with_seat(number, user_id=_NOBODY), _NOBODY, now)
    return table
