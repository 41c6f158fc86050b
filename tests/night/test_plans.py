"""A night keeps its word: its time, its rules and its tables."""

import asyncio

import discord
import pytest

from bot.features.night.threads import NightThreads
from bot.tables.errors import Refusal
from bot.ui import threads
from engines.registry import GAMES
from tests.night.test_evening import banner, begin, finish, night_of, press, thread_of
from tests.outages import DAY, HOUR, be_down


async def plan(room, start="in 2 hours", **options):
    await room.ann.slash("night", game="koikoi", start=start, **options)
    await press(room.ben, "join")
    return await night_of(room)


def posted_calls(room):
    sent = [each.json.get("content") or "" for each in room.env.http_requests if isinstance(each.json, dict)]
    return [text for text in sent if "<@" in text]


def options_of(message, action):
    (menu,) = [each for each in message.parts(3) if each["custom_id"] in message.ids(action)]
    return {each["label"]: each["value"] for each in menu["options"]}


async def choose_start(player, message, day, time):
    await player.pick(message, message.ids("day")[0], list(options_of(message, "day").values())[day])
    return await player.pick(message, message.ids("time")[0], options_of(message, "time")[time])


async def test_autocomplete_shows_the_reading_and_its_label_is_read_back(room):
    await room.app.preferences.servers.change(room.guild.id, time_zone="Asia/Tokyo")
    (choice,) = await room.ann.actor.autocomplete(room.channel, "night", "start", "明日20時半")
    assert "20:30 (Tokyo)" in choice["name"]
    night = await plan(room, choice["name"])
    assert (f"<t:{night.starts_at:.0f}>", night.starts_at % DAY) == (choice["value"], 11.5 * HOUR)


async def test_a_refused_time_offers_menus_that_keep_the_other_options_across_a_restart(room):
    rules = {"preset": "classic"}
    await room.app.presets.save(room.guild.id, "pusoy", "Our own way", rules)
    refusal = await room.ann.slash("night", game="pusoy", preset="our own way", minutes=45, start="fri 8:30")
    assert "morning or evening" in refusal.text
    await room.restart()
    await choose_start(room.ann, refusal, 2, "20:30")
    night = await night_of(room)
    assert (night.minutes, night.rules["pusoy"]["preset"], night.starts_at % DAY) == (
        45,
        "classic",
        20.5 * HOUR,
    )
    assert "Our own way" in banner(room).text
    await room.ann.pick(refusal, refusal.ids("time")[0], options_of(refusal, "time")["20:30"])
    assert (await night_of(room)).id == night.id


async def test_it_names_its_changed_rules_and_only_the_games_that_it_will_reach(room):
    await room.ann.slash("night", minutes=30)
    assert ("Paskahousu" in banner(room).text, "Pusoy" in banner(room).text) == (True, False)
    option = next(each for each in GAMES["pusoy"].rulebook.options if each.choices == (False, True))
    await room.app.presets.save(room.guild.id, "pusoy", "Ours", {option.key: True})
    shown = await room.ann.at(room.guild.create_text_channel("other")).slash(
        "night", game="pusoy", preset="Ours"
    )
    assert f"{option.title}: yes" in shown.text


async def test_a_move_and_a_calling_off_are_each_told_once_to_those_who_signed_up(room):
    night = await plan(room)
    assert (await room.ben.raw(banner(room), f"1:{night.id}:0:time:{night.starts_at + 60:.0f}")).says(
        "Only the organiser or someone with Manage Messages can do that."
    )
    await choose_start(
        room.ann, await room.ann.click(await press(room.ann, "manage"), "Change the time"), 3, "19:00"
    )
    question = await room.ann.slash("night", start="in 3 hours")
    for custom_id in question.ids("time") * 2:
        await room.ann.raw(question, custom_id)
    await room.restart()
    assert (await night_of(room)).starts_at == pytest.approx(night.starts_at + HOUR, abs=60)
    await room.ann.click(await room.ann.click(await press(room.ann, "manage"), "Call it off"), "Call it off")
    await room.restart()
    calls = posted_calls(room)
    assert [("has moved" in each, "is off" in each) for each in calls] == [(True, False)] * 2 + [
        (False, True)
    ]
    assert all(f"<@{room.ben.id}>" in each for each in calls)


async def test_a_short_outage_keeps_the_planned_time_and_leaves_time_to_check_in(room, rare_ticks):
    night = await plan(room)
    await be_down(room, 2 * HOUR + 600)
    (reminder,) = room.mentions
    for player in (room.ann, room.ben):
        await player.click(reminder, "Join")
    await room.wait(301)
    after = await night_of(room)
    assert (after.starts_at, len(after.running)) == (night.starts_at, 1)


async def test_a_night_long_past_is_called_off_with_no_mention_and_a_weekly_one_keeps_its_time(
    room, rare_ticks
):
    night = await plan(room)
    await room.ann.click(await press(room.ann, "manage"), "Repeat weekly")
    await be_down(room, 10 * HOUR)
    await room.restart()
    assert (
        sum(
            each.says("This game night was called off because I was offline when it was due.")
            for each in room.public()
        )
        == 1
    )
    again = await night_of(room)
    assert (again.weekly, posted_calls(room)) == (True, [])
    assert again.starts_at == pytest.approx(night.starts_at + 7 * DAY, abs=60)


async def test_a_night_that_was_on_does_not_resume_in_the_small_hours(room, rare_ticks):
    await begin(room, [room.ann, room.ben], game="koikoi")
    calls = posted_calls(room)
    await be_down(room, 8 * HOUR)
    assert room.public()[-1].says(
        "This game night ended before any games were played. `/night` starts a new one."
    )
    assert posted_calls(room) == calls


@pytest.mark.parametrize("weekly", [False, True])
async def test_next_week_is_booked_by_the_organiser_or_by_repeating_and_others_only_sign_up(room, weekly):
    night = await begin(room, [room.ann, room.ben], game="koikoi")
    manager = await press(room.ann, "manage")
    if weekly:
        await room.ann.click(manager, "Repeat weekly")
    await room.ann.click(await room.ann.click(manager, "End the night"), "End the night")
    await finish(room, night.games)
    await room.wait(1)
    (podium,) = [each for each in room.public() if each.ids("again")]
    answer = await room.ben.click(podium, "Same time next week")
    assert answer.says("Only the organiser or someone with Manage Messages can do that.") != weekly
    assert [each.says("It repeats every week.") for each in room.public() if each.ids("manage")] == [
        True
    ] * weekly


async def test_a_weekly_night_that_nobody_plays_stops(room, rare_ticks):
    await plan(room, "in 20 minutes", minutes=10)
    await room.ann.click(await press(room.ann, "manage"), "Repeat weekly")
    await room.wait(HOUR)
    assert not any(each.ids("manage") for each in room.public())


async def test_its_event_follows_it(room):
    events = room.env.backend.get_guild(room.guild.id).scheduled_events
    await plan(room)
    await room.restart()
    (event,) = events.values()
    await room.ann.click(await room.ann.slash("night", start="in 5 hours"), "Move it")
    start = discord.utils.parse_time(events[event.id].scheduled_start_time).timestamp()
    assert start == (await night_of(room)).starts_at
    await room.ann.click(await room.ann.click(await press(room.ann, "manage"), "Call it off"), "Call it off")
    assert events == {}


async def test_a_night_in_a_private_channel_is_no_event(room):
    closed = {room.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    channel = room.guild.create_text_channel("staff", overwrites=closed)
    rights = discord.Permissions(administrator=True)
    backend = room.env.backend
    backend.add_member_role(
        room.guild.id, backend.bot_user.id, room.guild.create_role("Bot", permissions=rights).id
    )
    shown = await room.member("Boss", channel=channel, administrator=True).slash("night", start="in 2 hours")
    assert (bool(shown.ids("join")), backend.get_guild(room.guild.id).scheduled_events) == (True, {})


async def test_after_the_last_seating_the_night_says_so_by_itself(room):
    await begin(room, [room.ann, room.ben], game="koikoi", minutes=10)
    assert (await press(room.cho, "join")).says("No new tables after {time}.")
    with room.as_bot():
        room.env.bot._housekeeping._table_alarms.suspend()  # So that the game goes on.
    await room.wait(365)
    assert banner(room).says("No more new games tonight.")
    assert not banner(room).ids("join")


async def test_a_night_says_so_while_discord_refuses_a_thread(room):
    room.env.inject_error("POST", "/channels/*/threads", status=400, code=160006, times=3)
    await begin(room, [room.ann, room.ben], game="koikoi")
    waits = "Discord won't open another thread right now, so the next table has to wait. I'll keep trying."
    assert banner(room).says(waits)
    assert (await press(room.ben, "mine")).says(waits)
    await room.wait(61)
    assert len((await night_of(room)).running) == 1
    assert not banner(room).says(waits)


async def test_a_thread_that_discord_holds_back_is_asked_for_once(room, monkeypatch):
    night, allowed, asked = await plan(room), asyncio.Event(), []

    async def limited(channel, name, **_):
        asked.append(name)
        await allowed.wait()
        return discord.Object(7)

    monkeypatch.setattr(discord.TextChannel, "create_thread", limited)
    monkeypatch.setattr(threads, "PATIENCE_SECONDS", 0)
    opener = NightThreads(room.env.bot, room.app.readers, room.app.archiver)
    for _ in range(3):
        with pytest.raises(Refusal):
            await opener.open(night)
        await asyncio.sleep(0)
    allowed.set()
    await asyncio.sleep(0)
    monkeypatch.setattr(threads, "PATIENCE_SECONDS", 20)
    assert (await opener.open(night), asked) == (7, ["Table 1"])


async def test_an_announcement_channel_is_refused_beforehand(room):
    answer = await room.ann.at(room.guild.create_news_channel("news")).slash("night")
    assert answer.says("These tables need threads, so use a regular text channel.")


async def test_leaving_a_table_says_what_it_does_to_the_night(room):
    (game,) = (await begin(room, [room.ann, room.ben], game="koikoi")).games
    question = await room.ann.at(thread_of(room, game)).slash("leave")
    assert question.says("It counts toward tonight's score too, and you sit out until you press Join.")


async def test_end_in_a_nights_channel_points_to_manage(room):
    await plan(room)
    assert "**Manage**" in (await room.ann.slash("end")).text
