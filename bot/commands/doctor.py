"""`cardnight doctor`: check the set-up without changing any of it."""

import argparse
import asyncio
import os
import re
import time
from collections.abc import Callable
from pathlib import Path

from PIL import features

from bot.art import check_deck
from bot.commands.connecting import PORTAL
from bot.commands.english import counted
from bot.commands.servers import check_servers
from bot.host.upkeep import LOW_FREE_MB, free_mb_at, low_disk
from bot.runtime.envfile import ENV_FILE, misnamed
from bot.runtime.errors import UserError
from bot.runtime.settings import Settings, check_spelling, load_settings
from bot.storage import files
from bot.storage.database import Database
from bot.storage.failures import explained
from bot.storage.peeking import peek
from bot.storage.revisions import HEAD, known_revision_of
from bot.storage.servers import gone_since

KEPT_DAYS = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--online",
        action="store_true",
        help="also ask Discord about the token, the Add App button and each server's permissions",
    )


def run(args: argparse.Namespace) -> None:
    passed = [_report("Settings", _settings)]
    if passed[0]:
        passed.append(_report("Spelling", _spelling))
        settings = load_settings()
        has_token = _report("Token", lambda: _token(settings))
        passed += [has_token, _report("Data folder", lambda: _data_folder(settings.data_dir))]
        passed.append(
            _report("Database", lambda: asyncio.run(_database(settings)))
            and _report("Old data", lambda: asyncio.run(_old_data(settings)))
        )
        passed.append(_report("Art", lambda: check_deck(settings.data_dir)))
        if args.online and has_token:
            passed.append(_report("Discord", lambda: asyncio.run(check_servers(settings))))
    passed.append(_report("Fonts", _fonts))
    if not all(passed):
        raise UserError(f"{counted(passed.count(False), 'problem')} to fix.")


def _report(subject: str, check: Callable[[], str]) -> bool:
    """Run a check, which either says what it found or raises what to fix."""
    try:
        passed, text = True, check()
    except UserError as error:
        passed, text = False, str(error)
    except OSError as error:
        passed, text = False, f"{error}. Run this as the user that the bot runs as."
    print(f"{'ok ' if passed else 'FIX'}  {subject}: {text}".replace("\n", "\n     "))
    return passed


def _settings() -> str:
    load_settings()
    if os.path.isfile(ENV_FILE):  # noqa: PTH113
        return f"They come from the environment and {ENV_FILE.absolute()}."
    return f"They come from the environment; there is no {ENV_FILE.absolute()}. {misnamed()}".rstrip()


def _spelling() -> str:
    for name in os.environ:
        check_spelling(name)
    return "No setting's name looks misspelt."


def _token(settings: Settings) -> str:
    if not settings.token:
        raise UserError(
            f"DISCORD_TOKEN is not set. {misnamed()}"
            if misnamed()
            else f"DISCORD_TOKEN is not set. Get one from the Bot page of your application at {PORTAL}, "
            f"and put it in {ENV_FILE}."
        )
    if not re.fullmatch(r"[\w-]+\.[\w-]+\.[\w-]+", settings.token):
        raise UserError(
            f"DISCORD_TOKEN is not a bot's token, which has three parts joined by dots. Copy it from the "
            f"Bot page at {PORTAL}."
        )
    if os.path.isfile(ENV_FILE) and _open_to_others(ENV_FILE):  # noqa: PTH113
        return f"DISCORD_TOKEN is set. Other users can read {ENV_FILE}; `chmod 600 {ENV_FILE}` stops them."
    return "DISCORD_TOKEN is set."


def _data_folder(folder: Path) -> str:
    nearest = next(path for path in (folder, *folder.parents) if os.path.exists(path))  # noqa: PTH110
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        raise UserError(f"Cannot write to {folder}. Set CARDNIGHT_DATA_DIR to a folder that this user owns.")
    if (free_mb := free_mb_at(nearest)) < LOW_FREE_MB:
        raise UserError(low_disk(folder, free_mb))
    return f"{folder}{'' if nearest == folder else ', which the first start makes,'} has {free_mb:,} MB free."


async def _database(settings: Settings) -> str:
    async with Database(settings.database_url) as database:
        if database.path is not None:
            revision = _sqlite_revision(database.path)
        else:
            with explained(database):
                revision = await database.transaction(known_revision_of, database)
    if revision is None:
        return f"The first start sets up {database}."
    if revision != HEAD:
        return f"The next start backs up {database}, and migrates it from schema {revision} to {HEAD}."
    return f"Schema {HEAD}, this release's, is in {database}."


async def _old_data(settings: Settings) -> str:
    gone = await peek(settings.database_url, gone_since(time.time() - KEPT_DAYS * 24 * 3600))
    listed = (
        f"Server {each} removed the bot over {KEPT_DAYS} days ago. "
        f"`cardnight forget {each}` deletes its data."
        for each in sorted(gone)
    )
    return "\n".join(listed) or f"No server is known to have removed the bot over {KEPT_DAYS} days ago."


def _sqlite_revision(path: Path) -> str | None:
    _data_folder(path.parent)
    revision = files.examine(path)
    if revision is not None:
        if not os.access(path, os.W_OK):
            raise UserError(f"This user cannot write to {path}. Give it to the bot's user with chown.")
        if _open_to_others(path):
            raise UserError(f"Other users can read {path}, cards and all. Run: chmod 600 {path}")
    return revision


def _open_to_others(path: Path) -> bool:
    return os.name == "posix" and bool(path.stat().st_mode & 0o007)


def _fonts() -> str:
    try:
        from rendering.paint import fonts

        for font in (fonts.MAIN, fonts.SYMBOLS, fonts.EMOJI, fonts.CJK):
            fonts.font_at(font, 12).getmask("A")
    except (ImportError, OSError) as error:
        raise UserError(
            f"A font cannot be loaded ({error}). Delete .venv and use ./run, or install Card Night again."
        ) from None
    if not features.check_feature("raqm"):
        return "They load. Arabic and Hebrew names are drawn as numbers until you `apt install libfribidi0`."
    return "Noto Sans and its symbols, emoji and CJK all load."
