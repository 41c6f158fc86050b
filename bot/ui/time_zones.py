"""Find a time zone from what someone typed, and name one for people. A zone is a key for `ZoneInfo`."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from difflib import get_close_matches
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global
from babel.dates import format_skeleton

from bot.language.translator import LANGUAGES
from bot.tables.errors import Refusal
from bot.ui import zone_names
from engines.text import UserText, msg, one_of

_EXAMPLES = ["Europe/Helsinki", "Asia/Tokyo", "Asia/Manila"]
_BEFORE_TIME = " · "
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?:[:.]?([0-5]\d)|[.,](5|75))?")
_WORD_FOR_TIME = re.compile(r"^oras sa |( (standard|daylight|summer))? time$| aikaa?$|時間$|標準時$")
_DASHES = str.maketrans("−–—‐", "----")
_REGIONS = re.compile("(Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Europe|Indian|Pacific)/")


def plain(text: str) -> str:
    """Drop case, accents, width and extra spaces. Kana keep their marks, which tell Paris from Bali."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).casefold())
    return " ".join(unicodedata.normalize("NFC", bare).translate(_DASHES).split())


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+|[+-](?=\d)", _WORD_FOR_TIME.sub("", plain(name)))


def _key(name: str) -> str:
    return "".join(_words(name))


def _current(zone: str) -> str:
    """Follow an old name, such as Asia/Calcutta."""
    zone = get_global("zone_aliases").get(zone, zone)
    return "UTC" if zone in ("Etc/UTC", "Etc/GMT") else zone


def _city(zone: str, language: str) -> str:
    known = Locale.parse(language).time_zones.get(zone, {})
    return str(known.get("city") or zone.rpartition("/")[2].replace("_", " "))


def _listed(table: dict[str, str]) -> list[tuple[str, str]]:
    return [(name, key) for key, names in table.items() for name in names.split(", ")]


@cache
def _names() -> dict[tuple[str, ...], list[str]]:
    """Give the zones for the words of every name, with the best known first."""
    usable, countries = available_timezones(), get_global("zone_territories")
    known = [*zone_names.ABBREVIATIONS, *map(_current, get_global("windows_zone_mapping").values())]
    places = {zone for zone in usable if _REGIONS.match(zone)}
    zones = [zone for zone in dict.fromkeys([*known, *sorted(countries)]) if zone in places]
    within = defaultdict(list)
    for zone in zones:
        within[countries.get(zone)].append(zone)
    within.update({code: [zone] for code, zone in zone_names.MAIN_ZONES.items()})
    lands = [(name, code) for each in LANGUAGES for code, name in Locale.parse(each).territories.items()]
    lands += _listed(zone_names.SHORT_COUNTRIES)
    old = [(name, _current(name)) for name in sorted(usable) if name != _current(name)]
    by_precedence = [
        _listed(zone_names.ABBREVIATIONS),
        [(name, z) for z in zones for name in (z, z.rpartition("/")[2], *(_city(z, e) for e in LANGUAGES))],
        [(name, zone) for name, code in lands for zone in within[code]] + _listed(zone_names.OTHER_PLACES),
        old,
        # Australia's old names include North and West.
        [(name.rpartition("/")[2], zone) for name, zone in old if name in places and "Australia" not in name],
    ]
    names: dict[tuple[str, ...], list[str]] = {}
    for pairs in by_precedence:
        taken = {"".join(words) for words in names}
        for name, zone in dict.fromkeys(pairs):
            if zone in usable and "".join(words := tuple(_words(name))) not in taken:
                names.setdefault(words, []).append(zone)
    return names


@cache
def _index() -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for words, zones in _names().items():
        index["".join(words)] = list(dict.fromkeys(index.get("".join(words), []) + zones))
    return index


def _offset(typed: str) -> int | None:
    """Read `UTC+5:30` or `+5.5` as minutes."""
    if not (found := _OFFSET.fullmatch(plain(typed))):
        return None
    sign, hours, minutes, fraction = found.groups()
    part = round(float(f"0.{fraction}") * 60) if fraction else int(minutes or 0)
    offset = int(f"{sign}1") * (int(hours) * 60 + part)
    return offset if -12 * 60 <= offset <= 14 * 60 else None


def offset_label(offset: timedelta) -> str:
    hours, minutes = divmod(abs(offset) // timedelta(minutes=1), 60)
    return f"UTC{'-' if offset < timedelta() else '+'}{hours}:{minutes:02}".removesuffix(":00")


def _meanings(typed: str) -> list[str]:
    if own := re.fullmatch(r"etc/gmt([+-])([1-9]\d?)", plain(typed)):  # These have the sign reversed.
        typed = f"{'-' if own[1] == '+' else '+'}{own[2]}"
    if (offset := _offset(typed)) is None:
        return _index().get(_key(typed), [])
    if offset % 60:
        return zone_names.PART_HOURS.get(offset, "").split()
    return [f"Etc/GMT{-offset // 60:+}" if offset else "UTC"]


def _distinct(zones: Iterable[str], start: datetime, weeks: int) -> list[str]:
    """Of zones whose clocks agree for so many weeks, keep the first."""
    moments = [start + timedelta(weeks=week) for week in range(weeks + 1)]
    first: dict[tuple[timedelta | None, ...], str] = {}
    for zone in zones:
        first.setdefault(tuple(at.astimezone(ZoneInfo(zone)).utcoffset() for at in moments), zone)
    return list(first.values())


def matching(typed: str) -> list[str]:
    """Suggest what the text names, then names with a word that starts so, or else names spelt nearly so."""
    if not (key := _key(typed[:100])):
        return zone_names.COMMON.split()
    found, later = list(_meanings(typed[:100])), []
    for words, zones in _names().items():
        if "".join(words).startswith(key):
            found += zones
        elif any("".join(words[skip:]).startswith(key) for skip in range(1, len(words))):
            later += zones
    near = found + later or [
        zone for name in get_close_matches(key, _index(), 3, 0.75) for zone in _index()[name]
    ]
    return list(dict.fromkeys(near))


def _not_one_zone(typed: str, zones: list[str]) -> Refusal:
    text = msg('I can\'t pin "{name}" to one time zone. Name a big city in yours, like {choices}.')
    return Refusal(text.given(name=UserText(typed[:50]), choices=one_of(map(zone_label, zones[:4]))))


def zone_named(typed: str) -> str:
    """Take a zone's name, a city, a country, an abbreviation or an offset, if it means one set of clocks."""
    typed = typed.partition(_BEFORE_TIME)[0]
    found = _distinct(_meanings(typed[:100]), datetime.now(UTC), weeks=52)
    if len(found) != 1:
        raise _not_one_zone(typed, found or matching(typed) or _EXAMPLES)
    return found[0]


def is_zone(typed: str) -> bool:
    return bool(_meanings(typed))


def zone_beside_time(typed: str, home: str, now: float) -> tzinfo:
    """Read the `ET` of `8pm ET`, typed on a server whose zone is `home`. It has passed `is_zone`."""
    if (offset := _offset(typed)) is not None:
        return timezone(timedelta(minutes=offset))
    zones = _meanings(typed)
    key, today = _key(typed), datetime.fromtimestamp(now, ZoneInfo(home))
    own = {str((today + timedelta(weeks=weeks)).tzname()).lower() for weeks in (0, 17, 35)}
    if any(home.startswith(at) and key in names.split() for at, names in zone_names.LOCAL_MEANINGS.items()):
        zones = [*zones, home]
    elif key in own or home in zones:
        zones = [home]
    elif home.startswith("America/") and key in ("cst", "pst"):
        zones = zones[:1]
    if len(found := _distinct(zones, today, weeks=2)) > 1:
        raise _not_one_zone(typed, found)
    return ZoneInfo(found[0])


def zone_label(zone: str, language: str = "en") -> str:
    """Name a zone for people, as `São Paulo`, `東京` or `UTC+8`. `zone_named` reads the name back."""
    if (zone := _current(zone)).startswith("Etc/"):
        return offset_label(ZoneInfo(zone).utcoffset(None) or timedelta())
    return city if _meanings(city := _city(zone, language)) == [zone] else zone


def time_in(zone: str, language: str, now: float) -> str:
    """Say "Tue 14:07"."""
    return format_skeleton("EHm", datetime.fromtimestamp(now, UTC), ZoneInfo(zone), locale=language)


def zone_with_time(zone: str, language: str, now: float) -> str:
    """Name a zone in a list. `zone_named` reads it back, since a client may send the label."""
    return f"{zone_label(zone, language)}{_BEFORE_TIME}{time_in(zone, language, now)}"
