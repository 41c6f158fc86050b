"""The daily deal: one game a day, the same for everyone in a scope."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, NamedTuple

from bot.features.daily.days import Day
from bot.tables import computers, dealing, lobby, turns
from bot.tables.options import NO_CLOCK, TableOptions
from bot.tables.table import Ending, Permit, Person, Presence, Seat, Table
from engines import opponent
from engines.characters import CHARACTERS

DAILY = "daily"
GRACE_SECONDS = 3600.0
"""An attempt that is under way at midnight has this long to finish."""


@dataclass(frozen=True)
class Deal:
    scope_id: int
    game: str
    day: Day
    seed: str = field(repr=False)
    par: int
    secret_until: float
    """Nobody can play it after this. Downtime moves it on for those who are under way."""


class Attempt(NamedTuple):
    """One that is over."""

    table_id: str
    user_id: int
    name: str
    margin: int | None
    """None for one that was given up."""
    hidden: bool = False

    @property
    def erased(self) -> bool:
        """It keeps its place, under a number that is nobody's."""
        return self.user_id < 0


class Ranking(NamedTuple):
    deal: Deal
    attempts: Sequence[Attempt]

    def rows(self, asker_id: int = 0) -> list[tuple[int, Attempt]]:
        """Equal margins share a rank, and those given up come last. A hidden player sees only themselves."""
        listed = [each for each in self.attempts if not each.hidden or each.user_id == asker_id]
        listed.sort(key=lambda each: (each.margin is None, -(each.margin or 0)))
        margins = [each.margin for each in listed]
        return [(1 + margins.index(each.margin), each) for each in listed]

    @property
    def winners(self) -> list[Attempt]:
        return [each for rank, each in self.rows() if rank == 1 and each.margin is not None]

    def attempt_of(self, user_id: int) -> Attempt | None:
        return next((each for each in self.attempts if each.user_id == user_id), None)


class Board(NamedTuple):
    """A ranking, as one player sees it."""

    ranking: Ranking
    day_before: Ranking | None
    streak: int


def new_deal(scope_id: int, game: str, day: Day) -> Deal:
    return Deal(scope_id, game, day, dealing.new_seed(), 0, day.closes_at + GRACE_SECONDS)


def table_for(deal: Deal, rules: Mapping[str, Any], seats: int, person: Person, now: float) -> Table:
    """Its id follows from the secret seed and the person, which is what allows them only one."""
    table = lobby.new_table(deal.scope_id, None, deal.game, rules, TableOptions(NO_CLOCK), person, now)
    characters = Random(deal.seed).sample(sorted(CHARACTERS), seats - 1)
    table = replace(
        table,
        id=dealing.id_from(f"{deal.seed}:{person.id}"),
        seats=(*table.seats, *(Seat("", Presence.COMPUTER, character=key) for key in characters)),
        solo=True,
        seed=deal.seed,
        occasion=DAILY,
        permits=Permit.PAUSE | Permit.COUNT | Permit.DECLINE | Permit.PAST_LIMIT,
        secret_until=deal.secret_until,
    )
    return dealing.deal(table, now)


async def par_at(table: Table) -> int:
    """Find what the expert scores in the player's seat, against the same opponents."""
    person, expert = Person(table.host_id or 0, ""), opponent("expert", table.seed)
    while table.turn is not None:
        if table.computer_to_move:
            table = turns.computer_moves(table, computers.choose(table), table.active_at)
        else:
            move = str(expert.choose(table.view(0)))
            table = turns.person_moves(table, person, table.prompt(0), move, False, table.active_at)
        await asyncio.sleep(0)
    return margin_of(table) or 0


def margin_of(table: Table) -> int | None:
    """Give the player's lead over the best computer, in points or in cards left."""
    if table.ending is not Ending.PLAYED:
        return None
    view = table.view(None)
    own, *others = view.scores if view.has_points else [-size for size in view.hand_sizes]
    return own - max(others)
