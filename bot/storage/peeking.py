"""Read from a database that may be missing, damaged or of another release, and change nothing."""

from contextlib import suppress
from typing import TypeVar

from sqlalchemy import Select

from bot.runtime.errors import UserError
from bot.storage import files
from bot.storage.database import Database
from bot.storage.failures import explained

T = TypeVar("T")


async def peek(url: str, query: Select[T]) -> list[T]:
    """Read a query of one column. A database that cannot answer it gives no rows."""
    with suppress(UserError):
        async with Database(url) as database:
            if database.path is not None:
                with files.reading(database.path, traceless=True) as file:
                    return [row[0] for row in file.execute(query)]
            with explained(database):
                async with database.server.connect() as connection:
                    return [row[0] for row in await connection.execute(query)]
    return []
