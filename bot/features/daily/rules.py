"""The daily deal: one game a day, the same for everyone in a scope."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from random import Random
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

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
    day: int
    """The date's ordinal."""
    seed: str = field(repr=False)
    par: int
    closes_at: float


class Attempt(NamedTuple):
    user_id: int
    name: str
    margin: int | None
    """None for one that was given up, or is not over."""
    over: bool


class Board(NamedTuple):
    deal: Deal
    attempts: list[Attempt]
    day_before: list[Attempt]
    days_played: list[int]
    """By the asker, at any game."""


def next_deal(scope_id: int, game: str, last_day: int, zone: str, now: float) -> Deal:
    """A change of time zone never brings a day back."""
    day = max(datetime.fromtimestamp(now, ZoneInfo(zone)).toordinal(), last_day + 1)
    midnight = datetime.combine(date.fromordinal(day) + timedelta(days=1), time(), ZoneInfo(zone))
    return Deal(scope_id, game, day, dealing.new_seed(), 0, midnight.timestamp())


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
        permits=Permit.PAUSE | Permit.COUNT | Permit.PAST_LIMIT,
        secret_until=deal.closes_at + GRACE_SECONDS,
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


def ranked(attempts: Sequence[Attempt]) -> list[tuple[int, Attempt]]:
    """Rank the attempts that are over. Equal margins share a rank, and those given up come last."""
    over = sorted(
        (each for each in attempts if each.over), key=lambda a: (a.margin is None, -(a.margin or 0))
    )
    margins = [each.margin for each in over]
    return [(1 + margins.index(each.margin), each) for each in over]


def streak(days: Sequence[int], today: int) -> int:
    """Count the days in a row, up to today or yesterday."""
    played = set(days)
    last = today if today in played else today - 1
    return next(count for count in range(len(played) + 1) if last - count not in played)
