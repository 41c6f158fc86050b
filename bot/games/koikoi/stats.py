"""Koi-Koi's stats."""

from collections import Counter

from bot.games.stats import Seen, Stats, breakdown
from engines.koikoi.events import Called, RoundEnd, RoundEnded, YakuMade
from engines.koikoi.yaku import Yaku
from engines.text import Text, msg
from engines.words import n_points

_YAKU = {yaku.name: yaku.title for yaku in Yaku}


class KoiKoiStats(Stats):
    bests = frozenset({"best round"})

    def count(self, events: Seen, seat: int) -> Counter[str]:
        """A yaku counts once a round, however it grows. A call is won if the caller goes on to stop."""
        counts: Counter[str] = Counter()
        held: set[Yaku] = set()
        calls = 0
        for event, own in events:
            match event:
                case YakuMade(maker, new) if maker == seat:
                    counts.update(made.yaku.name for made in new if own and made.yaku not in held)
                    held.update(made.yaku for made in new)
                case Called() if own:
                    calls += 1
                case RoundEnded():
                    banked = event.winner == seat and event.how is RoundEnd.STOP
                    counts["calls won" if banked else "calls lost"] += calls
                    if banked and own:
                        counts["rounds"] += 1
                        counts["best round"] = max(counts["best round"], event.points)
                    held, calls = set(), 0
        return +counts

    def describe(self, counts: Counter[str]) -> list[Text]:
        return [
            msg("Rounds won: {count}", count=counts["rounds"]),
            msg("Best round: {points}", points=n_points(counts["best round"])),
            msg("Koi-koi calls: {won} won, {lost} lost", won=counts["calls won"], lost=counts["calls lost"]),
            breakdown(msg("Yaku made: {count}"), counts, _YAKU),
        ]
