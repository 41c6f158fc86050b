"""A database that is full, failing or damaged."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest
from sqlalchemy import event, text

from bot.runtime.settings import Settings
from bot.storage.batches import Batches
from bot.storage.database import Database, DatabaseFailure
from bot.storage.uptime import Uptime
from bot.tables import turns
from bot.tables.errors import Refusal, StorageError
from bot.tables.table import MoveSource, Person


def run_sql(database, script):
    with closing(sqlite3.connect(database.path)) as connection:
        connection.executescript(script)


@contextmanager
def full_disk(database):
    """Make every move need more pages than SQLite may have. It then fails as it does on a full disk."""

    def cap(connection, *_):
        connection.cursor().execute(f"PRAGMA max_page_count={pages}")

    run_sql(
        database,
        "CREATE TABLE ballast (data); "
        "CREATE TRIGGER heavy AFTER INSERT ON moves BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END",
    )
    pages = 1
    event.listen(database.engine, "checkout", cap)
    yield
    pages = 1_000_000


async def test_a_full_disk_refuses_the_move_and_loses_nothing(room, begin):
    table = await begin()
    await room.ann.move()
    with full_disk(room.app.database):
        await room.ben.move()
        assert "disk is full" in room.ben.hand.text
        assert "**Ben** to move" in room.board.text
        assert (await room.app.store.load(table.id)).version == table.version + 1
    await room.ben.move()
    assert [move.seat for move in (await room.app.store.load(table.id)).moves] == [0, 1]


async def test_a_computer_that_met_a_full_disk_moves_once_there_is_room(room, begin):
    await begin()
    with full_disk(room.app.database):
        await room.wait(150)
        assert "**Ann** to move" in room.board.text
    await room.wait(11)
    assert [move.source for move in (await room.table()).moves] == [MoveSource.STAND_IN]


async def test_time_in_which_the_database_is_down_is_charged_to_nobody(room, begin):
    def down(*_):
        raise sqlite3.OperationalError("connection refused")

    await begin()
    await room.wait(30)
    event.listen(room.app.database.engine, "before_cursor_execute", down)
    await room.wait(130)
    event.remove(room.app.database.engine, "before_cursor_execute", down)
    await room.wait(200)
    await room.ann.click(room.ann.hand, "🔄")  # After so long a break, her clock waits for her.
    await room.wait(110)
    assert (await room.table()).moves == ()
    await room.wait(20)
    assert [move.source for move in (await room.table()).moves] == [MoveSource.STAND_IN]


async def test_a_commit_that_landed_without_saying_so_is_not_made_twice(room, begin, monkeypatch):
    await begin()
    save = room.app.store.save

    async def unconfirmed(*arguments):
        monkeypatch.setattr(room.app.store, "save", save)
        await save(*arguments)
        raise DatabaseFailure("The bot's database is not answering.")

    monkeypatch.setattr(room.app.store, "save", unconfirmed)
    await room.ann.move()
    await room.wait(11)
    assert len((await room.table()).moves) == 1
    assert room.ben.hand.ids("move")
    assert not room.ann.hand.ids("move")


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE moves SET notation = '??' WHERE table_id = '{}'",
        "UPDATE tables SET rules = '[' WHERE id = '{}'",
    ],
)
async def test_one_unreadable_game_is_set_aside_and_the_others_go_on(room, begin, damage, caplog):
    table = await begin()
    await room.ann.move()
    cho = room.cho.at(room.guild.create_text_channel("more"))
    await cho.solo("pusoy")
    run_sql(room.app.database, damage.format(table.id))
    await room.restart()
    await room.wait(200)
    assert await cho.move()
    assert "damaged" in (await room.ben.click(room.ben.hand, "🔄")).text
    assert await room.ben.solo("pusoy")
    assert table.seed not in caplog.text


async def test_updates_to_a_game_that_has_become_unreadable_stop(room, begin, caplog):
    await begin()
    room.env.inject_error("PATCH", "*", status=503, times=None)
    await room.ann.move()
    run_sql(room.app.database, "UPDATE moves SET notation = '??'")
    room.app.tables.forget_all()
    await room.wait(60)
    caplog.clear()
    await room.wait(600)
    assert not caplog.records
    assert room.app.publisher.confirmed


async def test_writes_that_arrive_together_share_a_commit_but_not_a_refusal(tmp_path):
    async with Database(f"sqlite:///{tmp_path}/notes.db") as database:
        run_sql(database, "CREATE TABLE notes (number)")

        def write(connection, numbers):
            connection.execute(text("INSERT INTO notes VALUES (:n)"), [{"n": n} for n in numbers])
            if 5 in numbers:
                raise Refusal("Not that one.")

        note, commits = Batches(database, write).commit, []
        event.listen(database.engine, "commit", commits.append)
        await asyncio.gather(*map(note, (1, 2, 3)))
        assert len(commits) == 1
        outcomes = await asyncio.gather(*map(note, (4, 5, 6)), return_exceptions=True)
        assert [type(outcome) for outcome in outcomes] == [type(None), Refusal, type(None)]
        assert await database.values(text("SELECT number FROM notes")) == [1, 2, 3, 4, 6]


async def test_moves_that_arrive_together_share_their_statements_and_a_stale_one_fails_alone(room):
    store, statements, tables = room.app.store, [], []
    for number, player in enumerate((room.ann, room.ben, room.cho)):
        channel = room.guild.create_text_channel(f"table-{number}")
        await player.at(channel).solo("pusoy")
        tables.append(await room.table(channel))

    def moved(table):
        seat, move = table.seats[table.turn], str(table.view(table.turn).legal_moves()[0])
        person, prompt = Person(seat.user_id, seat.name), table.prompt(table.turn)
        played = turns.person_moves(table, person, prompt, move, False, table.active_at)
        return replace(played, version=table.version + 1)

    def save(olds, news):
        saving = (store.save(old, new, old.active_at) for old, new in zip(olds, news, strict=True))
        return asyncio.gather(*saving, return_exceptions=True)

    after = [moved(table) for table in tables]
    event.listen(room.app.database.engine, "before_cursor_execute", lambda *a: statements.append(a[2]))
    assert await save(tables, after) == [None] * 3
    assert sum(each.startswith("INSERT INTO moves") for each in statements) == 1
    later = [replace(table, version=table.version + 1) for table in after]
    outcomes = await save([after[0], tables[1], after[2]], later)
    assert [type(outcome) for outcome in outcomes] == [type(None), StorageError, type(None)]
    stored = [await store.load(table.id) for table in tables]
    assert [table.moves for table in stored] == [table.moves for table in after]
    assert [new.version - old.version for old, new in zip(tables, stored, strict=True)] == [2, 1, 2]


async def test_after_a_crash_games_in_play_are_redrawn_before_results(room):
    for _ in range(4):
        await room.start("pusoy", room.ann, room.ben)
        await room.ann.leave()
    await room.start("pusoy", room.ann, room.ben)
    run_sql(room.app.database, "UPDATE tables SET stale = 1")
    stale = list(await Uptime(room.app.database, room.app.shard).stale())
    assert (len(stale), stale[0]) == (5, (await room.table()).id)


async def test_a_url_that_names_the_aiosqlite_driver_opens_the_same_file(tmp_path):
    async with Database(f"sqlite:///{tmp_path}/notes.db") as database:
        await database.run(text("CREATE TABLE notes AS SELECT 7"))
    settings = Settings.read({"DATABASE_URL": f"sqlite+aiosqlite:///{tmp_path}/notes.db"})
    async with Database(settings.database_url) as database:
        assert await database.values(text("SELECT * FROM notes")) == [7]


async def test_a_write_waits_for_another_programs_lock_without_stopping_the_loop(tmp_path):
    async with Database(f"sqlite:///{tmp_path}/notes.db") as database:
        await database.run(text("CREATE TABLE notes (number)"))
        with closing(sqlite3.connect(database.path)) as other:
            other.execute("INSERT INTO notes VALUES (1)")
            asyncio.get_running_loop().call_later(0.1, other.commit)
            await database.run(text("INSERT INTO notes VALUES (2)"))
            assert other.execute("SELECT number FROM notes").fetchall() == [(1,), (2,)]
