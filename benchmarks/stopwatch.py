"""Time what the players in the load benchmark see."""

import math
import time
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from benchmarks.loopback.players import Party, prompt_of
from benchmarks.loopback.world import Interaction, Message

SKEW = 0.01
"""The bot's clock counts whole milliseconds, so a move may be dated just before its own click."""


class Move(NamedTuple):
    table_id: str
    at: float
    user_id: int | None
    """Who clicked, or None for a computer."""
    next_user_id: int | None
    """Whose turn it then was, if a person's."""


def percentile(values: Iterable[float], share: float) -> float:
    """Give the nearest rank, or infinity where there are no values, which meets no target."""
    ordered = sorted(values)
    return ordered[math.ceil(share * len(ordered)) - 1] if ordered else math.inf


def spread(seconds: Sequence[float]) -> str:
    p50, p99, most = (f"{1000 * percentile(seconds, share):,.0f}" for share in (0.5, 0.99, 1))
    return f"p50 {p50} ms, p99 {p99} ms, longest {most} ms, of {len(seconds):,}"


def wait_of(asked: Interaction) -> float:
    """Count the seconds from a click to its answer on screen, or until now if none has come."""
    return (asked.answered_at or time.time()) - asked.sent_at


class Stopwatch:
    """Notes when each table message and each new turn appears."""

    def __init__(self) -> None:
        self._boards: dict[str, list[tuple[float, float]]] = defaultdict(list)
        self._turns: dict[tuple[str, int | None], dict[int, float]] = defaultdict(dict)

    def watch(self, message: Message) -> None:
        if message.table_id is None or message.content:
            return
        if message.reader is None:
            self._boards[message.table_id].append((message.sent_at, time.time()))
        elif choices := Party.choices(message):
            self._turns[message.table_id, message.reader.id].setdefault(prompt_of(choices[0]), time.time())

    def table_lags(self, moves: Iterable[Move]) -> Iterator[float]:
        """Time each move until a table message that was sent after it appears."""
        for move in moves:
            boards = self._boards[move.table_id]
            index = bisect_left(boards, (move.at,))
            yield (boards[index][1] if index < len(boards) else time.time()) - move.at

    def turn_lags(
        self, moves: Iterable[Move], clicks: Iterable[Interaction], began: float, ended: float
    ) -> Iterator[float]:
        """Time each handing of the turn to a person: from the click, or a computer's move, to their hand.

        A hand that never came counts as an endless wait.
        """
        clicked: dict[int, list[float]] = defaultdict(list)
        for click in clicks:
            clicked[click.user.id].append(click.sent_at)
        for move in moves:
            if move.next_user_id not in (None, move.user_id) and began <= move.at < ended:
                times = clicked[move.user_id] if move.user_id else [move.at]
                shown = (at for at in self._turns[move.table_id, move.next_user_id].values() if at > move.at)
                yield min(shown, default=math.inf) - times[bisect_right(times, move.at + SKEW) - 1]
