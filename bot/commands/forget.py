"""`cardnight forget`."""

import argparse
import asyncio
from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection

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

T = TypeVar("T")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("server", type=discord_id, metavar="SERVER_ID")
    parser.add_argument("--yes", action="store_true", help="do not ask")


def run(args: argparse.Namespace) -> None:
    settings = load_settings()
    settings.make_data_dir()
    counts = asyncio.run(_while_stopped(settings, lambda connection: count_rows(connection, args.server)))
    if not counts:
        raise UserError(f"Nothing is stored for a server with the id {args.server}.")
    games = counted(counts.get("tables", 0), "game")
    print(f"This deletes server {args.server}'s {games}, records and settings. No restore brings them back.")
    if not args.yes and not _agrees():
        raise UserError("Nothing was deleted.")
    mark = marks.new_mark(args.server)
    asyncio.run(_while_stopped(settings, lambda connection: forget_server(connection, args.server, mark)))
    marks.file_away(settings.data_dir, [mark])
    print(f"Deleted all of server {args.server}'s data.")


def _agrees() -> bool:
    try:
        return input("Type yes to go on: ").strip().lower() == "yes"
    except EOFError:
        return False


async def _while_stopped(settings: Settings, work: Callable[[Connection], T]) -> T:
    """Run one transaction. A running bot would write back what it has in memory."""
    async with Database(settings.database_url) as database:
        not_ready = UserError(
            f"This release has not yet run on {database}. Start the bot once, then stop it."
        )
        with explained(database):
            if database.path is not None:
                if files.file_revision(database.path) != HEAD:
                    raise not_ready
                database.held.enter_context(locks.lock_file(database.path))
                return await database.transaction(work)
            async with database.server.begin() as connection:
                await locks.wait_to_set_up(connection)
                await locks.require_stopped(connection, database)
                if await connection.run_sync(known_revision_of, database) != HEAD:
                    raise not_ready
                return await connection.run_sync(work)
