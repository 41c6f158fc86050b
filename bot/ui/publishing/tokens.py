"""Store the tokens that reach hands. In a chatty channel most turns bring one, so they share commits."""

import asyncio
from contextlib import suppress

from bot.storage.messages import HandToken, MessageStore
from bot.tables.errors import StorageError
from bot.ui.publishing.dispatcher import Dispatcher


class Tokens:
    """A token is stored at once, unless others just were. One that is lost costs its player a tap."""

    def __init__(self, store: MessageStore, dispatcher: Dispatcher) -> None:
        self._store, self._dispatcher = store, dispatcher
        self._waiting: dict[tuple[str, int], HandToken] = {}
        self._storing = False

    def keep(self, table_id: str, user_id: int, token: HandToken) -> None:
        self._waiting[table_id, user_id] = token
        if not self._storing:
            self._storing = True
            self._dispatcher.tasks.start(self._store_all())

    async def _store_all(self) -> None:
        try:
            while self._waiting:
                tokens, self._waiting = self._waiting, {}
                with suppress(StorageError):
                    await self._store.save_hands(tokens)
                await asyncio.sleep(self._dispatcher.pacing.waiting_gap / 2)
        finally:
            self._storing = False
