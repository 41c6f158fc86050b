"""Find a time zone from what someone typed."""

import re
from functools import cache
from zoneinfo import available_timezones

from bot.tables.errors import Refusal
from engines.text import UserText, msg, one_of


def _letters(text: str) -> str:
    return re.sub(r"[\s_]", "", text.casefold())


@cache
def _zones() -> list[str]:
    """Leave out the old aliases, and those such as Etc/GMT+2, whose sign is the wrong way round."""
    places = "Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Europe|Indian|Pacific"
    return ["UTC", *sorted(zone for zone in available_timezones() if re.match(f"({places})/", zone))]


def matching(typed: str) -> list[str]:
    return [zone for zone in _zones() if _letters(typed) in _letters(zone)]


def zone_named(typed: str) -> str:
    """Take a whole name or its city, in any case."""
    near, wanted = matching(typed), _letters(typed)
    whole = [zone for zone in near if wanted == _letters(zone)]
    found = whole or [zone for zone in near if wanted == _letters(zone.rpartition("/")[2])]
    if len(found) == 1:
        return found[0]
    choices = one_of((found or near)[:3] or ["Europe/Helsinki", "Asia/Tokyo", "Asia/Manila"])
    text = msg('"{name}" is not one time zone. Name a large city in yours, such as {choices}.')
    raise Refusal(text.given(name=UserText(typed[:50]), choices=choices))
