"""Leave, end, shelve and resume a game."""

from dataclasses import replace

from bot.tables import clock, lobby, turns, wishes
from bot.tables.delivery import Delivery
from bot.tables.errors import Refusal
from bot.tables.results import excuse, finish
from bot.tables.table import OPEN, Ending, Permit, Person, Presence, Status, Table
from engines.text import msg


def leave(table: Table, person: Person, now: float, how: Presence = Presence.LEFT) -> Table:
    """Hand a seat to a computer for good. With no two people left to play each other, the game ends."""
    if table.status is Status.LOBBY:
        return lobby.leave(table, person, now)
    number = turns.own_seat(table, person)
    table = excuse(table, number) if may_decline(table, number) else table
    table = clock.set_presence(table.with_seat(number, wish=None), number, how, now)
    if (playing := _contenders(table)) > 1:
        return wishes.settle(replace(table, active_at=now), now)
    if table.seats[number].excused:
        return finish(table, Ending.DECLINED, now)
    ending = Ending.WALKOVER if playing else Ending.ABANDONED
    return finish(table, Ending.CONCEDED if how is Presence.CONCEDED else ending, now)


def may_decline(table: Table, number: int) -> bool:
    """Before their first move, a player may drop a solo game, or one whose rules changed unseen."""
    unmoved = not any(move.seat == number for move in table.moves)
    alone = sum(seat.presence is not Presence.COMPUTER for seat in table.seats) == 1
    return unmoved and Permit.DECLINE in table.permits and (alone or table.seats[number].rules_changed)


def require_power_to_end(table: Table, person: Person) -> None:
    """A host or a moderator closes a lobby. Only a moderator ends a game over its players' heads."""
    if table.status not in OPEN:
        turns.require_play(table)
    if table.status is not Status.LOBBY and not person.moderator:
        raise Refusal(msg("Only its players or someone with Manage Messages can end the game."))
    if not (person.id == table.host_id or person.moderator):
        raise Refusal(msg("Only the host or someone with Manage Messages can close the lobby."))


def end(table: Table, person: Person, now: float) -> Table:
    """End a table alone. A player concedes, which ends it only for them while two others can play on."""
    if table.status is not Status.LOBBY and table.seat_of(person.id) is not None:
        return leave(table, person, now, Presence.CONCEDED if _contenders(table) < 3 else Presence.LEFT)
    require_power_to_end(table, person)
    return (
        lobby.close(table, Ending.CANCELLED, now)
        if table.status is Status.LOBBY
        else finish(table, Ending.MODERATOR, now)
    )


def _contenders(table: Table) -> int:
    return sum(seat.is_playing for seat in table.seats)


def run_out(table: Table, now: float) -> Table:
    """End a game that is still going on when its seed may be shown. That counts as giving up."""
    if table.status is not Status.PLAYING or table.secret_until is None or now < table.secret_until:
        return table
    for seat in table.people:
        table = leave(table, Person(seat.user_id or 0, seat.name), now)
    return table


def shelve(table: Table, now: float) -> Table:
    """Free the channel. A lobby closes. A game pauses, unless it waits for someone, whose day runs on."""
    if table.status is Status.LOBBY:
        return lobby.close(table, Ending.EXPIRED, now)
    if table.status is not Status.PLAYING:
        return table
    return replace(clock.pause(table, now) if table.awaited is None else table, status=Status.SHELVED)


def give_way(table: Table, now: float) -> Table:
    """A solo game goes on in private, when friends want its channel."""
    return (
        replace(table, channel_id=None, clock_held=False, stopped_at=None)
        if table.solo and table.status is Status.PLAYING
        else table
    )


def follow_delivery(table: Table, channel_id: int, delivery: Delivery, now: float) -> Table:
    """Shelve a game whose channel is gone, and stop the clock while nobody can be told of their turn."""
    if table.channel_id != channel_id:
        return table
    cannot_wait = delivery is Delivery.LOCKED and Permit.PAUSE not in table.permits
    if delivery is Delivery.CHANNEL_GONE or cannot_wait:
        return shelve(table, now)
    if delivery is Delivery.MESSAGE_DELETED:  # A game's message comes back with its next update.
        return lobby.close(table, Ending.CANCELLED, now) if table.status is Status.LOBBY else table
    return clock.hold_clock(table, delivery is not Delivery.DELIVERED, now)


def shelve_idle(table: Table, now: float) -> Table:
    if table.status in OPEN and not table.is_idle(now):
        raise Refusal(msg("Someone's using that table again, so it stays."))
    return shelve(table, now)


def resume(table: Table, person: Person, channel_id: int, now: float) -> Table:
    """End a pause, or bring a game from the shelf to a channel. The others are called."""
    if table.status is Status.SHELVED:
        table = replace(
            table, status=Status.PLAYING, channel_id=channel_id, clock_held=False, host_id=person.id
        )
    elif not table.paused or table.channel_id != channel_id:
        raise Refusal(msg("That game is no longer saved for later."))
    turns.own_seat(table, person)
    table = clock.call_everyone(replace(table, paused=False, active_at=now))
    return clock.come_back(clock.set_clock(table, now), person, now)
