"""Levels and characters, in every game."""

from functools import cache
from itertools import islice
from random import Random

import pytest

from benchmarks.habits import HABITS, choices
from engines import Match, opponent
from engines.characters import CHARACTERS, SHARP
from engines.opponents import LEVELS
from engines.paskahousu.events import Rigged
from engines.registry import GAMES
from tests.opponents.games import ALL_TABLES, TABLES, decisions, paskahousu, positions

STOCK = "3C 4C 5C 10C 6C 7C"


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_every_level_and_character_makes_legal_moves_and_only_the_sharp_rigs(table):
    random = Random(str(table))
    for match in random.sample(positions(*table)[:-1], 5):
        view = match.view(match.turn)
        for level in LEVELS:
            character = random.choice([None, SHARP.key, *CHARACTERS])
            move = opponent(level, seed=1, character=character).choose(view)
            assert move in view.legal_moves()
            assert character == SHARP.key or not str(move).startswith("rig")


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_casual_with_no_character_is_the_yardstick(table):
    player, random = opponent("casual", seed=7), Random(7)
    for view in decisions(table, 8):
        assert player.choose(view) == GAMES[view.game].casual(view, random)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", GAMES)
def test_the_same_seed_gives_the_same_moves(game, level):
    views = decisions(next(table for table in ALL_TABLES if table[0] == game), 4)
    first, second = ([opponent(level, seed=3).choose(view) for view in views] for _ in range(2))
    assert first == second


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("habit", HABITS, ids=lambda habit: habit.title)
def test_a_character_shows_its_habit_more_than_its_opposite_does(habit, level):
    """The habit is read from the cards played, and not from the style that the character scores by."""
    players = [opponent(level, seed=0, character=key) for key in (habit.keen, habit.averse)]
    keen, averse = (sum(habit.shown_by(v, player.choose(v)) for v in choices_of(habit)) for player in players)
    assert keen > averse


@cache
def choices_of(habit):
    return list(islice(choices(habit), 150))


@pytest.mark.parametrize("level", LEVELS)
def test_a_stuck_sharp_rigs_a_ten_and_takes_the_chance(level):
    match = paskahousu("3S 3H 4S 4H 5S", "9H 9D JS QS KS", pile="6S 7S 9S", stock=STOCK, cheats=[0])
    sharp = opponent(level, seed=0, character=SHARP.key)
    for expected in ("rig 10", "chance"):
        move = sharp.choose(match.view(0))
        assert str(move) == expected
        match.play(move)
    assert match.view(None).pile == ()
    assert match._state.rigs == (Rigged(0, 10, 1, True),)


def test_a_sharp_who_may_not_cheat_plays_honestly():
    match = paskahousu("3S 3H 4S 4H 5S", "9H 9D JS QS KS", pile="6S 7S 9S", stock=STOCK, cheats=[1])
    assert str(opponent(SHARP.key).choose(match.view(0))) in ("take", "chance")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"name": "master"}, "no opponent"),
        ({"name": "expert", "character": "dodo"}, "no character"),
    ],
)
def test_a_bad_request_for_an_opponent_names_the_fault(arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        opponent(**arguments)


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_moves_out_of_turn(level):
    match = Match("pusoy", seed="turns")
    with pytest.raises(ValueError, match="seat to move"):
        opponent(level).choose(match.view(1 - match.turn))
