"""Levels, characters, sharps and hints at the table."""

from types import SimpleNamespace

import pytest

from bot.tables import dealing
from bot.tables.table import MoveSource
from engines import opponent
from engines.characters import SHARP
from tests.words import key


async def test_solo_paskahousu_seats_two_different_characters_at_the_chosen_level(room, monkeypatch):
    asked = []

    def spy(level, seed, character):
        asked.append((level, character))
        return opponent(level, seed, character=character)

    monkeypatch.setattr("bot.tables.computers.opponent", spy)
    await room.ann.solo("paskahousu", level="expert", sharps=False)
    await room.ann.move()
    await room.ann.move()
    characters = {seat.character for seat in (await room.table()).seats[1:]}
    assert len(characters) == 2
    assert asked
    assert set(asked) <= {("expert", character) for character in characters}
    assert not room.board.says("A computer may cheat here.")


@pytest.mark.parametrize("odds", [0, 1])
async def test_the_warning_is_the_same_with_or_without_a_sharp_and_the_end_tells(room, monkeypatch, odds):
    monkeypatch.setattr(dealing, "SHARP_ODDS", odds)
    hand = await room.ann.solo("paskahousu")
    table = await room.table()
    assert len(table.rules["cheats"]) == odds
    assert 0 not in table.rules["cheats"]
    assert "may cheat" in hand.text
    assert str(SHARP.name) not in hand.text
    await room.play_out(room.ann)
    told = f"{table.names[table.rules['cheats'][0]]} was a cheat" if odds else "Nobody cheated"
    assert told in room.board.text


async def test_a_rig_shows_in_no_prompt_and_is_committed_with_its_move(room, monkeypatch):
    monkeypatch.setattr(dealing, "SHARP_ODDS", 1)
    versions = []
    eager = SimpleNamespace(
        choose=lambda view: "rig 9" if view.rigs_left else opponent("casual", 1).choose(view)
    )
    monkeypatch.setattr("bot.tables.computers.opponent", lambda *_, **__: eager)
    room.app.tables.listeners.append(versions.append)
    await room.start("paskahousu", room.ann, computers=1, choose=["sharps=yes"])
    while not any(move.notation == "rig 9" for move in versions[-1].moves):
        assert await room.ann.move()
    assert all(table.moves[-1].notation != "rig 9" for table in versions if table.moves)
    table = await room.table()
    own_moves = sum(move.seat == 0 for move in table.moves)
    assert room.ann.hand.ids("refresh") == [f"1:{table.id}:{2 * own_moves + 1}:refresh"]
    await room.ann.leave()
    assert "was a cheat**, and rigged the stock on move 1." in room.board.text


async def test_shared_tables_have_no_sharps_or_hints_unless_the_host_allows_them(room, monkeypatch):
    monkeypatch.setattr(dealing, "SHARP_ODDS", 1)
    await room.start("paskahousu", room.ann, room.ben, computers=1)
    table = await room.table()
    assert (table.rules["cheats"], table.rated) == ([], True)
    assert key("Hint") not in room.ann.hand.labels + room.ben.hand.labels


@pytest.mark.parametrize(
    ("choice", "reason"), [("hints=yes", "hints are on"), ("sharps=yes", "a computer may cheat")]
)
async def test_the_lobby_says_when_a_game_is_unrated(room, choice, reason):
    board = await room.ann.slash("play", game="paskahousu")
    await room.ben.click(board, "Join")
    await room.ann.add_computer(board)
    assert "will be rated" in board.text
    editor = await room.ann.click(board, "Rules")
    await room.ann.pick(editor, editor.ids("option")[1], choice)
    assert f"Not rated: {reason}" in board.text
    await room.ann.click(board, "Start")
    assert not (await room.table()).rated


@pytest.mark.parametrize("game", ["koikoi", "paskahousu", "pusoy"])
async def test_a_hint_offers_a_move_which_is_stored_as_hinted(room, game):
    hand = await room.ann.solo(game)
    await room.ann.click(hand, "Hint")
    assert "💡" in hand.text
    advised = hand.id_of("Play it").split(":")[-1]
    await room.ann.click(hand, "Play it")
    (mine,) = [move for move in (await room.table()).moves if move.seat == 0]
    assert (mine.notation, mine.source) == (advised, MoveSource.HINTED)
    assert not hand.ids("follow")
