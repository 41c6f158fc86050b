"""No table sticks, and the host hears of trouble once."""

import sqlite3
from contextlib import closing
from datetime import timedelta
from types import SimpleNamespace

import discord
import pytest

from bot.host import upkeep
from bot.host.status import daily_backups
from bot.storage import files
from bot.tables import service
from bot.tables.table import MoveSource, Status
from engines import Match
from tests.faults.test_codes import fail, requests

DAY = 24 * 3600


def owners_messages(room):
    sent = (request.json for request in room.env.http_requests if request.path.endswith("/messages"))
    return [body["content"] for body in sent if (body.get("content") or "").startswith("Card Night:")]


def zero_the_moves(path, monkeypatch):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'moves'").fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))


def spoil_the_text(path, monkeypatch):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE moves SET notation = CAST(x'ff33' AS TEXT)")


def break_the_replay(path, monkeypatch):
    monkeypatch.setattr(Match, "play", lambda *_: 1 / 0)


@pytest.mark.parametrize("damage", [zero_the_moves, spoil_the_text, break_the_replay])
@pytest.mark.parametrize("first", ["end", "erase"])
async def test_a_damaged_game_frees_its_channel_and_the_host_is_told_once(
    room, begin, monkeypatch, damage, first
):
    table = await begin()
    await room.ann.move()
    damage(room.app.database.path, monkeypatch)
    await room.restart()
    if first == "erase":
        assert "erased" in (await room.ann.raw(room.board, "1:-:0:erase-now")).text
    await room.ben.slash("end")
    await room.restart()
    assert "damaged" in (await room.ben.click(room.board, "My hand")).text
    assert (await room.ben.slash("play", game="koikoi")).ids("join")
    assert [table.id in text for text in owners_messages(room)] == [True]


@pytest.mark.parametrize("meanwhile", ["nothing", "channel taken", "erasure"])
async def test_a_game_that_a_bad_release_could_not_load_comes_back(room, begin, monkeypatch, meanwhile):
    table = await begin()
    await room.ann.move()
    with monkeypatch.context() as bad_release:
        break_the_replay(None, bad_release)
        await room.restart()
        assert "damaged" in (await room.ben.click(room.board, "My hand")).text
        if meanwhile == "channel taken":
            await room.cho.slash("play", game="koikoi")
        if meanwhile == "erasure":
            await room.ann.raw(room.board, "1:-:0:erase-now")
        await room.wait(900)
        await room.restart()
    await room.restart()
    await room.wait(20)
    back = await room.app.store.load(table.id)
    assert [move.source for move in back.moves] == [MoveSource.PERSON], "its time aside cost nobody a turn"
    if meanwhile == "nothing":
        await room.ben.slash("hand")
        assert await room.ben.move()
    elif meanwhile == "channel taken":
        assert back.status is Status.SHELVED
        assert table.id in str((await room.ben.slash("games")).payload)
        assert (await room.table()).host_id == room.cho.id
    else:
        assert [(seat.user_id, seat.place) for seat in back.seats] == [(None, 2), (room.ben.id, 1)]


async def test_a_computer_that_keeps_raising_makes_legal_moves_and_is_logged_once(room, caplog, monkeypatch):
    def broken(*_):
        raise ZeroDivisionError

    monkeypatch.setattr("bot.tables.computers.choose", broken)
    await room.ann.solo("pusoy")
    for _ in range(3):
        assert await room.ann.move()
    assert sum(move.source is MoveSource.COMPUTER for move in (await room.table()).moves) >= 2
    assert caplog.text.count("could not choose") == 1
    caplog.clear()


async def test_a_full_server_shelves_the_table_that_has_been_idle_longest(room, monkeypatch):
    monkeypatch.setattr(service, "TABLES_A_SERVER", 2)
    players = [room.ann.at(room.guild.create_text_channel(name)) for name in "abc"]
    for player in players[:2]:
        await player.solo("pusoy")
    await room.wait(5)
    await players[0].move()
    oldest = await room.table(players[1].channel)
    assert "that's the limit" in (await players[2].slash("solo", game="pusoy")).text
    await room.wait(601)
    assert await players[2].solo("pusoy")
    assert (await room.app.store.load(oldest.id)).status is Status.SHELVED
    assert await room.table(players[0].channel)


@pytest.mark.parametrize("hours", [-1, 1])
async def test_setting_the_systems_clock_changes_no_turn_and_freezes_no_table(
    room, begin, monkeypatch, hours
):
    await begin()
    real = discord.utils.utcnow
    shifted = SimpleNamespace(utils=SimpleNamespace(utcnow=lambda: real() + timedelta(hours=hours)))
    monkeypatch.setattr("bot.gateway.clock.discord", shifted)
    await room.ann.move()
    assert "**Ben** to move" in room.board.text
    await room.wait(60)
    await room.restart()
    await room.wait(50)
    assert len((await room.table()).moves) == 1
    if hours > 0:  # A jump forward is a break, after which his clock waits for him.
        await room.ben.click(room.ben.hand, "🔄")
        await room.wait(100)
    await room.wait(30)
    assert len((await room.table()).moves) == 2


async def test_a_first_sync_that_fails_is_tried_again(room):
    before = requests(room, "*/commands")
    fail(room, "PUT", "*/commands", 503, times=2)
    await room.restart()
    await room.wait(3600)
    assert requests(room, "*/commands") == before + 3


async def test_an_autocompletes_label_is_taken_for_its_preset(room):
    await room.app.presets.save(room.guild.id, "pusoy", "Ours", {"preset": "big-two"})
    choices = await room.ann.actor.autocomplete(room.channel, "solo", "preset", "", game="pusoy")
    for choice, preset in zip(choices, ("draw", "classic", "big-two", "big-two"), strict=True):
        await room.ann.solo("pusoy", preset=choice["name"])
        assert (await room.table()).rules["preset"] == preset
        await room.ann.leave()


async def test_the_bot_backs_itself_up_daily_and_keeps_a_week(room, tmp_path):
    await room.ann.solo("pusoy")
    await room.wait(9 * DAY)
    kept = daily_backups(tmp_path)
    assert len(kept) == upkeep.BACKUPS_KEPT
    assert files.examine(kept[-1])
    assert not owners_messages(room)


async def test_a_failing_backup_and_a_filling_disk_reach_the_owner_once(room, tmp_path, monkeypatch, caplog):
    (tmp_path / "backups").write_text("a file in the folder's place")
    monkeypatch.setattr(upkeep, "LOW_FREE_MB", 10**9)
    await room.wait(3 * 3600)
    await room.restart()
    await room.wait(3 * 3600)
    assert sorted(("backup failed" in text, "MB free" in text) for text in owners_messages(room)) == [
        (False, True),
        (True, False),
    ]
    assert caplog.text.count("The daily backup failed") == 2, "once for each run"


async def test_status_is_for_the_owner_alone(room):
    await room.ann.solo("pusoy")
    assert "Only whoever hosts" in (await room.ann.slash("status")).text
    room.env.bot.application.owner.id = room.ben.id
    status = await room.ben.slash("status")
    assert status.private
    assert "running and connected" in status.text
    assert "Open tables: 1" in status.text
