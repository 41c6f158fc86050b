"""A night's tables: ordinary ones, dealt from outside."""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.night.rules.night import NIGHT, Night
from bot.tables import clock, dealing, lobby
from bot.tables.options import FAST, TableOptions
from bot.tables.table import Attention, Permit, Person, Status, Table


def deal(night: Night, people: Sequence[Person], thread_id: int, now: float) -> Table:
    """Computers fill a table that has too few people for its game."""
    game, people = night.game_at(now), dealing.dice.sample(people, len(people))
    table = lobby.new_table(
        night.scope_id, thread_id, game, night.rules[game], TableOptions(FAST), people[0], now
    )
    seats = [replace(lobby.seat_for(person, now), attention=Attention.CALLED) for person in people]
    while len(seats) < table.engine.seats[0]:
        seats.append(lobby.computer_for(replace(table, seats=tuple(seats))))
    table = replace(table, seats=tuple(seats), occasion=NIGHT, group_id=night.id, permits=Permit.COUNT)
    return dealing.deal(table, now)


def move_to(table: Table, thread_id: int, now: float) -> Table:
    """Call the players of a game whose thread is gone to another."""
    if table.status is not Status.SHELVED:
        return table
    moved = replace(table, status=Status.PLAYING, channel_id=thread_id, paused=False, clock_held=False)
    return clock.begin_turn(clock.call_everyone(replace(moved, active_at=now, stopped_at=None)), now)
