"""The best moments of a game or of several, as each game measures them."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from engines.text import Text

Feat = tuple[int, str]
"""A size, and a key that says what it was. Both are stored."""


class Highlight(NamedTuple):
    key: str
    feats: Callable[[Any, int], Iterable[Feat]]
    """List a seat's feats, from a finished game's public view."""
    title: Callable[[int, str], Text]
    adds_up: bool = False

    def combined(self, feats: Iterable[Feat]) -> Feat:
        feats = [(0, ""), *feats]
        return (sum(size for size, _ in feats), "") if self.adds_up else max(feats)
