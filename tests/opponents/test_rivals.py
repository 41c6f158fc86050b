"""The rivals' play, and the level `skilled`."""

from itertools import islice

import pytest

from benchmarks.finishing import TARGETS, measure
from benchmarks.rivals import choices
from bot.commands.arena import Contest
from engines import Match, opponent
from engines.characters import EVERYONE
from engines.opponents import LEVELS
from engines.registry import GAMES
from engines.rivals import LADDERS, RIVALS
from tests.engines.koikoi_deals import brights
from tests.opponents.games import TABLES, WITH_MINDS, decisions, paskahousu, pusoy

STOCK = "3C 4C 5C 10C 6C 7C"


def casual_wins(game, against, deals):
    contest = Contest(game, GAMES[game].rulebook.presets[0].name, ("casual", against), "ladder")
    return sum(contest.play(deal)[0].wins for deal in range(deals)) / deals


def test_each_game_has_six_rivals_that_end_in_the_expert_and_no_key_means_two_things():
    assert {game: len(ladder.rivals) for game, ladder in LADDERS.items()} == dict.fromkeys(WITH_MINDS, 6)
    assert len({*RIVALS, *EVERYONE, *LEVELS}) == 18 + len(EVERYONE) + len(LEVELS)
    for ladder in LADDERS.values():
        levels = [LEVELS.index(rival.level) for rival in ladder.rivals]
        assert levels == sorted(levels)
        assert (ladder.rivals[-1].level, ladder.rivals[-1].care) == ("expert", 1)


@pytest.mark.parametrize("rival", RIVALS.values(), ids=RIVALS)
def test_a_rival_keeps_to_its_habit_whenever_it_has_the_choice(rival):
    player = opponent(rival.key, seed=1)
    for view in islice(choices(rival), 8):
        assert rival.habit(view, player.choose(view))


@pytest.mark.parametrize(
    ("key", "match", "moves"),
    [
        ("kero", brights(1, rounds=1), {"koikoi"}),
        ("nuppu", paskahousu("4S 6H 9S 10S 2H", "5H 5D", pile="3S", stock=STOCK), {"9S"}),
        ("norppa", paskahousu("4S 6H 9S 10S 2H", "5H 5D", pile="3S", stock=STOCK), {"2H"}),
        ("kurre", paskahousu("4S 6H 2H", "5H 5D", pile="9S", stock=STOCK), {"take"}),
        ("sarvi", paskahousu("4S 6H 9S 10S 2H", "5H 5D", pile="3S", stock=STOCK), {"10S"}),
        ("viiru", paskahousu("4S 6H", "5H 5D", pile="9S", stock=STOCK), {"chance"}),
        ("otso", paskahousu("4S 6H 9S", "5H 5D", pile="4H 4D 4C"), {"4S"}),
        ("tikoy", pusoy("3S 5H 9D KC", "4S 6H", preset="draw"), {"KC"}),
        ("kisap", pusoy("3S 3H", "4S 6H", preset="draw"), {"3S", "3H"}),
        ("pawi", pusoy("3S 5H 9D AC", "4S 6H", to_beat="KS", preset="draw"), {"pass"}),
        ("kaloy", pusoy("3S 9H 9D", "4S 6H", to_beat="8S", preset="draw"), {"pass"}),
        ("bako", pusoy("3S 4H 5D 6C 7S", "4S 6S", to_beat="6H", preset="draw"), {"7S"}),
        ("ulap", pusoy("3S 4H 5D 6C 7S 9H", "4S 6H", preset="draw"), {"3S 4H 5D 6C 7S"}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_habit_means_what_it_says(key, match, moves):
    view = match.view(match.turn)
    assert {str(opponent(key, seed=seed).choose(view)) for seed in range(4)} <= moves


@pytest.mark.parametrize("table", TABLES[::3], ids=str)
def test_a_rival_plays_legally_and_honestly_under_any_rules(table):
    for rival in LADDERS[table[0]].rivals:
        for view in decisions(table, 3):
            move = opponent("casual", seed=0, character=rival.key).choose(view)
            assert move in view.legal_moves()
            assert not GAMES[view.game].is_secret(move)
            assert move == opponent(rival.key, seed=0).choose(view)


def test_a_rival_plays_only_its_own_game():
    match = Match("pusoy", seed="wrong")
    with pytest.raises(ValueError, match="plays only koikoi"):
        opponent("kero").choose(match.view(match.turn))


@pytest.mark.parametrize(("game", "deals"), [("koikoi", 10), ("paskahousu", 10), ("pusoy", 20)])
def test_casual_beats_the_first_rival_and_loses_to_the_last(game, deals):
    first, *_, last = LADDERS[game].rivals
    assert casual_wins(game, first.key, deals) > 0.5 > casual_wins(game, last.key, deals)


def test_skilled_is_between_casual_and_the_expert():
    assert 0.5 > casual_wins("pusoy", "skilled", 80) > casual_wins("pusoy", "expert", 80)


def test_three_experts_finish_their_games_of_paskahousu():
    figures = measure(["expert"] * 3, 20, "finish")
    assert all(figures[name] <= most for name, most in TARGETS.items()), figures
