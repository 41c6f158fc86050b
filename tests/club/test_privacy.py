"""Exporting and erasing a player's data."""

import asyncio
import json
import re
from dataclasses import replace
from io import BytesIO
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from sqlalchemy import Connection, event, text

from bot.features.privacy.eraser import Eraser
from bot.features.privacy.store.erasing import erase
from bot.features.privacy.store.exporting import export_part
from bot.features.records.feature import records
from bot.storage import migrate, schema
from bot.storage.preferences import Preferences
from bot.storage.uptime import Uptime
from bot.tables import leaving
from bot.tables.errors import StorageError
from bot.tables.table import Person
from engines import Match
from tests.club.games import (
    beat,
    conceded,
    counting_store,
    dealt,
    open_replay,
    played_out,
    rows,
    store,
    words_only,
)
from tests.playing.situations import mover_and_other


def unzipped(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name: json.loads(archive.read(name)) for name in archive.namelist()}


async def erase_by_clicks(player):
    question = await player.click(await player.slash("settings"), "Erase my data")
    asked = question.text
    assert "is erased" in (await player.click(question, "Erase everything")).text
    return asked


async def traces(database, player):
    everything = await rows(database, *schema.metadata.tables)
    values = [(name, value) for name, found in everything.items() for row in found for value in row.values()]
    return [name for name, value in values if value in (player.id, player.name)]


async def test_an_export_has_finished_games_from_every_server_and_nothing_else(room):
    ann, ben = room.ann, room.ben
    settings = await ann.slash("settings")
    assert "no finished games" in (await ann.click(settings, "Export my games")).text
    games = [await store(room, played_out(dealt(guild, "pusoy", ben, ann))) for guild in (room.guild.id, 7)]
    await beat(room, ben, room.cho, seed="theirs")
    await store(room, dealt(room.guild.id, "pusoy", ann, ben, seed="secret"))
    await store(room, leaving.shelve(dealt(room.guild.id, "pusoy", ann, ben, seed="secret"), 5))
    export = await ann.click(settings, "Export my games")
    assert export.private
    files = unzipped(export.files["cardnight-games.zip"])
    assert not any(word in str(files) for word in ("secret", "theirs", "Ben", str(ben.id)))
    for entry, table in zip(files["games.json"], games, strict=True):
        assert (entry["server"], entry["seat"], entry["place"]) == (
            str(table.scope_id),
            1,
            table.seats[1].place,
        )
        assert Match.from_record(files[entry["record"]]).record() == table.match.record()


async def test_an_export_over_the_upload_limit_comes_in_parts(room, monkeypatch):
    monkeypatch.setattr("bot.features.privacy.handlers.LARGEST_UPLOAD", 4000)
    games = [await beat(room, room.ann, room.ben) for _ in range(12)]
    parts = [await room.ann.click(await room.ann.slash("settings"), "Export my games")]
    while "Next part" in parts[-1].labels:
        parts.append(await room.ann.click(parts[-1], "Next part"))
    files = [data for part in parts for data in part.files.values()]
    assert len(files) > 1
    assert all(len(data) <= 4000 for data in files)
    listed = [entry["record"] for data in files for entry in unzipped(data)["games.json"]]
    assert listed == [f"koikoi-{table.id}.json" for table in games]


async def test_erasing_asks_first_leaves_no_trace_and_keeps_the_others_games_whole(room):
    ann, ben = room.ann, room.ben
    await words_only(room, ann)
    played = await store(room, played_out(dealt(room.guild.id, "koikoi", ann, ben)))
    await store(room, conceded(dealt(7, "pusoy", ann, ben, room.cho), ann))
    await room.start("koikoi", ann, ben)
    await ann.click(await ann.slash("end"), "Concede and end")
    await ann.click(await ann.click(await ann.slash("settings"), "Erase my data"), "Cancel")
    assert {"seats", "tables", "hand_tokens", "player_settings", "head_to_heads"} < {
        *await traces(room.app.database, ann)
    }
    kinds = "tallies", "head_to_heads", "results"
    before, standing = (
        await rows(room.app.database, *kinds),
        (await ben.slash("leaderboard", game="koikoi")).text,
    )

    await erase_by_clicks(ann)
    assert not await traces(room.app.database, ann)
    assert (await ben.slash("leaderboard", game="koikoi")).text == standing.replace("Ann", "Former player")
    assert await rows(room.app.database, *kinds) == {
        name: [row for row in found if ann.id not in row.values()] for name, found in before.items()
    }
    assert "Text only: off" in (await ann.slash("settings")).labels
    assert "No finished games" in (await ann.slash("stats")).text
    assert "Former player's hand" in (await open_replay(ben, played)).alt_texts[0]
    assert "Ann" not in (await ben.click(ben.hand, "🔄")).text
    assert "Ann" not in (await ben.click(room.board, "Ratings")).text
    await ben.click(room.board, "Play again")
    assert [seat.presence for seat in (await room.table()).seats] == ["computer", "here"]


async def test_erasing_in_mid_game_hands_the_seat_to_a_computer_and_the_others_play_on(room):
    ann, ben = room.ann, room.ben
    await words_only(room, ben)
    await room.start("pusoy", ann, ben, room.cho)
    elsewhere, third = (room.guild.create_text_channel(name) for name in ("solo", "lobby"))
    await ann.at(elsewhere).slash("solo", game="pusoy")
    await ben.at(third).click(await ann.at(third).slash("play", game="pusoy"), "Join")
    assert "You'll leave 3 open or saved tables" in await erase_by_clicks(ann)
    assert await room.table(elsewhere) is None
    assert (await room.table(third)).host_id == ben.id
    await room.play_out(ben, room.cho)
    assert "**3rd** Former player" in room.board.text
    assert "Ben (you)" in (await ben.slash("leaderboard", game="pusoy")).text
    assert not await traces(room.app.database, ann)


async def test_shelved_games_and_another_shards_tables_are_left_too(database):
    await migrate.prepare(database)
    ann, ben, cho = Person(2**50, "Ann"), Person(2**51, "Ben"), Person(2**52, "Cho")
    tables = counting_store(database)
    shared = leaving.shelve(dealt(7, "pusoy", ann, ben, cho), 5)
    alone = leaving.shelve(dealt(7, "pusoy", ann, computers=1), 5)
    live, over = dealt(8, "pusoy", ann, ben), played_out(dealt(8, "pusoy", ann, ben))
    for table in (shared, alone, live, over):
        await tables.save(None, table, 0)
    await erase(database, tables, [records(SimpleNamespace(kept=[]))], ann.id, 9, "mark")
    with pytest.raises(StorageError):  # The other shard's cached copy cannot bring the name back.
        await tables.save(live, replace(conceded(live, ben), version=2), 0)
    assert not await traces(database, ann)
    assert (await tables.load(alone.id)).ending == "declined"
    assert [row.id for row in await tables.unfinished_for(ben.id) if row.status == "shelved"] == [shared.id]
    assert played_out(leaving.resume(await tables.load(shared.id), ben, 1, 10)).seats[0].place == 3
    assert (await export_part(database, [], ben.id, 0, 10**6, 0))[1:] == (0, 2, 2)


async def test_a_game_that_is_dealt_during_an_erasure_is_erased_too(database, monkeypatch):
    await migrate.prepare(database)
    ann, ben, tables = Person(2**50, "Ann"), Person(2**51, "Ben"), counting_store(database)
    await tables.save(None, played_out(dealt(7, "pusoy", ann, ben)), 0)
    late, values = [dealt(8, "pusoy", ann, ben)], database.values

    async def read_then_deal(query):
        found = await values(query)
        if late and not found:  # It has just seen that she has no game going.
            await tables.save(None, late.pop(), 0)
        return found

    monkeypatch.setattr(database, "values", read_then_deal)
    await erase(database, tables, [records(SimpleNamespace(kept=[]))], ann.id, 9, "mark")
    assert not late
    assert not await traces(database, ann)


async def test_a_table_follows_when_another_shard_erases_the_player_to_move(room, monkeypatch):
    monkeypatch.setattr(Uptime, "alone", False)
    await room.restart()
    await room.start("pusoy", room.ann, room.ben, pace="no clock")
    mover, other = await mover_and_other(room)
    await room.app.find(Eraser).erase(mover.id, room.app.tables.clock())
    await room.wait(60)
    assert other.hand.says("You win!")
    assert mover.name not in room.board.text


async def test_play_again_does_not_seat_a_player_whom_another_shard_erased(room):
    await room.start("pusoy", room.ann, room.ben)
    await room.ann.click(await room.ann.slash("end"), "Concede and end")
    await room.app.find(Eraser).erase(room.ann.id, room.app.tables.clock())
    await room.ben.click(room.board, "Play again")
    assert not await traces(room.app.database, Person(room.ann.id, "Ann"))


async def test_an_export_says_what_it_holds_back_and_until_when(room):
    until = round(room.app.tables.clock() + 3600)
    secret = played_out(dealt(room.guild.id, "pusoy", room.ann, computers=1, seed="secret"))
    await store(room, replace(secret, secret_until=until))
    settings = await room.ann.slash("settings")
    for games_open in (0, 1):
        export = await room.ann.click(settings, "Export my games")
        assert "1 finished game isn't included" in export.text
        assert f"<t:{until}:R>" in export.text
        assert len(export.files) == games_open
        await beat(room, room.ann, room.ben)
    await room.wait(3601)
    export = await room.ann.click(await room.ann.slash("settings"), "Export my games")
    assert "included" not in export.text
    assert "Your 3 finished games" in export.text


async def test_settings_has_a_notice_with_the_hosts_contact(room):
    settings = await room.ann.slash("settings")
    assert "This bot keeps your Discord id" in settings.text
    assert not settings.says("Ask the host about your data: {contact}")
    await room.restart(CARDNIGHT_CONTACT="cards@example.org")
    assert "example.org" in (await room.ann.slash("settings")).text


async def test_erasing_moves_nobody_up_in_this_season_or_a_closed_one(room):
    boss, ann, ben, cho = room.member("Boss", manage_guild=True), room.ann, room.ben, room.cho
    await beat(room, ann, ben)
    await beat(room, cho, ben, "pusoy")
    board = await boss.slash("leaderboard", game="koikoi")
    await boss.raw(board, "1:-:0:hide:koikoi", [str(cho.id)])
    await boss.raw(board, "1:-:0:new-season-now:koikoi 1")
    await beat(room, ann, ben)

    async def bens_view():
        shown = []
        for game, season in (("koikoi", "2"), ("koikoi", "1"), ("pusoy", "1")):
            board = await ben.slash("leaderboard", game=game)
            shown.append((await ben.pick(board, board.ids("season")[0], season)).text)
        return [*shown, re.findall(r"number \d+ here", (await ben.slash("stats", game="koikoi")).text)]

    *before, rank = await bens_view()
    assert ["**2.** Ben" in text for text in before] == [True, True, False]
    assert rank == ["number 2 here"]
    await erase_by_clicks(ann)
    await erase_by_clicks(cho)
    assert await bens_view() == [*(text.replace("Ann", "Former player") for text in before), rank]
    assert await traces(room.app.database, ann) == await traces(room.app.database, cho) == []


@pytest.mark.parametrize(
    "stored",
    [
        b'{"sparkles": true, "own_theme": "neon", "theme": "neon", "language": "xx", "rounds": 99,'
        b' "time_zone": "Mars/Olympus"}',
        b'{"text_only": "yes", "own_theme": [], "theme": null, "language": 7, "animations": 3,'
        b' "time_zone": "", "discord_language": {}, "preset": "gone"}',
        b"{not json",
        b"[1]",
        b"\xff",
    ],
)
async def test_an_unknown_stored_setting_takes_its_default(room, stored):
    ann = room.ann
    defaults = (await ann.slash("settings")).text
    for table, key in [
        ("player_settings", ann.id),
        ("server_settings", room.guild.id),
        ("server_presets", f"{room.guild.id}, 'koikoi', ''"),
    ]:
        await room.app.database.run(
            text(f"REPLACE INTO {table} VALUES ({key}, CAST(x'{stored.hex()}' AS TEXT))")
        )
    room.app.preferences.players.forget(ann.id)
    room.app.preferences.servers.forget(room.guild.id)
    settings = await ann.slash("settings")
    assert settings.text == defaults
    assert "Four-colour deck: on" in (await ann.raw(settings, "1:-:0:set:four_colour=on")).labels
    assert (await ann.slash("play", game="koikoi")).ids("join")
    await erase_by_clicks(ann)


async def test_two_shards_each_write_only_the_setting_that_changed(database):
    await migrate.prepare(database)
    one, other = Preferences(database).players, Preferences(database).players
    assert await one.get(7) == await other.get(7)
    await asyncio.gather(one.change(7, four_colour=True), other.change(7, text_only=True))
    both = await Preferences(database).players.get(7)
    assert (both.four_colour, both.text_only) == (True, True)
    await erase(database, counting_store(database), [], 7, 0, "mark")
    await other.follow_discord(7, "fi")
    assert (await rows(database, "player_settings"))["player_settings"] == [
        {"user_id": 7, "choices": {"discord_language": "fi"}}
    ]


async def test_a_slow_read_of_settings_does_not_undo_a_change(database, monkeypatch):
    await migrate.prepare(database)
    players, read = Preferences(database).players, database.read

    async def overtaken(*arguments):
        stored = await read(*arguments)
        await players.change(7, text_only=True)
        return stored

    monkeypatch.setattr(database, "read", overtaken)
    assert (await players.get(7)).text_only
    assert players.cached(7).text_only


async def test_listing_and_erasing_take_no_more_work_as_other_games_add_up(room):
    """It counts SQLite's own steps, so it is not timed."""
    database, steps = room.app.database, []

    @event.listens_for(database.engine, "checkout")
    def count_steps(connection, *_):
        connection.set_progress_handler(lambda: steps.append(1), 10)

    async def work(action):
        steps.clear()
        await action
        return len(steps)

    async def copy(table, times):
        for name, key in (("tables", "id"), ("seats", "table_id")):
            found = [row for row in (await rows(database, name))[name] if row[key] == table.id]
            copies = [row | {key: f"{table.id}-{n}"} for row in found for n in range(times)]
            await database.commit(Connection.execute, schema.metadata.tables[name].insert(), copies)

    await room.ann.solo("pusoy")
    theirs = await store(room, replace(dealt(room.guild.id, "pusoy", room.ben, computers=1), channel_id=None))
    over = await beat(room, room.ann, room.ben)
    eraser, stranger = room.app.find(Eraser), 12345
    before = await work(room.ann.slash("games")), await work(eraser.erase(stranger, 0))
    await copy(theirs, 1000)
    await copy(over, 1000)
    after = await work(room.ann.slash("games")), await work(eraser.erase(stranger, 0))
    assert all(0 < late <= early + 20 for early, late in zip(before, after, strict=True)), (before, after)
