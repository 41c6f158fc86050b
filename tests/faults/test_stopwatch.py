"""The load benchmark's figures can fail."""

from math import inf
from types import SimpleNamespace

from benchmarks.stopwatch import Move, Stopwatch, percentile


def test_no_samples_meet_no_target():
    assert percentile([], 0.99) == inf
    assert percentile(range(1, 101), 0.99) == 99


def test_a_hand_that_never_came_is_an_endless_wait():
    assert list(Stopwatch().turn_lags([Move("t", 5.0, None, 7)], [], 0, 10)) == [inf]


def test_a_move_dated_a_hair_before_its_click_is_timed_from_that_click():
    stopwatch, user = Stopwatch(), SimpleNamespace(id=6)
    stopwatch._turns["t", 7][1] = 5.25
    clicks = [SimpleNamespace(user=user, sent_at=at) for at in (1.0, 5.0)]
    assert list(stopwatch.turn_lags([Move("t", 4.999, 6, 7)], clicks, 0, 10)) == [0.25]
