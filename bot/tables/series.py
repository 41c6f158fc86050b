"""Go from one game to the next with the same people."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from bot.tables import dealing, lobby, turns
from bot.tables.errors import Refusal
from bot.tables.table import Permit, Person, Presence, Seat, Status, Table
from engines.seats import with_seat
from engines.text import msg


def rematch(old: Table, person: Person, newcomers: Sequence[Person], now: float) -> Table:
    """Open the next game of a series. For one person it deals at once, and otherwise each player confirms.

    `newcomers` have asked for a seat, and get a free one or a computer's in that order.
    """
    if old.status is not Status.FINISHED:
        raise Refusal(msg("That game isn't over yet."))
    if old.seat_of(person.id) is None:
        raise Refusal(
            msg("Only that game's players can press Play again. Use `/play` to open your own table.")
        )
    if Permit.REMATCH not in old.permits:
        raise Refusal(msg("You can't play that game again. Use `/play` or `/solo` for a new one."))
    table = lobby.new_table(old.scope_id, old.channel_id, old.game, old.rules, old.options, person, now)
    table = replace(
        table,
        seats=old.seats,
        solo=old.solo,
        occasion=old.occasion,
        permits=old.permits,
        previous_id=old.id,
        series_game=old.series_game + 1,
        starter=old.starter,
    )
    for number, seat in enumerate(old.seats):
        kept = Seat(seat.name, Presence.INVITED, seat.user_id, seat.character, **seat.series_score)
        if seat.presence is Presence.COMPUTER:
            kept = replace(kept, presence=Presence.COMPUTER)
        elif seat.user_id != person.id and (
            seat.presence in (Presence.LEFT, Presence.GONE) or seat.user_id is None or seat.last_game
        ):
            kept = lobby.computer_for(table)
        table = replace(table, seats=with_seat(table.seats, number, kept))
    table = lobby.join(table, person, now)
    if table.solo or (len(old.people) == 1 and not newcomers):
        return dealing.deal(table, now)
    for newcomer in newcomers:
        with suppress(Refusal):  # The table is full.
            table = lobby.invite(table, newcomer, True, now)
    return table


def deal_if_all_agree(old: Table, new: Table, now: float) -> Table:
    """Deal a rematch as the last of its players confirms."""
    waiting = [any(seat.presence is Presence.INVITED for seat in each.seats) for each in (old, new)]
    confirmed = [seat.user_id for seat in old.seats] == [seat.user_id for seat in new.seats]
    ready = (
        new.previous_id and confirmed and waiting == [True, False] and len(new.seats) >= new.engine.seats[0]
    )
    return dealing.deal(new, now) if ready else new


def set_last_game(table: Table, person: Person, last: bool) -> Table:
    return table.with_seat(turns.own_seat(table, person), last_game=last)
