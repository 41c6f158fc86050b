"""What was erased stays erased, and a server can be forgotten."""

import asyncio
import io
import re
import shutil
import sqlite3
import time
from contextlib import closing
from dataclasses import replace

import pytest

import bot
from bot.features.privacy.eraser import Eraser
from bot.runtime.settings import load_environ
from bot.storage import files, revisions, schema
from bot.storage.recovery import retry_set_aside
from tests.hosting import club
from tests.hosting.club import AINO, BEN, NOW, SERVER, everything, game, load, play_an_evening, query
from tests.room import open_room


def as_the_bot(work):
    async def run():
        app = bot.create_bot(load_environ()).app
        async with club.started(), app.database:
            await work(app)

    asyncio.run(run())


def aino_erases():
    as_the_bot(lambda app: app.find(Eraser).erase(AINO.id, NOW))


def knows(person):
    return any(str(part) in str(everything()) for part in (person.id, person.name))


@pytest.mark.parametrize(
    ("either_database", "lost"),
    [("sqlite", "the database"), ("sqlite", "the data folder's record"), ("postgres", "the database")],
    indirect=["either_database"],
)
def test_a_restore_erases_again(cardnight, either_database, data_dir, lost):
    evening = play_an_evening()
    cardnight("backup", "monday.db")
    aino_erases()
    (mark,) = (data_dir / "erasures").iterdir()
    assert str(AINO.id) not in mark.name + mark.read_text()
    if lost != "the database":
        mark.unlink()
    elif (data_dir / "cardnight.db").exists():
        (data_dir / "cardnight.db").write_bytes(b"a wreck" * 999)
    else:
        query("DROP SCHEMA public CASCADE", "CREATE SCHEMA public")
    assert "Repeated 1 erasure" in cardnight("restore", "monday.db").out
    assert (knows(AINO), knows(BEN), mark.exists()) == (False, True, True)
    assert load(evening["finished"]).moves == evening["finished"].moves


def test_a_restore_keeps_what_someone_played_after_coming_back(cardnight):
    before = play_an_evening()["finished"]
    cardnight("backup", "monday.db")
    aino_erases()
    after = play_an_evening(channel=500)["finished"]
    cardnight("backup", "friday.db")
    for backup in ("monday.db", "friday.db"):
        assert cardnight("restore", backup).status == 0
    assert (load(before).seat_of(AINO.id), load(after)) == (None, after)


def test_copying_an_old_file_to_postgresql_erases_again(cardnight, postgres_url, monkeypatch):
    play_an_evening()
    cardnight("backup", "monday.db")
    aino_erases()
    monkeypatch.setenv("DATABASE_URL", postgres_url)
    assert cardnight("copy", "monday.db").status == 0
    assert (knows(AINO), knows(BEN)) == (False, True)


def test_a_start_erases_again_in_a_file_that_was_put_back_by_hand(cardnight, data_dir):
    async def start():
        async with open_room(data_dir):
            pass

    play_an_evening()
    cardnight("backup", "monday.db")
    aino_erases()
    shutil.copy("monday.db", data_dir / "cardnight.db")
    asyncio.run(start())
    assert (knows(AINO), knows(BEN)) == (False, True)


def test_games_that_the_last_release_marked_damaged_come_back(data_dir):
    """The file is that release's: the same rows, in its schema."""
    evening = play_an_evening()
    new, old = data_dir / "cardnight.db", data_dir / "old.db"
    with files.writing(old) as connection:
        revisions.upgrade(connection, "0007")
    with closing(sqlite3.connect(old)) as connection, connection:
        connection.execute("ATTACH ? AS new", [str(new)])
        for name in ("tables", "seats", "moves"):
            has = {row[1] for row in connection.execute(f"PRAGMA new.table_info({name})")}
            columns = [row[1] for row in connection.execute(f"PRAGMA main.table_info({name})")]
            values = ", ".join(column if column in has else "0" for column in columns)
            connection.execute(f"INSERT INTO main.{name} SELECT {values} FROM new.{name}")
        connection.execute("UPDATE main.tables SET status = 'damaged' WHERE status != 'lobby'")
        taken = evening["lobby"].channel_id
        connection.execute(
            "UPDATE main.tables SET channel_id = ? WHERE id = ?", [taken, evening["shelved"].id]
        )
    old.replace(new)
    club.start_and_stop()
    as_the_bot(lambda app: retry_set_aside(app.database, app.store, app.shard, NOW))
    for status, table in evening.items():
        assert (load(table).status, load(table).moves) == (status, table.moves)


NO_SERVERS = ("heartbeats", "daily_outages", "player_settings", "erasures")


def fill_every_table(server, table_id):
    """Give a server a row in every table that lacks one, whichever features there are."""
    for table in schema.metadata.sorted_tables:
        if table.name in ("tables", "seats", "moves", *NO_SERVERS):
            continue
        fillers = {str: table_id, int: 1, float: 1.0, bool: False}
        row = {column.name: fillers.get(column.type.python_type, {}) for column in table.columns}
        yield table.insert().values(row | ({"scope_id": server} if "scope_id" in row else {}))


def test_forget_asks_and_then_leaves_nothing_of_a_server(cardnight, either_database, monkeypatch):
    ours, theirs = game(1), game(2, SERVER + 1)
    as_the_bot(lambda app: app.store.save(None, theirs, NOW))
    query(*fill_every_table(SERVER + 1, theirs.id))
    without = everything()
    as_the_bot(lambda app: app.store.save(None, ours, NOW))
    query(*fill_every_table(SERVER, ours.id))
    whole = everything()
    cardnight("backup", "monday.db")
    for typed in ("", "no\n"):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        refused = cardnight("forget", SERVER)
        assert (refused.status, "1 game" in refused.out, everything()) == (2, True, whole)
    monkeypatch.setattr("sys.stdin", io.StringIO(" Yes\n"))
    assert cardnight("forget", SERVER).status == 0
    assert "Nothing is stored" in cardnight("forget", SERVER).err
    query("DELETE FROM erasures")
    assert everything() == without
    assert cardnight("restore", "monday.db").status == 0
    assert query("SELECT id FROM tables") == [[(theirs.id,)]]


async def test_forget_refuses_while_the_bot_runs(cardnight, either_database):
    async with club.started():
        assert "already running" in (await asyncio.to_thread(cardnight, "forget", SERVER, "--yes")).err


def test_doctor_lists_only_servers_that_removed_the_bot_long_ago(cardnight, either_database):
    async def store(app):
        def ago(days):
            return int(time.time()) - days * 24 * 3600

        for number, removed_at in enumerate((ago(31), ago(29), 0, ago(31))):
            await app.preferences.servers.change(SERVER + number, removed_at=removed_at)
        await app.preferences.servers.change(SERVER + 4, theme="light")
        for number, days in ((0, 40), (2, 400), (3, 1)):  # The last still plays, with the commands alone.
            await app.store.save(None, replace(game(number + 1, SERVER + number), created_at=ago(days)), NOW)

    def listed():
        return re.findall(r"`cardnight forget (\d+)`", cardnight("doctor").out)

    as_the_bot(store)
    assert listed() == [str(SERVER)]
    assert cardnight("forget", SERVER, "--yes").status == 0
    assert listed() == []
