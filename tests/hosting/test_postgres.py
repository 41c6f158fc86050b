"""Storage on a real PostgreSQL, and the move to it."""

import asyncio
import socket
from contextlib import AsyncExitStack

import pytest
from sqlalchemy import make_url, text

from bot.runtime.errors import Outage, UserError
from bot.runtime.settings import Settings, Shard, database_url
from bot.storage import locks, migrate
from bot.storage.database import Database
from bot.storage.migrate import prepare
from bot.storage.presets import Presets
from bot.storage.tables import TableStore
from bot.storage.uptime import Uptime
from bot.tables import leaving
from bot.tables.errors import ChannelTaken, StorageError
from tests import postgres
from tests.hosting.club import (
    AINO,
    NOW,
    SERVER,
    everything,
    game,
    load,
    play_an_evening,
    query,
    start_and_stop,
    started,
)


@pytest.fixture
def on_postgres(postgres_url, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", postgres_url)
    return make_url(postgres_url)


def test_a_copy_keeps_every_row_and_needs_an_empty_database(cardnight, postgres_url, monkeypatch, data_dir):
    playing = play_an_evening()["playing"]
    rows, file = everything(), (data_dir / "cardnight.db").read_bytes()
    assert "Set DATABASE_URL" in cardnight("copy").err
    monkeypatch.setenv("DATABASE_URL", postgres_url)
    start_and_stop()
    assert "4 card tables" in cardnight("copy").out
    assert everything() == rows
    assert load(playing) == playing
    assert "not empty" in cardnight("copy").err
    assert (data_dir / "cardnight.db").read_bytes() == file


def test_a_copy_carries_counters_and_nulls(cardnight, postgres_url, monkeypatch, install_next_release):
    install_next_release()
    start_and_stop()
    query("INSERT INTO trophies VALUES (41, NULL)")
    monkeypatch.setenv("DATABASE_URL", postgres_url)
    assert cardnight("copy").status == 0
    query("INSERT INTO trophies (notes) VALUES ('[]')")
    assert query("SELECT id, notes IS NULL FROM trophies ORDER BY id") == [[(41, True), (42, False)]]


async def test_a_copy_waits_for_the_bot_to_stop(cardnight, postgres_url, monkeypatch):
    async with started():
        monkeypatch.setenv("DATABASE_URL", postgres_url)
        assert "already running" in (await asyncio.to_thread(cardnight, "copy")).err


async def test_shards_that_start_together_migrate_once_and_old_ones_hold_an_upgrade_off(
    on_postgres, install_next_release
):
    async with AsyncExitStack() as shards:
        await asyncio.gather(*(shards.enter_async_context(started()) for _ in range(3)))
        install_next_release()
        with pytest.raises(UserError, match="Stop every shard"):
            await shards.enter_async_context(started())


async def test_no_server_is_served_by_two_processes(on_postgres, postgres_url, data_dir):
    url = database_url(postgres_url)
    async with Database(url) as first, Database(url) as second:
        await prepare(first, data_dir, Shard(0, 2))
        await prepare(second, data_dir, Shard(1, 2))
        await first.close()
        for clash in (Shard(1, 2), Shard(0, 1), Shard(2, 3)):
            with pytest.raises(Outage, match=r"as shard [01]/2"):
                await prepare(Database(url), data_dir, clash)
        await prepare(first, data_dir, Shard(0, 2))


async def test_each_shard_sees_and_shifts_only_its_own_servers(either_database):
    # Just below a multiple of 2 ** 22, where floating point or rounding would pick the next shard.
    servers = [((SERVER >> 22) + n << 22) - 1 for n in range(3)]
    async with started() as database:
        store = TableStore(database)
        tables = [game(channel, server) for channel, server in enumerate(servers)]
        for table in tables:
            await store.save(None, table, NOW)
        for table in tables:
            uptime = Uptime(database, Shard((table.scope_id >> 22) % 3, 3))
            await uptime.beat(NOW, {})
            await uptime.forgive_downtime(NOW + 50)
            assert await uptime.wakes() == [(table.id, table.deadline + 50)]
            assert list(await uptime.stale()) == [table.id]
            await uptime.beat(NOW + 60, {table.id: table.version})
            assert await uptime.stale() == {}


async def test_tables_and_presets_behave_as_on_sqlite(on_postgres):
    async with started() as database:
        store, table = TableStore(database), game(channel=SERVER)
        await store.save(None, table, NOW)
        with pytest.raises(ChannelTaken):
            await store.save(None, game(channel=SERVER), NOW)
        assert await store.open_in_channel(SERVER) == table.id
        await store.save(table, leaving.shelve(table, NOW), NOW)
        assert [row.id for row in await store.unfinished_for(AINO.id) if row.status == "shelved"] == [
            table.id
        ]
        for rounds in (3, 12):
            await Presets(database).save(SERVER, "koikoi", "Ours", {"rounds": rounds})
        assert (await Presets(database).saved(SERVER, "koikoi"))["Ours"]["rounds"] == 12


async def test_a_server_that_turns_the_bot_away_refuses_the_move_and_then_recovers(on_postgres, caplog):
    name = on_postgres.database
    async with started() as database:
        store, table = TableStore(database), game(channel=1)
        assert await store.open_in_channel(1) is None
        postgres.execute(postgres.SERVER, f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        sessions = f"pg_stat_activity WHERE datname = '{name}'"
        postgres.execute(postgres.SERVER, f"SELECT pg_terminate_backend(pid, 1000) FROM {sessions}")
        with pytest.raises(StorageError):
            await store.save(None, table, NOW)
        postgres.execute(postgres.SERVER, f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        await store.save(None, table, NOW)
        assert await store.load(table.id) == table
    assert table.seed not in caplog.text


def test_mistakes_in_the_url_are_named_without_its_password(on_postgres, monkeypatch):
    def failure(**changes):
        monkeypatch.setenv("DATABASE_URL", on_postgres.set(**changes).render_as_string(hide_password=False))
        with pytest.raises(UserError) as caught:
            start_and_stop()
        assert on_postgres.password not in str(caught.value)
        return type(caught.value), str(caught.value)

    for changes, complaint in [
        ({"password": "wrong"}, "password authentication failed"),
        ({"database": "absent"}, "does not exist"),
        ({"query": {"sslmode": "sometimes"}}, "sslmode"),
        ({"query": {"colour": "red"}}, "takes only"),
    ]:
        kind, message = failure(**changes)
        assert (kind, complaint in message) == (UserError, True), message
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        assert failure(port=silent.getsockname()[1])[0] is Outage
    monkeypatch.setenv("DATABASE_URL", f"{on_postgres.render_as_string(hide_password=False)}?sslmode=disable")
    start_and_stop()


async def test_locks_are_taken_again_after_the_server_drops_them(postgres_url, tmp_path, monkeypatch):
    monkeypatch.setattr(locks, "LOOK_SECONDS", 0.02)
    url = Settings.read({"DATABASE_URL": postgres_url}).database_url
    holders = (
        "FROM pg_locks l JOIN pg_database d ON d.oid = l.database "
        "WHERE datname = current_database() AND locktype = 'advisory' AND mode = 'ShareLock'"
    )
    async with Database(url) as serving, Database(url) as other:
        await migrate.prepare(serving, tmp_path, Shard())
        async with other.server.connect() as connection:
            assert await connection.scalar(text(f"SELECT pg_terminate_backend(pid, 5000) {holders}"))
            async with asyncio.timeout(30):
                while not await connection.scalar(text(f"SELECT count(*) {holders}")):  # noqa: ASYNC110
                    await asyncio.sleep(0.02)
            with pytest.raises(UserError, match="already running"):
                await locks.require_stopped(connection, other)
