"""Put a SQLite file's contents in the database's place: a backup, or a database that moves to PostgreSQL."""

import os
import shutil
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, NullPool, Table, create_engine, func, inspect, select, update

from bot.runtime.errors import UserError
from bot.runtime.privatefiles import put_in_place, replacing, scratch_beside
from bot.storage import files, locks, schema
from bot.storage.backups import NothingToBackUp, back_up_file, back_up_server, safety_copy_path
from bot.storage.database import Database
from bot.storage.failures import Damaged, explained
from bot.storage.revisions import HEAD, known_revision_of, upgrade
from bot.storage.transfer import copy_rows, reflected
from bot.tables.table import OPEN, Status

_LEFT_BY_A_START = (schema.heartbeats.name, "erasures")

Amend = Callable[[Path], Awaitable[None]]
"""It is given a checked and migrated copy, just before that takes the database's place."""


class Restored(NamedTuple):
    unfinished: int
    kept: Path | None
    """A copy of what was replaced."""


async def restore(database: Database, backup: Path, data_dir: Path, amend: Amend) -> Restored:
    """Replace the whole database with a backup, or change nothing."""
    keep_as = f"before-restore-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"
    if database.path is not None:
        return await _restore_file(database.path, backup, data_dir, keep_as, amend)
    kept = None
    with _staged(backup, data_dir / "scratch") as scratch, explained(database):
        async with database.server.begin() as connection:
            await locks.wait_to_set_up(connection)
            await locks.require_stopped(connection, database)
            unfinished = await _prepare(scratch, amend)
            if await connection.run_sync(known_revision_of, database):
                kept = safety_copy_path(data_dir, keep_as)
                await back_up_server(database, kept)
            await connection.run_sync(_load, scratch)
    return Restored(unfinished, kept)


async def copy_to_server(source: Path, database: Database, data_dir: Path, amend: Amend) -> int:
    """Fill an empty PostgreSQL database, all or nothing, and count the tables. Games go on as they were."""
    if files.file_revision(source) is None:
        raise UserError(f"There is no database to copy at {source}.")
    with locks.lock_file(source), _staged(source, data_dir / "scratch") as scratch, explained(database):
        async with database.server.begin() as connection:
            await locks.wait_to_set_up(connection)
            await locks.require_stopped(connection, database)
            await connection.run_sync(_require_unused, database)
            await amend(scratch)
            await connection.run_sync(_load, scratch)
            return (await connection.execute(select(func.count()).select_from(schema.tables))).scalar_one()


async def _restore_file(path: Path, backup: Path, data_dir: Path, keep_as: str, amend: Amend) -> Restored:
    real = path.resolve()  # noqa: ASYNC240
    files.require_no_orphan_log(real)
    if real.exists() and hasattr(os, "geteuid") and (owner := real.stat().st_uid) != os.geteuid():
        raise UserError(
            f"{path} belongs to user {owner}, who could not open a file of yours. "
            f"Restore as that user, for example with sudo -u '#{owner}'."
        )
    with locks.lock_file(path), _staged(backup, real) as scratch:
        unfinished = await _prepare(scratch, amend)
        kept = None
        if real.exists() and real.stat().st_size:
            kept = safety_copy_path(data_dir, keep_as)
            _keep(real, kept)
        for leftover in files.side_files(real):  # The old log would be played into the new file.
            leftover.unlink(missing_ok=True)
        put_in_place(scratch, real)
    return Restored(unfinished, kept)


def _keep(path: Path, kept: Path) -> None:
    """Copy a database that is about to be replaced; byte for byte, if it cannot be backed up."""
    try:
        back_up_file(path, kept)
    except (Damaged, NothingToBackUp):
        for source, target in ((path, kept), (files.side_files(path)[0], files.side_files(kept)[0])):
            if source.exists():
                with replacing(target) as scratch:
                    shutil.copyfile(source, scratch)


@contextmanager
def _staged(source: Path, beside: Path) -> Iterator[Path]:
    """Lend a checked copy of a file, migrated to this release."""
    with files.reading(source) as connection:
        revision = known_revision_of(connection, source)
    if revision is None:
        raise UserError(f"Cannot use {source}: it is empty.")
    try:
        with scratch_beside(beside) as scratch:
            files.snapshot(source, scratch)
            with explained(source), files.writing(scratch) as connection:
                if revision != HEAD:
                    upgrade(connection)
                _require_schema(connection, source)
            yield scratch
    except OSError as error:
        raise UserError(f"Cannot write in {beside.parent}: {error.strerror}.") from None


def _all_tables() -> list[Table]:
    """List the tables that the migrations make, the features' too."""
    with create_engine("sqlite://", poolclass=NullPool).begin() as connection:
        upgrade(connection)
        return [*reflected(connection).values()]


def _require_schema(connection: Connection, name: object) -> None:
    found = inspect(connection).get_multi_columns()
    for table in _all_tables():
        columns = {column["name"] for column in found.get((None, table.name), ())}
        if missing := [column for column in table.columns if column.name not in columns]:
            raise Damaged(name, f"it lacks {missing[0]}")


async def _prepare(scratch: Path, amend: Amend) -> int:
    """Void the buttons of positions that the backup never saw. Its games' seeds may be out by now.

    Count the unfinished tables that are left once it is amended.
    """
    unfinished = schema.tables.c.status.in_([*OPEN, Status.SHELVED])
    voided = {"prompt_base": time.time_ns() // 1_000_000, "stale": ~schema.tables.c.set_aside, "rated": False}
    with explained(scratch), files.writing(scratch) as connection:
        connection.execute(update(schema.tables).where(unfinished).values(voided))
    await amend(scratch)
    with explained(scratch), files.writing(scratch) as connection:
        return connection.execute(select(func.count()).where(unfinished)).scalar_one()


def _require_unused(connection: Connection, name: object) -> None:
    """Allow the bare schema that a bot leaves if it was started once too early."""
    if known_revision_of(connection, name) is None:
        return
    upgrade(connection)
    for table in _all_tables():
        if table.name not in _LEFT_BY_A_START and connection.execute(select(table).limit(1)).first():
            raise UserError(f"Cannot copy into {name}: it is not empty. Create a new one for the copy.")


def _load(connection: Connection, scratch: Path) -> None:
    upgrade(connection)
    with files.writing(scratch) as source:
        copy_rows(source, connection)
