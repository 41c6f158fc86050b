"""Read a night's start time, as people type it."""

import re
import unicodedata
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.tables.errors import Refusal
from engines.text import Message, UserText, msg

FURTHEST_DAYS = 14
_LANGUAGES = ["en", "fi", "ja", "fil"]
_BARE_HOUR = re.compile(r"(?<![\d.:/-])([1-9]|1[01])([:.h]\d\d|時)(?![\d.])")
_HALF_OF_DAY = re.compile(r"[\d\s][ap]\.?m\b|午前|午後", re.IGNORECASE)


def start_time(typed: str, zone_name: str, now: float) -> float:
    """A time with no day is today's. The first call is slow, since it loads the library."""
    from dateparser.date import DateDataParser  # It takes 20 MB, which most servers never need.

    def refusal(text: Message) -> Refusal:
        return Refusal(text.given(time=UserText(typed[:50]), zone=zone_name, days=FURTHEST_DAYS))

    def read(prefer: str) -> datetime:
        base = today.replace(tzinfo=None)
        settings = {"RELATIVE_BASE": base, "PREFER_DATES_FROM": prefer, "RETURN_TIME_AS_PERIOD": True}
        found = DateDataParser(_LANGUAGES, settings=settings).get_date_data(text)
        if found.date_obj is None or found.period != "time":
            raise refusal(msg('I cannot read "{time}" as a time. Try `20:30`, `8:30 pm` or `fri 20:30`.'))
        moment: datetime = found.date_obj
        return moment if moment.tzinfo else moment.replace(tzinfo=zone)

    zone, text = ZoneInfo(zone_name), unicodedata.normalize("NFKC", typed[:100])
    today = datetime.fromtimestamp(now, zone)
    if (start := read("current_period")).date() != today.date():
        start = read("future")
    if _BARE_HOUR.search(text) and not _HALF_OF_DAY.search(text):
        raise refusal(
            msg('"{time}" could be morning or evening. Write it like `08:30`, `20:30` or `8:30 pm`.')
        )
    if start.utcoffset() != start.replace(fold=1).utcoffset():
        raise refusal(msg('The clocks change at "{time}" in {zone}. Choose another time.'))
    if start.timestamp() <= now:
        raise refusal(msg('"{time}" has passed in {zone}, the time zone in `/settings`. Add a later day.'))
    if start - today > timedelta(days=FURTHEST_DAYS):
        raise refusal(msg('"{time}" is more than {days} days away.'))
    return start.timestamp()


def a_week_on(at: float, zone_name: str) -> float:
    """Keep the time on the wall clock."""
    return (
        (datetime.fromtimestamp(at, ZoneInfo(zone_name)) + timedelta(weeks=1)).replace(second=0).timestamp()
    )
