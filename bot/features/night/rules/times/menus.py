"""The days and times to choose a start from, for someone who would rather not type one."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.features.night.rules.times import FURTHEST_DAYS

_HALF_HOURS = [time(half // 2, half % 2 * 30) for half in range(22, 47)]
"""From 11:00 to 23:00, which is as many as a menu holds."""


def starts_by_day(zone_name: str, now: float) -> dict[date, list[datetime]]:
    zone = ZoneInfo(zone_name)
    days = [datetime.fromtimestamp(now, zone).date() + timedelta(days=n) for n in range(FURTHEST_DAYS)]
    starts = {day: [datetime.combine(day, each, zone) for each in _HALF_HOURS] for day in days}
    return {day: left for day in days if (left := [at for at in starts[day] if at.timestamp() > now])}
