"""A result is counted once, in order, whatever happens around it."""

import asyncio
from dataclasses import replace

import pytest

from benchmarks.history import fill
from bot.features.records.rules.ledger import Ledger, outcome_of
from bot.features.records.store.counting import count_result
from bot.storage import migrate, schema
from bot.storage.database import Database
from bot.tables.errors import StorageError
from bot.tables.table import Person
from tests.club.games import conceded, counting_store, dealt, rows, under_way

ANN, BEN, CHO = Person(1, "Ann"), Person(2, "Ben"), Person(3, "Cho")
GUILD = 2**60


def added_up(games):
    ledger = Ledger()
    for table in games:
        ledger.add(outcome_of(table))
    return ledger


def in_key_order(ledger):
    return {
        name: sorted(found, key=lambda row: [row[c.key] for c in schema.metadata.tables[name].primary_key])
        for name, found in ledger.rows().items()
    }


async def test_a_crash_while_counting_leaves_the_game_open_and_it_is_then_counted_once(database, monkeypatch):
    await migrate.prepare(database)
    store, table = counting_store(database), dealt(GUILD, "koikoi", ANN, BEN)
    await store.save(None, table, 0)
    finished = replace(conceded(table, BEN), version=2)

    def crash(connection, table):
        count_result(connection, table)
        raise OSError("power cut")

    with monkeypatch.context() as patch:
        patch.setattr(store, "on_new_status", [crash])
        with pytest.raises(StorageError):
            await store.save(table, finished, 0)
    assert (await store.load(table.id)).status == "playing"
    assert not any((await rows(database)).values())

    await store.save(table, finished, 0)
    with pytest.raises(StorageError):  # The commit landed, but its sender never heard so.
        await store.save(table, finished, 0)
    await store.save(finished, replace(finished, version=3), 0)
    assert await rows(database) == in_key_order(added_up([finished]))


async def test_two_processes_that_finish_games_at_once_lose_no_result(url):
    async with Database(url) as first, Database(url) as second:
        await migrate.prepare(first)
        stores = [counting_store(first), counting_store(second)]
        games = [under_way(dealt(GUILD, "koikoi", *pair)) for pair in [(ANN, BEN), (BEN, ANN)] * 3]
        for table in games:
            await stores[0].save(None, table, 0)
        saves = [s.save(t, replace(conceded(t, BEN), version=2), 0) for t in games for s in stores]
        outcomes = await asyncio.gather(*saves, return_exceptions=True)
        assert outcomes.count(None) == 6
        found = await rows(first)
    assert [(row["games"], row["wins"]) for row in found["tallies"]] == [(6, 6), (6, 0)]
    expected = added_up(conceded(table, BEN) for table in games).ratings[ANN.id, GUILD, "koikoi"]
    assert found["ratings"][0]["curve"] == expected.curve


async def test_the_benchmarks_history_replays_and_adds_up(url):
    await fill(url, 30, [GUILD, 7], range(1, 9))
    async with Database(url) as database:
        stored = (await rows(database, "tables"))["tables"]
        games = [await counting_store(database).load(row["id"]) for row in stored]
        assert len(games) == 30
        assert all(table.view(None).over for table in games)
        assert await rows(database) == in_key_order(added_up(games))
