"""A night's standings.

A game is worth the share of its opponents that you beat. Your score is your average, over at least one game
fewer than the middle player has played: any that you lack count as nothing.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction
from itertools import groupby
from statistics import median_low
from typing import NamedTuple

from bot.features.night.rules.night import Attendance, Night, NightGame


class Standing(NamedTuple):
    place: int
    user_id: int
    score: Fraction
    games: int

    @property
    def percent(self) -> int:
        return round(100 * self.score)


def standings(night: Night) -> list[Standing]:
    listed = {each.user_id for each in night.entrants if each.attendance is not Attendance.REMOVED}
    return rank(night.games, listed)


def rank(games: Iterable[NightGame], user_ids: Collection[int]) -> list[Standing]:
    """Rank those who have finished a game. Equal scores go by their games against each other, then share."""
    shares: Mapping[int, list[Fraction]] = defaultdict(list)
    leads: dict[tuple[int, int | None], int] = defaultdict(int)
    for game in games:
        seats = [(user, place) for user, place in zip(game.user_ids, game.places, strict=True) if place]
        for user_id, place in seats:
            if user_id is not None and user_id in user_ids:
                margins = [(other, (place < theirs) - (place > theirs)) for other, theirs in seats]
                opponents = len(seats) - 1
                shares[user_id].append(Fraction(opponents + sum(m for _, m in margins), 2 * opponents))
                for other, margin in margins:
                    leads[user_id, other] += margin
    fewest = median_low([*map(len, shares.values())] or [0]) - 1
    scores = {user: sum(own, Fraction()) / max(len(own), fewest) for user, own in shares.items()}
    rows: list[Standing] = []
    for score, equals in groupby(sorted(scores, key=lambda user: -scores[user]), key=scores.__getitem__):
        level, ahead = list(equals), len(rows)
        lead = {user: sum(leads[user, other] for other in level) for user in level}
        rows += sorted(
            Standing(
                1 + ahead + sum(lead[other] > lead[user] for other in level), user, score, len(shares[user])
            )
            for user in level
        )
    return rows
