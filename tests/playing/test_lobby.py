"""Opening a table, and the channel that it holds."""

import asyncio

import discord
import pytest

from bot.tables import leaving, service
from bot.tables.lobby import new_table
from bot.tables.options import TableOptions
from bot.tables.table import Person, Status
from tests.words import key


async def test_the_lobby_seats_friends_and_computers_and_start_sends_each_hand(room):
    lobby = await room.ann.slash("play", game="paskahousu")
    assert lobby.labels == ["Join", "Start", "Rules", "Leave", "Set up"]
    await room.ben.click(lobby, "Join")
    await room.ben.click(lobby, "Join")
    joined = room.ben.result
    setup = await room.ann.click(lobby, "Set up")
    for label in ("Add computer", "Add computer", "Remove computer"):
        await room.ann.click(setup, label)
    await room.ann.click(lobby, "Start")
    assert [seat.user_id for seat in (await room.table()).seats] == [room.ann.id, room.ben.id, None]
    assert [message.id for message in joined.followups] == [room.ben.hand.id]
    assert room.ann.hand.shows_hand
    assert lobby.labels == ["My hand", "Details", "🙂"]


async def test_nobody_starts_alone_and_only_the_host_starts(room):
    lobby = await room.ann.slash("play", game="pusoy")
    assert "at least 2 players" in (await room.ann.click(lobby, "Start")).text
    await room.ben.click(lobby, "Join")
    refusal = await room.ben.click(lobby, "Start")
    assert refusal.private
    assert "Only the host" in refusal.text


async def test_a_seated_player_takes_over_from_a_host_who_vanished(room):
    lobby = await room.ann.slash("play", game="pusoy")
    await room.ben.click(lobby, "Join")
    await room.wait(121)
    assert "Only the host" in (await room.cho.click(lobby, "Start")).text
    await room.ben.click(lobby, "Start")
    assert (await room.table()).host_id == room.ben.id


async def test_the_host_role_passes_on_and_an_empty_lobby_closes(room):
    lobby = await room.ann.slash("play", game="pusoy")
    await room.ben.click(lobby, "Join")
    await room.ann.click(lobby, "Leave")
    assert "**Ben** · host" in lobby.text
    await room.ben.slash("leave")
    assert "was closed" in lobby.text
    assert await room.table() is None


async def test_a_newcomer_takes_a_computers_seat_at_a_full_table(room):
    lobby = await room.ann.slash("play", game="koikoi")
    await room.ann.add_computer(lobby)
    await room.ben.click(lobby, "Join")
    assert [seat.name for seat in (await room.table()).seats] == ["Ann", "Ben"]
    assert "full" in (await room.cho.click(lobby, "Join")).text


async def test_an_idle_lobby_expires(room):
    lobby = await room.ann.slash("play", game="koikoi")
    await room.restart()
    await room.wait(29 * 60)
    assert "Join" in lobby.labels
    await room.wait(2 * 60)
    assert "expired" in lobby.text
    assert await room.table() is None


async def test_a_deleted_lobby_frees_the_channel(room):
    moderator = room.member("Mod", manage_messages=True)
    lobby = await room.ann.slash("play", game="koikoi")
    await moderator.actor.delete(lobby.handle)
    assert "Join" in (await room.ben.slash("play", game="pusoy")).labels


async def test_a_taken_channel_offers_a_thread_which_holds_its_own_game(room):
    await room.start("pusoy", room.ann, room.dev)
    offer = await room.ben.slash("play", game="koikoi", preset="koikoi-japan")
    assert offer.private
    assert key("Save for later") not in offer.labels
    await room.ben.click(offer, "Open a thread")
    (thread,) = room.channel.threads
    assert thread.mention in offer.text
    lobby = room.board_in(thread)
    assert "Koi-Koi Japan" in lobby.text
    await room.cho.at(thread).click(lobby, "Join")
    await room.ben.at(thread).click(lobby, "Start")
    assert room.ben.at(thread).hand.shows_hand
    assert (await room.table()).game == "pusoy"


@pytest.mark.parametrize(
    ("denied", "named"), [("attach_files", "Attach Files"), ("send_messages", "Send Messages")]
)
async def test_a_missing_permission_is_named_before_a_game_starts(room, denied, named):
    channel = room.guild.create_text_channel(
        "strict", overwrites={room.guild.default_role: discord.PermissionOverwrite(**{denied: False})}
    )
    room.env.backend.get_guild(room.guild.id).members[room.env.bot.user.id].role_ids.clear()
    admin = room.member("Admin", channel=channel, administrator=True)
    refusal = await admin.slash("solo", game="koikoi")
    assert refusal.private
    assert named in refusal.text
    assert await room.table(channel) is None


async def test_a_server_has_a_limit_of_open_tables(room, monkeypatch):
    monkeypatch.setattr(service, "TABLES_A_SERVER", 1)
    await room.ann.slash("play", game="koikoi")
    elsewhere = room.ben.at(room.guild.create_text_channel("more"))
    assert "that's the limit" in (await elsewhere.slash("play", game="koikoi")).text


async def test_tables_that_open_together_stop_at_the_limit(room, monkeypatch):
    async def refusals(count):
        host, now = Person(room.ann.id, "Ann"), room.app.tables.clock()
        channels = [room.guild.create_text_channel("more") for _ in range(count)]
        tables = [new_table(room.guild.id, c.id, "koikoi", {}, TableOptions(), host, now) for c in channels]
        with room.as_bot():
            opened = await asyncio.gather(*map(room.app.tables.open, tables), return_exceptions=True)
        assert len(await room.app.store.open_in_server(room.guild.id)) == 3
        return ["that's the limit" in str(each) for each in opened]

    monkeypatch.setattr(service, "TABLES_A_SERVER", 3)
    assert await refusals(5) == [False] * 3 + [True] * 2
    await room.wait(601)
    assert await refusals(2) == [False] * 2  # Each takes the place of another idle one.


async def test_games_that_resume_together_stop_at_the_limit(room, monkeypatch):
    saved = []
    for player in (room.ann, room.ben):
        there = player.at(room.guild.create_text_channel("more"))
        lobby = await room.start("pusoy", there, room.cho.at(there.channel))
        with room.as_bot():
            table = await room.app.tables.change((await room.table(there.channel)).id, leaving.shelve)
        await room.env.settle()
        saved.append((there, lobby, f"1:{table.id}:0:resume"))
    monkeypatch.setattr(service, "TABLES_A_SERVER", 1)
    for player, message, resume in saved:
        player.send_raw(message, resume)
    await room.env.settle()
    assert len(await room.app.store.open_in_server(room.guild.id)) == 1
    assert sum("that's the limit" in each.text for one, *_ in saved for each in one.private_messages) == 1


async def test_a_game_that_two_resume_at_once_takes_one_place(room, monkeypatch):
    lobby = await room.start("pusoy", room.ann, room.ben)
    with room.as_bot():
        saved = await room.app.tables.change((await room.table()).id, leaving.shelve)
    other = room.guild.create_text_channel("more")
    await room.start("pusoy", room.cho.at(other), room.dev.at(other), pace="no clock")
    await room.wait(601)
    monkeypatch.setattr(service, "TABLES_A_SERVER", 2)
    for player in (room.ann, room.ben):
        player.send_raw(lobby, f"1:{saved.id}:0:resume")
    await room.env.settle()
    assert len(await room.app.store.open_in_server(room.guild.id)) == 2


async def test_a_result_is_let_go_once_its_rematch_is_under_way_and_its_buttons_still_work(room):
    await room.start("koikoi", room.ann, room.ben, choose=["rounds=1"])
    old = await room.table()
    await room.play_out(room.ann, room.ben)
    result = room.board
    for player in (room.ann, room.ben):
        await player.click(result, custom_id=result.ids("rematch")[0])
    await room.step(room.ann, room.ben)
    hands = [player.hand.text for player in (room.ann, room.ben)]
    await room.wait(15)
    assert set(room.app.publisher._by_table) == {(await room.table()).id} != {old.id}
    assert (await room.cho.click(result, custom_id=result.ids("replay")[0])).files
    assert [player.hand.text for player in (room.ann, room.ben)] == hands


async def test_two_starts_at_once_deal_one_game(room):
    lobby = await room.ann.slash("play", game="pusoy")
    await room.ben.click(lobby, "Join")
    clicks = [room.ann.send_raw(lobby, lobby.id_of("Start")) for _ in range(2)]
    await room.env.settle()
    assert all(click.responded for click in clicks)
    table = await room.table()
    assert (table.status, table.version) == (Status.PLAYING, 3)


async def test_names_stay_text(room):
    rascal = room.member("**@everyone <@1> [a](http://x)")
    lobby = await rascal.slash("play", game="pusoy")
    await rascal.add_computer(lobby)
    await rascal.click(lobby, "Start")
    for unsafe in ("@everyone", "<@1>", "http://", "[a]("):
        assert unsafe not in lobby.text
    assert r"\*\*@" in lobby.text
