"""The one place where a night changes: lock, read, check, commit, tell."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Protocol
from weakref import WeakValueDictionary

from bot.features.night.rules.night import Night
from bot.tables.errors import Refusal
from engines.text import msg

NIGHTS_A_SERVER = 5


class Store(Protocol):
    async def load(self, night_id: str) -> Night | None: ...

    async def save(self, old: Night | None, new: Night, now: float) -> None: ...

    async def active_in(self, scope_id: int) -> Sequence[tuple[str, int]]:
        """List the id and the channel of each night that is not over."""

    async def pending(self) -> Sequence[str]:
        """List this shard's nights whose end Discord does not yet show."""


class Nights:
    """Nothing is cached. A night is read with its tables, so each result counts exactly once."""

    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self.listeners: list[Callable[[str], None]] = []
        """Each is given the id of a night that has changed."""
        self._store = store
        self._clock = clock
        self._locks: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()

    async def get(self, night_id: str) -> Night:
        if night := await self._store.load(night_id):
            return night
        raise Refusal(msg("That game night is over. `/night` starts a new one."))

    async def in_channel(self, scope_id: int, channel_id: int) -> Night | None:
        found = [night_id for night_id, at in await self._store.active_in(scope_id) if at == channel_id]
        return await self.get(found[0]) if found else None

    async def open(self, night: Night) -> Night:
        """Store a new night, unless its channel has one. Return whichever is there."""
        async with self.lock(night.scope_id):
            if there := await self.in_channel(night.scope_id, night.channel_id):
                return there
            if len(await self._store.active_in(night.scope_id)) >= NIGHTS_A_SERVER:
                text = msg(
                    "This server already has {count} game nights open, and that's the limit.",
                    count=NIGHTS_A_SERVER,
                )
                raise Refusal(text)
            return await self._commit(None, night)

    async def change(self, night_id: str, step: Callable[[Night, float], Night]) -> Night:
        async with self.lock(night_id):
            old = await self.get(night_id)
            new = step(old, self._clock())
            return old if new is old else await self._commit(old, new)

    async def reload(self) -> None:
        for night_id in await self._store.pending():
            self.tell(night_id)

    def tell(self, night_id: str) -> None:
        for listener in self.listeners:
            listener(night_id)

    def lock(self, key: object) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

    async def _commit(self, old: Night | None, new: Night) -> Night:
        new = replace(new, version=new.version + 1)
        try:
            await self._store.save(old, new, self._clock())
        finally:  # A commit that reports failure may have landed all the same.
            self.tell(new.id)
        return new
