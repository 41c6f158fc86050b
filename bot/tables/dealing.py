"""Deal a table: from its lobby, or from outside with its seats given."""

import secrets
from dataclasses import replace

from bot.tables import clock
from bot.tables.options import TURN_SECONDS
from bot.tables.table import IDLE_SECONDS, Attention, Presence, Status, Table
from engines import Match
from engines.dealing import digest

SHARP_ODDS = 1 / 3

dice = secrets.SystemRandom()


def new_id() -> str:
    return secrets.token_hex(6)


def id_from(key: str) -> str:
    """Name a table that must be dealt only once, however often it is asked for."""
    return digest(f"table:{key}")[:12]


def new_seed() -> str:
    return secrets.token_hex(32)


def deal(table: Table, now: float) -> Table:
    """Draw the cheats, and a seed if it has none. Whoever has not clicked for a whole turn is called."""
    rules = dict(table.rules)
    if table.sharp_possible and dice.random() < SHARP_ODDS:
        computers = [number for number, seat in enumerate(table.seats) if seat.presence is Presence.COMPUTER]
        rules.update(dict.fromkeys(table.engine.rulebook.seat_lists, (dice.choice(computers),)))
    table = replace(table, rules=rules)
    table = replace(table, seed=table.seed or _seed_for(table))
    match, lately = table.as_dealt(), now - (TURN_SECONDS[table.options.pace] or IDLE_SECONDS)
    table = replace(
        table,
        seats=tuple(
            replace(s, attention=Attention.CALLED) if s.is_playing and s.seen_at < lately else s
            for s in table.seats
        ),
        status=Status.PLAYING,
        rules=match.record()["rules"],
        rated=not table.why_unrated,
        match=match,
        starter=match.turn,
        started_at=now,
    )
    return clock.begin_turn(table, now)


def _seed_for(table: Table) -> str:
    """In a series, draw until the next seat is the one to start."""
    wanted = None if table.starter is None else (table.starter + 1) % len(table.seats)
    while True:
        seed = new_seed()
        if wanted is None or Match(table.game, len(table.seats), table.rules, seed).turn in (wanted, None):
            return seed
