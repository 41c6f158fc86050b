"""Fill a database with open tables that nobody is playing at."""

import time
from collections.abc import Sequence

from sqlalchemy import Connection, update

from benchmarks.loopback.world import Channel, User, snowflake
from bot.storage import schema
from bot.storage.database import Database
from bot.storage.tables import TableStore
from bot.tables import lobby, turns
from bot.tables.options import TableOptions
from bot.tables.table import Person, Table
from engines import opponent
from engines.registry import GAMES

MOVES = 20


async def leave_open(database: Database, channels: Sequence[Channel]) -> list[tuple[User, Channel]]:
    """Leave a relaxed two-person game in each channel, part played. Return a player of each."""
    players, games, now = [], list(GAMES), time.time()

    def write(connection: Connection) -> None:
        for number, channel in enumerate(channels):
            host, guest = Person(snowflake(), "Aiko"), Person(snowflake(), "Femi")
            game, options = games[number % len(games)], TableOptions(pace="relaxed")
            table = lobby.new_table(channel.guild_id, channel.id, game, {}, options, host, now)
            table = lobby.start(lobby.join(table, guest, now), host, now)
            TableStore(database).write(connection, None, _part_played(table, (host, guest), now), now)
            players.append((User(host.id, host.name), channel))
        connection.execute(update(schema.tables).where(schema.IS_STALE).values(stale=False))

    await database.commit(write)
    return players


def _part_played(table: Table, people: Sequence[Person], now: float) -> Table:
    for _ in range(MOVES):
        assert table.turn is not None
        move = str(opponent("casual").choose(table.view(table.turn)))
        following = turns.person_moves(table, people[table.turn], table.prompt(table.turn), move, False, now)
        if following.turn is None:
            break
        table = following
    return table
