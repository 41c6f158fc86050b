"""A database with some play in it, and ways to look inside."""

import asyncio
import stat
import subprocess
import sys
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from sqlalchemy import select, text

from bot.runtime.settings import load_settings
from bot.storage import schema
from bot.storage.database import Database
from bot.storage.messages import HandToken, MessageStore
from bot.storage.migrate import prepare
from bot.storage.preferences import Preferences
from bot.storage.tables import TableStore
from bot.tables import leaving, lobby, turns
from bot.tables.options import TableOptions
from bot.tables.table import Person

ROOT = Path(__file__).parents[2]
NOW = 1_800_000_000.25
SERVER = 1_234_567_890_123_456_789
AINO = Person(987_654_321_098_765_432, "Aino 花札 🎴")
BEN = Person(987_654_321_098_765_433, "Ben")


@asynccontextmanager
async def started():
    """Open the host's database as the bot does."""
    settings = load_settings()
    settings.make_data_dir()
    async with Database(settings.database_url) as database:
        await prepare(database, settings.data_dir)
        yield database


def start_and_stop():
    async def once():
        async with started():
            pass

    asyncio.run(once())


def open_lobby(channel, server=SERVER):
    return lobby.join(lobby.new_table(server, channel, "koikoi", {}, TableOptions(), AINO, NOW), BEN, NOW)


def game(channel, server=SERVER):
    table = open_lobby(channel, server)
    while (dealt := lobby.start(table, AINO, NOW)).turn is None:
        pass
    seat = dealt.turn
    move = str(dealt.match.legal_moves()[0])
    return turns.person_moves(dealt, (AINO, BEN)[seat], dealt.prompt(seat), move, False, NOW)


def play_an_evening(channel=SERVER):
    """Store a table of each kind, and return them by status."""
    tables = [
        open_lobby(channel),
        game(channel + 1),
        leaving.shelve(game(channel + 2), NOW),
        leaving.end(game(channel + 3), AINO, NOW),
    ]

    async def store():
        async with started() as database:
            for table in tables:
                await TableStore(database).save(None, table, NOW)
            await MessageStore(database).save_hands(
                {(tables[1].id, AINO.id): HandToken(channel, "a-token", NOW, 7)}
            )
            await Preferences(database).players.change(AINO.id, four_colour=True)

    asyncio.run(store())
    return {table.status.value: table for table in tables}


def load(table):
    async def read():
        async with started() as database:
            return await TableStore(database).load(table.id)

    return asyncio.run(read())


def query(*statements):
    """Run statements on the host's database without preparing it, and return the rows of each."""

    def execute(connection):
        results = [connection.execute(text(s) if isinstance(s, str) else s) for s in statements]
        return [[tuple(row) for row in result] if result.returns_rows else None for result in results]

    async def run():
        async with Database(load_settings().database_url) as database:
            return await database.transaction(execute)

    return asyncio.run(run())


def everything():
    return query(*(select(table).order_by(*table.primary_key) for table in schema.metadata.sorted_tables))


def mode(path):
    return stat.S_IMODE(Path(path).stat().st_mode)


@contextmanager
def another_process():
    """Hold the host's database from a second process, which is killed when the block ends."""
    script = f"import sys; sys.path[0] = {str(ROOT)!r}; from tests.hosting.club import hold; hold()"
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", script], stdin=pipe, stdout=pipe) as process:
        try:
            assert process.stdout.readline() == b"ready\n"
            yield
        finally:
            process.kill()


def hold():
    async def serve():
        async with started() as database:
            await TableStore(database).save(None, game(channel=99), NOW)
            print("ready", flush=True)
            sys.stdin.read()

    asyncio.run(serve())
