"""Find every way to read a typed start time, without looking at the calendar.

Words become tokens, so `huomenna klo 20.30` is `tomorrow at 20.30`. The rules then take tokens from the left,
and fill the fields of a `Reading`. A reading counts only if it takes every token and fills no field twice.
"""

import re
from collections.abc import Iterator
from functools import cache

from bot.features.night.rules.times.words import MONTHS, WEEKDAYS, vocabulary
from bot.ui.time_zones import plain

Reading = dict[str, str]
"""The named groups of the rules that matched."""

PARTS_OF_DAY = {
    "am": [*range(12), *range(24, 30)],
    "pm": range(12, 24),
    "morning": range(12),
    "daytime": range(10, 18),
    "afternoon": range(12, 20),
    "evening": range(16, 25),
    "night": range(17, 28),
    "latenight": range(21, 30),
}
"""The hours that each can mean. From 24 on, they are in the night that follows the day."""

_MONTH, _WEEKDAY, _PART = ("|".join(tokens) for tokens in (MONTHS, WEEKDAYS, PARTS_OF_DAY))
_DAY, _YEAR = r"(?P<day>\d\d?)", r"(?: (?P<year>\d{4}))?"
_SLASH_YEAR = r"(?:(?:/| - | (?=\d{4}))(?P<year>\d{4}|\d\d))?"
_HOUR, _MINUTE = r"(?P<hour>\d\d?)", r"(?P<minute>[0-5]\d)"
_NO_UNIT = rf"(?! (?:{_MONTH}|th|日|月|minutes|hours|days|weeks|past|before)\b)"
"""A number before one of these is not a time of day."""
_CLOCKS = [
    rf"(?:at )*{_HOUR}[:.]{_MINUTE}(?::00)?(?: h)?",  # 20:30
    rf"(?:at )*{_HOUR} (?:h )?(?P<minute>00|05|1[5-9]|[2-5]\d){_NO_UNIT}",  # 20h30
    rf"(?:at )*{_HOUR}(?P<minute>[0-5][05])(?: h| hours)?",  # 2030
    rf"(?:at )*(?!12 h |24 h ){_HOUR} (?:h|oclock)",  # 20h, but 24h may be a day from now
    r"(?:at )*(?:12(?::00)? (?:oclock )?)?(?P<hour>noon|midnight)",
    rf"(?:at )+{_HOUR}(?: (?P<half>half))?",  # klo 20
    rf"(?P<bare>{_HOUR}){_NO_UNIT}",  # The 20 of "fri 20"
    rf"{_HOUR} (?P<japanese>時)(?: (?P<half>half)| (?P<minute>[0-5]?\d)(?: minutes|{_NO_UNIT}))?",
    rf"(?:at )?(?P<shift>[1-3]?\d) (?:minutes )?(?P<way>past|before|(?<=minutes )to) (?:at )?{_HOUR}",
]
_END = (
    # "10 to 9" may be 8:50, so it is not taken for a range.
    r"(?:-|until|から|(?<!\b5 )(?<!\b(?:10|15|20) )to)(?: at)?"
    rf"(?: (?P<end_lead>{_PART}))?(?: 12(?= noon| midnight))?"
    r" (?P<end>\d\d?|noon|midnight)(?:[:.](?P<end_minute>[0-5]\d))?"
    r"(?: (?:h|oclock|時(?: half| \d\d minutes)?))?"
    rf"(?:(?: in the| at)? (?P<end_part>{_PART}))?(?: まで)?"
)
_LENGTHS = [
    r"(?P<minutes>\d+) minutes",
    r"(?P<hours>\d+(?:\.5)?) (?:hours|h)"
    r"(?: (?P<half>half)|(?: and| at(?= \d+ minutes))? (?P<minutes>\d\d?)(?: minutes)?)?",
    r"(?P<hours>\d+) (?P<half>half) hours",
    r"(?P<days>\d\d?) days",
    r"(?P<weeks>\d) weeks",
]
_OFFSET_OR_RANGE = re.compile(r" -\d|\d{4}-\d\d-\d\d \d\d:\d\d-0")
"""`8pm -5` and `2027-07-09 20:00-04:00` may be either."""
_RULES = [
    *(rf"{clock}(?: (?P<meridiem>am|pm))?(?: {_END})?" for clock in _CLOCKS),
    *(rf"(?:in|after) {length}" for length in _LENGTHS),
    *(rf"{length} later" for length in _LENGTHS),
    r"(?<!\d )(?P<one>hours|weeks) later",  # tunnin päästä
    rf"(?:at )?(?P<part>{_PART})",
    r"(?P<relative>yesterday|today|tomorrow)",
    r"(?P<week>thisweek|nextweek)",
    rf"(?:(?P<next>next) )?(?P<weekday>{_WEEKDAY}|月|日|(?:to|la)(?= .*\d))",  # Not "8pm LA"
    rf"(?P<weekday>{_WEEKDAY}) {_DAY}(?! -| to\b| until)",  # fri 16
    rf"(?:the )?{_DAY}\.?(?: th)? (?P<month>{_MONTH}){_YEAR}",  # 9 July
    rf"(?P<month>{_MONTH}) (?:the )?{_DAY}(?: th)?{_YEAR}",  # July 9
    rf"(?:the )?{_DAY}(?:\.? th|\.)",  # 9th
    rf"the {_DAY}",
    rf"(?:(?P<year>\d{{4}}) 年 )?(?:(?P<month>\d\d?) 月 )?{_DAY} 日",
    rf"{_DAY}\.(?P<month>\d\d?)\.(?: ?(?P<year>\d{{4}}|(?<! )\d\d))?",  # 9.7.
    rf"(?<!\d ){_DAY}\.(?P<month>\d\d?){_YEAR}",  # 9.7, unless it follows the time
    rf"{_DAY}(?:/| - )(?P<month>\d\d?){_SLASH_YEAR}",  # 9/7
    rf"(?P<month>\d\d?)(?:/| - ){_DAY}{_SLASH_YEAR}",  # 7/9
    rf"(?P<year>\d{{4}})(?:[/.]| - )(?P<month>\d\d?)(?:[/.]| - ){_DAY}",  # 2027-07-09
    # These add nothing where they stand.
    r"(?:in|the)(?! \d)|(?<= )-|(?:until|から)(?= $)",
]


@cache
def _lexicon() -> tuple[re.Pattern[str], dict[str, str], list[re.Pattern[str]]]:
    """Give the pattern that cuts a text into pieces, the tokens for each word, and the rules."""
    meanings = {plain(word): tokens for word, tokens in vocabulary()}
    words = "|".join(
        re.escape(word) + ("(?![a-z])" if "a" <= word[-1] <= "z" else "")
        for word in sorted(meanings, key=len, reverse=True)
    )
    number, punctuation = r"[0-9]+(?:[:./][0-9]+)*\.?", r'[ ,.、。()!?"“”`]'
    piece = re.compile(f"(?P<number>{number})|(?P<word>{words})|{punctuation}|(?P<other>[a-z]+|.)")
    return piece, meanings, [re.compile(f"(?:{rule}) ") for rule in _RULES]


def unknown_words(text: str) -> list[str]:
    piece, _, _ = _lexicon()
    return "".join(found["other"] or " " for found in piece.finditer(text)).split()


def readings(text: str) -> list[Reading]:
    """`text` has been through `plain`."""
    piece, meanings, rules = _lexicon()
    if unknown_words(text) or _OFFSET_OR_RANGE.search(text):
        return []
    text = re.sub(r"(?<=\d),(?=5 ?[ht])", ".", text)  # A decimal comma
    text = re.sub(r"(?<!\.\d)(?<!\.0[1-9])(?<!\.1[0-2])\.$", "", text)  # A full stop that does not end a date
    pieces = (found["number"] or meanings.get(found["word"]) for found in piece.finditer(text))
    tokens = "".join(f"{each} " for each in pieces if each)

    def read(at: int, so_far: Reading) -> Iterator[Reading]:
        if at == len(tokens):
            yield so_far
        for rule in rules:
            if found := rule.match(tokens, at):
                fields = {name: value for name, value in found.groupdict().items() if value}
                if not fields.keys() & so_far.keys():
                    yield from read(found.end(), so_far | fields)

    return list(read(0, {}))
