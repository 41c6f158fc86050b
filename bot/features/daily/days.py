"""A scope's days, and streaks of them. They go by time and not by date, since a scope's zone can change."""

from collections.abc import Iterable, Sequence
from datetime import datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

HOUR, DAY = 3600.0, 86400.0
SHORTEST_OUTAGE = 300.0
LONGEST_OUTAGE = 90 * DAY
"""A longer one is taken for a jump of the system's clock."""


class Day(NamedTuple):
    number: int
    """It rises by one for each day on which a deal was opened."""
    begins_at: float
    closes_at: float


class Outage(NamedTuple):
    since: float
    until: float


def day_at(now: float, zone: str, latest: Day | None) -> Day:
    """A day keeps its end if the zone changes. One far in the future came from a wrong clock."""
    if latest and now < latest.closes_at <= now + 2 * DAY:
        return latest
    midnight = datetime.combine(datetime.fromtimestamp(now, ZoneInfo(zone)), time(), ZoneInfo(zone))
    begins_at = max(midnight.timestamp(), latest.closes_at if latest and latest.closes_at <= now else 0)
    return Day(latest.number + 1 if latest else 1, begins_at, (midnight + timedelta(days=1)).timestamp())


def outage(since: float, now: float) -> Outage | None:
    """Nobody knows how long a clock was wrong, so its jump excuses the last two days."""
    if not -DAY < now - since < LONGEST_OUTAGE:
        return Outage(now - 2 * DAY, now)
    return Outage(since, now) if now - since >= SHORTEST_OUTAGE else None


def days_between(earlier: Day, later: Day) -> list[float]:
    """Give the end of each whole day between two. The shortest, when the clocks change, has 23 hours."""
    return [
        later.begins_at - n * DAY for n in range(int((later.begins_at - earlier.closes_at + HOUR) // DAY))
    ]


def streak(played: Iterable[Day], today: Day, outages: Sequence[Outage]) -> int:
    """Count the days in a row, up to today or the day before."""
    count, later = 0, today
    for day in sorted(played, key=lambda each: -each.begins_at):
        if day.begins_at < today.closes_at:
            if not all(_excused(end, outages) for end in days_between(day, later)):
                break
            count, later = count + 1, day
    return count


def _excused(end: float, outages: Sequence[Outage]) -> bool:
    """The bot was down when the day ended, or for over an hour of it."""
    down = sum(max(0, min(end, until) - max(end - DAY, since)) for since, until in outages)
    return down > HOUR or any(since < end <= until for since, until in outages)
