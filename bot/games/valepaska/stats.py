"""Valepaska's stats."""

from collections import Counter
from collections.abc import Sequence

from bot.games.stats import HEADLINES, Counts, Seen, Stats
from bot.tables.table import BY_HAND, StoredMove
from engines.text import Text, msg, plural
from engines.valepaska.events import Shown
from engines.valepaska.view import ValepaskaView
from engines.view import View


class ValepaskaStats(Stats):
    def count(self, events: Seen, seat: int) -> Counter[str]:
        shown = (event for event, own in events if own and isinstance(event, Shown))
        return Counter("doubts right" if event.lie else "doubts wrong" for event in shown)

    def of_game(self, view: View, moves: Sequence[StoredMove], seat: int) -> Counts:
        """A lie counts if its player chose it. Those that got by are known only in a game played out."""
        assert isinstance(view, ValepaskaView)
        chosen = {step for step, move in enumerate(moves, 1) if move.seat == seat and move.source in BY_HAND}
        caught = sum(
            number in chosen and isinstance(event, Shown) and event.lie
            for number, step in enumerate(view.history[1:])
            for event in step.events
        )
        got_by = sum(laid.step in chosen for laid in view.bluffs)
        return {**super().of_game(view, moves, seat), "lies caught": caught, "lies got by": got_by}

    def describe(self, counts: Counter[str]) -> list[Text]:
        return [
            plural("The paskahousu: {n} time", "The paskahousu: {n} times", counts[HEADLINES]),
            msg("Lies: {good} got by, {bad} caught", good=counts["lies got by"], bad=counts["lies caught"]),
            msg("Doubts: {good} right, {bad} wrong", good=counts["doubts right"], bad=counts["doubts wrong"]),
        ]
