"""Exporting and erasing a player's data."""

import json
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

import pytest

from bot.features.privacy.store.erasing import erase
from bot.features.privacy.store.exporting import export_part
from bot.features.records.feature import records
from bot.storage import migrate, schema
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
    before = await rows(room.app.database)

    await erase_by_clicks(ann)
    assert not await traces(room.app.database, ann)
    assert await rows(room.app.database) == {
        name: [row for row in found if ann.id not in row.values()] for name, found in before.items()
    }
    assert "Text only: off" in (await ann.slash("settings")).text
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
    assert "You leave 3 open or shelved tables" in await erase_by_clicks(ann)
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
    await erase(database, tables, [records(None)], ann.id, 9)
    with pytest.raises(StorageError):  # The other shard's cached copy cannot bring the name back.
        await tables.save(live, replace(conceded(live, ben), version=2), 0)
    assert not await traces(database, ann)
    assert (await tables.load(alone.id)).ending == "declined"
    assert [row.id for row in await tables.unfinished_for(ben.id) if row.status == "shelved"] == [shared.id]
    assert played_out(leaving.resume(await tables.load(shared.id), ben, 1, 10)).seats[0].place == 3
    assert (await export_part(database, [], ben.id, 0, 10**6, 0))[1:] == (0, 2, 2)


async def test_a_table_follows_when_another_shard_erases_the_player_to_move(room, monkeypatch):
    monkeypatch.setattr(Uptime, "alone", False)
    await room.restart()
    await room.start("pusoy", room.ann, room.ben, pace="no clock")
    mover, other = await mover_and_other(room)
    await erase(room.app.database, room.app.store, room.app.features, mover.id, room.app.tables.clock())
    await room.wait(60)
    assert other.hand.says("You win!")
    assert mover.name not in room.board.text


async def test_play_again_does_not_seat_a_player_whom_another_shard_erased(room):
    await room.start("pusoy", room.ann, room.ben)
    await room.ann.click(await room.ann.slash("end"), "Concede and end")
    await erase(room.app.database, room.app.store, room.app.features, room.ann.id, room.app.tables.clock())
    await room.ben.click(room.board, "Play again")
    assert not await traces(room.app.database, Person(room.ann.id, "Ann"))
