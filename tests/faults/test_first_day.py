"""What the real Discord does, and simcord does not. The bot runs here, against the loopback fake."""

import asyncio
import socket

import pytest

from benchmarks.loopback.faults import Fault, Refused
from benchmarks.loopback.process import TOKEN, eventually
from benchmarks.loopback.world import OWNER, User
from bot.commands import cli
from bot.gateway import client as gateway
from bot.ui import threads
from tests.faults.live import PATIENCE, Pair, aim_at

ANN = User(2**40, "Ann")


@pytest.fixture
def closed_port():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{deaf.getsockname()[1]}"


async def test_when_the_resume_host_keeps_failing_the_bot_connects_afresh(
    fake, running, closed_port, monkeypatch
):
    monkeypatch.setattr(gateway, "RESUME_SECONDS", 0.3)
    fake.gateway.url, channel = f"ws://{closed_port}", fake.add_channel()
    async with running():
        fake.gateway.cut()
        assert await eventually(lambda: fake.gateway.identifies == 2, PATIENCE)
        assert await fake.slash(ANN, channel, "help").answered(PATIENCE)


async def test_threads_open_one_after_another_with_distinct_names_and_are_archived(
    fake, running, monkeypatch
):
    monkeypatch.setattr(threads, "LINGER_SECONDS", 0.05)
    channel = fake.add_channel()
    async with running():
        await fake.slash(ANN, channel, "play", game="pusoy").answered(PATIENCE)
        for _ in range(2):
            offer = await fake.slash(ANN, channel, "play", game="koikoi").answered(PATIENCE)
            assert (
                "Your table is in"
                in (await fake.click(ANN, offer, offer.ids("thread")[0]).answered(PATIENCE)).text
            )
        first, second = (each for each in fake.channels.values() if each.parent_id)
        assert (first.name, second.name) == ("Koi-Koi 1", "Koi-Koi 2")
        fake.slash(ANN, first, "leave")
        assert await eventually(lambda: first.archived, PATIENCE)
        assert not second.archived


async def test_a_channel_that_the_bot_cannot_enter_is_refused_with_the_remedy(fake, running):
    voice, thread = fake.add_channel(), fake.add_channel(parent=fake.add_channel())
    voice.voice = thread.private = True
    async with running() as client:
        for channel, remedy in ((voice, "Connect permission"), (thread, "Mention <@")):
            assert remedy in (await fake.slash(ANN, channel, "solo", game="pusoy").answered(PATIENCE)).text
            assert await client.app.tables.in_channel(channel.id) is None


async def test_a_table_that_cannot_be_posted_says_why_and_clicks_earn_few_refusals(fake, running):
    thread = fake.add_channel(parent=fake.add_channel())
    async with running():
        pair = await Pair(fake, thread).deal()
        thread.private = True
        await pair.move(pair.to_move)
        await pair.until(lambda: all("mention me" in pair.hand(person).text for person in pair.people))
        for _ in range(6):
            await pair.move(await pair.await_turn())
        assert sum(count for (_, status), count in fake.replies.items() if status == 403) <= 2


async def test_after_a_late_answer_pictures_defer_and_an_export_always_does(fake, running, monkeypatch):
    channels = [fake.add_channel() for _ in range(2)]
    async with running() as client:
        await fake.slash(ANN, channels[0], "solo", game="pusoy").answered(PATIENCE)
        await fake.slash(ANN, channels[0], "leave").answered(PATIENCE)
        settings = await fake.slash(ANN, channels[0], "settings").answered(PATIENCE)
        export = fake.click(ANN, settings, settings.ids("export")[0])
        assert (await export.answered(PATIENCE)).files
        assert export.deferred

        fake.faults.append(Fault(Refused(404, 10062), lambda c: c.route == "callback" and c.files, times=9))
        fake.slash(ANN, channels[0], "rules", game="koikoi")
        assert await eventually(lambda: client.app.uploads.slow_until, PATIENCE)
        fake.slash(ANN, channels[1], "solo", game="pusoy")
        assert await channels[1].until(
            lambda: sum(bool(m.files) for m in channels[1].messages.values()) == 2, PATIENCE
        )


async def test_a_picture_that_is_refused_in_an_edit_is_posted_anew(fake, running):
    async with running():
        pair = await Pair(fake).deal()
        old = pair.board
        fake.faults.append(
            Fault(Refused(400, 50035), lambda call: call.route == "edit" and call.files, times=9)
        )
        await pair.turn_passes(pair.click_move())
        assert pair.board.files
        assert pair.board is not old


async def test_another_bots_commands_are_answered_and_the_host_learns_how_to_clear_them(
    fake, running, monkeypatch, tmp_path
):
    channel, fake.gateway.server_commands = fake.add_channel(), [{"name": "skip"}, {"name": "play"}]
    async with running():
        for name, options in (("skip", {}), ("play", {"song": "Sakura"})):
            assert "left over" in (await fake.slash(ANN, channel, name, **options).answered(PATIENCE)).text
        assert await eventually(lambda: (tmp_path / "alerts").exists(), PATIENCE)
    (told,) = fake.channels[OWNER.id].messages.values()
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.chdir(tmp_path)
    assert await asyncio.to_thread(cli.main, told.content.split("`")[1].split()[1:]) == 0
    assert fake.gateway.server_commands == []


async def test_a_game_whose_channel_went_while_the_bot_was_down_is_shelved_at_start(fake, running):
    kept, gone, archived = fake.add_channel(), fake.add_channel(), fake.add_channel(parent=fake.add_channel())
    async with running():
        for channel in (kept, archived, gone):
            await fake.slash(ANN, channel, "solo", game="koikoi").answered(PATIENCE)
    fake.delete_channel(gone)
    archived.archived = True
    async with running() as client:
        await client.on_ready()
        assert [bool(await client.app.tables.in_channel(each.id)) for each in (kept, archived, gone)] == [
            True,
            True,
            False,
        ]


async def test_every_request_goes_through_the_proxy(fake, running, closed_port, monkeypatch):
    aim_at(f"http://{closed_port}", monkeypatch)
    async with running(HTTPS_PROXY=fake.url):
        pair = await Pair(fake).deal()
    async with running(HTTPS_PROXY=fake.url):  # Now the other hand is reached by its stored token.
        await pair.turn_passes(pair.click_move())


async def test_the_selftest_reports_each_step_and_cleans_up(fake, monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.chdir(tmp_path)
    channel = fake.add_channel()
    assert await asyncio.to_thread(cli.main, ["selftest", f"<#{channel.id}>"]) == 0
    assert capsys.readouterr().out.count("ok  ") == 8
    assert [(each.messages, each.archived) for each in fake.channels.values()] == [({}, False), ({}, True)]
    assert fake.gateway.emojis == []

    channel = fake.add_channel()
    channel.allowed.create_public_threads = False
    assert await asyncio.to_thread(cli.main, ["selftest", str(channel.id)]) == 2
    assert "FAIL  Open a thread: HTTP 403" in capsys.readouterr().out
    assert not channel.messages
