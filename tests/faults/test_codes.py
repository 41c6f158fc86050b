"""Each error that Discord can answer with, on a simulated clock."""

import asyncio
import re
from fnmatch import fnmatch

import discord
import pytest

from bot.tables.table import Status
from bot.ui import reply

BOARD, POST = "/channels/*/messages/*", "/channels/*/messages"
PANEL, FOLLOW_UP, CALLBACK = "/webhooks/*/messages/*", "/webhooks/*", "/interactions/*/callback"


def fail(room, method, path, status, code=0, times=1):
    room.env.inject_error(method, path, status=status, code=code, times=times)


def mend(room):
    room.env.backend.faults.clear()


def gateway(room, event, *arguments):
    """Send an event that simcord never does: its connection cannot drop, and it mutes members' updates."""
    with room.as_bot():
        room.env.bot.dispatch(event, *arguments)


def requests(room, path):
    return sum(fnmatch(request.path, path) for request in room.env.http_requests)


def boards(room):
    return [message for message in room.public() if message.ids("hand") and not message.payload["content"]]


def shows_turn(board, name):
    return f"**{name}** to move" in board.text


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (400, 50083), (429, 30046)])
async def test_a_table_that_cannot_be_edited_is_posted_anew(room, begin, status, code):
    await begin()
    old = room.board
    fail(room, "PATCH", BOARD, status, code)
    await room.ann.move()
    (board,) = boards(room)
    assert board.id != old.id
    assert shows_turn(board, "Ben")


async def test_a_deleted_table_comes_back_with_the_next_move(room, begin):
    await begin()
    room.env.backend.delete_message(room.channel.id, room.board.id)
    await room.wait(5)
    assert boards(room) == []
    edits = requests(room, BOARD)
    await room.ann.move()
    assert shows_turn(room.board, "Ben")
    assert requests(room, BOARD) == edits


@pytest.mark.parametrize("how", ["channel deleted", "bot removed", "found by an edit"])
async def test_a_game_whose_channel_is_gone_is_shelved_and_never_asked_after(room, begin, how):
    table = await begin()
    if how == "channel deleted":
        room.env.backend.delete_channel(room.channel.id)
    elif how == "bot removed":
        room.env.backend.emit("GUILD_DELETE", {"id": str(room.guild.id)})
    else:
        fail(room, "*", "/channels/*", 404, 10003, times=None)
        await room.ann.move()
    await room.wait(1)
    asked = requests(room, "/channels/*")
    await room.wait(3600)
    assert requests(room, "/channels/*") == asked
    assert (await room.app.tables.get(table.id)).status is Status.SHELVED
    assert [(row.id, row.status) for row in await room.app.store.unfinished_for(room.ben.id)] == [
        (table.id, "shelved")
    ]


@pytest.mark.parametrize(
    ("code", "sign"), [(50001, "channel"), (50013, "role"), (50013, "member"), (160005, "click")]
)
async def test_a_closed_channel_holds_the_clock_until_there_is_a_sign_of_change(room, begin, code, sign):
    await begin()
    fail(room, "*", "/channels/*", 403, code, times=None)
    await room.ann.move()
    await room.wait(30)
    asked = requests(room, "/channels/*")
    await room.wait(600)
    assert requests(room, "/channels/*") == asked
    assert len((await room.table()).moves) == 1
    assert room.ben.hand.ids("move")
    mend(room)
    backend = room.env.backend
    if sign == "channel":
        backend.announce_channel_update(room.channel.id)
    elif sign == "role":
        backend.edit_role(room.guild.id, room.guild.default_role.id, {"mentionable": True})
    elif sign == "member":
        gateway(room, "member_update", room.guild.me, room.guild.me)
    else:
        await room.ben.click(room.ben.hand, "🔄")
    await room.wait(1)
    assert "Waiting for **Ben**" in room.board.text or sign == "click", "ten minutes were a break"
    await room.ben.slash("hand")
    assert shows_turn(room.board, "Ben")
    assert (await room.table()).deadline == pytest.approx(room.app.tables.clock() + 120, abs=10)


@pytest.mark.parametrize(("status", "code"), [(404, 10015), (401, 50027), (404, 10008), (401, 0)])
async def test_a_dead_token_is_tried_once_and_its_owner_is_mentioned(room, begin, status, code):
    await begin()
    asked = requests(room, PANEL)
    fail(room, "PATCH", PANEL, status, code, times=None)
    await room.ann.move()
    (mention,) = room.mentions
    await room.wait(100)
    assert requests(room, PANEL) == asked + 1
    assert (await room.ben.click(mention, "My hand")).ids("move")


async def test_a_hand_that_is_one_follow_up_too_many_is_a_click_away(room, begin):
    fail(room, "POST", FOLLOW_UP, 400, 40094, times=None)
    await begin()
    await room.wait(100)
    assert requests(room, FOLLOW_UP) == 2
    assert (await room.ann.click(room.mentions[0], "My hand")).ids("move")


async def test_a_move_whose_answer_came_too_late_is_kept_and_shown(room, begin):
    await begin()
    hand = room.ann.hand
    fail(room, "POST", CALLBACK, 404, 10062, times=None)
    room.ann.send_raw(hand, hand.ids("move")[0])
    await room.wait(1)
    assert len((await room.table()).moves) == 1
    assert all(shows_turn(message, "Ben") for message in (room.board, hand))
    assert room.ben.hand.ids("move")


async def test_a_click_that_someone_else_answered_never_puts_a_hand_on_the_table(room, begin, monkeypatch):
    await begin()
    real = discord.InteractionResponse.send_message

    async def beaten_to_it(response, **message):
        monkeypatch.setattr(discord.InteractionResponse, "send_message", real)
        await response.defer()
        response._response_type = None
        await real(response, **message)

    monkeypatch.setattr(discord.InteractionResponse, "send_message", beaten_to_it)
    hand = await room.ann.raw(room.board, room.board.id_of("My hand"))
    assert hand.private
    assert hand.ids("move")
    assert not room.board.shows_hand


@pytest.mark.parametrize(("status", "code"), [(400, 50035), (413, 40005)])
async def test_words_stand_in_for_a_picture_that_is_refused(room, begin, status, code):
    await begin()
    for method, path in (("POST", CALLBACK), ("PATCH", PANEL), ("PATCH", BOARD), ("POST", POST)):
        fail(room, method, path, status, code)
    await room.ann.move()
    assert not any(message.files for message in (room.board, room.ann.hand, room.ben.hand))
    assert shows_turn(room.board, "Ben")
    assert room.ben.hand.says("Your hand")
    await room.ben.move()
    assert all(message.files for message in (room.board, room.ann.hand, room.ben.hand))


async def test_names_that_automod_blocks_are_left_out(room, begin):
    await begin()
    fail(room, "PATCH", BOARD, 400, 200000)
    await room.ann.move()
    assert shows_turn(room.board, "Player 2")
    assert "Ann" not in room.board.text + room.board.alt_texts[0]


async def test_closed_dms_cannot_matter(room, begin):
    fail(room, "POST", "/users/@me/channels", 403, 50007, times=None)
    await begin(pace="relaxed")
    await room.ann.move()
    await room.wait(3600)
    assert room.mentions
    assert requests(room, "/users/@me/channels") == 0


async def test_an_update_backs_off_through_an_outage_until_the_channel_shows_the_truth(room, begin):
    await begin(pace="no clock")
    fail(room, "PATCH", BOARD, 503, times=None)
    await room.ann.move()
    tries = []
    for _ in range(3):
        asked = requests(room, BOARD)
        await room.wait(60)
        tries.append(requests(room, BOARD) - asked)
    assert tries[0] == 3
    assert tries[2] in (1, 2)
    assert shows_turn(room.board, "Ann")
    mend(room)
    await room.wait(60)
    assert shows_turn(room.board, "Ben")


async def test_an_update_that_a_crash_cut_short_goes_out_after_the_restart(room, begin):
    await begin()
    fail(room, "PATCH", "*", 503, times=None)
    await room.ann.move()
    assert not room.ben.hand.ids("move")
    mend(room)
    await room.restart()
    await room.wait(1)
    assert shows_turn(room.board, "Ben")
    assert room.ben.hand.ids("move")


async def test_a_request_that_hangs_is_posted_anew_and_does_no_harm_when_it_lands(room, begin, monkeypatch):
    await begin(pace="no clock")
    http, edit, landed = room.env.bot.http, room.env.bot.http.edit_message, []

    async def hang(*arguments, **options):
        await asyncio.sleep(300)  # As discord.py does in a global rate limit, where it must not be cancelled.
        landed.append(True)
        return await edit(*arguments, **options)

    monkeypatch.setattr(http, "edit_message", hang)
    await room.ann.move()
    monkeypatch.setattr(http, "edit_message", edit)
    await room.wait(60)
    assert shows_turn(room.board, "Ben")
    await room.ben.move()
    await room.wait(300)
    assert landed
    assert [shows_turn(board, "Ann") for board in boards(room)] == [True]


async def test_a_slow_deletion_and_its_retry_may_both_land(room, begin, monkeypatch, caplog):
    await begin(pace="no clock")
    http, delete = room.env.bot.http, room.env.bot.http.delete_message
    delays = [60, 30]  # The first times out, and lands while its retry is on the way.

    async def slowly(*arguments, **options):
        await asyncio.sleep(delays.pop(0) if delays else 0)
        return await delete(*arguments, **options)

    monkeypatch.setattr(http, "delete_message", slowly)
    fail(room, "PATCH", BOARD, 429, 30046)
    await room.ann.move()
    await room.wait(120)
    assert not delays
    assert [shows_turn(board, "Ben") for board in boards(room)] == [True]
    assert not [record for record in caplog.records if record.exc_info]


async def test_a_slow_answer_is_deferred_and_then_edits_the_panel(room, begin, monkeypatch):
    await begin()
    save, hand = room.app.store.save, room.ann.hand

    async def slowly(*arguments):
        await asyncio.sleep(30)
        await save(*arguments)

    monkeypatch.setattr(room.app.store, "save", slowly)
    click = room.ann.send_raw(hand, hand.ids("move")[0])
    await room.wait(reply.DEFER_SECONDS + 0.1)
    assert click.responded
    assert hand.ids("move")
    await room.wait(30)
    assert shows_turn(hand, "Ben")
    assert [message.id for message in room.ann.private_messages] == [hand.id]


async def test_after_an_hour_off_the_gateway_the_mover_is_called_and_has_a_whole_day(room, begin):
    await begin()
    gateway(room, "disconnect")
    await room.wait(3600)
    gateway(room, "resumed")
    await room.wait(1)
    day_ends = room.app.tables.clock() + 24 * 3600
    await room.wait(600)
    assert (await room.table()).moves == ()
    (mention,) = room.mentions
    assert f"<@{room.ann.id}>" in mention.text
    assert int(re.search(r"<t:(\d+)", mention.text)[1]) == pytest.approx(day_ends, abs=5)


async def test_a_minute_off_the_gateway_is_charged_to_nobody(room, begin):
    await begin()
    await room.wait(100)
    gateway(room, "disconnect")
    await room.wait(60)
    gateway(room, "resumed")
    await room.wait(10)
    table = await room.table()
    assert table.moves == ()
    assert table.deadline - room.app.tables.clock() == pytest.approx(10, abs=5)
    assert f"<t:{round(table.deadline)}:R>" in room.board.text
    await room.wait(20)
    assert len((await room.table()).moves) == 1


async def test_a_connection_that_died_silently_was_down_from_its_last_word(room, begin):
    await begin()
    await room.wait(10)
    gateway(room, "socket_raw_receive", '{"op": 11}')
    await room.wait(90)
    gateway(room, "disconnect")
    await room.wait(1)
    gateway(room, "resumed")
    await room.wait(10)
    assert (await room.table()).deadline - room.app.tables.clock() == pytest.approx(100, abs=5)


async def test_a_connection_that_is_lost_again_at_once_leaves_the_clocks_stopped(room, begin):
    await begin()
    for event, seconds in (("disconnect", 60), ("resumed", 0), ("disconnect", 3600)):
        gateway(room, event)
        if seconds:
            await room.wait(seconds)
    assert (await room.table()).moves == ()
