"""Time what a click costs the bot at the end of the longest night that it allows.

Run `python -m benchmarks.long_night`. A click reads the night, words its answer, and wakes the director.
"""

import asyncio
import tempfile
from dataclasses import replace
from pathlib import Path
from random import Random
from time import perf_counter

from sqlalchemy import Connection

from benchmarks.scoring import Evening
from benchmarks.stopwatch import spread
from bot.features.night import store
from bot.features.night.director import wake_at
from bot.features.night.rules import scoring, steps
from bot.features.night.rules.night import MOST_PLAYERS
from bot.features.night.rules.tables import deal
from bot.features.night.screens.private import own_screen
from bot.runtime.settings import Shard
from bot.storage import migrate
from bot.storage.database import Database
from bot.storage.tables import TableStore
from bot.tables.table import Person, Status

CLICKS = 50


async def run(folder: Path) -> None:
    night = Evening([0] * MOST_PLAYERS, "koikoi", Random(1), minutes=steps.LONGEST_MINUTES).run()
    database = Database(f"sqlite:///{folder}/night.db")
    await migrate.prepare(database, folder)
    nights, tables = store.NightStore(database, Shard()), TableStore(database)
    tables.on_new_status.append(store.note_seats)
    await nights.save(None, night, 0)

    def write(connection: Connection) -> None:
        for number, game in enumerate(night.games):
            table = deal(night, [Person(user or 0, "") for user in game.user_ids], number, game.dealt_at)
            if number < len(night.games) - MOST_PLAYERS // 2:
                seats = (replace(s, place=place) for s, place in zip(table.seats, game.places, strict=True))
                table = replace(table, status=Status.FINISHED, ended_at=game.ended_at, seats=tuple(seats))
            tables.write(connection, None, replace(table, version=1), 0)

    await database.commit(write)
    print(f"{MOST_PLAYERS} players, {len(night.games)} games")
    for label, new_result in (("A click", False), ("The first click after a result", True)):
        seconds = []
        for _ in range(CLICKS + 1):
            if new_result:
                scoring.ranked_once.cache_clear()
            began = perf_counter()
            own_screen(await nights.load(night.id) or night, 1, 0)
            wake_at(await nights.load(night.id) or night)
            seconds.append(perf_counter() - began)
        print(f"{label}: {spread(seconds[1:])}")
    await database.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="cardnight-night-") as name:
        asyncio.run(run(Path(name)))
