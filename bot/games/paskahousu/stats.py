"""Paskahousu's stats."""

from collections import Counter

from bot.games.stats import HEADLINES, Seen, Stats
from engines.drama import Feat, Highlight
from engines.paskahousu.events import Chanced, PickedUp, Toppled
from engines.text import Text, msg, plural
from engines.view import View
from engines.words import n_cards


class PaskahousuStats(Stats):
    bests = frozenset({"biggest topple", "biggest pick-up"})
    headline_tally = msg("Paskahousu: {names}")

    def count(self, events: Seen, seat: int) -> Counter[str]:
        counts: Counter[str] = Counter()
        for event in (event for event, own in events if own):
            match event:
                case Toppled(_, cards):
                    counts["topples"] += 1
                    counts["biggest topple"] = max(counts["biggest topple"], len(cards))
                case PickedUp(_, cards):
                    counts["pick-ups"] += 1
                    counts["biggest pick-up"] = max(counts["biggest pick-up"], len(cards))
                case Chanced(_, _, fitted):
                    counts["chances fitted" if fitted else "chances failed"] += 1
        return counts

    def describe(self, counts: Counter[str]) -> list[Text]:
        fitted, failed = counts["chances fitted"], counts["chances failed"]
        return [
            plural("The paskahousu: {n} time", "The paskahousu: {n} times", counts[HEADLINES]),
            msg("Topples: {count}", count=counts["topples"]),
            msg("Biggest topple: {cards}", cards=n_cards(counts["biggest topple"])),
            msg("Pick-ups: {count}", count=counts["pick-ups"]),
            msg("Biggest pick-up: {cards}", cards=n_cards(counts["biggest pick-up"])),
            msg("Last chances: {fitted} fitted, {failed} failed", fitted=fitted, failed=failed),
        ]


def _left_with_cards(view: View, seat: int) -> list[Feat]:
    return [(1, "")] if view.over and view.places[seat] == len(view.places) else []


PASKAHOUSU = Highlight(
    "paskahousu",
    _left_with_cards,
    lambda times, _: plural(
        "The evening's paskahousu: last {n} time", "The evening's paskahousu: last {n} times", times
    ),
    adds_up=True,
)
