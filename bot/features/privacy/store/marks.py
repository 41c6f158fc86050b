"""Record each erasure, so that a restore cannot undo it.

A mark is a hash of the erased user's or server's id, and a random ending. It goes into the database in the
erasure's own transaction, and then into the data folder, as the name of an empty file. So a database that
lacks a mark is from before that erasure, and one that has it holds only what was played afterwards.
"""

import logging
import secrets
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from sqlalchemy import BigInteger, Column, Connection, String, Table, select

from bot.runtime.errors import UserError
from bot.storage.database import Database, insert_if_new
from bot.storage.schema import metadata

log = logging.getLogger(__name__)

FOLDER = "erasures"
_NOT_PEOPLE = ("scope_id", "channel_id", "message_id")

erasures = Table("erasures", metadata, Column("mark", String, primary_key=True))


def new_mark(discord_id: int) -> str:
    return f"{_hash(discord_id)}-{secrets.token_hex(8)}"


def hash_in(mark: str) -> str:
    return mark.partition("-")[0]


def _hash(discord_id: int) -> str:
    return sha256(f"cardnight erasure {discord_id}".encode()).hexdigest()


def record(connection: Connection, mark: str) -> None:
    insert_if_new(connection, erasures, {"mark": mark})


async def in_database(database: Database) -> set[str]:
    return set(await database.values(select(erasures.c.mark)))


def in_folder(data_dir: Path) -> set[str]:
    try:
        return {path.name for path in (data_dir / FOLDER).iterdir()}
    except (FileNotFoundError, NotADirectoryError):
        return set()
    except OSError as error:
        raise UserError(f"Cannot read {data_dir / FOLDER}: {error.strerror}.") from None


def file_away(data_dir: Path, marks: Iterable[str]) -> None:
    """A failure is only logged: the database has the marks, and each start files those that are missing."""
    try:
        for mark in marks:
            (data_dir / FOLDER).mkdir(mode=0o700, exist_ok=True)
            (data_dir / FOLDER / mark).touch()
    except OSError as error:
        log.error("Cannot record an erasure in %s: %s", data_dir / FOLDER, error.strerror)


async def ids_by_hash(database: Database) -> tuple[dict[str, int], dict[str, int]]:
    """Hash the id of every user, and of every server, that any table names."""
    users, scopes = set[int](), set[int]()
    for table in metadata.tables.values():
        for column in table.columns:
            if column.name == "scope_id":
                scopes.update(await database.values(select(column).distinct()))
            elif (
                isinstance(column.type, BigInteger)
                and column.name.endswith("_id")
                and column.name not in _NOT_PEOPLE
            ):
                users.update(await database.values(select(column).where(column.is_not(None)).distinct()))
    users.update(-scope for scope in scopes if scope < 0)
    return {_hash(each): each for each in users}, {_hash(each): each for each in scopes if each > 0}
