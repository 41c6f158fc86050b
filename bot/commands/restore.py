"""`cardnight restore`."""

import argparse
import asyncio
from functools import partial
from pathlib import Path

from bot.commands.english import counted
from bot.commands.erasures import erase_again
from bot.runtime.settings import Settings, load_settings
from bot.storage.database import Database
from bot.storage.restoring import restore


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a file that `cardnight backup` wrote")


def run(args: argparse.Namespace) -> None:
    settings = load_settings()
    settings.make_data_dir()
    asyncio.run(_restore(settings, args.file))


async def _restore(settings: Settings, path: Path) -> None:
    async with Database(settings.database_url) as database:
        restored = await restore(database, path, settings.data_dir, partial(erase_again, settings))
    print(f"Restored {path} into {database}.")
    if restored.kept:
        print(f"What it replaced is kept in {restored.kept}")
    if restored.unfinished:
        tables = counted(restored.unfinished, "unfinished table")
        print(f"{tables} will go on with new buttons. Games that were in progress are now unrated.")
