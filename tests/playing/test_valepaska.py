"""Valepaska at a table: the taps, the window for doubts, and what stays hidden."""

import json
from dataclasses import replace

import pytest

from bot.tables import computers, turns
from bot.tables.table import WINDOW_SECONDS, MoveSource
from engines.valepaska.moves import parse
from tests.playing.situations import deal_next
from tests.room import BUTTON, WINDOW

EARLY = 0.6 * WINDOW


@pytest.fixture
async def friends(room, monkeypatch):
    """Ann is to move, then Ben, then Cho."""
    deal_next(monkeypatch, "valepaska", 3, lambda match: match.turn == 0)
    await room.start("valepaska", room.ann, room.ben, room.cho)
    return room.ann, room.ben, room.cho


async def claim(player, lie=True):
    """Tap one card and then a low claim. Return the move."""
    await player.click(player.hand, custom_id=player.hand.ids("stage")[0])
    for onward in [each for each in player.hand.ids("stage") if each.endswith("+claim")]:
        await player.click(player.hand, custom_id=onward)
    plays = {each.split(":")[4]: each for each in player.hand.ids("move") if " as " in each}
    move = next(move for move in plays if (move.split()[0][:-1] != move.split()[-1]) == lie)
    await player.click(player.hand, custom_id=plays[move])
    return move


def doubt_of(player):
    return next((each for each in player.hand.ids("move") if ":doubt " in each), None)


async def moves(room):
    return [move.notation for move in (await room.table()).moves]


async def test_a_hand_says_how_to_play_until_its_player_has(room, friends):
    for player in friends:
        assert player.hand.says("Tap cards, then a claim.")
        await claim(player)
        await room.wait(2 * WINDOW)
    assert friends[0].hand.says("**Your turn.**")
    assert not friends[0].hand.says("Tap cards, then a claim.")


async def test_a_quick_move_waits_four_seconds_and_a_late_tap_doubts_nothing(room, friends):
    ann, ben, cho = friends
    assert WINDOW_SECONDS == 4
    first = await claim(ann)
    assert [bool(doubt_of(each)) for each in friends] == [False, True, True]
    late = doubt_of(cho)
    assert cho.hand.labels[0] == f"Doubt “{first.split()[-1]}”"
    second = await claim(ben)
    assert not ben.hand.ids("move")
    await room.wait(EARLY)
    assert await moves(room) == [first]
    await room.wait(EARLY)
    assert await moves(room) == [first, second]
    assert (await cho.raw(cho.hand, late)).says("Too late for that one: the game has moved on.")
    assert await moves(room) == [first, second]


async def test_the_first_doubt_counts_drops_the_waiting_move_and_is_shown_to_all(room, friends):
    ann, ben, cho = friends
    first, slower = await claim(ann), doubt_of(ben)
    await claim(ben)
    await cho.click(cho.hand, custom_id=doubt_of(cho))
    await ben.raw(ben.hand, slower)
    await room.wait(WINDOW + 1)
    table = await room.table()
    assert [move[:3] for move in table.moves] == [(0, first, "person"), (2, "doubt 2", "person")]
    assert all("caught Ann lying" in message.text for message in (room.board, ben.hand, cho.hand))
    assert ben.hand.ids("stage")
    assert table.deadline == table.moves[-1].at + 120


async def test_nobody_doubts_for_another_seat_or_moves_out_of_turn(room, friends):
    ann, ben, cho = friends
    first, prefix = await claim(ann), doubt_of(cho).removesuffix("doubt 2")
    for player, move in (
        (cho, "doubt 1"),
        (cho, "take"),
        (ann, "doubt 0"),
        (ben, "doubt 2"),
        (ben, "x as 3"),
    ):
        assert "⚠️" in (await player.raw(player.hand, prefix + move)).text
    await cho.raw(cho.hand, prefix.replace("move:", "go-on"))
    assert (await room.table()).window_open
    await room.wait(WINDOW + 1)
    assert await moves(room) == [first]
    await cho.click(cho.hand, custom_id=doubt_of(cho))
    assert await moves(room) == [first, "doubt 2"], "a play is open until the next move"


async def test_a_restart_keeps_the_waiting_move_and_gives_the_four_seconds_again(room, friends):
    first, second = await claim(room.ann), await claim(room.ben)
    await room.wait(EARLY)
    await room.restart()
    await room.wait(EARLY)
    assert await moves(room) == [first]
    await room.wait(EARLY)
    assert await moves(room) == [first, second]


async def test_nothing_lands_during_a_pause(room, friends):
    first, second = await claim(room.ann), await claim(room.ben)
    for player in friends:
        await player.raw(player.hand, f"1:{(await room.table()).id}:0:pause")
    await room.wait(60)
    await room.cho.click(room.cho.hand, "Resume")
    await room.wait(EARLY)
    assert await moves(room) == [first]
    assert doubt_of(room.cho)
    await room.wait(EARLY)
    assert await moves(room) == [first, second]


async def test_a_buried_hand_comes_down_with_its_doubt_button(room, friends):
    await room.chat(3)
    buried = room.cho.hand.id
    await claim(room.ann)
    assert room.cho.hand.id > buried
    assert doubt_of(room.cho)
    assert len(room.cho.private_messages) == 1


@pytest.mark.parametrize("text_only", [False, True])
async def test_a_lie_and_the_truth_look_the_same_to_everyone_else(room, friends, text_only):
    ann, ben, cho = friends
    for player in friends:
        await room.app.preferences.players.change(player.id, text_only=text_only)
    start, seen = await room.table(), []
    rank = next(card for card in start.view(0).hand if card.rank < 10)
    other = next(card for card in start.view(0).hand if card.rank != rank.rank)
    for card in (rank, other):
        await room.app.tables.change(start.id, lambda t, _: replace(start, version=t.version))
        await ann.raw(ann.hand, f"1:{start.id}:{start.prompt(0)}:move:{card} as {rank.rank}")
        assert len(await moves(room)) == 1
        shown = (room.board, ben.hand, cho.hand)
        seen.append([(m.text, m.alt_texts, [*m.files.values()], json.dumps(m.parts(BUTTON))) for m in shown])
    assert seen[0] == seen[1]


async def test_computers_answer_last(room, monkeypatch):
    monkeypatch.setattr(computers, "challenge", lambda table: "doubt 3")
    deal_next(monkeypatch, "valepaska", 4, lambda match: match.turn == 0)
    await room.start("valepaska", room.ann, room.ben, room.cho, computers=1)
    first = await claim(room.ann)
    await claim(room.ben)
    await room.wait(EARLY)
    assert await moves(room) == [first]
    await room.wait(EARLY)
    assert (await room.table()).moves[1][:3] == (3, "doubt 3", MoveSource.COMPUTER)


async def test_alone_the_game_waits_for_a_tap_and_has_no_other_wait(room, monkeypatch):
    deal_next(monkeypatch, "valepaska", 3, lambda match: match.turn == 1)
    hand = await room.ann.solo("valepaska")
    await room.wait(300)
    assert len(await moves(room)) == 1
    assert hand.labels[0].startswith("Doubt")
    await room.ann.click(hand, "Go on")
    assert len(await moves(room)) > 1


async def test_what_it_lacks_is_not_offered(room):
    refusal = await room.ann.slash("play", game="valepaska", pace="relaxed")
    assert "no relaxed pace" in refusal.text
    lobby = await room.ann.slash("play", game="valepaska")
    for action in ("Set up", "Rules"):
        assert "pace=relaxed" not in json.dumps((await room.ann.click(lobby, action)).payload)
    offers = {
        command.name: "valepaska" in [choice.value for choice in option.choices]
        for command in room.env.bot.tree.get_commands()
        if (option := command.get_parameter("game"))
    }
    assert {name for name in offers if not offers[name]} == {"daily", "rivals"}


async def test_friends_play_to_a_rated_result_whose_replay_marks_the_lies(room, friends):
    for player in friends:
        await room.app.preferences.players.change(player.id, text_only=True)
    await claim(room.ann)
    await claim(room.ben)
    await room.wait(WINDOW + 1)
    table_id = (await room.table()).id

    def finish(table, now):
        while table.turn is not None:
            table = turns.computer_moves(table, computers.choose(table), now)
        return table

    await room.app.tables.change(table_id, finish)
    await room.wait(1)
    assert "Best bluff" in room.ann.hand.text
    assert room.ann.hand.ids("ratings")
    replay = await room.ann.click(room.ann.hand, "Replay")
    assert "A lie:" in (await room.ann.click(replay, "Next")).text
    assert not replay.ids("review") + room.ann.hand.ids("review")
    assert "Lies: 1 got by, 0 caught" in (await room.ann.slash("stats", game="valepaska")).text


async def test_a_player_is_told_what_is_waiting_and_what_was_laid_for_them(room, friends):
    ann, ben, cho = friends
    await claim(ann)
    await claim(ben)
    assert ben.hand.says("**{move}** counts in a moment, unless someone doubts the last play.")
    await room.wait(WINDOW + 1)
    await room.wait(121)
    card = parse((await moves(room))[2]).cards[0].symbol
    told = [card in each.hand.text.replace("\ufe0e", "") for each in friends]
    assert told == [False, False, True]
    assert "Your last play" in cho.hand.alt_texts[0]
