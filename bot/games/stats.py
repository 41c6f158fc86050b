"""A game's own statistics, such as yaku made or piles toppled."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from bot.tables.table import BY_HAND, MoveSource, StoredMove
from engines.text import Message, Text, commas, msg
from engines.view import Event, View
from engines.words import remarked

Counts = Mapping[str, int]
"""Counts by key. The keys are stored, so they never change."""
Seen = Iterable[tuple[Event, bool]]
"""A game's events, each with whether a move of the player's own choosing caused it."""
HEADLINES = "headlines"
"""The key that counts the games whose headline was about a player."""
OWN_MOVES = (*BY_HAND, MoveSource.FORCED)
"""The moves that a person answers for."""


class Stats:
    """A game that counts nothing of its own uses this as it is."""

    bests: frozenset[str] = frozenset()
    """The keys that keep their highest value. All others add up."""

    headline_tally = msg("In the headlines: {names}")
    """It lists whom a series' headlines were about."""

    def count(self, events: Seen, seat: int) -> Counter[str]:
        """Count one game for one seat."""
        return Counter()

    def describe(self, counts: Counter[str]) -> list[Text]:
        """Give the counts as lines to read."""
        return []

    def of_game(self, view: View, moves: Sequence[StoredMove], seat: int) -> Counts:
        """Count a person's game, from its last view. Only computers move in secret, so each has a step."""
        sources = (move.source for move in moves if move.seat == seat)

        def seen() -> Iterator[tuple[Event, bool]]:
            for step in view.history:
                own = step.seat == seat and next(sources, None) in OWN_MOVES
                yield from ((event, own) for event in step.events)

        return self.count(seen(), seat)

    def add(self, old: Counts, new: Counts) -> dict[str, int]:
        total = dict(old)
        for key, value in new.items():
            total[key] = max(total.get(key, 0), value) if key in self.bests else total.get(key, 0) + value
        return total


def breakdown(total: Message, counts: Counter[str], titles: Mapping[str, Text]) -> Text:
    """Give `total` the `{count}` of the keys in `titles`, and list those that happened, commonest first."""
    found = [(titles[key], count) for key, count in counts.most_common() if key in titles]
    total = total.given(count=sum(count for _, count in found))
    parts = commas(msg("{thing} ×{count}", thing=title, count=count) for title, count in found)
    return remarked(total, parts)
