"""What happens to the database when the bot starts."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy.exc import DBAPIError

from bot.runtime.errors import UserError
from bot.storage import schema
from bot.storage.files import file_revision
from bot.storage.revisions import HEAD
from tests.hosting.club import (
    another_process,
    everything,
    load,
    mode,
    play_an_evening,
    query,
    start_and_stop,
    started,
)


async def test_the_migrations_make_the_declared_schema(either_database):
    async with started() as database:
        changes = await database.read(
            lambda sync: compare_metadata(MigrationContext.configure(sync), schema.metadata)
        )
    assert changes == []


def test_a_second_process_is_refused_until_the_first_is_killed(cardnight, data_dir, monkeypatch):
    with another_process():
        with pytest.raises(UserError, match="already running"):
            start_and_stop()
        assert cardnight("backup", "live.db").status == 0
        assert "already running" in cardnight("restore", "live.db").err
        assert {mode(path) for path in data_dir.glob("cardnight.db*")} == {0o600}
        with monkeypatch.context() as elsewhere:
            (data_dir / "alias.db").symlink_to("cardnight.db")
            elsewhere.setenv("DATABASE_URL", f"sqlite:///{data_dir}/alias.db")
            with pytest.raises(UserError, match="already running"):
                start_and_stop()
    # The game was only in the killed process's write-ahead log, which must not outlive the restore.
    assert cardnight("restore", "live.db").status == 0
    assert query("SELECT channel_id, rated FROM tables") == [[(99, False)]]


async def test_one_process_may_open_it_twice_and_closing_both_frees_it(cardnight, either_database):
    async def restore():
        return await asyncio.to_thread(cardnight, "restore", "backup.db")

    async with started():
        async with started():
            await asyncio.to_thread(cardnight, "backup", "backup.db")
        assert "already running" in (await restore()).err
    assert (await restore()).status == 0


def test_a_migration_backs_up_first(either_database, data_dir, install_next_release):
    playing = play_an_evening()["playing"]
    assert not (data_dir / "backups").exists()
    install_next_release()
    assert load(playing) == playing
    (backup,) = (data_dir / "backups").iterdir()
    assert (file_revision(backup), mode(backup)) == (HEAD, 0o600)
    with closing(sqlite3.connect(backup)) as kept:
        assert kept.execute("SELECT count(*) FROM tables").fetchone() == (4,)
    assert query("SELECT * FROM alembic_version") == [[("9000",)]]


def test_a_migration_that_fails_changes_nothing(either_database, install_next_release):
    play_an_evening()
    before = everything()
    install_next_release("    op.execute('DELETE FROM moves'); op.execute('SELECT * FROM nowhere')")
    with pytest.raises(UserError, match="nowhere"):
        start_and_stop()
    assert everything() == before
    with pytest.raises(DBAPIError):
        query("SELECT * FROM trophies")


def test_a_newer_releases_database_is_refused(either_database):
    play_an_evening()
    query("UPDATE alembic_version SET version_num = '9999'")
    before = everything()
    with pytest.raises(UserError, match="newer release"):
        start_and_stop()
    assert everything() == before


@pytest.mark.parametrize(
    "script",
    [
        "CREATE TABLE recipes (name)",
        f"CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('{HEAD}')",
        None,
    ],
)
def test_a_file_that_is_not_ours_is_left_byte_for_byte(data_dir, script):
    data_dir.mkdir()
    path = data_dir / "cardnight.db"
    if script:
        with closing(sqlite3.connect(path)) as other:
            other.executescript(script)
    else:
        path.write_text("Dear diary\n" * 100)
    before = path.read_bytes(), mode(path)
    with pytest.raises(UserError, match="untouched"):
        start_and_stop()
    assert (path.read_bytes(), mode(path)) == before


def test_a_database_that_others_could_read_is_made_private(data_dir):
    start_and_stop()
    (data_dir / "cardnight.db").chmod(0o644)
    start_and_stop()
    assert mode(data_dir / "cardnight.db") == 0o600


def test_a_data_folder_may_have_any_name(cardnight, tmp_path, monkeypatch):
    folder = tmp_path / "cards? 100%41 #1 @home"
    monkeypatch.setenv("CARDNIGHT_DATA_DIR", str(folder))
    play_an_evening()
    assert file_revision(folder / "cardnight.db") == HEAD
    assert cardnight("backup", folder / "b.db").status == cardnight("restore", folder / "b.db").status == 0
    assert list(tmp_path.iterdir()) == [folder]
