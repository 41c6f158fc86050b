"""The home channel, and its morning post."""

from datetime import UTC, datetime

import discord
import pytest
from PIL import Image
from sqlalchemy import delete

from bot.features.home import rules, store
from bot.features.home.screens import HELLO
from bot.runtime.settings import Shard
from bot.storage import schema
from rendering.faces import SIDE, Face
from tests.club.test_daily import erase, give_up_today, hide, play_today
from tests.night.test_evening import played_out
from tests.outages import DAY, HOUR, be_down, wait_until

LOST = "I can't post in {channel} any more, so the morning post is off."


@pytest.fixture
async def boss(room, rare_ticks):
    return room.member("Boss", manage_guild=True)


async def move_in(room, boss, channel=None):
    """It is then 22:00, and Ann has played."""
    await be_down(room, (22 * HOUR - room.app.tables.clock()) % DAY)
    await boss.slash("settings", home=channel or room.channel)
    await play_today(room, room.ann)


def posts(room, channel=None):
    return [each for each in room.public(channel) if "Play today's deal" in each.labels]


def everything_in(post):
    return " ".join([post.text, *post.alt_texts])


async def test_one_post_at_nine_is_edited_through_the_day_and_none_follows_an_empty_day(room, boss):
    await move_in(room, boss)
    await room.ann.at(room.guild.create_text_channel("nights")).slash("night", start="in 50 hours")
    await wait_until(room, 8.99)
    assert room.public() == []
    await room.wait(60)
    (post,) = posts(room)
    assert "Ann" in post.alt_texts[0]
    assert post.says("Par: **{par}**")
    assert post.says("🌙 The next game night is {when}, in {channel}.")
    assert post.says("Nobody has played today's deal yet.")
    assert "Winner's replay" in (await room.ben.click(post, "Ranking")).labels
    for _ in range(9):
        await room.cho.actor.send(room.channel, "chat")
    await room.wait(2 * HOUR)
    await room.restart()
    assert (await room.ben.click(post, "Play today's deal")).shows_hand
    await play_today(room, room.ben)
    assert [each.id for each in room.public()] == [post.id]
    assert post.text.endswith("Played today (1): Ben")
    assert post.says("🔥 This server has played {n} days in a row.", n=2)
    await room.wait(2 * DAY)
    assert (len(posts(room)), room.mentions) == (2, [])


async def test_with_no_home_nothing_is_posted_and_only_a_manager_names_one(room, boss):
    assert (await room.ann.slash("settings", home=room.channel)).says(
        "You need the Manage Server permission for that."
    )
    await move_in(room, boss)
    await boss.click(await boss.click(await boss.slash("settings"), "Set up"), "Turn off")
    await be_down(room, 12 * HOUR)
    assert room.public() == []


async def test_the_hello_leads_a_manager_to_home_zone_and_language(room, boss):
    hello = await room.ann.slash("help")
    assert (await room.ann.raw(hello, HELLO[0].id)).says("You need the Manage Server permission for that.")
    setup = await boss.raw(await boss.slash("help"), HELLO[0].id)
    assert f"<#{room.channel.id}>" in setup.text
    room.locales[boss.id] = "ja"
    await boss.pick(setup, setup.ids("home-zone")[0], "Asia/Tokyo")
    assert [each["label"][:2] for each in setup.parts(3)[0]["options"] if each.get("default")] == ["東京"]
    await boss.pick(setup, setup.ids("home-language")[0], "ja")
    await be_down(room, (14 * HOUR - room.app.tables.clock()) % DAY)
    await play_today(room, room.ann)
    await wait_until(room, 0.01)
    assert "昨日" in room.public()[0].text


@pytest.mark.parametrize(("hours_down", "count"), [(14, 1), (24, 0)])
async def test_an_outage_makes_a_post_late_but_never_a_night_time_one(room, boss, hours_down, count):
    await move_in(room, boss)
    await be_down(room, hours_down * HOUR)
    await room.restart()
    assert len(posts(room)) == count


async def test_no_crash_deletion_or_change_of_zone_doubles_a_post(room, boss):
    await move_in(room, boss)
    await be_down(room, 11 * HOUR + 60)
    (post,) = posts(room)
    await room.member("Mod", manage_messages=True).actor.delete(post.handle)
    await play_today(room, room.ben)
    await room.restart()
    await room.app.database.run(delete(schema.messages))  # As if it had crashed before noting the message.
    await room.app.preferences.servers.change(room.guild.id, time_zone="America/New_York")
    await be_down(room, 13 * HOUR)
    assert posts(room) == []


async def test_of_two_processes_one_posts_and_another_shard_never_looks(room, boss):
    await boss.slash("settings", home=room.channel)
    database = room.app.database
    home = await store.home_of(database, room.guild.id)
    assert [await store.claim(database, home, home._replace(posted_at=at)) for at in (1, 2)] == [True, False]
    found = [await store.scopes_with_homes(database, Shard(number, 2)) for number in (0, 1)]
    assert sorted(found) == [[], [room.guild.id]]


@pytest.mark.parametrize("how", ["deleted", "closed", "deleted before a post is due"])
async def test_a_channel_that_is_gone_or_closed_turns_it_off_and_a_manager_is_told(room, boss, how):
    channel = room.guild.create_text_channel("home")
    await move_in(room, boss, channel)
    if how == "closed":
        room.env.inject_error("POST", f"/channels/{channel.id}/messages", status=403, code=50001, times=None)
    else:
        room.env.backend.delete_channel(channel.id)
    if how != "deleted before a post is due":
        await be_down(room, 12 * HOUR)
        assert (await store.home_of(room.app.database, room.guild.id)).state == "lost"
    assert not (await room.ann.slash("settings")).says(LOST)
    assert (await boss.slash("settings")).says(LOST)
    assert not (await boss.slash("settings", home=room.channel)).says(LOST)


async def test_a_channel_that_the_bot_cannot_post_in_is_refused_with_the_permission(room, boss):
    denied = {room.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    answer = await boss.slash("settings", home=room.guild.create_text_channel("closed", overwrites=denied))
    assert answer.says("I need the {names} permission in {channel}.", names="Send Messages and Attach Files")


async def test_the_week_is_crowned_once_and_a_hidden_or_erased_player_is_in_none_of_it(room, boss):
    weekday = datetime.fromtimestamp(room.app.tables.clock(), UTC).weekday()
    await be_down(room, (6 - weekday or 7) * DAY - room.app.tables.clock() % DAY)
    await move_in(room, boss)
    await give_up_today(room.cho)
    await room.start("paskahousu", room.ben, room.dev)
    table = await room.app.tables.change((await room.table()).id, played_out)
    winner, loser = sorted((room.ben, room.dev), key=lambda each: table.seats[table.seat_of(each.id)].place)
    await be_down(room, 12 * HOUR)
    (post,) = posts(room)
    assert "Best at the daily deals: **Ann** (1 deal won)" in post.text
    assert f"Biggest climb: **{winner.name}** (Paskahousu, +" in post.text
    assert f"The week's paskahousu: **{loser.name}** (last 1 time)" in post.text
    for player in (winner, loser):
        await hide(room, player)
    await erase(room.ann)
    assert not any(name in everything_in(post) for name in ("Ann", "Ben", "Dev", "Cho", "Former"))
    await play_today(room, room.eve)
    await be_down(room, DAY)
    assert not posts(room)[1].says("Last week")


def test_morning_keeps_to_the_wall_clock_when_the_clocks_change():
    saturday = datetime(2027, 3, 27, 7, tzinfo=UTC).timestamp()
    assert rules.morning_of(saturday, "Europe/Helsinki", 1) - saturday == 23 * HOUR


async def test_the_podium_shows_a_face_once_it_has_come(room, boss, monkeypatch):
    await move_in(room, boss)
    await be_down(room, 12 * HOUR)
    (post,) = posts(room)
    before, face = post.files, Face(Image.new("RGB", (SIDE, SIDE), "red"))
    monkeypatch.setattr(room.app.avatars, "of", lambda _, user_id: face if user_id == room.ann.id else None)
    with room.as_bot():
        for listener in room.app.avatars.on_arrival:
            listener(room.guild.id, room.ann.id)
    await room.wait(1)
    assert post.files != before
