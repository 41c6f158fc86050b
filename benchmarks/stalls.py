"""Time the longest that one click holds up every other table, with ten times the usual game and history.

Run `python -m benchmarks.stalls`. It exits with 1 if any click holds the event loop for over 30 ms.
"""

import asyncio
import gc
import selectors
import sys
import tempfile
import time
from collections.abc import Awaitable
from dataclasses import replace
from pathlib import Path
from random import Random

from sqlalchemy import event

from benchmarks.history import fill
from bot.storage.database import Database
from bot.tables.table import Table
from rendering import Look, warm
from tests.club.games import dealt, move
from tests.room import Room, open_room

TARGET_MS = 30
MOVES = 1200
PAST_GAMES = 20_000


def long_game(room: Room) -> Table:
    """Have Ann and Ben hand the pile back and forth, for as long as that is no stalemate."""
    table = dealt(
        room.guild.id, "paskahousu", room.ann, room.ben, channel_id=room.channel.id, pace="no clock"
    )
    while len(table.moves) < MOVES:
        view, dice = table.view(table.turn), Random(len(table.moves))
        tries = [move(table, str(each)) for each in view.legal_moves()]
        alive = [each for each in tries if each.turn is not None]
        quiet = [each for each in alive if bool(each.view(None).quiet_moves) == (view.quiet_moves < 50)]
        table = dice.choice(quiet or alive)
    return table


class Watch(selectors.DefaultSelector):
    """Notes the most CPU time spent in any one round of the event loop. That includes simcord's own work."""

    def __init__(self) -> None:
        super().__init__()
        self.longest: dict[str, float] = {}
        self._worst = self._last = 0.0

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        self._worst = max(self._worst, time.thread_time() - self._last)
        self._last = time.thread_time()
        return super().select(timeout)

    def time_writes(self, database: Database) -> None:
        """Every move waits behind a write, though the loop is free."""
        began, name = dict[object, float](), "Erasing: its longest write"

        def ended(connection: object) -> None:
            took = 1000 * (time.perf_counter() - began.pop(connection))
            self.longest[name] = max(self.longest.get(name, 0), took)

        event.listen(database.engine, "begin", lambda each: began.update({each: time.perf_counter()}))
        event.listen(database.engine, "commit", ended)

    async def __call__(self, name: str, click: Awaitable[object]) -> None:
        await asyncio.sleep(0)
        self._worst = 0.0
        await click
        self.longest[name] = 1000 * self._worst


async def run(folder: Path, watch: Watch) -> None:
    async with open_room(folder) as room:
        with room.clock():
            ann, url = room.ann, f"sqlite:///{folder / 'filled.db'}"
            await fill(url, PAST_GAMES, [room.guild.id], [ann.id, *range(1, 9)])
            await room.restart(DATABASE_URL=url)
            list(warm(Look()))  # A real start does this between clicks.
            await ann.solo("paskahousu")
            await ann.leave()
            await room.app.store.save(None, replace(long_game(room), active_at=time.time()), time.time())
            gc.collect()
            gc.freeze()
            await watch(f"/hand, loading {MOVES:,} moves", ann.slash("hand"))
            await room.ben.slash("hand")
            await watch("A move", room.step(ann, room.ben))
            await watch("Details", ann.click(ann.hand, "Details"))
            await watch("Ending the game", ann.leave())
            await watch("/replay", ann.slash("replay"))
            await watch("Opening a replay", ann.click(room.board, "Replay"))
            await watch("Its last step", ann.click(ann.private_messages[-1], "Last"))
            await watch("Its record", ann.click(ann.private_messages[-1], "Download record"))
            await watch("/stats", ann.slash("stats"))
            await watch("/leaderboard", ann.slash("leaderboard", game="koikoi"))
            await watch("Exporting", ann.raw(room.board, "1:-:0:export"))
            watch.time_writes(room.app.database)
            await watch("Erasing", ann.raw(room.board, "1:-:0:erase-now"))


def main() -> int:
    longest = (watch := Watch()).longest
    with (
        tempfile.TemporaryDirectory(prefix="cardnight-stalls-") as folder,
        asyncio.Runner(loop_factory=lambda: asyncio.SelectorEventLoop(watch)) as runner,
    ):
        runner.run(run(Path(folder), watch))
    print("\n".join(f"{name:<30}{ms:4.0f} ms" for name, ms in longest.items()))
    return int(max(longest.values()) > TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
