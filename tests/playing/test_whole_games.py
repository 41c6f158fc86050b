"""Every game, from the deal to the result, by commands and clicks alone."""

import pytest

from engines.opponents import LEVELS
from engines.registry import GAMES
from tests import toy

PRESETS = [(game.name, preset.name) for game in GAMES.values() for preset in game.rulebook.presets]


@pytest.mark.parametrize(("game", "preset"), PRESETS)
async def test_a_solo_game_is_played_to_its_end_under_each_preset(room, game, preset):
    hand = await room.ann.solo(game, preset=preset)
    assert hand.id > room.board.id, "the hand lands below the table, where a phone shows it"
    assert (await room.table()).rules["preset"] == preset
    await room.play_out(room.ann)
    assert "Play again" in hand.labels
    assert "1st" in room.board.alt_texts[0]
    assert await room.table() is None


@pytest.mark.parametrize(
    ("game", "people", "computers", "choose"),
    [("koikoi", 2, 0, ["rounds=3"]), ("paskahousu", 3, 2, []), ("pusoy", 3, 1, [])],
)
async def test_friends_finish_a_game_with_a_restart_in_the_middle(room, game, people, computers, choose):
    players = [room.ann, room.ben, room.cho][:people]
    await room.start(game, *players, computers=computers, choose=choose)
    for _ in range(2):
        assert await room.step(*players)
    await room.restart()
    await room.play_out(*players)
    assert all(sum(bool(m.ids("refresh")) for m in player.private_messages) == 1 for player in players)
    assert all("Play again" in player.hand.labels for player in players)
    assert not room.env.bot._connection._view_store._views


@pytest.mark.parametrize("level", LEVELS)
async def test_a_new_game_needs_only_its_three_registrations(room, monkeypatch, level):
    toy.register(monkeypatch)
    await room.restart()
    hand = await room.ann.solo("toy", level=level)
    assert (await room.ann.click(hand, "Hint")).ids("follow")
    assert (await room.ann.slash("rules")).files
    await room.play_out(room.ann)
    assert (await room.ann.click(room.ann.hand, "Replay")).ids("step")
    await room.start("toy", room.ann, room.ben, computers=1, choose=["pace=relaxed"])
    await room.play_out(room.ann, room.ben)
    assert (await room.ann.slash("stats", game="toy")).says("{name} at {game}", game="High Card")
    assert (await room.ann.slash("learn", game="toy")).says("That game has no lesson. `/rules` explains it.")
