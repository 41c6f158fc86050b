"""Store each player's selection."""

from contextlib import suppress

from cachetools import LRUCache
from sqlalchemy import delete, select

from bot.storage import schema
from bot.storage.database import Database
from bot.tables.errors import StorageError
from bot.tables.selection import Selection
from bot.tables.table import Status

CACHED = 1000


class Selections:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache: LRUCache[tuple[str, int], Selection] = LRUCache(CACHED)

    async def get(self, table_id: str, seat: int, prompt: int) -> Selection:
        if (table_id, seat) not in self._cache:
            query = select(schema.selections).filter_by(table_id=table_id, seat=seat)
            row = next(iter(await self._database.rows(query)), None)
            stored = (
                Selection(row.prompt, tuple(row.picks), row.hinted, None, row.rounds_read)
                if row
                else Selection(prompt)
            )
            self._cache.setdefault((table_id, seat), stored)
        return self._cache[table_id, seat].at(prompt)

    async def put(self, table_id: str, seat: int, selection: Selection) -> None:
        """It counts at once. If it cannot be stored, it lasts only until a restart."""
        self._cache[table_id, seat] = selection
        row = {name: value for name, value in vars(selection).items() if name != "hint"}
        with suppress(StorageError):
            await self._database.put(schema.selections, {"table_id": table_id, "seat": seat, **row})

    async def drop_finished(self) -> None:
        tables = schema.tables.c
        ended = select(tables.id).where(
            tables.id == schema.selections.c.table_id, tables.status == Status.FINISHED
        )
        await self._database.run(delete(schema.selections).where(ended.exists()))
