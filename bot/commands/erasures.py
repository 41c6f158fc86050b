"""Keep a backup from bringing back those who have erased their data since."""

import time
from dataclasses import replace
from pathlib import Path

from sqlalchemy import select

from bot.commands.english import counted
from bot.features.privacy.eraser import Eraser
from bot.features.privacy.store import marks
from bot.gateway.client import CardNight
from bot.runtime.errors import UserError
from bot.runtime.settings import Settings, Shard, database_url, sqlite_url
from bot.storage.peeking import peek
from bot.tables.errors import StorageError


async def erase_again(settings: Settings, copy: Path) -> None:
    """Erase within a copy that is about to be used. A bot that never connects lends its features."""
    live = frozenset(await peek(settings.database_url, select(marks.erasures.c.mark)))
    app = CardNight(replace(settings, database_url=database_url(sqlite_url(copy)), shard=Shard())).app
    try:
        async with app.database:
            count = await app.find(Eraser).erase_again(time.time(), live)
    except StorageError:
        raise UserError(
            "Cannot repeat the erasures that were made since that file. Nothing changed."
        ) from None
    if count:
        print(f"Repeated {counted(count, 'erasure')} made since that file.")
