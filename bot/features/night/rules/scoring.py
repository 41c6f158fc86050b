"""A night's standings.

A game is worth the share of its opponents that you beat. Your score is your average, over at least one game
fewer than the middle player has played: any that you lack count as nothing.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from statistics import median_low
from typing import NamedTuple

from bot.features.night.rules.night import Night, NightGame


class Standing(NamedTuple):
    place: int
    user_id: int
    score: Fraction
    games: int

    @property
    def percent(self) -> int:
        return round(100 * self.score)


def standings(night: Night) -> Sequence[Standing]:
    """Those who were removed, or erased their data, keep their places."""
    return ranked_once(night.games, frozenset(each.user_id for each in night.entrants))


def has_winner(rows: Sequence[Standing]) -> bool:
    """Nobody wins alone, or with nothing."""
    return len(rows) > 1 and rows[0].score > 0


@lru_cache(maxsize=16)
def ranked_once(games: tuple[NightGame, ...], user_ids: frozenset[int]) -> Sequence[Standing]:
    return rank(games, user_ids)


def rank(games: Iterable[NightGame], user_ids: Collection[int]) -> list[Standing]:
    """Rank those who have finished a game. Equal scores go by their games against each other, then share."""
    shares: dict[int, Counter[Fraction]] = defaultdict(Counter)
    leads: dict[tuple[int, int | None], int] = defaultdict(int)
    for game in games:
        for user_id, (share, margins) in zip(game.user_ids, _worth(game.places), strict=True):
            if user_id is not None and user_id in user_ids and share is not None:
                shares[user_id][share] += 1
                for other, margin in zip(game.user_ids, margins, strict=True):
                    leads[user_id, other] += margin
    played = {user: own.total() for user, own in shares.items()}
    fewest = median_low([*played.values()] or [0]) - 1
    scores = {
        user: sum((share * count for share, count in own.items()), Fraction()) / max(played[user], fewest)
        for user, own in shares.items()
    }
    rows: list[Standing] = []
    for score, equals in groupby(sorted(scores, key=lambda user: -scores[user]), key=scores.__getitem__):
        level, ahead = list(equals), len(rows)
        lead = {user: sum(leads[user, other] for other in level) for user in level}
        rows += sorted(
            Standing(1 + ahead + sum(lead[other] > lead[user] for other in level), user, score, played[user])
            for user in level
        )
    return rows


@lru_cache(maxsize=256)
def _worth(places: tuple[int | None, ...]) -> list[tuple[Fraction | None, list[int]]]:
    """Give each seat's share of a game, and how it stood to each other seat: 1, 0 or -1."""
    opponents, worth = sum(map(bool, places)) - 1, []
    for own in places:
        margins = [(own < other) - (own > other) if own and other else 0 for other in places]
        worth.append((Fraction(opponents + sum(margins), 2 * opponents) if own else None, margins))
    return worth
