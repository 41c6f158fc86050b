"""Decide what is updated next: answers first, then the seat to move, shared tables, and the rest."""

import asyncio
import logging
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import monotonic

from bot.runtime.background import Background
from bot.tables.errors import Refusal, StorageError
from bot.ui.faults import FAILURES, describe
from bot.ui.publishing.budget import RequestBudget
from bot.ui.publishing.live_message import LiveMessage, Priority

log = logging.getLogger(__name__)

FIRST_BACK_OFF = 1.0
LONGEST_BACK_OFF = 60.0
MOST_IN_FLIGHT = 32
"""For each priority, so that tables which wait out a rate limit hold up no hand."""
YIELD_SECONDS = 0.1
"""How long a push waits for a click's answer to be drawn. A slow answer holds nothing up for longer."""
TURN_YIELD_SECONDS = 0.2
"""How long in all the hand of the seat to move gives way to answers."""
QUIET_LOOPS = 6
"""The event loop goes round this often between two drawings, so that a request waits for one at most."""
BUSY_SECONDS = 0.004
"""If those rounds take longer than this, the core is busy, and every push waits for the answers."""
OVERDUE_SECONDS = 15.0
"""A shared table or a mention that has been queued for this long goes even before a hand."""
OVERLOAD_SECONDS = {Priority.TURN: 1.5, Priority.PUBLIC: 10.0}
"""Once one of these has been queued so long, the core can keep no more tables."""
CROWD = 5
CALM_SECONDS = 0.25


@dataclass(frozen=True)
class Pacing:
    table_gap: float = 1.0
    waiting_gap: float = 1.0
    requests_a_second: float = 40.0
    """Discord allows a bot 50. Interaction answers and hands do not count."""


class Dispatcher:
    def __init__(self, clock: Callable[[], float], pacing: Pacing, budget: RequestBudget) -> None:
        self.pacing = pacing
        self._budget = budget
        self.tasks = Background()
        self._clock = clock
        self._queues: list[dict[LiveMessage, float]] = [{} for _ in Priority]
        """For each priority, what is waiting, and since when."""
        self._timers: dict[LiveMessage, asyncio.TimerHandle] = {}
        self._answering: dict[object, float] = {}
        self._in_flight = [0 for _ in Priority]
        self._crowded_at = 0.0
        self._pump: asyncio.Handle | None = None
        self._closed = False

    @property
    def calm(self) -> bool:
        """Whether there is time to spare for an animation."""
        return not self._answering and monotonic() - self._crowded_at > CALM_SECONDS

    @property
    def overloaded(self) -> bool:
        return any(self._longest_wait(priority) > most for priority, most in OVERLOAD_SECONDS.items())

    def _longest_wait(self, priority: Priority) -> float:
        now = monotonic()
        return now - next(iter(self._queues[priority].values()), now)

    def consider(self, message: LiveMessage) -> None:
        """Look again at whether and when a message needs a push. One that is queued keeps its place."""
        if timer := self._timers.pop(message, None):
            timer.cancel()
        wanted = message.wanted and not message.busy and not self._closed
        delay = max(message.ready_at, message.retry_at) - self._clock() if wanted else 0
        for priority, queue in enumerate(self._queues):
            if not wanted or delay > 0 or priority != message.priority:
                queue.pop(message, None)
        if delay > 0:
            self._timers[message] = asyncio.get_running_loop().call_later(delay, self._enqueue, message)
        elif wanted:
            self._enqueue(message)

    @contextmanager
    def answering(self, message: LiveMessage) -> Iterator[None]:
        """Keep pushes off a message while a click's answer edits it."""
        message.answers += 1
        message.overlapped |= message.pushing or message.answers > 1
        self.consider(message)
        try:
            yield
        finally:
            message.answers -= 1
            self._release(message)

    def yield_to_answer(self) -> Callable[[], None]:
        """Hold pushes back until the returned function says that an answer has been drawn."""
        key = object()
        self._answering[key] = monotonic()

        def drawn() -> None:
            if self._answering.pop(key, None) is not None:
                self._wake()

        return drawn

    async def close(self, seconds: float) -> None:
        """Send what is queued or about to be. The rest stays marked stale, and goes out after a restart."""
        end = monotonic() + seconds
        while monotonic() < end:
            soon = any(
                message.ready_at - self._clock() <= 1 and not message.failures for message in self._timers
            )
            if not (soon or self.tasks or any(self._queues)):
                break
            await asyncio.sleep(0.02)
        self._closed = True
        for message in [*self._timers, *(message for queue in self._queues for message in queue)]:
            self.consider(message)
        await self.tasks.finish(0)

    def _enqueue(self, message: LiveMessage) -> None:
        self._timers.pop(message, None)
        self._queues[message.priority].setdefault(message, monotonic())
        self._wake()

    def _wake(self, delay: float = 0) -> None:
        if self._pump:
            self._pump.cancel()
        self._pump = None
        if any(self._queues):
            loop = asyncio.get_running_loop()
            self._pump = (
                loop.call_later(delay, self._wake)
                if delay
                else loop.call_soon(self._idle, QUIET_LOOPS, monotonic())
            )

    def _idle(self, loops: int, since: float) -> None:
        """Players click only once their hand has come. So on a full core, holding hands back slows clicks."""
        if loops:
            self._pump = asyncio.get_running_loop().call_soon(self._idle, loops - 1, since)
        elif self._answering and monotonic() - since > BUSY_SECONDS:
            self._wake()
        else:
            self._start_one()

    def _start_one(self) -> None:
        """Start one push at a time, so that a click never waits behind a batch of drawings."""
        now, waits = monotonic(), []
        self._pump = None
        answer_wait = max(self._answering.values(), default=-YIELD_SECONDS) + YIELD_SECONDS - now
        overdue = [Priority.PUBLIC] if self._longest_wait(Priority.PUBLIC) > OVERDUE_SECONDS else []
        for priority in (*overdue, *Priority):
            queue = self._queues[priority]
            if (message := next(iter(queue), None)) is None or self._in_flight[priority] >= MOST_IN_FLIGHT:
                continue
            grace = queue[message] + TURN_YIELD_SECONDS - now if priority == Priority.TURN else answer_wait
            wait = max(min(answer_wait, grace), self._budget.wait if message.metered else 0)
            if wait > 0:
                waits.append(wait)
                continue
            del queue[message]
            if sum(map(len, self._queues)) > CROWD:
                self._crowded_at = now
            message.pushing = True
            self._in_flight[priority] += 1
            self.tasks.start(self._push(message, priority))
            self._wake()
            return
        if waits:
            self._wake(min(waits))

    async def _push(self, message: LiveMessage, priority: int) -> None:
        try:
            if message.due:
                message.sent_at = self._clock()
                async with asyncio.timeout(message.timeout):
                    await message.push()
            message.failures, message.retry_at = 0, 0.0
        except Exception as error:
            if isinstance(error, Refusal) and not isinstance(error, StorageError):
                message.retired = True
            else:
                self._back_off(message, error)
        finally:
            message.pushing = False
            self._in_flight[priority] -= 1
        self._release(message)
        self._wake()

    def _back_off(self, message: LiveMessage, error: Exception) -> None:
        wait = min(LONGEST_BACK_OFF, FIRST_BACK_OFF * 2 ** min(message.failures, 6) * random.uniform(0.75, 1))
        message.shown, message.retry_at = None, self._clock() + wait
        message.failures += 1
        unexpected = not isinstance(error, (*FAILURES, StorageError))
        log.warning(
            "An update failed (%s); trying again in %.0f s", describe(error), wait, exc_info=unexpected
        )

    def _release(self, message: LiveMessage) -> None:
        if message.overlapped and not message.busy:
            # Two edits were in flight at once, and Discord may have applied them in either order.
            message.shown, message.overlapped = None, False
        self.consider(message)
