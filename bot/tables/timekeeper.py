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
AFTER_A_CHALLENGE = 5
"""A computer then waits this many times as long, so that everyone sees how it came out."""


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
    def __init__(
        self, tables: Tables, delay_ms: tuple[int, int], shown_at: Callable[[str], Awaitable[float]]
    ) -> None:
        """`shown_at` says since when a table's players have had its last move before them."""
        self._shown_at = shown_at
        self.alarms = alarms = Alarms(tables.clock, self._look)
        self._tables = tables
        self._delay_ms = delay_ms
        self._failed: set[str] = set()
        tables.listeners.append(lambda table: alarms.set(table.id, table.wake_at))
        tables.on_commit_failed.append(lambda table_id: alarms.set(table_id, tables.clock() + RETRY_SECONDS))

    async def _look(self, table_id: str) -> float | None:
        """Act, and say when to look again."""
        try:
            table = await self._tables.get(table_id)
            ends = table.window_ends(await self._shown_at(table_id)) if table.window_open else None
            if ends is not None and ends > self._tables.clock() + Alarms.EARLY_SECONDS:
                return ends
            return (await self._act(table)).wake_at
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

        delay = random.uniform(*self._delay_ms) / 1000
        if seen.window_ends() is not None:
            await asyncio.sleep(0 if seen.challengers else delay)
            return await if_unchanged(self._close_window)
        if seen.computer_to_move:
            challenged = seen.moves and seen.engine.challenger_of(seen.moves[-1].notation) is not None
            await asyncio.sleep(delay * (AFTER_A_CHALLENGE if challenged else 1))
            return await if_unchanged(lambda table, now: turns.computer_moves(table, self._think(table), now))
        if seen.forced_move:
            await asyncio.sleep(delay if len(seen.people) < 2 else random.uniform(*FORCED_SECONDS))
            return await if_unchanged(turns.make_forced_move)
        if seen.wake_at is None or seen.wake_at > self._tables.clock() + Alarms.EARLY_SECONDS:
            return await self._tables.get(seen.id)
        return await if_unchanged(lambda table, now: act_on_time(table, lambda: self._think(table)[0], now))

    def _close_window(self, table: Table, now: float) -> Table:
        """A computer that is to move has had its pause."""
        closed = turns.close_window(table, now)
        ready = closed.computer_to_move and closed.moves == table.moves
        return turns.computer_moves(closed, self._think(closed), now) if ready else closed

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
