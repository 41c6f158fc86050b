"""Check what a hint says, as a player reads it in English, against the position.

Nothing here uses the coach's code or the engines' scoring: each game's rules are written out again. The
engines supply only the cards, their names, and the legal moves.
"""

import re
from functools import cache

from benchmarks.claims import koikoi, paskahousu, pusoy
from benchmarks.claims.position import Position
from engines import Match
from engines.text import Joined, Text

POSITIONS = {"koikoi": koikoi.KoiKoi, "paskahousu": paskahousu.Paskahousu, "pusoy": pusoy.Pusoy}


@cache
def _pattern(template: str) -> re.Pattern[str]:
    """`{}` is any words, `#` a number, and `(s)` a plural's or a verb's ending."""
    pattern = re.escape(template).replace(r"\{\}", "(.+?)").replace(r"\#", r"(\d+)")
    return re.compile(pattern.replace(r"\(s\)", "s?"))


def _holds(position: Position, sentence: str) -> bool:
    for template, check in position.claims.items():
        if found := _pattern(template).fullmatch(sentence):
            return bool(check(position, *(int(word) if word.isdigit() else word for word in found.groups())))
    raise LookupError(f"No check is written for: {sentence}")


def false_claims(match: Match, move: str, reason: Text) -> list[str]:
    """List the parts of a reason for a move that are false or misleading."""
    position = POSITIONS[match.view(None).game](match, move)
    parts = reason.parts if isinstance(reason, Joined) else [reason]
    return [str(part) for part in parts if not _holds(position, str(part))]


def breaks_the_lesson(match: Match, move: str) -> bool:
    position = POSITIONS[match.view(None).game](match, move)
    return any(check(position) for check in position.lesson.values())
