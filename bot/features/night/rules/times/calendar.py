"""Work out which days and times a reading can mean. Where people would disagree, give each answer."""

from contextlib import suppress
from datetime import date, datetime, time, timedelta

from bot.features.night.rules.times.reader import PARTS_OF_DAY, Reading
from bot.features.night.rules.times.words import MONTHS, WEEKDAYS

DAY = 24 * 60
_NIGHT_ENDS = timedelta(hours=5)
_DAY_FIELDS = {"relative", "days", "weeks", "weekday", "week", "day"}
_NAMED_HOURS = {"noon": 12, "midnight": 24}
_ALSO_WEEKDAYS = {"to": "thu", "la": "sat", "月": "mon", "日": "sun"}


def names_a_day(reading: Reading) -> bool:
    return bool(reading.keys() & _DAY_FIELDS) or reading.get("one") == "weeks"


def wait(reading: Reading) -> timedelta | None:
    """Give the length of `in 2 hours`, if the reading is that and no more."""
    fields = {name: value for name, value in reading.items() if value != "today"}
    if fields == {"one": "hours"}:
        return timedelta(hours=1)
    if not fields or fields.keys() - {"hours", "half", "minutes"}:
        return None
    hours = float(fields.get("hours", 0)) + 0.5 * ("half" in fields)
    return timedelta(minutes=min(hours * 60 + int(fields.get("minutes", 0)), 1000 * DAY))


def _hours(written: str, parts: list[str]) -> list[int]:
    """`8` is 8 or 20, but `08`, `12` and `20` are what they say, unless a part of the day says otherwise."""
    if written in _NAMED_HOURS:
        return [_NAMED_HOURS[written]]
    hour = int(written)
    if not parts:
        return [hour] if written[0] == "0" or hour >= 12 else [hour, hour + 12]
    options = range(hour % 12, 30, 12) if hour <= 12 else [hour]
    fitting = [each for each in options if all(each in PARTS_OF_DAY[part] for part in parts)]
    return [24] if hour == 12 and fitting == [0, 24] else fitting[:1]


def clock_times(reading: Reading) -> list[int]:
    """Give minutes from the day's start, which go past `DAY` in the night that follows it."""
    parts = [reading[name] for name in ("meridiem", "part") if name in reading]
    hour = reading.get("hour", "")
    if not hour or (hour.isdigit() and int(hour) > (29 if "japanese" in reading else 24)):
        return []
    if reading.keys() & {"hours", "minutes"} or reading.get("one") == "hours":
        return []
    if "bare" in reading and not (parts or names_a_day(reading) or "end" in reading):
        return []
    shift = int(reading.get("shift", 0)) * (1 if reading.get("way") == "past" else -1)
    minute = int(reading.get("minute", 0)) + 30 * ("half" in reading) + shift
    hours = [12, 24] if hour == "12" and shift < 0 and not parts else _hours(hour, parts)
    starts = [each * 60 + minute for each in hours]
    return _before_the_end(starts, reading) if "end" in reading else starts


def _before_the_end(starts: list[int], reading: Reading) -> list[int]:
    """A range is under twelve hours, so `7-9pm` starts at 19:00."""
    end, parts = reading["end"], [reading[name] for name in ("end_lead", "end_part") if name in reading]
    if end.isdigit() and 12 < int(end) < 24:  # The whole range is by the 24-hour clock.
        starts = starts[:1]
    hours = [12, 24] if end == "12" and parts in ([], ["pm"]) else _hours(end, parts)  # Many mean midnight.
    ends = [hour * 60 + int(reading.get("end_minute", 0)) for hour in hours if hour < 30]
    return [start for start in starts if any(0 < (each - start) % DAY < DAY / 2 for each in ends)]


def _dated(reading: Reading, today: date) -> list[date]:
    """With no month it is the next such day, and with no year the nearest."""
    day, month, found = int(reading["day"]), reading.get("month"), []
    if not month:
        return [each for n in range(62) if (each := today + timedelta(n)).day == day][:1]
    number = MONTHS.index(month) + 1 if month in MONTHS else int(month)
    year = reading.get("year")
    years = [int(year) + 2000 * (len(year) == 2)] if year else range(today.year - 1, today.year + 2)
    for candidate in years:
        with suppress(ValueError):
            found.append(date(candidate, number, day))
    return sorted((each for each in found if 1970 < each.year < 9999), key=lambda each: abs(each - today))[:1]


def days(reading: Reading, today: date) -> list[date]:
    """Give none if the date does not exist, or the reading names days that disagree."""
    named = [_dated(reading, today)] if "day" in reading else []
    if "relative" in reading:
        named.append([today + timedelta(["yesterday", "today", "tomorrow"].index(reading["relative"]) - 1)])
    if "days" in reading:
        named.append([today + timedelta(int(reading["days"]))])
    if "weeks" in reading or reading.get("one") == "weeks":
        named.append([today + timedelta(weeks=int(reading.get("weeks", 1)))])
    agreed = list(set(named[0]).intersection(*named)) if named else [today]
    if "weekday" not in reading:
        return [] if "week" in reading else agreed
    weekday = WEEKDAYS.index(_ALSO_WEEKDAYS.get(reading["weekday"], reading["weekday"]))
    ahead = (weekday - today.weekday()) % 7
    if named:
        return [each for each in agreed if each.weekday() == weekday]
    if "week" in reading:  # A week starts on Monday for some, and on Sunday for others.
        skip = 7 * (reading["week"] == "nextweek")
        return [today + timedelta(skip + (weekday + n) % 7 - (today.weekday() + n) % 7) for n in (0, 1)]
    if "next" in reading and ahead <= 2:  # Few would call tomorrow "next Friday", but some do.
        return [today + timedelta(n) for n in (ahead, ahead + 7) if n]
    return [today + timedelta(ahead)]


def on_the_day(reading: Reading, minutes: int, now: datetime) -> list[datetime]:
    """Put one of `clock_times` on the reading's days, in the zone of `now`."""
    today, options = now.date(), [minutes]
    if minutes >= DAY:
        if reading.get("relative") != "tomorrow":  # At 00:30, "tonight at 1" is half an hour away.
            today = (now - _NIGHT_ENDS).date()
        counts_on = reading["hour"].isdigit() and int(reading["hour"]) >= 24  # `24:00` and `25時`
        if not counts_on and names_a_day(reading) and reading.get("relative") != "today":
            options.append(minutes - DAY)  # Friday at midnight may be at either end of Friday.
    midnights = [datetime.combine(day, time(), now.tzinfo) for day in days(reading, today)]
    return [midnight + timedelta(minutes=each) for midnight in midnights for each in options]
