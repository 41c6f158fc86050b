"""Claim a database at start, and bring it up to this release's schema."""

import logging
from contextlib import suppress
from pathlib import Path

from bot.runtime.background import Background
from bot.runtime.privatefiles import PRIVATE, sweep
from bot.runtime.settings import BACKUPS_FOLDER, Shard, default_data_dir
from bot.storage import files, locks
from bot.storage.backups import back_up_file, back_up_server, safety_copy_path
from bot.storage.database import Database
from bot.storage.failures import explained
from bot.storage.revisions import HEAD, known_revision_of, upgrade

log = logging.getLogger(__name__)


async def prepare(database: Database, data_dir: Path | None = None, shard: Shard | None = None) -> None:
    """Make the database ready to serve, or raise a UserError. It stays claimed until it is closed.

    A migration first leaves a backup in `data_dir`, which defaults to a SQLite file's own folder.
    On PostgreSQL, a `shard` is claimed too.
    """
    data_dir = data_dir or (database.path.parent if database.path else default_data_dir())
    for folder in (data_dir, data_dir / BACKUPS_FOLDER, *([database.path.parent] if database.path else [])):
        sweep(folder)
    try:
        with explained(database):
            if database.path is None:
                await _prepare_server(database, data_dir, shard)
            else:
                await _prepare_file(database, database.path, data_dir)
    except BaseException:
        await database.close()
        raise


async def _prepare_file(database: Database, path: Path, data_dir: Path) -> None:
    database.held.enter_context(locks.lock_file(path, serving=True))
    # The engine turns a file to WAL mode as it connects, so it must not meet one that is not ours.
    revision = files.file_revision(path)
    _make_private(path)
    if revision == HEAD:
        return
    if revision is not None:
        back_up_file(path, _backup_path(data_dir, revision))
    await database.transaction(upgrade)


async def _prepare_server(database: Database, data_dir: Path, shard: Shard | None) -> None:
    connection = await database.held.enter_async_context(database.server.connect())
    database.held.push_async_callback(connection.invalidate)  # A pool would keep it open, lock and all.
    async with connection.begin():
        await locks.wait_to_set_up(connection)
        if shard:
            await locks.claim_shard(connection, shard, database)
        revision = await connection.run_sync(known_revision_of, database)
        if revision != HEAD:
            await locks.require_stopped(connection, database)
            if revision is not None:
                await back_up_server(database, _backup_path(data_dir, revision))
            await connection.run_sync(upgrade)
        await locks.mark_serving(connection)
    keeper = Background()
    keeper.start(locks.keep_serving(connection, shard, database))
    database.held.push_async_callback(keeper.finish, 0)


def _make_private(path: Path) -> None:
    """Create the file if need be. SQLite gives its side files the same mode."""
    if not path.exists():  # Closing a descriptor of an open database would drop this process's locks on it.
        path.touch(PRIVATE)
    for file in (path, *files.side_files(path)):
        with suppress(OSError):  # It is absent, or its disk has no modes. `doctor` reports the latter.
            file.chmod(PRIVATE)


def _backup_path(data_dir: Path, revision: str) -> Path:
    """Name it by revision, so that a migration that keeps failing cannot fill the disk."""
    path = safety_copy_path(data_dir, f"before-upgrade-from-{revision}")
    log.info("Migrating the database from schema %s to %s, after a backup to %s", revision, HEAD, path)
    return path
