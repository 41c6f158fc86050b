"""Timers by key, such as one for each table's next deadline."""

import asyncio
from collections.abc import Awaitable, Callable

from bot.runtime.background import Background


class Alarms:
    EARLY_SECONDS = 0.05
    """A timer may ring this much before its time."""

    def __init__(self, clock: Callable[[], float], ring: Callable[[str], Awaitable[float | None]]) -> None:
        """`ring(key)` returns when to ring that key next, or None. Calls for one key never overlap."""
        self._clock = clock
        self._ring = ring
        self._timers: dict[str, tuple[float, asyncio.TimerHandle]] = {}
        self._ringing: dict[str, bool] = {}
        """For each key that is being rung, whether its timer went off again meanwhile."""
        self._tasks = Background()
        self._running = True

    @property
    def next_at(self) -> float | None:
        return min((at for at, _ in self._timers.values()), default=None)

    def set(self, key: str, at: float | None) -> None:
        """Ring at a time, in place of any earlier request."""
        if timer := self._timers.pop(key, None):
            timer[1].cancel()
        if at is not None and self._running:
            delay = max(0.0, at - self._clock())
            self._timers[key] = at, asyncio.get_running_loop().call_later(delay, self._on_timer, key)

    def set_default(self, key: str, at: float) -> None:
        """Set a timer from the database, unless a change has set a fresher one."""
        if key not in self._timers:
            self.set(key, at)

    def suspend(self) -> None:
        """Stop every timer, while nobody can reach the bot."""
        self._running = False
        for key in list(self._timers):
            self.set(key, None)

    def resume(self) -> None:
        """Accept timers again. The caller sets them from the database."""
        self._running = True

    async def close(self, seconds: float) -> None:
        self.suspend()
        await self._tasks.finish(seconds)

    def _on_timer(self, key: str) -> None:
        self._timers.pop(key, None)
        if key not in self._ringing:
            self._tasks.start(self._ring_and_reset(key))
        self._ringing[key] = key in self._ringing

    async def _ring_and_reset(self, key: str) -> None:
        try:
            at = await self._ring(key)
        finally:
            again = self._ringing.pop(key)
        if again:
            self.set(key, self._clock())
        elif at is not None and not (key in self._timers and self._timers[key][0] < at):
            self.set(key, at)
