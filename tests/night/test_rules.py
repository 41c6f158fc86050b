"""Seating and scoring, as pure functions."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from benchmarks.scoring import Evening
from bot.features.night.rules import seating
from bot.features.night.rules.night import NightGame
from bot.features.night.rules.scoring import has_winner, rank
from bot.features.night.rules.seating import Waiting
from bot.tables.table import Status


def game(**places):
    return NightGame("", Status.FINISHED, 0, 0, 0, tuple(places), tuple(places.values()))


@pytest.mark.parametrize(
    ("players", "most", "tables"),
    [(13, 4, [4, 3, 3, 3]), (5, 4, [3, 2]), (8, 4, [4, 4]), (5, 2, [2, 2]), (1, 4, [])],
)
def test_table_sizes(players, most, tables):
    assert seating.sizes(players, most) == tables


def test_neighbours_sit_together_unless_they_have_met():
    waiting = [Waiting(user, 0, 0, user) for user in (3, 1, 4, 2)]
    assert seating.seat(waiting, 2, {}) == [[1, 2], [3, 4]]
    for pair in ((1, 2), (3, 4)):
        tables = seating.seat(waiting, 2, {pair: 1, pair[::-1]: 1})
        assert set(pair) not in map(set, tables)


def test_a_pool_waits_only_while_others_may_come_and_one_alone_waits_three_minutes():
    two = [Waiting(1, 100, 115, 1), Waiting(2, 110, 125, 2)]
    assert (seating.due_at(two, True), seating.due_at(two, False), seating.due_at(two[:1], False)) == (
        190,
        125,
        280,
    )


@pytest.mark.parametrize("seed", range(20))
def test_nobody_is_at_two_tables_or_passed_over_twice_and_each_result_counts_once(seed):
    dice = Random(seed)
    evening = Evening([0] * dice.randint(2, 30), dice.choice(["koikoi", "pusoy"]), dice, minutes=45)
    evening.arrivals = {user: dice.choice([0, 0, dice.uniform(0, 2000)]) for user in evening.arrivals}
    night = evening.run()
    for one, other in combinations(night.games, 2):
        assert one.ended_at <= other.dealt_at or not set(one.user_ids) & set(other.user_ids) - {None}
    assert all(
        not before & after
        for before, after in zip(evening.passed_over, evening.passed_over[1:], strict=False)
    )
    played = Counter(user for each in night.games for user in each.user_ids if user is not None)
    assert {row.user_id: row.games for row in rank(night.games, played)} == played
    assert max(each.dealt_at for each in night.games) < night.closes_at


def test_a_game_is_worth_the_share_beaten_and_a_void_one_nothing():
    rows = rank([game(a=1, b=2, c=2, d=4), game(a=None, b=None)], "abcd")
    assert [(row.user_id, row.place, row.score, row.games) for row in rows] == [
        ("a", 1, 1, 1),
        ("b", 2, Fraction(1, 2), 1),
        ("c", 2, Fraction(1, 2), 1),
        ("d", 4, 0, 1),
    ]


def test_one_missed_game_is_free_and_more_count_as_nothing():
    games = [game(b=1, c=2)] * 4 + [game(late=1, x=2)] * 3 + [game(early=1, y=2), *[game(d=1, e=2)] * 4]
    scores = {row.user_id: row.score for row in rank(games, ["b", "c", "d", "e", "late", "early"])}
    assert (scores["b"], scores["late"], scores["early"]) == (1, 1, Fraction(1, 3))


def test_a_tie_goes_head_to_head():
    rows = rank([game(a=2, b=1), game(a=1, x=2), game(b=2, x=1)], "ab")
    assert [(row.user_id, row.place) for row in rows] == [("b", 1), ("a", 2)]


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("players", [3, 4, 5])
def test_in_a_small_group_at_koikoi_sitting_out_rotates_and_everyone_meets(players, seed):
    night = Evening([0] * players, "koikoi", Random(seed)).run()
    played = Counter(user for each in night.games for user in each.user_ids)
    assert None not in played
    assert {frozenset(each.user_ids) for each in night.games} == set(
        map(frozenset, combinations(range(players), 2))
    )
    if players == 3:  # With two tables, the quicker one deals more games.
        assert max(played.values()) - min(played.values()) <= 1


@pytest.mark.parametrize(
    ("games", "won"),
    [([game(a=1, b=2)], True), ([game(a=1, x=2)], False), ([game(a=2, x=1), game(b=2, x=1)], False)],
)
def test_nobody_wins_alone_or_with_nothing(games, won):
    assert has_winner(rank(games, "ab")) == won
