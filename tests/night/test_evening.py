"""Whole nights, through simcord."""

from dataclasses import replace

import discord
import pytest

from bot.features.night.rules import plans
from bot.features.night.rules.night import Phase
from bot.features.night.rules.scoring import standings
from bot.features.night.service import Nights
from bot.tables import turns
from bot.tables.table import Person
from engines import opponent
from engines.registry import GAMES
from tests.outages import be_down


def banner(room):
    """The night's one message."""
    (found,) = [each for each in room.public() if each.ids("manage") or each.ids("again")]
    return found


async def night_of(room):
    return await room.app.find(Nights).get(banner(room).parts(2)[0]["custom_id"].split(":")[1])


async def press(player, action):
    message = banner(player.room)
    return await player.click(message, custom_id=message.ids(action)[0])


async def begin(room, players, **options):
    await players[0].slash("night", **options)
    for player in players[1:]:
        await press(player, "join")
    await press(players[0], "start")
    await room.wait(1)
    return await night_of(room)


def thread_of(room, game):
    return next(thread for thread in room.channel.threads if thread.id == game.thread_id)


def played_out(table, now):
    while table.person_to_move:
        seat, move = table.person_to_move, opponent("casual", len(table.moves)).choose(table.view(table.turn))
        table = turns.person_moves(
            table, Person(seat.user_id, seat.name), table.prompt(table.turn), str(move), False, now
        )
    return table


async def finish(room, games):
    for game in games:
        await room.app.tables.change(game.table_id, played_out)


async def test_forty_reach_the_podium_with_latecomers_leavers_and_a_restart(room):
    players = [room.member(f"Player {number}") for number in range(40)]
    await room.app.preferences.servers.change(room.guild.id, animations=False)
    night = await begin(room, players[:37], game="pusoy", minutes=10)
    assert sorted(len(game.user_ids) for game in night.games) == [3] * 3 + [4] * 7
    for latecomer in players[37:]:
        await press(latecomer, "join")
    for leaver in players[:2]:
        assert (await press(leaver, "leave")).says("It's your last game tonight.")
    await room.restart()
    await finish(room, night.games)
    await room.wait(16)
    night = await night_of(room)
    assert len(night.running) == 10
    assert {user for game in night.running for user in game.user_ids} == {each.id for each in players[2:]}
    assert len(room.channel.threads) == 10, "threads are reused"
    manager = await press(players[0], "manage")
    await players[0].click(await players[0].click(manager, "End the night"), "End the night")
    assert banner(room).says("The last games are finishing.")
    await finish(room, night.running)
    await room.wait(61)
    night = await night_of(room)
    rows = standings(night)
    assert (night.phase, len(rows), sum(row.games for row in rows)) == (Phase.OVER, 40, 37 + 38)
    assert "Biggest Pusoy win" in banner(room).alt_texts[0]
    assert sum(each.json == {"archived": True} for each in room.env.http_requests) == 10
    winner = next(each for each in players if each.id == rows[0].user_id)
    assert (await winner.slash("stats")).says("🏆 {n} game night won")
    podium = banner(room)
    for player in players[:2]:
        await player.click(podium, "Same time next week")
    assert sum(each.says("Signed up ({count}): {names}", count=2) for each in room.public()) == 1


async def test_one_mention_and_one_tap_open_a_hand_and_the_clock_waits_for_arrival(room):
    await room.app.preferences.players.change(room.ben.id, mentions=False)
    (game,) = (await begin(room, [room.ann, room.ben], game="koikoi")).games
    thread = thread_of(room, game)
    (call,) = [each for each in room.public(thread) if each.payload["content"]]
    assert (thread.name, {int(user["id"]) for user in call.payload["mentions"]}) == (
        "Table 1",
        set(game.user_ids),
    )
    assert f"<#{thread.id}>" in banner(room).text
    table = await room.table(thread)
    assert (table.rules["rounds"], table.rated, table.deadline - table.started_at) == (
        3,
        True,
        pytest.approx(90),
    )
    await room.wait(20)
    mover = next(each for each in (room.ann, room.ben) if each.id == table.person_to_move.user_id).at(thread)
    assert (await mover.click(call, "My hand")).shows_hand
    assert (await room.table(thread)).deadline - room.app.tables.clock() == pytest.approx(30, abs=3)
    assert not (await room.cho.at(thread).click(call, "My hand")).shows_hand
    assert (await mover.raw(call, f"1:{table.id}:0:pause")).says("This game can't be paused.")


async def test_whoever_times_out_sits_out_until_join_and_a_computer_comes_after_three_minutes(room):
    await begin(room, [room.ann, room.ben], game="pusoy")
    await room.wait(260)
    (game,) = (await night_of(room)).games
    assert (game.running, game.absent) == (False, {room.ann.id, room.ben.id})
    assert game.places == (None, None), "computers played it"
    assert (await press(room.ann, "mine")).says("You're sitting out. Press Join to play.")
    await press(room.ann, "join")
    await room.wait(170)
    await press(room.ann, "join")
    assert len((await night_of(room)).games) == 1
    await room.wait(11)
    assert (await night_of(room)).games[-1].user_ids == (room.ann.id, None)


async def test_a_deleted_thread_or_message_and_a_departed_organiser_stop_nothing(room):
    (game,) = (await begin(room, [room.ann, room.ben, room.cho], game="pusoy")).games
    mod = room.member("Mod", manage_messages=True)
    await mod.actor.delete(banner(room).handle)
    room.env.backend.delete_channel(game.thread_id)
    await room.wait(1)
    (moved,) = (await night_of(room)).running
    assert (moved.table_id, moved.status) == (game.table_id, "playing")
    assert any(
        each.says("{mention}, your {game} table is ready.") for each in room.public(thread_of(room, moved))
    )
    assert (await press(room.ben, "manage")).says(
        "Only the organiser or someone with Manage Messages can do that."
    )
    room.guild.remove_member(room.ann.actor)
    manager, ends_at = await press(room.ben, "manage"), (await night_of(room)).ends_at
    for custom_id in manager.ids("extend") * 2:
        await room.ben.raw(manager, custom_id)
    assert (await night_of(room)).ends_at == ends_at + 900


async def test_removing_a_player_asks_first_keeps_their_results_and_can_be_undone(room):
    night = await begin(room, [room.ann, room.ben], game="koikoi")
    await finish(room, night.games)
    earned = standings(await night_of(room))
    question = await room.ann.pick(
        manager := await press(room.ann, "manage"), manager.ids("remove")[0], str(room.ben.id)
    )
    assert not (await night_of(room)).entrant(room.ben.id).removed
    await room.ann.click(question, "Remove")
    await press(room.ben, "leave")
    assert (await press(room.ben, "join")).says("You were removed from this game night.")
    await room.wait(30)
    night = await night_of(room)
    assert (len(night.games), standings(night)) == (1, earned)
    await room.ann.pick(manager, manager.ids("let-back")[0], str(room.ben.id))
    await press(room.ben, "join")
    await room.wait(1)
    assert [set(game.user_ids) for game in (await night_of(room)).running] == [{room.ann.id, room.ben.id}]


async def test_downtime_is_not_charged_and_chat_does_not_bury_the_message(room):
    night, first = await begin(room, [room.ann, room.ben]), banner(room).id
    await be_down(room, 3600)
    assert (await night_of(room)).ends_at - night.ends_at == pytest.approx(3600, abs=15)
    for _ in range(8):
        await room.cho.actor.send(room.channel, "chat")
    await press(room.cho, "join")
    assert banner(room).id != first


async def test_a_planned_night_reminds_once_and_seats_only_those_who_check_in(room):
    assert (await room.ann.slash("night", start="fri")).private
    await room.ann.slash("night", game="pusoy", start="in 60 minutes")
    for player in (room.ben, room.cho):
        await press(player, "join")
    assert ":F>" in banner(room).text
    await room.wait(3010)
    await room.restart()
    (reminder,) = [each for each in room.public() if "<@" in each.text]
    assert all(f"<@{player.id}>" in reminder.text for player in (room.ann, room.ben, room.cho))
    for player in (room.ann, room.cho):
        await player.click(reminder, "Join")
    await room.wait(600)
    assert [set(game.user_ids) for game in (await night_of(room)).games] == [{room.ann.id, room.cho.id}]


async def test_missing_permissions_are_named_and_a_second_command_shows_the_same_night(room):
    denied = discord.PermissionOverwrite(create_public_threads=False, send_messages_in_threads=False)
    bare = room.guild.create_text_channel("bare", overwrites={room.guild.default_role: denied})
    refusal = await room.ann.at(bare).slash("night")
    assert "Send Messages in Threads and Create Public Threads" in refusal.text
    await room.ann.slash("night")
    assert (await press(room.ann, "start")).says("At least two players need to press Join first.")
    await room.ben.slash("night", game="pusoy")
    assert list((await night_of(room)).rules) == list(GAMES)
    await room.wait(6 * 3600 + 1)
    assert room.public()[-1].says(
        "This game night ended before any games were played. `/night` starts a new one."
    )


async def test_all_games_come_in_turn_and_erasing_moves_nobody_up_and_gives_no_fresh_start(room):
    night = await begin(room, [room.ann, room.ben])
    assert [night.game_at(night.started_at + minutes * 60) for minutes in (0, 23, 46, 68, 100)] == [
        *GAMES,
        "valepaska",
    ]
    await finish(room, night.games)
    first, second = standings(await night_of(room))
    leader = room.ann if first.user_id == room.ann.id else room.ben
    await leader.raw(banner(room), "1:-:0:erase-now")
    night = await night_of(room)
    assert standings(night)[1] == second
    assert str(leader.id) not in repr(night)
    assert leader.name not in banner(room).alt_texts[0]
    assert (await press(leader, "join")).says(
        "You erased your data during this game night, so you'll have to wait for the next one."
    )


async def test_leave_in_a_nights_channel_leaves_the_night_and_no_private_game(room):
    await room.ann.solo("pusoy", private=True)
    await begin(room, [room.ann, room.ben], game="koikoi")
    assert (await room.ann.slash("leave")).says("It's your last game tonight.")
    assert len(await room.app.store.unfinished_for(room.ann.id)) == 2


async def test_a_game_whose_thread_is_locked_moves_to_another(room):
    (game,) = (await begin(room, [room.ann, room.ben], game="koikoi")).games
    for method, path in (("PATCH", "messages/*"), ("POST", "messages")):
        room.env.inject_error(
            method, f"/channels/{game.thread_id}/{path}", status=403, code=160005, times=None
        )
    await room.wait(95)
    table = await room.app.tables.get(game.table_id)
    assert (table.status, table.clock_held) == ("playing", False)
    assert table.channel_id != game.thread_id


async def test_taking_back_a_last_game_excuses_no_later_timeout(room):
    await begin(room, [room.ann, room.ben], game="pusoy")
    for player in (room.ann, room.ben):
        await press(player, "leave")
        await press(player, "join")
    await room.wait(300)
    assert len((await night_of(room)).games) == 1


async def test_a_planned_night_drops_an_erased_organiser_and_its_players_manage_it(room):
    await room.ann.slash("night", start="in 3000 minutes")
    await press(room.ben, "join")
    await room.ann.raw(banner(room), "1:-:0:erase-now")
    await room.wait(5)
    assert banner(room).says("Signed up ({count}): {names}", count=1, names="Ben")
    assert "Call it off" in (await press(room.ben, "manage")).labels


async def test_next_week_keeps_the_organiser_and_the_time_whatever_the_downtime(room):
    night = await begin(room, [room.ann, room.ben], game="pusoy")
    delayed = replace(night, started_at=night.started_at + 3600)
    again = plans.next_week(delayed, "UTC", night.ends_at)
    assert again.organiser_id == room.ann.id
    assert again.starts_at == pytest.approx(night.started_at + 7 * 24 * 3600, abs=60)
