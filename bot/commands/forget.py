"""`cardnight forget`."""

import argparse
import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.commands.connecting import discord_id
from bot.commands.english import counted
from bot.features.privacy.store import marks
from bot.features.privacy.store.forgetting import count_rows, forget_server
from bot.runtime.errors import UserError
from bot.runtime.settings import Settings, load_settings
from bot.storage import files, locks
from bot.storage.database import Database
from bot.storage.failures import explained
from bot.storage.revisions import HEAD, known_revision_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("server", type=discord_id, metavar="SERVER_ID")
    parser.add_argument("--yes", action="store_true", help="do not ask")


def run(args: argparse.Namespace) -> None:
    settings = load_settings()
    settings.make_data_dir()
    if not (counts := asyncio.run(_count(settings, args.server))):
        raise UserError(f"Nothing is stored for a server with the id {args.server}.")
    games = counted(counts.get("tables", 0), "game")
    print(f"This deletes server {args.server}'s {games}, records and settings. No restore brings them back.")
    if not args.yes and not _agrees():
        raise UserError("Nothing was deleted.")
    asyncio.run(_forget(settings, args.server))
    print(f"Deleted all of server {args.server}'s data.")


def _agrees() -> bool:
    try:
        return input("Type yes to go on: ").strip().lower() == "yes"
    except EOFError:
        return False


async def _count(settings: Settings, server_id: int) -> dict[str, int]:
    async with _while_stopped(settings) as connection:
        return await count_rows(connection, server_id)


async def _forget(settings: Settings, server_id: int) -> None:
    mark = marks.new_mark(server_id)
    async with _while_stopped(settings) as connection:
        await connection.run_sync(forget_server, server_id, mark)
    marks.file_away(settings.data_dir, [mark])


@asynccontextmanager
async def _while_stopped(settings: Settings) -> AsyncIterator[AsyncConnection]:
    """Lend one transaction. A running bot would write back what it has in memory."""
    async with Database(settings.database_url) as database:
        not_ready = UserError(
            f"This release has not yet run on {database}. Start the bot once, then stop it."
        )
        with explained(database):
            if database.path is not None:
                if files.file_revision(database.path) != HEAD:
                    raise not_ready
                database.held.enter_context(locks.lock_file(database.path))
            async with database.engine.begin() as connection:
                if database.path is None:
                    await locks.wait_to_set_up(connection)
                    await locks.require_stopped(connection, database)
                    if await connection.run_sync(known_revision_of, database) != HEAD:
                        raise not_ready
                yield connection
