"""Clocks, mentions, stand-ins and the shelf."""

import discord
import pytest

from bot.tables import clock, leaving
from bot.tables.table import MoveSource, Presence
from tests.playing.situations import ann_starts, deal_next
from tests.words import key

WAITING = "Waiting for **{name}**. The others can go on without them {when}."
DAY = 24 * 3600


@pytest.fixture
def begin(room, monkeypatch):
    """Start Pusoy Dos for Ann and Ben, with Ann to open."""

    async def start(computers=0, **options):
        deal_next(monkeypatch, "pusoy", 2 + computers, ann_starts)
        await room.start("pusoy", room.ann, room.ben, computers=computers, **options)
        return await room.table()

    return start


async def sources(room):
    return [move.source for move in (await room.table()).moves]


async def test_the_player_to_move_gets_one_mention_which_goes_when_they_move(room, begin):
    table = await begin()
    assert f"<t:{round(table.deadline)}:R>" in room.board.text
    await room.wait(19)
    assert room.mentions == []
    await room.wait(2)
    (mention,) = room.mentions
    assert [user["id"] for user in mention.payload["mentions"]] == [str(room.ann.id)]
    await room.restart()
    await room.wait(60)
    assert [message.id for message in room.mentions] == [mention.id]
    assert (await room.ann.click(mention, "My hand")).ids("move")
    await room.ann.move()
    assert room.mentions == []


async def test_at_a_slow_pace_the_mention_comes_at_once_unless_the_player_just_clicked(room, begin):
    await begin(pace="relaxed")
    assert room.mentions == []
    await room.wait(300)
    await room.ann.move()
    assert f"<@{room.ben.id}>" in room.mentions[0].text
    await room.ben.move()
    assert room.mentions == []


async def test_a_dead_panel_brings_the_mention_at_once(room, begin):
    await begin()
    room.env.backend.delete_message(room.channel.id, room.ben.hand.id)
    await room.ann.move()
    assert f"<@{room.ben.id}>" in room.mentions[0].text


async def test_mentions_can_be_turned_off(room, begin):
    settings = await room.ann.slash("settings")
    await room.ann.click(settings, custom_id="1:-:0:set:mentions=off")
    await begin()
    await room.wait(60)
    assert room.mentions == []


async def test_a_solo_game_has_no_clock_and_no_mention(room):
    await room.ann.solo("pusoy")
    before = await room.table()
    await room.wait(2 * DAY)
    assert await room.table() == before
    assert room.mentions == []
    assert await room.ann.move()


async def test_a_move_just_before_the_deadline_leaves_the_timer_nothing_to_do(room, begin):
    await begin()
    await room.wait(119.5)
    await room.ann.move()
    await room.wait(5)
    assert await sources(room) == [MoveSource.PERSON]


async def test_after_two_missed_turns_a_computer_keeps_the_seat_until_its_owner_clicks(room, begin):
    await begin()
    await room.wait(121)
    assert await sources(room) == [MoveSource.STAND_IN]
    assert "Your time ran out" in room.ann.hand.text
    await room.ben.click(room.ben.hand, "Pass and draw")
    await room.wait(121)
    table = await room.table()
    assert table.seats[0].presence is Presence.AWAY
    assert table.host_id == room.ben.id
    await room.ben.click(room.ben.hand, "Pass and draw")
    assert (await sources(room))[-1] is MoveSource.STAND_IN, "it no longer waits for the clock"
    await room.ann.click(room.ann.hand, "I'm back")
    await room.ben.click(room.ben.hand, "Pass and draw")
    assert room.ann.hand.ids("move")
    assert [change.presence for change in (await room.table()).seat_changes] == [Presence.AWAY, Presence.HERE]


async def test_a_move_between_two_misses_keeps_the_seat(room, begin):
    await begin()
    for _ in range(2):
        await room.wait(121)
        await room.ben.click(room.ben.hand, "Pass and draw")
        assert await room.ann.move()
        await room.ben.click(room.ben.hand, "Pass and draw")
    assert (await room.table()).seat_changes == ()


async def test_with_nobody_there_the_table_pauses(room, begin):
    await begin(computers=1)
    await room.wait(3600)
    table = await room.table()
    assert len(table.moves) < 8
    assert "Paused" in room.board.text
    assert room.mentions == []
    for player in (room.ann, room.ben):
        hand = await player.click(room.board, "My hand")
        await player.click(hand, custom_id=hand.ids("refresh")[0])
        assert ("Paused" in hand.text, hand.says("**Your turn.**"), hand.ids("move")) == (True, False, [])
    await room.ben.click(room.ben.hand, "Resume")
    assert "Paused" not in room.board.text
    await room.wait(21)
    assert room.ben.hand.says(WAITING, name="Ann")
    await room.ann.click(room.mentions[0], "My hand")
    assert room.ann.hand.ids("move")


async def test_a_deadline_is_stored(room, begin):
    await begin()
    await room.wait(100)
    await room.restart()
    await room.wait(15)
    assert await sources(room) == []
    await room.wait(16)
    assert await sources(room) == [MoveSource.STAND_IN]


async def test_a_relaxed_turn_lasts_a_day_and_only_then_can_the_table_be_shelved(room, begin):
    await begin(pace="relaxed")
    await room.wait(DAY - 60)
    assert await sources(room) == []
    assert key("Save for later") not in (await room.cho.slash("play", game="koikoi")).labels
    await room.wait(120)
    assert await sources(room) == [MoveSource.STAND_IN]
    assert "Save for later" in (await room.cho.slash("play", game="koikoi")).labels


async def test_anyone_shelves_an_idle_table_and_its_players_resume_it_elsewhere(room, begin):
    table = await begin(pace="no clock")
    await room.ann.move()
    old_board = room.board
    await room.wait(601)
    offer = await room.cho.slash("play", game="koikoi")
    await room.cho.click(offer, "Save for later")
    assert "game is saved" in old_board.text
    assert (await room.table()).game == "koikoi"
    assert "already has a table" in (await room.ben.click(room.ben.hand, "Resume here")).text

    free = room.guild.create_text_channel("free")
    ann, ben = room.ann.at(free), room.ben.at(free)
    assert "no game" in (await room.dev.at(free).slash("table")).text
    await ann.click(await ann.slash("table"), "Resume here")
    assert (await room.table(free)).id == table.id
    assert any(f"<@{ben.id}>" in message.text for message in room.public(free))
    await ben.slash("hand")
    await room.play_out(ann, ben)


async def test_play_reminds_its_host_of_a_shelved_game_which_replaces_the_empty_lobby(room, begin):
    await begin(pace="no clock")
    table = await room.table()
    await room.wait(601)
    await room.ann.click(await room.ann.slash("play", game="koikoi"), "Save for later")
    await room.ann.click(room.ann.private_messages[-1], "Resume here")
    assert (await room.table()).id == table.id
    assert await room.ann.move()


async def test_a_table_that_woke_up_cannot_be_shelved_by_an_old_offer(room, begin):
    await begin(pace="no clock")
    await room.wait(601)
    offer = await room.cho.slash("solo", game="koikoi")
    await room.ann.move()
    assert "using that table again" in (await room.cho.click(offer, "Save for later")).text


async def test_after_a_restart_the_computer_whose_turn_it_was_moves(room, monkeypatch):
    deal_next(monkeypatch, "pusoy", 2, ann_starts)
    hand = await room.ann.solo("pusoy")
    room.env.bot._housekeeping._suspend()
    await room.ann.move()
    assert not hand.ids("move")
    await room.restart()
    assert await sources(room) == [MoveSource.PERSON, MoveSource.COMPUTER]
    assert hand.ids("move")


async def test_a_game_is_not_resumed_where_a_player_cannot_see_it(room, begin):
    table = await begin(pace="no clock")
    await room.app.tables.change(table.id, leaving.shelve)
    hidden = {room.ann.actor: discord.PermissionOverwrite(view_channel=False)}
    ben = room.ben.at(room.guild.create_text_channel("den", overwrites=hidden))
    assert "Ann can't see this channel" in (await ben.click(await ben.slash("table"), "Resume here")).text
    assert await room.table(ben.channel) is None


async def test_with_no_clock_a_computer_can_be_called_for_a_player_who_has_vanished(room, begin):
    await begin(pace="no clock")
    await room.wait(DAY - 60)
    assert key("Play on without them") not in (await room.ben.slash("end")).labels
    await room.wait(60)
    assert key("Play on without them") not in (await room.ann.slash("end")).labels
    await room.ben.click(await room.ben.slash("end"), "Play on without them")
    assert await sources(room) == [MoveSource.STAND_IN]
    assert room.ben.hand.ids("move")
    await room.ann.slash("hand")
    assert (await room.table()).seats[0].presence is Presence.HERE


async def test_a_player_who_is_away_wins_when_the_last_opponent_leaves(room, begin):
    table = await begin()
    await room.app.tables.change(table.id, lambda t, now: clock.set_presence(t, 1, Presence.AWAY, now))
    await room.ann.leave()
    assert "Ben wins" in room.board.text
