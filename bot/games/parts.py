"""What a game provides to the bot."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from bot.games.lesson import Lesson
from bot.games.presenter import Presenter
from bot.games.stats import Stats
from engines.drama import Highlight
from engines.text import Text


class GameParts(NamedTuple):
    presenter: Presenter[Any]
    stats: Stats = Stats()
    lesson: Lesson | None = None
    short_rules: Mapping[str, Any] = {}
    """What makes a game of a few minutes, where a feature needs a short one."""
    highlights: Sequence[Highlight] = ()
    last_of_the_week: Text = ""
    """A title for whoever came last most often, in a game that makes much of its loser."""
    daily: bool = True
    """Whether one deal makes a fair contest between people who each play it alone."""
