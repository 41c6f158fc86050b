"""Friends talk while they play."""

from types import SimpleNamespace

import pytest

from bot.ui.publishing.dispatcher import Pacing
from tests.playing.situations import ann_starts, deal_next

FOLLOW_UP = "/webhooks/*/*"


@pytest.fixture
def begin(room, monkeypatch):
    async def start(game="pusoy", **options):
        deal_next(monkeypatch, game, 2, ann_starts)
        await room.start(game, room.ann, room.ben, **options)

    return start


def last_seen_by(room, player):
    return room.messages(viewer=player.actor)[-1]


def hands_of(player):
    return [message.id for message in player.private_messages if message.ids("refresh")]


async def test_in_a_quiet_channel_nothing_is_posted_again(room, begin):
    await begin()
    before = room.board.id, room.ann.hand.id, room.ben.hand.id
    for _ in range(4):
        await room.wait(25)
        await room.step(room.ann, room.ben)
    assert (room.board.id, room.ann.hand.id, room.ben.hand.id) == before


@pytest.mark.parametrize("game", ["koikoi", "paskahousu", "pusoy"])
async def test_every_turn_begins_with_the_movers_only_hand_at_the_bottom(room, begin, game):
    await begin(game)
    for number in range(8):
        await room.chat(1 + number % 5)
        mover = await room.step(room.ann, room.ben)
        following = (room.ann, room.ben)[(await room.table()).turn]
        assert following is mover or last_seen_by(room, following).id == following.hand.id
        assert [len(hands_of(each)) for each in (room.ann, room.ben)] == [1, 1]
    assert len(room.public()) == 1


async def test_a_hand_stays_put_during_its_turn_until_its_owner_asks(room, begin):
    await begin()
    hand = await room.ann.select(str((await room.table()).view(0).hand[0]))
    await room.chat(9)
    await room.ben.click(await room.ben.slash("end"), "Ask for a pause")
    assert hands_of(room.ann) == [hand.id]
    assert room.board.id < hand.id, "the table does not land below it"
    selected = hand.ids("move")
    await room.ann.click(hand, "🔄")
    assert hands_of(room.ann) == [last_seen_by(room, room.ann).id]
    assert room.ann.hand.ids("move") == selected


async def test_the_table_comes_down_above_the_next_hand_and_at_most_once_a_minute(room, begin):
    await begin()
    boards = [room.board.id]
    for wait in (0, 0, 61):
        await room.chat(9)
        await room.wait(wait)
        mover = await room.step(room.ann, room.ben)
        boards.append(room.board.id)
        assert (room.ben if mover is room.ann else room.ann).hand.id > room.board.id
    assert boards[0] < boards[1] == boards[2] < boards[3]
    assert room.board.payload["flags"] & 4096, "it is silent"


async def test_a_tap_on_the_old_hand_as_it_goes_still_counts(room, begin):
    await begin()
    old = SimpleNamespace(id=room.ben.hand.id, payload=room.ben.hand.payload)
    await room.chat(2)
    await room.ann.move()
    await room.ben.raw(old, room.ben.hand.ids("move")[0])
    assert len((await room.table()).moves) == 2
    assert len(hands_of(room.ben)) == 1


async def test_a_refused_follow_up_falls_back_to_an_edit(room, begin):
    await begin()
    hand = room.ben.hand
    await room.chat(2)
    room.env.inject_error("POST", FOLLOW_UP, status=400, code=40094, message="Too many follow-ups")
    await room.ann.move()
    assert hands_of(room.ben) == [hand.id]
    assert hand.ids("move")


async def test_a_hand_follows_the_chat_after_a_restart_and_after_its_token_has_died(room, begin):
    await begin(pace="no clock")
    await room.restart()
    await room.chat(2)
    await room.ann.move()
    assert hands_of(room.ben) == [last_seen_by(room, room.ben).id]
    await room.wait(1000)
    await room.chat(2)
    await room.ben.click(room.ben.hand, "🔄")
    assert hands_of(room.ben) == [last_seen_by(room, room.ben).id]


async def test_a_lobby_comes_back_a_few_times_and_a_result_lands_at_the_bottom(room):
    await room.ann.slash("play", game="pusoy")
    seen = {room.board.id}
    for _ in range(5):
        await room.chat(5)
        await room.wait(21)
        seen.add(room.board.id)
    assert len(seen) == 4
    await room.ben.click(room.board, "Join")
    assert room.board.id == room.messages()[-1].id
    await room.ann.click(room.board, "Start")
    await room.chat(5)
    await room.ann.leave()
    assert [message.id for message in room.public()] == [room.messages()[-1].id]
    assert room.board.ids("rematch")


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_result_comes_back_once_but_not_after_a_restart(room, restarted):
    await room.start("pusoy", room.ann, room.ben)
    await room.ann.leave()
    result = room.board.id
    if restarted:
        await room.restart()
    await room.chat(5)
    await room.wait(21)
    assert room.board.ids("rematch")
    assert (room.board.id == result) is restarted


async def test_a_game_that_ends_just_after_a_restart_has_its_result_at_the_bottom(room):
    await room.start("pusoy", room.ann, room.ben, pace="relaxed")
    await room.wait(30)
    await room.restart()
    await room.chat(9)
    await room.ann.leave()
    await room.wait(30)
    assert room.board.ids("rematch")
    assert room.board.id == room.messages()[-1].id


async def test_an_old_result_that_is_redrawn_stays_above_the_chat(room):
    await room.start("pusoy", room.ann, room.ben)
    await room.ann.leave()
    result = room.board.id
    await room.restart()
    await room.chat(9)
    with room.as_bot():
        room.app.publisher.redraw([room.board.ids("rematch")[0].split(":")[1]])
    await room.wait(30)
    assert [message.id for message in room.public()] == [result]


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_hand_that_passed_to_the_next_game_is_never_redrawn_as_the_last(room, restarted):
    hand = await room.ann.solo("pusoy", private=True)
    await room.ann.move()
    last = hand.ids("refresh")[0].split(":")[1]
    await room.ann.leave()
    hand = await room.ann.click(room.ann.hand, "Play again")
    await room.wait(6)
    next_game = hand.ids("refresh")
    if restarted:
        await room.restart()
    with room.as_bot():
        room.app.publisher.redraw([last])
    await room.wait(30)
    assert last not in next_game[0]
    assert hand.ids("refresh") == next_game


async def test_what_chat_has_buried_is_edited_seldom_and_ends_up_right(room, monkeypatch):
    monkeypatch.setattr(room.app.publisher._context.dispatcher, "pacing", Pacing(requests_a_second=1e6))
    deal_next(monkeypatch, "pusoy", 3, ann_starts)
    players = room.ann, room.ben, room.cho
    await room.start("pusoy", *players)

    async def move_and_see(seconds):
        """Say whether the public table, and the hand that neither moved nor is to move, have changed."""
        turn = (await room.table()).turn
        watched = room.board, players[(turn + 2) % 3].hand
        before = [message.alt_texts for message in watched]
        await players[turn].move()
        changed = []
        for wait in seconds:
            await room.wait(wait)
            changed.append([message.alt_texts != old for message, old in zip(watched, before, strict=True)])
        return changed

    await room.wait(2)
    assert await move_and_see([1]) == [[True, True]], "a quiet channel sees every move"
    await room.chat(9)
    await players[(await room.table()).turn].move()  # The table comes down, and may not again for a minute.
    await room.wait(11)
    await players[(await room.table()).turn].move()
    await room.chat(9)
    assert await move_and_see([1, 10]) == [[False, False], [True, True]]


async def test_a_players_own_private_answers_do_not_bury_their_hand(room, begin):
    await begin()
    await room.ben.click(room.ben.hand, "Details")
    await room.ann.move()
    assert hands_of(room.ben) == [last_seen_by(room, room.ben).id]
