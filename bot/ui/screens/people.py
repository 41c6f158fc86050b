"""Name people away from a table: in a ranking or a list."""

from collections.abc import Mapping

from bot.tables.names import told_apart
from engines.text import Text, UserText, msg
from engines.words import numbered_player

_SOMEONE = msg("A player")


def user_name(name: str, instead: Text = _SOMEONE) -> Text:
    return UserText(name, instead) if name else instead


def distinct(names: Mapping[int, str]) -> dict[int, Text]:
    """Tell users apart, each by the same number for as long as the same people are listed."""
    typed = [names[user_id] for user_id in sorted(names)]
    shown = [user_name(name, numbered_player(number)) for number, name in enumerate(typed)]
    return dict(zip(sorted(names), told_apart(typed, shown), strict=True))
