"""Slow a crash loop down. Discord resets the token of a bot that logs in 1,000 times in a day.

Supervisors cannot promise that: Docker forgets its back-off once a container has run for ten seconds, and
Debian 12's systemd has only a fixed pause. So the bot keeps an allowance, which its shards divide.
"""

import math
from contextlib import suppress
from pathlib import Path

from bot.runtime.settings import Shard

FREE_LOGINS = 200
SECONDS_A_LOGIN = 150
"""The allowance refills at this pace. That makes 776 logins a day at most, with room left for reconnects."""


def book_login(data_dir: Path, shard: Shard, now: float) -> float:
    """Count a login, and return the seconds to wait before making it."""
    ledger = data_dir / f"logins-{shard.number}"  # It holds the time when the allowance is full again.
    price, allowance = SECONDS_A_LOGIN * shard.total, FREE_LOGINS * SECONDS_A_LOGIN
    owed = 0.0
    with suppress(OSError, ValueError):
        refilled_at = float(ledger.read_text())
        if math.isfinite(refilled_at):  # Capped, in case the system clock was set back.
            owed = min(max(0.0, refilled_at - now), allowance)
    with suppress(OSError):
        ledger.write_text(f"{now + owed + price:.0f}\n")
    return max(0.0, owed + price - allowance)
