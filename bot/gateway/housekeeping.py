"""Pick tables up after downtime, and do the small periodic jobs."""

import asyncio
from contextlib import suppress

from bot.gateway.clock import Clock
from bot.runtime.alarms import Alarms
from bot.runtime.ticker import Ticker
from bot.storage.messages import MessageStore
from bot.storage.recovery import retry_set_aside
from bot.storage.uptime import Uptime
from bot.tables.errors import Refusal, StorageError
from bot.ui.app import App

BUSY_SECONDS = 10.0
QUIET_SECONDS = 600.0
IDLE_SECONDS = 3600.0
"""How often the heartbeat is stored. After a crash, the time since the last one counts as downtime."""
NEIGHBOURS_SECONDS = 30.0
"""How often a shard looks for changes that another made to its tables, by erasing a player."""
BLINK_SECONDS = 2.0
"""A reconnection as quick as this is not downtime."""
SILENT_SECONDS = 60.0
"""The gateway answers a heartbeat more often than this, so a longer silence was downtime from its start."""


class Housekeeping:
    def __init__(self, app: App, table_alarms: Alarms, uptime: Uptime, clock: Clock) -> None:
        self._app = app
        self._clock = clock
        self._table_alarms = table_alarms
        self._alarms = [table_alarms, *(each for feature in app.features for each in feature.alarms)]
        self._uptime = uptime
        uptime.on_downtime += [feature.on_downtime for feature in app.features]
        self.online = False
        self._serving = False
        """Whether the clocks run. It follows `online` as soon as the database allows."""
        self._alive_at = 0.0
        self._heard_at: float | None = None
        self._busy_ticker = Ticker(BUSY_SECONDS, self._busy_tick)
        self._quiet_ticker = Ticker(QUIET_SECONDS, self._quiet_tick)
        self._neighbour_ticker = Ticker(NEIGHBOURS_SECONDS, self._catch_up)
        app.tables.listeners.append(lambda _: self._start_busy_ticker())
        app.database.on_failure.append(self._database_failed)

    def _database_failed(self) -> None:
        """Nobody can move, so this is downtime. The first tick that gets through forgives it."""
        if self._serving:
            self._serving, self._alive_at = False, 0.0
            self._suspend()
            self._start_busy_ticker()

    def _suspend(self) -> None:
        for alarms in self._alarms:
            alarms.suspend()

    async def start(self) -> None:
        """Put the database right before the first click can arrive. An erasure that is owed must succeed."""
        app = self._app
        with suppress(StorageError):
            await self._forgive_downtime()
            await retry_set_aside(app.database, app.store, app.shard, self._clock())
        for feature in app.features:
            await feature.start()
        self._quiet_ticker.start()
        if not self._uptime.alone:
            self._neighbour_ticker.start()

    async def connected(self) -> None:
        self.online = True
        if self._serving or self._app.closing:
            return
        self._serving = True
        self._start_busy_ticker()
        try:
            if self._clock() - self._alive_at > BLINK_SECONDS:
                await self._forgive_downtime()
            if not self._serving or self._app.closing:  # The connection was lost again meanwhile.
                return
            for alarms in self._alarms:
                alarms.resume()
            wakes, stale = await self._uptime.wakes(), await self._uptime.stale()
            for feature in self._app.features:
                await feature.reload()
        except StorageError:
            self._serving = False  # The next tick tries again.
            return
        for table_id, at in wakes:
            self._table_alarms.set_default(table_id, at)
        self._app.publisher.redraw(stale)

    def heard(self) -> None:
        self._heard_at = self._clock()

    async def disconnected(self) -> None:
        self.online = False
        if self._serving and not self._app.closing:
            self._serving = False
            self._suspend()
            await self._beat()

    async def stop(self, seconds: float) -> None:
        for ticker in (self._busy_ticker, self._quiet_ticker, self._neighbour_ticker):
            await ticker.close()
        await asyncio.gather(*(alarms.close(seconds * 0.3) for alarms in self._alarms))
        await self._app.publisher.close(seconds * 0.5)
        if self._serving:
            await self._beat()

    async def _forgive_downtime(self) -> None:
        now = self._clock()
        await self._uptime.forgive_downtime(now)
        self._alive_at = now
        self._app.tables.forget_all()

    async def _beat(self) -> None:
        now = self._clock()
        heard_at = self._heard_at or now
        self._alive_at = heard_at if now - heard_at > SILENT_SECONDS else now
        with suppress(StorageError):
            await self._uptime.beat(self._alive_at, self._app.publisher.sweep())

    def _start_busy_ticker(self) -> None:
        if not self._app.closing:
            self._busy_ticker.start()

    async def _busy_tick(self) -> None:
        """Tick often while a clock is about to run out, or an update is on its way."""
        await self._tick()
        near = any(
            alarms.next_at and alarms.next_at - self._clock() < QUIET_SECONDS for alarms in self._alarms
        )
        if self._serving and not near and self._app.publisher.confirmed:
            self._busy_ticker.stop()

    async def _quiet_tick(self) -> None:
        self._app.throttle.sweep()
        recent = self._clock() - self._alive_at < IDLE_SECONDS
        if self._serving and recent and self._app.publisher.idle and self._clock.behind < BLINK_SECONDS:
            return
        await self._tick()
        with suppress(StorageError):
            await MessageStore(self._app.database).drop_dead_tokens(self._clock())
            await self._app.selections.drop_finished()

    async def _tick(self) -> None:
        if self._serving and self._clock.behind > BLINK_SECONDS:  # The jump counts as downtime.
            await self.disconnected()
            self._clock.set_to_system()
            self.online, self._heard_at = True, None
        if self._serving:
            await self._beat()
        elif self.online:
            await self.connected()

    async def _catch_up(self) -> None:
        if self._serving:
            with suppress(StorageError):  # The next round tries again.
                for table_id, version in (await self._uptime.stale()).items():
                    with suppress(Refusal):
                        await self._app.tables.catch_up(table_id, version)
