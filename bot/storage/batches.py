"""Let writes that arrive together share a commit, so that a slow disk delays moves without queueing them."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from sqlalchemy import Connection

from bot.runtime.background import Background
from bot.storage.database import Database, DatabaseFailure

T = TypeVar("T")

LARGEST_BATCH = 64


class Batches(Generic[T]):
    def __init__(self, database: Database, write: Callable[[Connection, Sequence[T]], None]) -> None:
        """`write` stores some items. It may be rolled back, and run again for each alone."""
        self._database, self._write = database, write
        self._waiting: list[tuple[T, asyncio.Future[None]]] = []
        self._tasks = Background()
        self._draining = False

    async def commit(self, item: T) -> None:
        """Return once the item is on disk. It succeeds or fails as it would in a transaction of its own."""
        if self._database.path is None:  # PostgreSQL commits side by side.
            return await self._database.commit(self._write, [item])
        outcome: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, outcome))
        if not self._draining:
            self._draining = True
            self._tasks.start(self._drain())
        return await outcome

    async def _drain(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting[:LARGEST_BATCH], self._waiting[LARGEST_BATCH:]
                await self._commit_all(batch)
        finally:
            self._draining = False

    async def _commit_all(self, batch: list[tuple[T, asyncio.Future[None]]]) -> None:
        failure = None
        try:
            items = [item for item, outcome in batch if not outcome.cancelled()]
            await self._database.commit(self._write, items)
        except Exception as error:
            failure = error
        if failure and len(batch) > 1 and not isinstance(failure, DatabaseFailure):
            for entry in batch:  # One of them was refused, and the others must not suffer for it.
                await self._commit_all([entry])
            return
        for _, outcome in batch:
            if outcome.cancelled():
                continue
            if failure:
                outcome.set_exception(failure)
            else:
                outcome.set_result(None)
