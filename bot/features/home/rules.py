"""When a morning's post is due, and what it tells."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime, time, timedelta
from enum import StrEnum
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.features.daily.days import HOUR
from bot.features.daily.rules import Attempt, Ranking

MORNING = time(9)
POSTING_SECONDS = 12 * HOUR
"""A post that an outage held up still goes out until the evening."""


class State(StrEnum):
    ON = "on"
    OFF = "off"
    LOST = "lost"
    """Off, since its channel is gone or closed to the bot."""


class Home(NamedTuple):
    """A server's home channel, and its latest post."""

    scope_id: int
    channel_id: int
    state: State
    posted_in: int = 0
    posted_at: float = 0.0
    day_ended_at: float = 0.0
    """The end of the day that the post tells of."""
    crowns: bool = False
    id: str = ""
    """What the post's message is stored under."""


class Feat(NamedTuple):
    """The most that anyone did of something in a week."""

    game: str
    user_id: int
    name: str
    size: int


class Week(NamedTuple):
    best: Sequence[Feat] = ()
    climb: Sequence[Feat] = ()
    last: Sequence[Feat] = ()


class Post(NamedTuple):
    yesterday: Sequence[Ranking]
    """The most played game comes first."""
    today: Sequence[Ranking]
    streak: int
    night: tuple[float, int] | None
    """The next one's start and channel."""
    week: Week


def morning_of(at: float, zone: str, days_on: int = 0) -> float:
    day = datetime.fromtimestamp(at, ZoneInfo(zone)).date() + timedelta(days=days_on)
    return datetime.combine(day, MORNING, ZoneInfo(zone)).timestamp()


def week_before(at: float, zone: str) -> tuple[float, float]:
    """Give the start and the end of the last whole week, from Monday to Sunday."""
    day = datetime.fromtimestamp(at, ZoneInfo(zone)).date()
    monday = datetime.combine(day - timedelta(days=day.weekday()), time(), ZoneInfo(zone))
    return (monday - timedelta(weeks=1)).timestamp(), monday.timestamp()


def may_post(home: Home, zone: str, now: float) -> bool:
    """A change of zone brings no second post in a morning, and a wrong clock holds none up."""
    in_hours = 0 <= now - morning_of(now, zone) < POSTING_SECONDS
    return home.state is State.ON and in_hours and abs(now - home.posted_at) >= POSTING_SECONDS


def named(ranking: Ranking) -> list[tuple[int, Attempt]]:
    """An erased player's rank is left empty."""
    return [(rank, each) for rank, each in ranking.rows() if not each.erased]


def most(feats: Sequence[Feat]) -> list[Feat]:
    top = max((each.size for each in feats), default=0)
    return [each for each in feats if each.size == top > 0]


def best_at_deals(rankings: Sequence[Ranking]) -> list[Feat]:
    """Find who won the most deals. If it was someone who has erased their data, nobody takes their place."""
    winners = [winner for ranking in rankings for winner in ranking.winners]
    wins, latest = Counter(each.user_id for each in winners), {each.user_id: each for each in winners}
    best = most([Feat("", each.user_id, each.name, wins[each.user_id]) for each in latest.values()])
    return [each for each in best if not latest[each.user_id].erased]
