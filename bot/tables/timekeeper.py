"""What a table does by itself: computers move, clocks run out and forgotten tables lapse."""

import asyncio
import logging
import random
from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.runtime.alarms import Alarms
from bot.tables import computers, leaving, lobby, turns, wishes
from bot.tables.errors import Refusal, StorageError
from bot.tables.service import Tables
from bot.tables.table import Ending, Status, Table

log = logging.getLogger(__name__)

RETRY_SECONDS = 10.0
FORCED_SECONDS = (2.0, 4.0)
"""Among people a forced move takes as long as a chosen one, or its speed would tell of the hand."""


def act_on_time(table: Table, stand_in: Callable[[], str], now: float) -> Table:
    """Take the step that `wake_at` was waiting for."""
    at = table.wake_at
    if table.status is Status.LOBBY:
        return lobby.close(table, Ending.EXPIRED, now)
    if table.next_wait and table.next_wait[0] == at:
        return replace(table, waited=table.next_wait[1])
    if table.wish_due_at == at:
        return wishes.settle(table, max(now, at or now))
    if table.lapses_at == at:
        return wishes.lapse(table, now)
    return turns.time_out(table, stand_in(), now) if table.deadline == at else leaving.run_out(table, now)


class Timekeeper:
    def __init__(self, tables: Tables, delay_ms: tuple[int, int]) -> None:
        self.alarms = alarms = Alarms(tables.clock, self._look)
        self._tables = tables
        self._delay_ms = delay_ms
        self._failed: set[str] = set()
        tables.listeners.append(lambda table: alarms.set(table.id, table.wake_at))
        tables.on_commit_failed.append(lambda table_id: alarms.set(table_id, tables.clock() + RETRY_SECONDS))

    async def _look(self, table_id: str) -> float | None:
        """Act, and say when to look again."""
        try:
            return (await self._act(await self._tables.get(table_id))).wake_at
        except StorageError:
            pass
        except Refusal:
            return None  # The table is gone or damaged.
        except Exception:
            log.exception("Table %s could not act, and will try again", table_id)
        return self._tables.clock() + RETRY_SECONDS

    async def _act(self, seen: Table) -> Table:
        """Take the step that is due, unless something happens meanwhile."""

        def if_unchanged(step: Callable[[Table, float], Table]) -> Awaitable[Table]:
            return self._tables.change(
                seen.id, lambda t, now: step(t, now) if t.version == seen.version else t
            )

        if seen.computer_to_move:
            await asyncio.sleep(random.uniform(*self._delay_ms) / 1000)
            return await if_unchanged(lambda table, now: turns.computer_moves(table, self._think(table), now))
        if seen.forced_move:
            await asyncio.sleep(
                random.uniform(*self._delay_ms) / 1000
                if len(seen.people) < 2
                else random.uniform(*FORCED_SECONDS)
            )
            return await if_unchanged(turns.make_forced_move)
        if seen.wake_at is None or seen.wake_at > self._tables.clock() + Alarms.EARLY_SECONDS:
            return await self._tables.get(seen.id)
        return await if_unchanged(lambda table, now: act_on_time(table, lambda: self._think(table)[0], now))

    def _think(self, table: Table) -> list[str]:
        """A game must go on, so an opponent that fails makes the first legal move."""
        try:
            return computers.choose(table)
        except Exception:
            if table.id not in self._failed:
                self._failed.add(table.id)
                log.exception("A computer at table %s could not choose, and makes any legal move", table.id)
        moves = table.view(table.turn).legal_moves()
        return [str(next(move for move in moves if not table.engine.is_secret(move)))]
