"""Fill a database with finished games, and time `/stats` and `/leaderboard` on it.

    python -m benchmarks.history [--games 100000] [--url DATABASE_URL]

A few dozen games are really played, and each is stored many times over, under other players and times. So
every stored game replays, and the club's rows are those that the bot itself would have counted.
"""

import argparse
import asyncio
import gc
import statistics
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import Any

from sqlalchemy import Column, Connection, Integer, MetaData, String, Table, insert, select, text

from bot.features.records.rules.ledger import Ledger, Outcome, outcome_of
from bot.runtime.settings import Settings
from bot.storage import locks, migrate, schema
from bot.storage.database import Database
from bot.tables import clock, turns
from bot.tables import table as model
from bot.tables.options import TableOptions
from bot.tables.table import Person, Presence, Seat, Status
from engines import Match, opponent
from engines.opponents import LEVELS

LINE_UPS = [
    *[("koikoi", 2, 2), ("koikoi", 2, 1)] * 3,
    *[("paskahousu", 3, 1), ("paskahousu", 2, 2), ("paskahousu", 4, 3)],
    *[("pusoy", 2, 1), ("pusoy", 2, 2), ("pusoy", 4, 4)],
]
"""Each is a game, its seats, and how many of them are people."""
DEALS_A_LINE_UP = 4
BATCH = 5000
YEAR = 365 * 24 * 3600


async def fill(database_url: str, games: int, guild_ids: Sequence[int], user_ids: Sequence[int]) -> None:
    """Migrate a database that has no finished games, and store `games` of them over the past year.

    Activity is uneven: the nth server, and the nth user, is drawn 1/n as often as the first. No bot may be
    using the database.
    """
    gc.disable()  # Collections would walk a million rows that are all still wanted.
    try:
        await _fill(database_url, games, guild_ids, user_ids)
    finally:
        gc.enable()


async def _fill(database_url: str, games: int, guild_ids: Sequence[int], user_ids: Sequence[int]) -> None:
    random = Random(0)
    played = [_play(*line_up, f"history-{n}") for n, line_up in enumerate(LINE_UPS * DEALS_A_LINE_UP)]
    played = [table for table in played if len(table.people) <= len(set(user_ids))]
    async with Database(Settings.read({"DATABASE_URL": database_url}).database_url) as database:
        await migrate.prepare(database)

        def write(connection: Connection) -> None:
            ledger, tables, seats = Ledger(), [], []
            for outcome, table_row, seat_rows in _copies(played, games, guild_ids, user_ids, random):
                ledger.add(outcome)
                tables.append(table_row)
                seats += seat_rows
                if len(tables) == BATCH:
                    _insert(connection, {"tables": tables, "seats": seats})
                    tables, seats = [], []
            _insert(connection, {"tables": tables, "seats": seats, **ledger.rows()})
            _copy_moves(connection, played, games)
            if database.path is None:
                connection.execute(text("ANALYZE"))

        await database.commit(write)


def _play(game: str, seats: int, people: int, seed: str) -> model.Table:
    match, player = Match(game, seats, None, seed), opponent("casual", seed=seed)
    table = model.Table(
        id=seed,
        scope_id=0,
        channel_id=0,
        game=game,
        rules=match.record()["rules"],
        options=TableOptions(level=Random(seed).choice(LEVELS), hints=people == 1),
        host_id=0,
        seats=tuple(
            Seat("", Presence.HERE, n + 1)
            if n < people
            else Seat("Wren", Presence.COMPUTER, character="wren")
            for n in range(seats)
        ),
        created_at=0,
        active_at=0,
        solo=people == 1,
        status=Status.PLAYING,
        rated=people > 1,
        starter=match.turn,
        seed=seed,
        match=match,
    )
    table = clock.begin_turn(table, 0)
    while (seat := table.turn) is not None:
        move = str(player.choose(table.view(seat)))
        if seat < people:
            table = turns.person_moves(table, Person(seat + 1, ""), table.prompt(seat), move, False, 0)
        else:
            table = turns.computer_moves(table, [move], 0)
    return replace(table, version=len(table.moves) + 1)


def _copies(
    played: Sequence[model.Table],
    games: int,
    guild_ids: Sequence[int],
    user_ids: Sequence[int],
    random: Random,
) -> Iterator[tuple[Outcome, dict[str, Any], list[dict[str, Any]]]]:
    """Yield each game's outcome, its row and its seats' rows. Ids ascend, which keeps the inserts quick."""
    guild_odds, user_odds = (
        list(accumulate(1 / (n + 1) for n in range(len(x)))) for x in (guild_ids, user_ids)
    )
    originals = [(outcome_of(table), _row(table), [asdict(s) for s in table.seats]) for table in played]
    began = time.time() - YEAR
    for number in range(games):
        outcome, row, seats = random.choice(originals)
        users: list[int] = []
        while len(users) < len(outcome.people):
            users = list(dict.fromkeys(users + random.choices(user_ids, cum_weights=user_odds)))
        (scope_id,) = random.choices(guild_ids, cum_weights=guild_odds)
        table_id, ended = _table_id(number), began + YEAR * number / games
        names: list[dict[str, Any]] = [
            {"user_id": user, "name": f"Player {user % 100_000}"} for user in users
        ]
        people = [person._replace(**name) for person, name in zip(outcome.people, names, strict=True)]
        times = dict.fromkeys(("active_at", "updated_at", "ended_at", "turn_began"), ended)
        times |= dict.fromkeys(("created_at", "started_at"), ended - 600)
        yield (
            outcome._replace(table_id=table_id, scope_id=scope_id, ended_at=ended, people=people),
            row | times | {"id": table_id, "scope_id": scope_id, "channel_id": 1, "host_id": users[0]},
            [
                {"table_id": table_id, "seat": n, **seat, **(names[n] if n < len(names) else {})}
                for n, seat in enumerate(seats)
            ],
        )


def _table_id(number: int) -> str:
    return f"{number:012}"


def _row(table: model.Table) -> dict[str, Any]:
    row = {column.name: getattr(table, column.name, None) for column in schema.tables.c}
    return row | {"options": vars(table.options), "stale": False, "set_aside": False}


def _insert(connection: Connection, tables: dict[str, list[dict[str, Any]]]) -> None:
    for name, rows in tables.items():
        for start in range(0, len(rows), BATCH):
            connection.execute(insert(schema.metadata.tables[name]), rows[start : start + BATCH])


def _copy_moves(connection: Connection, played: Sequence[model.Table], games: int) -> None:
    """Let the database multiply the moves, since there are millions."""
    originals = Table(
        "original_moves",
        MetaData(),
        Column("seed", String, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("seat", Integer),
        Column("notation", String),
        Column("source", String),
        prefixes=["TEMPORARY"],
    )
    originals.create(connection)
    rows = [
        {"seed": table.seed, "number": number, **move._asdict()}
        for table in played
        for number, move in enumerate(table.moves, 1)
    ]
    connection.execute(insert(originals), rows)
    tables, moves = schema.tables.c, originals.c
    copies = select(
        tables.id, moves.number, moves.seat, moves.notation, moves.source, tables.started_at + moves.number
    )
    copies = copies.where(tables.seed == moves.seed).order_by(tables.id, moves.number)
    for start in range(0, games, BATCH):  # One statement may run for only so long.
        batch = copies.where(tables.id.between(_table_id(start), _table_id(start + BATCH - 1)))
        connection.execute(insert(schema.moves).from_select(list(schema.moves.c), batch))


async def _measure(folder: Path, url: str, games: int, users: int) -> None:
    """Time the commands through the whole bot, for the busiest player of the busiest server."""
    from tests.room import open_room

    locks.LOOK_SECONDS = YEAR  # simcord would sit out each of PostgreSQL's short timers.
    async with open_room(folder) as room:
        ann = room.ann
        started = time.perf_counter(), time.process_time()
        await fill(url, games, [room.guild.id, 1, 2], [ann.id, *range(1, users)])
        took = time.perf_counter() - started[0], time.process_time() - started[1]
        print(f"Stored {games} games in {took[0]:.0f} s (CPU {took[1]:.0f})")
        await room.restart(DATABASE_URL=url)
        gc.collect()
        gc.freeze()  # As the bot does once it has started.
        for command, options in [
            ("stats", {}),
            ("stats", {"game": "koikoi"}),
            ("leaderboard", {"game": "koikoi"}),
            ("replay", {}),
        ]:
            wall, cpu = [], []
            for _ in range(30):
                room.app.throttle.moved(ann.id)
                before = time.perf_counter(), time.process_time()
                await ann.slash(command, **options)
                wall.append(1000 * (time.perf_counter() - before[0]))
                cpu.append(1000 * (time.process_time() - before[1]))
            print(
                f"{' '.join(['/' + command, *options.values()]):20} median {statistics.median(wall):.0f} ms "
                f"(CPU {statistics.median(cpu):.0f}), slowest {max(wall):.0f} ms (CPU {max(cpu):.0f})"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description="Time /stats and /leaderboard over a long history.")
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--users", type=int, default=5000)
    parser.add_argument("--url", help="an empty PostgreSQL database; by default, a throwaway SQLite file")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        url = args.url or f"sqlite:///{folder}/history.db"
        asyncio.run(_measure(Path(folder), url, args.games, args.users))


if __name__ == "__main__":
    main()
