"""Leaving, ending and playing again."""

from dataclasses import replace

import pytest

from bot.tables.results import finish
from bot.tables.table import Ending, MoveSource, Presence, StoredMove
from bot.ui.screens.common import scene_of
from bot.ui.screens.result import verdict
from engines import opponent
from engines.dealing import digest
from rendering import Look, draw
from rendering.games.banner import outcome
from tests.playing.situations import ann_starts, deal_next, fast_forward


async def stored(room, table):
    return await room.app.store.load(table.id)


async def test_a_leavers_seat_goes_to_a_computer_and_counts_as_last(room):
    await room.start("pusoy", room.ann, room.ben, room.cho)
    table = await room.table()
    await room.ann.leave()
    assert [seat.name for seat in (await room.table()).seats] == ["Ann", "Ben", "Cho"]
    assert (await room.table()).host_id == room.ben.id
    assert not (await room.ann.slash("hand")).shows_hand
    await room.play_out(room.ben, room.cho)
    table = await stored(room, table)
    assert {move.source for move in table.moves if move.seat == 0} == {MoveSource.STAND_IN}
    assert table.seats[0].place == 3
    assert 1 in (table.seats[1].place, table.seats[2].place)


def won_by_ben(match):
    while match.turn is not None:
        view = match.view(match.turn)
        match.play(view.legal_moves()[-1] if view.seat == 0 else opponent("casual", 1).choose(view))
    return match.winners == [1]


@pytest.mark.parametrize("game", ["koikoi", "paskahousu", "pusoy"])
async def test_the_picture_crowns_whoever_the_text_does(room, monkeypatch, game):
    deal_next(monkeypatch, game, 2, won_by_ben)
    await room.start(game, room.ann, room.ben)
    played = await room.table()
    won_by_ben(played.match)
    played = replace(played, moves=(StoredMove(1, "", MoveSource.STAND_IN, 0),))
    table = finish(played.with_seat(1, presence=Presence.AWAY), Ending.PLAYED, 0)
    assert str(verdict(table, None, [])).startswith(("### Ann wins", "### Ben is the paskahousu!"))
    assert str(outcome(scene_of(table, None)).text) == "Ann wins!"
    honest = finish(played, Ending.PLAYED, 0)
    assert draw(scene_of(honest, None), Look()).data != draw(scene_of(table, None), Look()).data


@pytest.mark.parametrize(("game", "rule"), [("paskahousu", "play_to_loser"), ("pusoy", "play_for_places")])
async def test_leaving_after_going_out_keeps_the_place(room, game, rule):
    players = [room.ann, room.ben, room.cho]
    await room.start(game, *players, choose=[f"{rule}=yes"])
    table = await fast_forward(room, opponent("casual", 1).choose, lambda match: match.view(None).out)
    (first,) = table.view(None).out
    assert "you keep your place" in (await players.pop(first).leave()).text
    await room.play_out(*players)
    assert (await stored(room, table)).seats[first].place == 1


async def test_the_one_player_left_has_won_and_is_told_at_once(room):
    await room.start("pusoy", room.ann, room.ben)
    table = await room.table()
    await room.ann.leave()
    assert room.ben.hand.says("You win!")
    assert [seat.place for seat in (await stored(room, table)).seats] == [2, 1]
    assert "**2nd** Ann (left)" in room.board.text


async def test_an_offer_to_end_does_not_outlast_a_missed_turn_or_its_maker(room, monkeypatch):
    deal_next(monkeypatch, "pusoy", 3, ann_starts)
    await room.start("pusoy", room.ann, room.ben, room.cho)
    await room.ann.click(await room.ann.slash("end"), "Ask the others")
    await room.ann.move()
    assert "offered" in room.board.text
    await room.wait(121)
    assert not room.board.says("{names} offered to end the game here.")
    await room.ann.click(await room.ann.slash("end"), "Ask the others")
    await room.ann.leave()
    assert not room.board.says("{names} offered to end the game here.")


@pytest.mark.parametrize("by_computer", [True, False])
async def test_a_seat_that_is_never_confirmed_is_free_after_a_minute(room, by_computer):
    await room.start("koikoi", room.ann, room.ben)
    await room.ann.click(await room.ann.slash("end"), "Concede and end")
    lobby = await room.ann.click(room.board, "Play again")
    assert "a minute to confirm" in (await room.cho.click(lobby, "Join")).text
    assert not (await room.ann.click(lobby, "Set up")).ids("add")
    await room.wait(61)
    await (room.ann.add_computer(lobby) if by_computer else room.cho.click(lobby, "Join"))
    await room.ann.click(lobby, "Start")
    assert "Ben" not in [seat.name for seat in (await room.table()).seats]
    assert room.ann.hand.shows_hand


async def test_when_the_last_person_leaves_the_computers_do_not_play_on(room):
    await room.ann.solo("paskahousu")
    await room.ann.move()
    table = await room.table()
    await room.ann.leave()
    ended = await stored(room, table)
    assert (ended.ending, ended.moves) == (Ending.ABANDONED, table.moves)
    assert await room.table() is None


async def test_end_is_for_any_player_asks_first_and_concedes(room):
    await room.start("koikoi", room.ann, room.ben)
    table = await room.table()
    assert "Concede and end" in (await room.ben.slash("end")).labels
    question = await room.ann.slash("end")
    confirm = question.id_of("Concede and end")
    assert "Only its players" in (await room.cho.raw(room.board, confirm)).text
    await room.ann.click(question, "Cancel")
    assert await room.table()
    await room.ann.click(await room.ann.slash("end"), "Concede and end")
    assert "Ben wins" in room.board.text
    assert "You win" in room.ben.hand.text
    assert [seat.place for seat in (await stored(room, table)).seats] == [2, 1]


async def test_a_moderators_end_counts_for_nobody_unless_they_are_playing(room):
    moderator = room.member("Mod", manage_messages=True)
    await room.start("koikoi", room.ann, room.ben)
    table = await room.table()
    await moderator.click(await moderator.slash("end"), "Yes, end the game")
    table = await stored(room, table)
    assert (table.ending, table.rated, table.seats[0].place) == (Ending.MODERATOR, False, None)
    await room.start("koikoi", room.ann, moderator)
    assert "Concede and end" in (await moderator.slash("end")).labels


async def test_a_game_ended_by_consent_counts_for_nobody_and_playing_on_declines(room, monkeypatch):
    deal_next(monkeypatch, "pusoy", 2, ann_starts)
    await room.start("pusoy", room.ann, room.ben)
    table = await room.table()
    await room.ann.click(await room.ann.slash("end"), "Ask the others")
    await room.ann.move()
    agree = room.ben.hand.id_of("Agree to end")
    await room.ben.move()
    assert "no longer open" in (await room.ben.raw(room.ben.hand, agree)).text
    await room.ann.click(await room.ann.slash("end"), "Ask the others")
    await room.ben.click(room.ben.hand, "Agree to end")
    assert (await stored(room, table)).ending is Ending.AGREED
    assert "doesn't count for anyone" in room.board.text


async def test_the_hash_is_shown_from_the_start_and_the_seed_at_the_end(room):
    await room.ann.solo("pusoy")
    seed = (await room.table()).seed
    for player in (room.ann, room.ben):
        details = await player.click(room.board, "Details")
        assert (details.private, details.shows_hand) == (True, player is room.ann)
        assert digest(seed) in details.text
        assert seed not in details.text
    await room.play_out(room.ann)
    assert seed in (await room.ben.click(room.board, "Details")).text
    assert len(seed) == 64


async def test_play_again_alone_deals_at_once_and_only_once(room):
    hand = await room.ann.solo("pusoy", preset="classic", level="beginner")
    first = await room.table()
    await room.ann.leave()
    await room.ann.click(hand, "Play again")
    second = await room.table()
    assert (second.rules, second.options) == (first.rules, first.options)
    assert second.seed != first.seed
    assert room.ann.hand.id > room.board.id
    assert (await room.ann.click(hand, "Play again")).ids("move")
    assert (await room.table()).id == second.id


async def test_play_again_keeps_seats_rules_and_the_series_and_rotates_who_starts(room, monkeypatch):
    deal_next(monkeypatch, "pusoy", 3, ann_starts)
    await room.start("pusoy", room.ann, room.ben, computers=1, choose=["pass_locks_out=yes"])
    first, result = await room.table(), room.board
    await room.ann.click(await room.ann.slash("end"), "Concede and end")
    assert "that game's players" in (await room.cho.click(result, "Play again")).text
    lobby = await room.ben.click(room.ben.hand, "Play again")
    assert "**Ann** · press Join to confirm" in lobby.text
    assert "No playing after a pass: yes" in lobby.text
    assert "Series, game 2: Ann 0, Ben 1" in lobby.text
    assert "Not everyone" in (await room.ben.click(lobby, "Start")).text
    await room.cho.click(lobby, "Join")
    await room.ann.click(result, "Play again")
    second = await room.table()
    assert [seat.name for seat in second.seats] == ["Ann", "Ben", "Cho"], (
        "a newcomer took the computer's seat"
    )
    assert {seat.presence for seat in second.seats} == {Presence.HERE}
    assert second.starter == (first.starter + 1) % 3
    assert all(player.hand.shows_hand for player in (room.ann, room.ben, room.cho))


async def test_play_again_on_an_older_result_goes_on_from_the_series_latest_game(room):
    await room.ann.solo("pusoy")
    oldest = room.board
    for number in (2, 3, 4):
        await room.ann.move()
        await room.ann.click(await room.ann.slash("end"), "Concede and end")
        await room.ann.click(oldest, "Play again")
        table = await room.table()
        assert (table.series_game, table.seats[1].wins) == (number, number - 1)
    assert (await room.ann.click(oldest, "Play again")).ids("move")


async def test_play_again_on_the_newest_result_replays_nothing(room, monkeypatch):
    await room.start("pusoy", room.ann, room.ben, computers=1)
    await room.ann.click(await room.ann.slash("end"), "Concede and end")
    monkeypatch.setattr(room.app.store, "load", lambda _: pytest.fail("a stored game was replayed"))
    await room.ben.click(room.board, "Play again")
    assert (await room.table()).series_game == 2


async def test_a_match_that_a_lucky_hand_ends_at_the_deal_shows_its_result(room, monkeypatch):
    deal_next(monkeypatch, "koikoi", 2, lambda match: match.turn is None, {"rounds": 1})
    await room.start("koikoi", room.ann, room.ben, choose=["rounds=1"])
    assert "for being dealt" in room.ben.hand.text
    assert "Play again" in room.ben.hand.labels
    assert await room.table() is None
