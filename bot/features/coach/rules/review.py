"""Find a player's costliest decisions, using only what they could see."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from bot.games.stats import OWN_MOVES
from bot.tables.errors import Refusal
from bot.tables.replaying import replayed
from bot.tables.table import MoveSource, Table
from engines.advice import Assessment
from engines.text import msg
from engines.view import View

MOST_DECISIONS = 150
MOST_REVIEWS = 4
"""Under way and waiting."""
SHOWN = 3


class Decision(NamedTuple):
    view: View
    played: str
    moves_before: int
    """Of the stored moves, a sharp's secret ones among them."""
    hinted: bool

    @property
    def number(self) -> int:
        """The move's number, as a replay counts."""
        return len(self.view.history)


class Finding(NamedTuple):
    decision: Decision
    verdict: Assessment


async def decisions(table: Table, seat: int) -> list[Decision]:
    """List the moves that a person chose, where they had a choice."""
    match, found, before = table.as_dealt(), [], 0
    async for move in replayed(match, table.moves):
        if (
            move.seat == seat
            and move.source in OWN_MOVES
            and len((view := match.view(seat)).legal_moves()) > 1
        ):
            found.append(Decision(view, move.notation, before, move.source is MoveSource.HINTED))
        before += 1
    return found


def costliest(findings: Sequence[Finding]) -> list[Finding]:
    """Keep the worst few faults, measured or judged. A missed certain win comes first."""
    costly = (f for f in findings if f.verdict.significant)
    return sorted(costly, key=lambda f: (not f.verdict.certain, -f.verdict.loss))[:SHOWN]


def best_done(findings: Sequence[Finding]) -> Finding | None:
    """Find the player's own best move, or failing that the one nearest to the expert's."""
    own = (f for f in findings if not f.decision.hinted and not f.verdict.significant)
    return max(own, key=lambda f: (bool(f.verdict.reason), f.verdict.merit, -f.verdict.loss), default=None)


class Queue:
    """One review runs at a time, and each user has at most one running or waiting."""

    def __init__(self) -> None:
        self.running = asyncio.Lock()
        self._users: set[int] = set()

    @contextmanager
    def place(self, user_id: int) -> Iterator[int]:
        """Hold a place, or refuse. Yield the number of reviews ahead."""
        if user_id in self._users:
            raise Refusal(msg("Your last review is still running. Ask again when it's done."))
        if len(self._users) >= MOST_REVIEWS:
            raise Refusal(
                msg("The expert is busy with {count} reviews. Try again in a minute.", count=MOST_REVIEWS)
            )
        self._users.add(user_id)
        try:
            yield len(self._users) - 1
        finally:
            self._users.discard(user_id)
