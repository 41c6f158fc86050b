"""Decide when the players who are free sit down, and with whom."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations, permutations, product
from math import ceil
from typing import NamedTuple

from bot.features.night.rules.night import Night
from bot.features.night.rules.scoring import standings

POOL_SECONDS = 90.0
REST_SECONDS = 15.0
"""For reading a game's result."""
COMPUTER_SECONDS = 180.0
LARGEST_TABLE = 4

Met = Mapping[tuple[int | None, int | None], int]
"""How many games each pair has shared, either way round."""


class Waiting(NamedTuple):
    user_id: int
    since: float
    ready_at: float
    place: float


def pool(night: Night) -> list[Waiting]:
    """List those who are in and at no table, the longest wait first. A newcomer is placed in the middle."""
    places = {row.user_id: row.place for row in standings(night)}
    found = []
    for entrant in filter(night.is_in, night.entrants):
        last, since = night.last_game(entrant.user_id), max(entrant.joined_at, night.started_at or 0)
        if not (last and last.running):
            ended_at = (last and last.ended_at) or 0
            place = places.get(entrant.user_id, len(places) / 2)
            found.append(
                Waiting(entrant.user_id, max(since, ended_at), max(since, ended_at + REST_SECONDS), place)
            )
    return sorted(found, key=lambda each: each.since)


def due_at(waiting: Sequence[Waiting], others_playing: bool) -> float | None:
    """Say when a pool is seated. It waits only while more players may come.

    One who is alone waits for a table to end. With a computer they would miss it, and so the next one too.
    """
    if len(waiting) < 2:
        return waiting[0].since + COMPUTER_SECONDS if waiting and not others_playing else None
    ready = sorted(each.ready_at for each in waiting)
    longest = max(waiting[0].since + POOL_SECONDS, ready[1])
    return longest if others_playing else min(longest, ready[-1])


def meetings(night: Night) -> Met:
    return Counter(pair for game in night.games for pair in permutations(game.user_ids, 2))


def largest_table(seats: range) -> int:
    """A table grows where splitting it would leave one part too small for the game."""
    return min(max(LARGEST_TABLE, 2 * seats[0] - 1), seats[-1])


def sizes(players: int, most: int) -> list[int]:
    """Make as few tables as can be, and as even. Only tables for two can leave a player over."""
    count = min(ceil(players / most), players // 2)
    return [min(most, (players + number) // count) for number in reversed(range(count))]


def seat(waiting: Sequence[Waiting], most: int, met: Met) -> list[list[int]]:
    """Seat neighbours in the standings who have met least.

    Whoever has waited least is left over: of two from one game, the one who has met the others more.
    """

    def turn(one: Waiting) -> tuple[float, int]:
        return one.since, sum(met.get((one.user_id, other.user_id), 0) for other in waiting)

    wanted = sizes(len(waiting), most)
    seated = sorted(waiting, key=turn)[: sum(wanted)]
    free = [each.user_id for each in sorted(seated, key=lambda each: each.place)]
    tables = []
    for size in wanted:
        table = [free.pop(0)]
        while len(table) < size:
            table.append(min(free, key=lambda user: sum(met.get((user, other), 0) for other in table)))
            free.remove(table[-1])
        tables.append(table)
    for number in reversed(range(len(tables))):  # The last tables had no choice, so they trade.
        for other in sorted(range(len(tables)), key=lambda other: abs(other - number))[1:5]:
            tables[number], tables[other] = _traded(tables[number], tables[other], met)
    return tables


def _traded(one: list[int], other: list[int], met: Met) -> tuple[list[int], list[int]]:
    def repeats(tables: tuple[list[int], list[int]]) -> int:
        return sum(met.get(pair, 0) for table in tables for pair in combinations(table, 2))

    trades = [
        ([b if user == a else user for user in one], [a if user == b else user for user in other])
        for a, b in product(one, other)
    ]
    return min([(one, other), *trades], key=repeats)
