"""The simulated Discord of the demo and the tests. Only this file overrides simcord's private methods."""

import time
from typing import Any

import simcord

PATIENCE_SECONDS = 60
POLL_SECONDS = 0.004
"""How often to check that the bot is idle. simcord's own 50 ms would be paid for each database query."""


class Simulation(simcord.Env):
    """Waits longer for a slow bot, as on a busy machine.

    A longer `settle_timeout` would not do: simcord also waits for every timer that is due within it, and the
    bot always has one coming. So the short wait is repeated instead.
    """

    async def _settle_internal(self, *, dispatch: str | None = None, **_: Any) -> None:
        give_up_at = time.perf_counter() + PATIENCE_SECONDS
        while True:
            try:
                return await super()._settle_internal(idle=POLL_SECONDS, dispatch=dispatch)
            except TimeoutError:
                if time.perf_counter() > give_up_at:
                    raise

    async def _advance_to(self, target: float, deadline: float) -> None:
        """simcord allows one `settle_timeout` for all the timers on the way to `target`. Allow more."""
        await super()._advance_to(target, deadline + 2 * PATIENCE_SECONDS)
