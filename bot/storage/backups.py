"""Back a database up. A backup is one private SQLite file, whichever kind of database it came from."""

import os
from pathlib import Path

from sqlalchemy import Connection

from bot.runtime.errors import UserError
from bot.runtime.privatefiles import replacing
from bot.runtime.settings import BACKUPS_FOLDER
from bot.storage import files
from bot.storage.database import Database
from bot.storage.failures import explained
from bot.storage.revisions import known_revision_of, revision_of, upgrade
from bot.storage.transfer import copy_rows


class NothingToBackUp(UserError):
    def __init__(self, name: object) -> None:
        super().__init__(f"There is nothing to back up in {name}: the bot has not yet run on it.")


async def back_up(database: Database, path: Path) -> None:
    """Save one consistent moment, while the bot plays on. Only an earlier backup is ever overwritten."""
    _require_replaceable(path, database)
    if database.path is None:
        await back_up_server(database, path)
    else:
        back_up_file(database.path, path)


async def back_up_server(database: Database, path: Path) -> None:
    """Read on a connection of its own, since its cursors would stop a caller from altering the tables."""
    with explained(database):
        async with database.server.connect() as connection:
            await connection.execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)
            await connection.run_sync(_dump, database, path)


def back_up_file(source: Path, path: Path) -> None:
    with files.reading(source) as connection:
        if revision_of(connection, source) is None:
            raise NothingToBackUp(source)
    with replacing(path) as scratch:
        files.snapshot(source, scratch)


def _dump(connection: Connection, name: object, path: Path) -> None:
    revision = known_revision_of(connection, name)
    if revision is None:
        raise NothingToBackUp(name)
    with replacing(path) as scratch, files.writing(scratch) as target:
        upgrade(target, revision)
        copy_rows(connection, target)
        files.check_integrity(target, path)


def safety_copy_path(data_dir: Path, name: str) -> Path:
    """Return where to keep a copy that the operator did not ask for."""
    return backup_in(data_dir / BACKUPS_FOLDER, name)


def backup_in(folder: Path, name: str) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"Cannot make {folder} for a backup: {error.strerror}. Nothing changed.") from None
    return folder / f"{name}.db"


def _require_replaceable(path: Path, database: Database) -> None:
    real = os.path.realpath(path)
    live = database.path and os.path.realpath(database.path)
    if live and real in (live, f"{live}-wal", f"{live}-shm", f"{live}-lock"):
        raise UserError(f"{path} is part of the database itself. Name another file.")
    if os.path.exists(f"{real}-lock"):  # noqa: PTH110
        raise UserError(f"{path} is a database that a bot has run on, not a backup. Name another file.")
    try:
        files.file_revision(path)
    except UserError:
        raise UserError(f"{path} exists and is not a backup by this release. Name another file.") from None
