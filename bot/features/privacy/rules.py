"""Take a person out of a table, and leave the game whole for the others."""

from dataclasses import replace

from bot.tables import leaving
from bot.tables.table import Person, Status, Table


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
