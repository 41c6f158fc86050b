"""Tell the host of a problem. It is sent as a message only once, and logged once after each start."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from bot.runtime.background import Background

log = logging.getLogger(__name__)


class Alerts:
    """Each problem has a key. An empty file of that name records, across restarts, that it was sent."""

    def __init__(self, data_dir: Path, tasks: Background, send: Callable[[str], Awaitable[bool]]) -> None:
        """`send` returns False if the message should be sent again later."""
        self._folder = data_dir / "alerts"
        self._tasks = tasks
        self._send = send
        self._told: set[str] = set()
        self._unsent: dict[str, str] = {}

    def tell(self, key: str, text: str) -> None:
        if key in self._told:
            return
        log.error("%s", text)
        self._told.add(key)
        if not (self._folder / key).exists():
            self._unsent[key] = text
            self._tasks.start(self.send_unsent())

    def mended(self, key: str) -> None:
        """Forget a problem, so that it is reported again if it comes back."""
        self._told.discard(key)
        with suppress(OSError):
            (self._folder / key).unlink()

    async def send_unsent(self) -> None:
        while self._unsent:
            key, text = self._unsent.popitem()
            if not await self._send(text):
                self._unsent[key] = text
                return
            with suppress(OSError):  # The disk may be full.
                self._folder.mkdir(exist_ok=True)
                (self._folder / key).touch()
