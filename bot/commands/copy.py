"""`cardnight copy`."""

import argparse
import asyncio
from functools import partial
from pathlib import Path

from bot.commands.english import counted
from bot.commands.erasures import erase_again
from bot.runtime.errors import UserError
from bot.runtime.settings import DATABASE_FILE, Settings, load_settings
from bot.storage.database import Database
from bot.storage.restoring import copy_to_server


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, nargs="?", metavar="FILE", help=f"default: {DATABASE_FILE} in the data folder"
    )


def run(args: argparse.Namespace) -> None:
    settings = load_settings()
    asyncio.run(_copy(settings, args.file or settings.data_dir / DATABASE_FILE))


async def _copy(settings: Settings, source: Path) -> None:
    async with Database(settings.database_url) as database:
        if database.path is not None:
            raise UserError("Set DATABASE_URL to the PostgreSQL database to copy into.")
        settings.make_data_dir()
        tables = await copy_to_server(source, database, settings.data_dir, partial(erase_again, settings))
    print(f"Copied {source}, with {counted(tables, 'card table')}, into {database}. The file is unchanged.")
