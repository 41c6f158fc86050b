"""Gather players, and agree the rules."""

from collections.abc import Container, Mapping
from dataclasses import replace
from typing import Any

from bot.tables import clock, dealing
from bot.tables.errors import Refusal, TableFull
from bot.tables.options import NO_CLOCK, TableOptions, options_for
from bot.tables.table import Attention, Ending, Person, Presence, Seat, Status, Table
from engines.characters import CHARACTERS
from engines.options import RulesConflict
from engines.registry import GAMES
from engines.seats import with_seat
from engines.text import msg, one_of

INVITATION_SECONDS = 60.0
GUEST_SECONDS = 600.0
"""How long a seat is kept: for the last game's player, and for an invited friend."""


def new_table(
    scope_id: int,
    channel_id: int | None,
    game: str,
    rules: Mapping[str, Any],
    options: TableOptions,
    host: Person,
    now: float,
) -> Table:
    return Table(
        id=dealing.new_id(),
        scope_id=scope_id,
        channel_id=channel_id,
        game=game,
        rules=_resolved(game, rules),
        options=options,
        host_id=host.id,
        seats=(seat_for(host, now),),
        created_at=now,
        active_at=now,
    )


def solo(table: Table, seats: int, level: str, sharps: bool, now: float) -> Table:
    """Deal a new table at once, against computers, with hints and no clock."""
    if seats not in table.engine.seats:
        allowed = one_of(map(str, table.engine.seats))
        raise Refusal(msg("{game} is for {allowed} players.", game=table.engine.title, allowed=allowed))
    sharps = sharps and bool(table.engine.rulebook.seat_lists)
    options = replace(table.options, pace=NO_CLOCK, level=level, hints=True, sharps=sharps)
    table = replace(table, solo=True, options=options)
    for _ in range(seats - 1):
        table = replace(table, seats=(*table.seats, computer_for(table)))
    return dealing.deal(table, now)


def join(table: Table, person: Person, now: float) -> Table:
    """Take a free seat, or confirm a kept one. At a full table, take a computer's."""
    _require_lobby(table)
    table = replace(table, active_at=now)
    if (number := table.seat_of(person.id)) is not None:
        old = table.seats[number]
        seat = replace(seat_for(person, now), **old.series_score, first_game=old.first_game)
        return replace(table, seats=with_seat(table.seats, number, seat))
    if _computers(table) and (table.previous_id or len(table.seats) == table.engine.seats[-1]):
        return replace(table, seats=with_seat(table.seats, _computers(table)[-1], seat_for(person, now)))
    return _with_another(table, seat_for(person, now), now)


def invite(table: Table, guest: Person, mention: bool, now: float) -> Table:
    """Keep a seat for someone, who confirms it with Join."""
    table = join(table, guest, now)
    attention = Attention.CALLED if mention else Attention.WATCHING
    return table.with_seat(table.seat_of(guest.id) or 0, presence=Presence.INVITED, attention=attention)


def leave(table: Table, person: Person, now: float) -> Table:
    _require_lobby(table)
    if table.seat_of(person.id) is None:
        raise Refusal(msg("You're not at this table."))
    table = replace(table, seats=tuple(s for s in table.seats if s.user_id != person.id), active_at=now)
    if all(seat.presence is not Presence.HERE for seat in table.seats):
        return close(table, Ending.CANCELLED, now)
    return clock.pass_host_on(table)


def close(table: Table, ending: Ending, now: float) -> Table:
    _require_lobby(table)
    return replace(table, status=Status.CLOSED, ending=ending, ended_at=now)


def add_computer(table: Table, person: Person, now: float) -> Table:
    return _with_another(managed_by(table, person, now), computer_for(table), now)


def remove_computer(table: Table, person: Person, now: float) -> Table:
    table = managed_by(table, person, now)
    if not _computers(table):
        raise Refusal(msg("There's no computer to remove."))
    last = _computers(table)[-1]
    return replace(table, seats=table.seats[:last] + table.seats[last + 1 :])


def set_rules(
    table: Table, person: Person, rules: Mapping[str, Any], now: float, saved_as: str = ""
) -> Table:
    changed = replace(managed_by(table, person, now), rules=_resolved(table.game, rules))
    return _note_changes(table, name_rules(changed, saved_as), person)


def _note_changes(old: Table, new: Table, person: Person) -> Table:
    """The others agreed to the old terms. After a change of pace, they count as not having been seen."""
    if (old.rules, replace(old.options, saved_as="")) == (new.rules, replace(new.options, saved_as="")):
        return new
    for number, seat in enumerate(new.seats):
        if seat.user_id not in (None, person.id):
            seen_at = seat.seen_at if old.options.pace == new.options.pace else 0.0
            new = new.with_seat(number, rules_changed=True, seen_at=seen_at)
    return new


def name_rules(table: Table, saved_as: str) -> Table:
    return replace(table, options=replace(table.options, saved_as=saved_as))


def set_option(table: Table, person: Person, key: str, token: str, now: float) -> Table:
    """Set a house rule or a table option to the choice that a menu spells as `token`."""
    for option in (*table.engine.rulebook.options, *options_for(table.engine)):
        for value in option.choices:
            if (option.key, option.token(value)) != (key, token):
                continue
            if key in table.rules:
                return set_rules(table, person, {**table.rules, key: value}, now)
            changed = replace(managed_by(table, person, now), options=replace(table.options, **{key: value}))
            return _note_changes(table, changed, person)
    raise Refusal(msg("{game} doesn't have that option.", game=table.engine.title))


def remove_players(table: Table, person: Person, user_ids: Container[int | None], now: float) -> Table:
    table = managed_by(table, person, now)
    for seat in table.people:
        if seat.user_id in user_ids and table.status is Status.LOBBY:
            table = leave(table, Person(seat.user_id or 0, seat.name), now)
    return table


def shuffle(table: Table, person: Person, now: float) -> Table:
    table = managed_by(table, person, now)
    return replace(table, seats=tuple(dealing.dice.sample(table.seats, len(table.seats))), starter=None)


def start(table: Table, person: Person, now: float) -> Table:
    """Deal. Players who have not confirmed a rematch get a minute, and are then left out."""
    table = managed_by(table, person, now)
    ready = tuple(seat for seat in table.seats if seat.presence is not Presence.INVITED)
    if len(ready) < len(table.seats) and now - table.created_at < INVITATION_SECONDS:
        raise Refusal(msg("Not everyone has pressed Join. After a minute, you can start without them."))
    if len(ready) < table.engine.seats[0]:
        raise Refusal(
            msg(
                "{game} needs at least {count} players. Wait for a friend to join, or add a computer.",
                game=table.engine.title,
                count=table.engine.seats[0],
            )
        )
    return dealing.deal(replace(table, seats=ready), now)


def has_room(table: Table, now: float) -> bool:
    try:
        return bool(_with_another(table, table.seats[0], now))
    except TableFull:
        return False


def managed_by(table: Table, person: Person, now: float) -> Table:
    """Let the host or a moderator act. Once the host has been silent a while, any player takes over."""
    _require_lobby(table)
    if person.id != table.host_id and not person.moderator:
        if table.seat_of(person.id) is None or not table.host_is_silent(now):
            raise Refusal(
                msg("Only the host can do that. If they do nothing for two minutes, anyone at the table can.")
            )
        table = replace(table, host_id=person.id)
    return replace(table, active_at=now) if table.seat_of(person.id) is None else join(table, person, now)


def _require_lobby(table: Table) -> None:
    if table.status is Status.PLAYING:
        raise Refusal(msg("That game has already started. You can join the next one."))
    if table.status is not Status.LOBBY:
        raise Refusal(msg("That lobby has closed. Use `/play` to open another."))


def _resolved(game: str, rules: Mapping[str, Any]) -> dict[str, Any]:
    """Resolve the rules, without the last game's cheats."""
    rulebook = GAMES[game].rulebook
    try:
        return rulebook.resolve(rulebook.public(rules), 0)
    except RulesConflict as conflict:
        raise Refusal(conflict.text) from None


def _with_another(table: Table, seat: Seat, now: float) -> Table:
    """Fill a free seat, or else one that has been kept long enough for a player who has not confirmed."""
    if len(table.seats) < table.engine.seats[-1]:
        return replace(table, seats=(*table.seats, seat))
    kept = [number for number, each in enumerate(table.seats) if each.presence is Presence.INVITED]
    if not kept:
        raise TableFull(
            msg(
                "The table is full: {game} has room for {count}.",
                game=table.engine.title,
                count=len(table.seats),
            )
        )
    if not table.previous_id and now - table.created_at < GUEST_SECONDS:
        raise TableFull(msg("The last seat is held for an invited player for up to ten minutes."))
    if now - table.created_at < INVITATION_SECONDS:
        raise TableFull(
            msg("Players from the last game have a minute to confirm. After that, their seats are free.")
        )
    return replace(table, seats=with_seat(table.seats, kept[-1], seat))


def seat_for(person: Person, now: float) -> Seat:
    return Seat(person.name, Presence.HERE, person.id, seen_at=now, auto_forced=person.auto_forced)


def _computers(table: Table) -> list[int]:
    return [number for number, seat in enumerate(table.seats) if seat.presence is Presence.COMPUTER]


def computer_for(table: Table) -> Seat:
    """Draw a character who is not yet seated."""
    taken = {seat.character for seat in table.seats}
    character = dealing.dice.choice([each for each in CHARACTERS.values() if each.key not in taken])
    return Seat("", Presence.COMPUTER, character=character.key)
