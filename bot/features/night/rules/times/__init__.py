"""Read a night's start time as people type it, and word one for them.

A text is taken only if all of it is understood and it can mean just one moment. Anything else is refused.
"""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from babel.dates import format_datetime, format_timedelta

from bot.features.night.rules.times import calendar
from bot.features.night.rules.times.reader import Reading, readings, unknown_words
from bot.features.night.rules.times.words import LABELS, NOT_ZONES
from bot.tables.errors import Refusal
from bot.ui import time_zones
from engines.text import Message, UserText, msg, one_of

FURTHEST_DAYS = 14
_IN_DOUBT = timedelta(days=FURTHEST_DAYS + 7)
"""A meaning a little too far off still puts the others in doubt. 9/7 and 7/9 are never both so near."""

_UNREADABLE = msg('"{time}" doesn\'t look like a time. Try `20:30`, `8:30 pm` or `fri 20:30`.')
_UNKNOWN_WORD = msg('I don\'t understand "{word}" in "{time}". Try `20:30`, `8:30 pm` or `fri 20:30`.')
_NO_TIME = msg('I can\'t find a time of day in "{time}". Add one, like `20:30` or `8:30 pm`.')
_NO_DAY = msg('I can\'t tell which day "{time}" is. Check the date and the day of the week.')
_HALF_OF_DAY = msg('"{time}" could be morning or evening. Write it like `08:30`, `20:30` or `8:30 pm`.')
_SEVERAL = msg('"{time}" could be {choices}. Give me the date and a time, like `20:30`.')
_CLOCKS_CHANGE = msg('The clocks change at "{time}" in {zone}. Choose another time.')
_PASSED = msg('"{time}" has already passed in {zone}, the time zone in `/settings`. Add a later day.')
_PASSED_THERE = msg('"{time}" has already passed. Pick a later time.')
_TOO_FAR = msg('"{time}" is more than {days} days away.')


class _Doubt(Exception):
    """Why a text is not one moment, and the moments that it could be."""

    def __init__(self, text: Message, moments: list[datetime] | None = None) -> None:
        self.text, self.moments = text, moments or []


def _exact(text: str) -> datetime | None:
    """Read Discord's `<t:…>`, or an ISO time with an offset."""
    if stamp := re.fullmatch(r"`?<t:(\d{1,11})(?::[a-z])?>`?", text):
        return datetime.fromtimestamp(int(stamp[1]), UTC)
    if re.fullmatch(r"2\d{3}-\d\d-\d\d(t\d\d:\d\d| \d\d:\d\d(?=:|\+))[\d:.]*(z|[+-][\d:]+)", text):
        with suppress(ValueError):
            return datetime.fromisoformat(text.upper())
    return None


def _read_with_zone(text: str, home: str, now: float) -> tuple[list[Reading], tzinfo]:
    """If the text cannot be read whole, take out the longest zone's name that leaves something readable."""
    if found := readings(text):
        return found, ZoneInfo(home)
    words = list(re.finditer(r"[a-z]+|\d+|\w", text))
    spans = [(first.start(), last.end()) for n, first in enumerate(words) for last in words[n : n + 16]]
    for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
        name = text[start:end]
        if name in NOT_ZONES and text[start - 1 : start] != "(":
            continue
        if time_zones.is_zone(name) and (found := readings(f"{text[:start]} {text[end:]}")):
            return found, time_zones.zone_beside_time(name, home, now)
    unknown = [word for word in unknown_words(text) if word in NOT_ZONES or not time_zones.is_zone(word)]
    raise _Doubt(
        _UNKNOWN_WORD.given(word=UserText(unknown[0])) if unknown and unknown != [text] else _UNREADABLE
    )


def _read(text: str, home: str, now: float) -> tuple[list[Reading], tzinfo]:
    """A label ends with how far off it was when shown. Its date says the same, and does not go stale."""
    label = re.fullmatch(r"(.+\))[,、] ?(.+)", text)
    if label and any(each and each.keys() <= {"days", "hours", "minutes"} for each in readings(label[2])):
        found, zone = _read_with_zone(label[1], home, now)
        return [each for each in found if "month" in each], zone
    return _read_with_zone(re.sub(r"(?<=\d{4}-\d\d-\d\d)t", " ", text), home, now)


def _moment(found: list[Reading], here: datetime, there: datetime) -> datetime:
    """Choose among the readings. `here` is now on the server, and `there` is now in the zone typed."""
    moments, halves_in_doubt, cause = [], False, _UNREADABLE
    for reading in found:
        if (wait := calendar.wait(reading)) is not None:
            moments.append(here.astimezone(UTC) + wait)
        nows = [there]
        if "relative" in reading and here.tzname() != "UTC":  # "Tomorrow" may be by either calendar.
            nows.append(here.replace(tzinfo=there.tzinfo))
        clocks = calendar.clock_times(reading)
        meant = [at for c in clocks for now in nows for at in calendar.on_the_day(reading, c, now)]
        moments += meant
        halves_in_doubt |= len(clocks) > 1 and bool(meant)
        if clocks:
            cause = _NO_DAY
        elif "hour" not in reading and calendar.names_a_day(reading) and cause == _UNREADABLE:
            cause = _NO_TIME
    near = sorted({at for at in moments if timedelta() < at.astimezone(UTC) - here <= _IN_DOUBT})
    if halves_in_doubt:
        raise _Doubt(_HALF_OF_DAY, near)
    for reading in found:  # `20.07` and `fri 16` may be a date with no time.
        if near and "day" in reading and not reading.keys() & {"hour", "part"}:
            today = there.date()
            if any(today <= day <= today + _IN_DOUBT for day in calendar.days(reading, today)):
                raise _Doubt(_NO_TIME, near)
    if len(near) > 1:
        raise _Doubt(_SEVERAL.given(choices=one_of(f"<t:{at.timestamp():.0f}:F>" for at in near)), near)
    if not moments:
        raise _Doubt(cause)
    return near[0] if near else min(moments, key=lambda at: abs(at - here))


def _check(start: datetime, here: datetime) -> None:
    if start.utcoffset() != start.replace(fold=1).utcoffset():
        raise _Doubt(_CLOCKS_CHANGE.given(zone=time_zones.zone_label(str(start.tzinfo))))
    if start.timestamp() <= here.timestamp():
        zone = time_zones.zone_label(str(here.tzinfo))
        raise _Doubt(_PASSED.given(zone=zone) if start.tzinfo == here.tzinfo else _PASSED_THERE)
    if start.astimezone(here.tzinfo) - here > timedelta(days=FURTHEST_DAYS):
        raise _Doubt(_TOO_FAR.given(days=FURTHEST_DAYS))


def _start(typed: str, here: datetime) -> datetime:
    if len(text := time_zones.plain(typed)) > 100:
        raise _Doubt(_UNREADABLE)
    if not (start := _exact(text)):
        found, zone = _read(text, str(here.tzinfo), here.timestamp())
        start = _moment(found, here, here.astimezone(zone))
    _check(start, here)
    return start


def start_time(typed: str, zone_name: str, now: float) -> float:
    """A time with no day is today's, and one with no zone is in `zone_name`."""
    try:
        return _start(typed, datetime.fromtimestamp(now, ZoneInfo(zone_name))).timestamp()
    except _Doubt as doubt:
        raise Refusal(doubt.text.given(time=UserText(typed[:50]))) from None


def possible_starts(typed: str, zone_name: str, now: float) -> list[int]:
    """Give the moments to offer, in whole minutes: one for a clear text, and two for `fri 8:30`."""
    here, starts = datetime.fromtimestamp(now, ZoneInfo(zone_name)), []
    try:
        moments = [_start(typed, here)]
    except _Doubt as doubt:
        moments = doubt.moments
    except Refusal:
        return []
    for moment in (each.replace(second=0, microsecond=0) for each in moments):
        with suppress(_Doubt):
            _check(moment, here)
            starts.append(int(moment.timestamp()))
    return starts


def start_label(at: float, zone_name: str, now: float, language: str) -> str:
    """Say "Friday 9 July, 20:00 (Helsinki), in 3 days". `start_time` reads it back, to the minute."""
    language = language if language in LABELS else "en"
    usual, late_morning, whole = LABELS[language]
    start, today = (datetime.fromtimestamp(each, ZoneInfo(zone_name)) for each in (at, now))
    place = time_zones.zone_label(zone_name, language)
    if start.replace(fold=0).utcoffset() != start.replace(fold=1).utcoffset():  # That hour comes twice.
        place = time_zones.offset_label(start.utcoffset() or timedelta())
    if (wait := timedelta(seconds=at - now)).days > 0:
        wait = max(start.date() - today.date(), timedelta(days=1))
    return whole.format(
        format_datetime(start, late_morning if start.hour in (10, 11) else usual, locale=language),
        place,
        format_timedelta(
            wait,
            granularity="day" if wait.days > 0 else "hour" if wait >= timedelta(hours=2) else "minute",
            threshold=1000,  # Never a larger unit
            add_direction=True,
            locale=language,
        ),
    )


def a_week_on(at: float, zone_name: str) -> float:
    """Keep the time on the wall clock."""
    return (
        (datetime.fromtimestamp(at, ZoneInfo(zone_name)) + timedelta(weeks=1)).replace(second=0).timestamp()
    )
