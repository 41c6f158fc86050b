"""Weigh a review's decisions in a process of their own."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from types import ModuleType

from engines import advice
from engines.advice import Assessment
from engines.view import View

NICENESS = 10


class Thinker:
    """The worker starts on first need, and is replaced if it dies."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._closed = False

    async def assess(self, view: View, played: str) -> Assessment | None:
        """Compare a move with the expert's. None means that the worker could not."""
        for _ in range(2):
            if self._closed:
                break
            with suppress(BrokenExecutor, OSError):
                self._pool = self._pool or ProcessPoolExecutor(
                    1, multiprocessing.get_context("spawn"), _set_up
                )
                with _without_main():
                    verdict = self._pool.submit(advice.assess, view, played)
                return await asyncio.wrap_future(verdict)
            self._pool = None
        return None

    async def close(self) -> None:
        self._closed = True
        if self._pool:
            await asyncio.to_thread(self._pool.shutdown)


@contextmanager
def _without_main() -> Iterator[None]:
    """A new worker runs the main script again, and one with no `__name__` guard would start a second bot."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


def _set_up() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches both processes. The bot decides.
    threading.Thread(target=_exit_with_the_bot, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(NICENESS)


def _exit_with_the_bot() -> None:
    """A pool's worker would outlive a bot that is killed."""
    if bot := multiprocessing.parent_process():
        bot.join()
    os._exit(0)
