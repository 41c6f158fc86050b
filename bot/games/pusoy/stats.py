"""Pusoy Dos's stats."""

from collections import Counter

from bot.games.stats import Seen, Stats, breakdown
from engines.drama import Feat, Highlight
from engines.pusoy.combinations import Kind
from engines.pusoy.events import Passed, Played, TrickEnded, WentOut
from engines.text import Text, msg
from engines.view import View
from engines.words import n_cards

_KINDS = {kind.name: kind.title for kind in Kind}


class PusoyStats(Stats):
    def count(self, events: Seen, seat: int) -> Counter[str]:
        counts: Counter[str] = Counter()
        on_top = False
        for event, own in events:
            match event:
                case Played(_, combination):
                    on_top = own
                    counts[combination.kind.name] += own
                case TrickEnded():
                    counts["tricks"] += on_top
                case Passed():
                    counts["passes"] += own
                case WentOut(_, 1):
                    counts["out first"] += own
        return +counts

    def describe(self, counts: Counter[str]) -> list[Text]:
        return [
            msg("Deals won: {count}", count=counts["out first"]),
            msg("Tricks won: {count}", count=counts["tricks"]),
            msg("Passes: {count}", count=counts["passes"]),
            breakdown(msg("Plays: {count}"), counts, _KINDS),
        ]


def _cards_left_to_others(view: View, seat: int) -> list[Feat]:
    return [(sum(view.hand_sizes), "")] if view.over and view.places[seat] == 1 else []


BIGGEST_WIN = Highlight(
    "cards left",
    _cards_left_to_others,
    lambda cards, _: msg("Biggest Pusoy win: by {cards}", cards=n_cards(cards)),
)
