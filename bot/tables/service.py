"""The one place where a table changes: lock, check, commit, unlock, tell."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from math import inf
from typing import Protocol
from weakref import WeakValueDictionary

from cachetools import TLRUCache

from bot.tables.errors import Refusal, StorageError
from bot.tables.leaving import shelve_idle
from bot.tables.table import OPEN, Permit, Table
from engines.text import msg

TABLES_A_SERVER = 200
PRIVATE_GAMES = 10
CACHED_TABLES = 300
ENDED_CACHED_SECONDS = 30.0
_SHELVINGS_TRIED = 20
OVERLOADED = msg("I'm running as many games as I can right now. Try again in a few minutes.")


class Store(Protocol):
    async def load(self, table_id: str) -> Table | None: ...

    async def save(self, old: Table | None, new: Table, now: float) -> None:
        """Commit the difference, or raise a Refusal."""

    async def open_in_channel(self, channel_id: int) -> str | None: ...

    async def exists(self, table_id: str) -> bool: ...

    async def private_games(self, user_id: int) -> int: ...

    async def open_in_server(self, scope_id: int) -> list[str]:
        """List its public tables, the longest idle first."""


def _cached_until(_: str, table: Table, now: float) -> float:
    """A game is at its largest as it ends, and is seldom read again."""
    return inf if table.status in OPEN else now + ENDED_CACHED_SECONDS


class Tables:
    """Loads tables on demand, and caches the busiest. Listeners hear of a change once it is stored."""

    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self.clock = clock
        self.listeners: list[Callable[[Table], None]] = []
        self.on_commit_failed: list[Callable[[str], None]] = []
        """Each is told of a table whose commit failed. Reading it again tells the listeners how it stands."""
        self.overloaded: Callable[[], bool] = bool
        """While it says so, only a rematch or a part of a group is opened."""
        self._store = store
        self._cache: TLRUCache[str, Table] = TLRUCache(CACHED_TABLES, _cached_until)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._unconfirmed: set[str] = set()
        self._opening: dict[str, int] = {}
        """The server of each public table that is on its way into the store."""

    async def get(self, table_id: str) -> Table:
        if table := self._cache.get(table_id):
            return table
        async with self._lock(table_id):
            return await self._load(table_id)

    async def in_channel(self, channel_id: int) -> Table | None:
        table_id = await self._store.open_in_channel(channel_id)
        table = await self.get(table_id) if table_id else None
        return table if table and table.status in OPEN else None

    async def open(self, table: Table) -> Table:
        """Store a new table. The database refuses a second one in a channel."""
        if self.overloaded() and not (table.previous_id or table.group_id):
            raise Refusal(OVERLOADED)
        if table.channel_id is None:
            return await self._open_private(table)
        async with self._room_for(table):
            return await self._commit(None, table)

    async def reopen(self, table: Table, step: Callable[[Table, float], Table]) -> Table:
        """Do as `change`, for a step that brings a table back to a channel."""
        async with self._room_for(table):
            return await self.change(table.id, step)

    @asynccontextmanager
    async def _room_for(self, table: Table) -> AsyncIterator[None]:
        async with self._lock(f"scope {table.scope_id}"):  # A commit is slow, so it is left outside.
            await self.make_room(table.scope_id, table.id)
            self._opening[table.id] = table.scope_id
        try:
            yield
        finally:
            self._opening.pop(table.id, None)

    async def _open_private(self, table: Table) -> Table:
        async with self._lock(f"host {table.host_id}"):
            limited = Permit.PAST_LIMIT not in table.permits
            if limited and await self._store.private_games(table.host_id or 0) >= PRIVATE_GAMES:
                raise Refusal(
                    msg(
                        "You already have {count} private games open, and that's the limit. `/games` "
                        "lists them.",
                        count=PRIVATE_GAMES,
                    )
                )
            return await self._commit(None, table)

    async def open_once(self, table: Table) -> Table:
        """Store a new table, unless one with its id is there. Return whichever is."""
        async with self._lock(f"opening {table.id}"):
            return await self.get(table.id) if await self._store.exists(table.id) else await self.open(table)

    async def make_room(self, scope_id: int, for_id: str = "") -> None:
        """In a server that is at its limit, shelve the table that has been idle longest.

        A table that two people resume at once needs only one place.
        """
        opening = [each for each, scope in self._opening.items() if scope == scope_id]
        table_ids = await self._store.open_in_server(scope_id)
        if len({*table_ids, *opening} - {for_id}) < TABLES_A_SERVER:
            return
        for table_id in table_ids[:_SHELVINGS_TRIED]:
            with suppress(Refusal):
                await self.change(table_id, shelve_idle)
                return
        raise Refusal(
            msg(
                "This server already has {count} tables going, and that's the limit. End one first.",
                count=TABLES_A_SERVER,
            )
        )

    async def change(self, table_id: str, step: Callable[[Table, float], Table]) -> Table:
        """Apply a pure step, given the table and the time. If it or the commit raises, nothing changes."""
        async with self._lock(table_id):
            old = await self._load(table_id)
            new = step(old, self.clock())
            return old if new is old else await self._commit(old, new)

    async def catch_up(self, table_id: str, version: int) -> None:
        """Read a table again, and tell the listeners, if another process has stored this version."""
        async with self._lock(table_id):
            cached = self._cache.get(table_id)
            if cached is None or cached.version < version:
                self._cache.pop(table_id, None)
                self._unconfirmed.add(table_id)
                await self._load(table_id)

    def forget_all(self) -> None:
        """Drop the cache, after the database was changed behind it."""
        self._cache.clear()

    def _lock(self, key: str) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

    async def _load(self, table_id: str) -> Table:
        table = self._cache.get(table_id) or await self._store.load(table_id)
        if table is None:
            raise Refusal(msg("That table is gone. Use `/play` or `/solo` to start a game."))
        self._cache[table_id] = table
        if table_id in self._unconfirmed:
            self._unconfirmed.discard(table_id)
            self._tell(table)
        return table

    async def _commit(self, old: Table | None, new: Table) -> Table:
        new = replace(new, version=new.version + 1)
        try:
            await self._store.save(old, new, self.clock())
        except (StorageError, asyncio.CancelledError):
            # The commit may have landed all the same, so the next reader asks the database.
            if self._cache.pop(new.id, None):
                self._unconfirmed.add(new.id)
                for listener in self.on_commit_failed:
                    listener(new.id)
            raise
        self._cache[new.id] = new
        self._tell(new)
        return new

    def _tell(self, table: Table) -> None:
        for listener in self.listeners:
            listener(table)
