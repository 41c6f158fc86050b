"""Run a whole game night against the real process, in real time, under the fake's rate limits.

Run `python -m benchmarks.night`. It exits with 1 if a request is refused, or the night has no podium.
"""

import argparse
import asyncio
import sys
import tempfile
from itertools import pairwise
from pathlib import Path
from random import Random

from benchmarks.load import LATENCY, MOVE_SECONDS
from benchmarks.loopback.crowd import Crowd
from benchmarks.loopback.players import Party, Plan
from benchmarks.loopback.process import BotProcess, eventually
from benchmarks.loopback.server import FakeDiscord
from benchmarks.stopwatch import percentile, spread, wait_of
from bot.features.night.rules.night import OVERTIME_SECONDS

_SEATINGS = (
    "SELECT user_id, created_at, ended_at FROM tables JOIN seats ON id = table_id "
    "WHERE user_id IS NOT NULL ORDER BY user_id, created_at"
)


async def run(players: int, minutes: int, folder: Path) -> bool:
    async with FakeDiscord(LATENCY) as fake, BotProcess(fake, folder) as bot:
        crowd = Crowd(
            fake, players, lambda thread: Party(fake, thread, Plan(""), Random(thread.id)), MOVE_SECONDS
        )
        await bot.start()
        playing = asyncio.create_task(crowd.play())
        await crowd.gather(minutes=minutes)
        await eventually(lambda: crowd.has_podium or playing.done(), 60 * minutes + OVERTIME_SECONDS, every=1)
        playing.cancel()
        await bot.stop()
        waits = [new[1] - old[2] for old, new in pairwise(bot.query(_SEATINGS)) if old[0] == new[0]]
        refused = sum(count for (_, status), count in fake.replies.items() if status == 429)
        print(f"{len(bot.query('SELECT id FROM tables'))} games in {len(crowd.parties)} threads")
        print(
            "Wait between games:",
            ", ".join(f"p{100 * p:.0f} {percentile(waits, p):.0f} s" for p in (0.5, 0.9, 1)),
        )
        print("Click to answer:", spread(list(map(wait_of, fake.interactions.values()))))
        print(f"{fake.limits.busiest_second} counted requests in the busiest second, {refused} refused")
        return crowd.has_podium and not refused and "Traceback" not in bot.log


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.night", description=__doc__)
    parser.add_argument("--players", type=int, default=40, metavar="N", help="default 40")
    parser.add_argument("--minutes", type=int, default=25, metavar="N", help="default 25")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="cardnight-night-") as folder:
        return int(not asyncio.run(run(args.players, args.minutes, Path(folder))))


if __name__ == "__main__":
    sys.exit(main())
