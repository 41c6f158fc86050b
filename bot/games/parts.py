"""What a game provides to the bot."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from bot.games.lesson import Lesson
from bot.games.presenter import Presenter
from bot.games.stats import Stats
from engines.drama import Highlight


class GameParts(NamedTuple):
    presenter: Presenter[Any]
    stats: Stats = Stats()
    lesson: Lesson | None = None
    short_rules: Mapping[str, Any] = {}
    """What makes a game of a few minutes, where a feature needs a short one."""
    highlights: Sequence[Highlight] = ()
