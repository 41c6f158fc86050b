"""Private games, DMs, `/games` and invitations."""

import json
from io import BytesIO
from zipfile import ZipFile

import discord
import pytest

from bot.tables.service import PRIVATE_GAMES
from tests.club.games import rows
from tests.playing.situations import mover_and_other
from tests.words import says

DAY = 24 * 3600


async def finish(player):
    while await player.move():
        pass
    return player.hand


@pytest.mark.usefixtures("rare_ticks")
async def test_a_private_game_posts_nothing_takes_no_channel_and_outlasts_a_month_and_a_restart(room):
    await room.ann.solo("pusoy", private=True)
    assert (room.public(), await room.table()) == ([], None)
    await room.wait(31 * DAY)
    await room.restart()
    listing = await room.ann.slash("hand")
    await room.ann.click(listing, "Open")
    result = await finish(room.ann)
    rematch = result.ids("rematch")[0]
    for _ in range(2):
        await room.ann.raw(result, rematch)
    assert len(await room.app.store.unfinished_for(room.ann.id)) == 1
    assert room.public() == []


async def test_a_taken_channel_offers_a_private_game_which_nobody_else_can_open(room):
    await room.ben.solo("koikoi")
    offer = await room.ann.slash("solo", game="pusoy", preset="classic")
    assert "Open a thread" in offer.labels
    hand = await room.ann.click(offer, "Play privately")
    table = await room.app.tables.get(hand.ids("refresh")[0].split(":")[1])
    assert (len(table.seats), table.channel_id) == (4, None)
    for action in ("refresh", "details", "table", "end", "join"):
        assert (await room.ben.raw(room.board, f"1:{table.id}:0:{action}")).says("That game is private.")


async def test_seats_are_checked_and_private_games_are_limited(room):
    assert (await room.ann.slash("solo", game="pusoy", seats=5)).says("{game} is for {allowed} players.")
    for _ in range(PRIVATE_GAMES):
        assert (await room.ann.slash("solo", game="pusoy", private=True)).ids("refresh")
    refusal = await room.ann.slash("solo", game="pusoy", private=True)
    assert refusal.says(
        "You already have {count} private games open, and that's the limit. `/games` lists them."
    )


async def test_a_newcomer_is_playing_one_tap_after_help(room):
    page = await room.ann.slash("help")
    assert "/night" in (await room.ann.click(page, custom_id=page.ids("commands")[0])).text
    await room.ann.click(page, "Back")
    assert (await room.ann.click(page, "Learn")).ids("lesson-page")
    assert (await room.ann.click(await room.ann.slash("help"), "Play solo")).shows_hand


@pytest.mark.parametrize(
    "command", ["daily", "learn", "games", "stats", "replay", "rules", "settings", "help"]
)
async def test_a_command_works_in_a_dm(room, command):
    answer = await room.ann.dm.slash(
        command, **{"game": "pusoy"} if command in ("daily", "learn", "rules") else {}
    )
    assert answer.parts(2) or command in ("games", "stats", "replay", "rules")
    assert "permission" not in answer.text


async def test_a_dm_game_is_one_persons_alone_and_is_exported_and_erased(room):
    ann = room.ann.dm
    await ann.solo("pusoy")
    await room.restart()
    result = await finish(ann)
    replay = result.ids("replay")[0]
    assert (await ann.slash("replay")).ids("replay")
    for other in (room.ben.dm, room.ben, room.ann):
        assert not (await other.slash("replay")).ids("replay")
    assert not (await room.ben.raw(await room.ben.slash("help"), replay)).ids("step")
    assert "No finished games" in (await room.ben.dm.slash("stats")).text
    export = await room.ann.click(await room.ann.slash("settings"), "Export my games")
    (entry,) = json.loads(ZipFile(BytesIO(*export.files.values())).read("games.json"))
    assert entry["server"] is None
    await ann.click(await ann.click(await ann.slash("settings"), "Erase my data"), "Erase everything")
    assert not any((await rows(room.app.database, "tables", "moves", "tallies", "server_presets")).values())


async def test_games_lists_my_turn_first_and_only_the_tables_that_i_can_see(room):
    slow, lobby = (room.guild.create_text_channel(name) for name in ("slow", "lobby"))
    closed = {each.actor: discord.PermissionOverwrite(view_channel=False) for each in (room.ann, room.ben)}
    hidden = room.guild.create_text_channel("hidden", overwrites=closed)
    await room.start("pusoy", room.ann, room.ben, pace="relaxed")
    _, waiting = await mover_and_other(room)
    await waiting.at(slow).solo("koikoi")
    await room.cho.at(lobby).slash("play", game="pusoy")
    await room.dev.at(hidden).slash("play", game="pusoy")
    text = (await waiting.slash("games")).text
    assert text.index(f"<#{slow.id}>") < text.index(f"<#{room.channel.id}>") < text.index(f"<#{lobby.id}>")
    assert "<t:" in text
    assert str(hidden.id) not in text


async def test_a_slow_game_warns_once_even_across_a_restart(room):
    await room.start("pusoy", room.ann, room.ben, pace="relaxed")
    await room.wait(DAY - 7000)
    await room.restart()
    await room.wait(3600)
    posts = [
        each.json.get("content") or ""
        for each in room.env.http_requests
        if each.method == "POST" and each.json
    ]
    assert sum(says(text, "{mention}, your time in {game} is nearly up.") for text in posts) == 1


async def test_an_invitation_keeps_a_seat_and_mentions_once_an_hour(room):
    lobby = await room.ann.slash("play", game="koikoi", invite=room.ben.actor)
    assert [f"<@{room.ben.id}>" in each.text for each in room.mentions] == [True]
    assert (await room.cho.click(lobby, "Join")).says(
        "The last seat is held for an invited player for up to ten minutes."
    )
    await room.ben.click(lobby, "Join")
    assert room.mentions == []
    await room.ann.click(await room.ann.slash("end"), "Yes, close it")
    await room.ann.slash("play", game="koikoi", invite=room.ben.actor)
    assert room.mentions == []


async def test_an_invitation_respects_mentions_that_are_off(room):
    await room.app.preferences.players.change(room.ben.id, mentions=False)
    await room.ann.slash("play", game="koikoi", invite=room.ben.actor)
    assert (len((await room.table()).seats), room.mentions) == (2, [])


async def test_a_second_press_on_play_finds_the_same_game_and_cancel_brings_the_hand_back(room):
    welcome = await room.ann.slash("help")
    play = next(each for each in welcome.ids("private") if "pusoy" in each)
    for _ in range(2):
        hand = await room.ann.raw(welcome, play)
    assert len(await room.app.store.unfinished_for(room.ann.id)) == 1
    await room.ann.move()
    for label in ("Details", "Give up", "Cancel"):
        await room.ann.click(hand, label)
    assert hand.shows_hand
    assert (await room.ann.slash("leave")).says("Your private {game} game", game="Pusoy Dos")


async def test_the_help_and_rules_explain_the_rules_that_are_dealt(room):
    await room.app.presets.remember(room.guild.id, "pusoy", {"preset": "classic"})
    welcome = await room.ann.slash("help")
    explain = next(each for each in welcome.ids("explain") if "pusoy" in each)
    assert "Pusoy Dos: Draw" in (await room.ann.click(welcome, custom_id=explain)).text
    await room.ann.solo("pusoy", preset="big-two", private=True)
    assert "Pusoy Dos: Big Two" in (await room.ann.slash("rules")).text


async def test_a_lesson_leads_back_to_the_help(room):
    lesson = await room.ann.click(await room.ann.slash("help"), "Learn")
    assert (await room.ann.click(lesson, "Back")).ids("private")


async def test_a_setting_redraws_a_private_hand(room):
    hand = await room.ann.solo("pusoy", private=True)
    await room.ann.click(await room.ann.slash("settings"), custom_id="1:-:0:set:text_only=on")
    assert (hand.files, hand.shows_hand) == ({}, True)


async def test_an_invitation_to_a_taken_channel_says_that_it_was_not_sent(room):
    await room.cho.slash("play", game="koikoi")
    offer = await room.ann.slash("play", game="pusoy", invite=room.ben.actor)
    assert offer.says("Your friend isn't invited yet. Use `/play` with `invite` in a free channel.")


async def test_details_opened_while_waiting_outlast_the_others_move(room):
    await room.start("pusoy", room.ann, room.ben)
    mover, other = await mover_and_other(room)
    details = await other.click(other.hand, "Details")
    for label in ("Last game for me", "Rules", "Back"):
        await other.click(details, label)
    await mover.move()
    assert ("Stay for the next game" in details.labels, details.ids("refresh")) == (True, [])
    assert other.hand.ids("move")
    assert other.hand.id > details.id


async def test_two_solo_games_asked_for_at_once_do_not_push_each_other_out(room, monkeypatch):
    await room.ann.solo("pusoy")
    first, look = await room.table(), room.app.tables.in_channel
    too_early = iter([True])

    async def in_channel(channel_id):
        return None if next(too_early, False) else await look(channel_id)

    monkeypatch.setattr(room.app.tables, "in_channel", in_channel)
    await room.ann.slash("solo", game="pusoy")
    assert [row.id for row in await room.app.store.unfinished_for(room.ann.id)] == [first.id]
    assert (await room.table()).id == first.id
