"""`cardnight arena`."""

import argparse
import json

import pytest

from bot.commands import arena
from bot.runtime.errors import UserError


def run(command):
    parser = argparse.ArgumentParser()
    arena.add_arguments(parser)
    arena.run(parser.parse_args(command.split()))


def test_equal_players_split_mirrored_deals_evenly_on_all_cores(capsys):
    run("paskahousu --players casual,casual,casual --games 10 --seed a --json")
    report = json.loads(capsys.readouterr().out)
    assert report["games"] == 12
    for row in report["players"]:
        assert row["low"] < row["wins"] == pytest.approx(1 / 3)


def test_the_report_names_the_rules_the_seed_and_each_player(capsys):
    run("pusoy --players hare,casual:wren --preset classic --games 2 --seed b")
    title, heading, *rows = capsys.readouterr().out.splitlines()
    assert title == "Pusoy Dos (classic): 2 games on 1 mirrored deal, seed b"
    assert "95% interval" in heading
    assert [row.split()[0] for row in rows] == ["hare", "casual:wren"]


def test_a_tie_counts_as_half():
    contest = arena.Contest("koikoi", "standard", ("casual", "casual"), "ties")
    results = (contest.play(deal) for deal in range(100))
    tied = next(result for result in results if result[0][0] in (0.25, 0.75))
    assert tied[0][0] + tied[1][0] == 1


def test_a_sharp_may_cheat_from_whichever_seat_it_has():
    contest = arena.Contest("paskahousu", "standard", ("sharp", "casual"), "c")
    assert contest.match(0, ["casual", "casual:sharp"]).record()["rules"]["cheats"] == [1]


def test_the_interval_is_wilsons_for_independent_games():
    low, high = arena.interval([1] * 300 + [0] * 100, 400)
    assert (low, high) == pytest.approx((0.7053, 0.7899), abs=1e-3)


def test_a_clean_sweep_of_a_few_games_is_not_called_certain():
    low, high = arena.interval([1] * 5, 10)
    assert (low, high) == pytest.approx((0.722, 1), abs=1e-3)


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("chess", "no game"),
        ("koikoi --players expert", "takes 2 seats"),
        ("koikoi --players expert,master", "no opponent"),
        ("koikoi --players expert:dodo,casual", "no character"),
        ("koikoi --players expert@10,casual", "no opponent"),
        ("koikoi --players tikoy,casual", "plays only pusoy"),
        ("koikoi --preset draw", "no preset"),
        ("koikoi --games 0", "--games"),
    ],
)
def test_bad_input_is_refused_with_its_cause(command, complaint):
    with pytest.raises(UserError, match=complaint):
        run(command)
