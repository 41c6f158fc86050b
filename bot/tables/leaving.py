"""Leave, end, pause, shelve and resume a game."""

from dataclasses import replace

from bot.tables import clock, lobby, turns
from bot.tables.delivery import Delivery
from bot.tables.errors import Refusal
from bot.tables.results import finish
from bot.tables.table import OPEN, Ending, Permit, Person, Presence, Status, Table
from engines.text import msg


def leave(table: Table, person: Person, now: float, how: Presence = Presence.LEFT) -> Table:
    """Hand a seat to a computer for good. With no two people left to play each other, the game ends."""
    if table.status is Status.LOBBY:
        return lobby.leave(table, person, now)
    number = turns.own_seat(table, person)
    if may_decline(table, number):
        return finish(table, Ending.DECLINED, now)
    table = table.with_seat(number, wants_to_end=False, wants_to_pause=False)
    table = clock.set_presence(table, number, how, now)
    if (playing := _contenders(table)) > 1:
        return _settle_offers(replace(table, active_at=now), now)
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
    if not (person.id == table.host_id or person.moderator):
        raise Refusal(msg("Only the host, or someone with Manage Messages, can end the game."))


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


def propose_end(table: Table, person: Person, now: float) -> Table:
    """Any player may ask."""
    number = turns.own_seat(table, person)
    if _contenders(table) < 2:
        raise Refusal(msg("Nobody else is playing, so there is nobody to ask."))
    return _settle_offers(table.with_seat(number, wants_to_end=True), now)


def agree_to_end(table: Table, person: Person, now: float) -> Table:
    turns.own_seat(table, person)
    if not any(seat.wants_to_end for seat in table.seats):
        raise Refusal(msg("The offer to end the game has lapsed."))
    return propose_end(table, person, now)


def pause(table: Table, person: Person, now: float) -> Table:
    """Ask for a pause, or agree to one. It begins when all who are there have."""
    number = turns.own_seat(table, person)
    if Permit.PAUSE not in table.permits:
        raise Refusal(msg("This game cannot be paused."))
    return table if table.paused else _settle_offers(table.with_seat(number, wants_to_pause=True), now)


def _settle_offers(table: Table, now: float) -> Table:
    if all(seat.wants_to_end for seat in table.seats if seat.is_playing):
        return finish(table, Ending.AGREED, now)
    if (present := [seat for seat in table.seats if seat.is_present]) and all(
        s.wants_to_pause for s in present
    ):
        seats = (replace(seat, awaited=seat.is_playing, wants_to_pause=False) for seat in table.seats)
        return clock.set_clock(replace(table, seats=tuple(seats)), now)
    return table


def run_out(table: Table, now: float) -> Table:
    """End a game that is still going on when its seed may be shown. That counts as giving up."""
    if table.status is not Status.PLAYING or table.secret_until is None or now < table.secret_until:
        return table
    for seat in table.people:
        table = leave(table, Person(seat.user_id or 0, seat.name), now)
    return table


def lapse(table: Table, now: float) -> Table:
    """End a game that has waited too long. Someone who has outlasted every other person wins it."""
    people = sum(seat.presence is not Presence.COMPUTER for seat in table.seats)
    return finish(table, Ending.WALKOVER if people > _contenders(table) == 1 else Ending.LAPSED, now)


def shelve(table: Table, now: float) -> Table:
    """Free the channel. A game is kept for its players to resume; a lobby closes."""
    if table.status is Status.LOBBY:
        return lobby.close(table, Ending.EXPIRED, now)
    return (
        clock.set_clock(replace(table, status=Status.SHELVED), now)
        if table.status is Status.PLAYING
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
        raise Refusal(msg("That table is in use again, so it stays."))
    return shelve(table, now)


def resume(table: Table, person: Person, channel_id: int, now: float) -> Table:
    """Bring a shelved game to a channel. The others are awaited."""
    if table.status is not Status.SHELVED:
        raise Refusal(msg("That game is no longer on the shelf."))
    table = replace(table, status=Status.PLAYING, channel_id=channel_id, clock_held=False, host_id=person.id)
    turns.own_seat(table, person)
    return clock.come_back(table, person, now)
