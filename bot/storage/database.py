"""Open the database, and run transactions whose failures a player can understand."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, TypeVarTuple

from sqlalchemy import URL, Connection, Engine, Executable, Row, Select, Table, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from bot.runtime.errors import UserError
from bot.runtime.settings import expanded
from bot.tables.errors import StorageError
from engines.text import msg, sentences

if TYPE_CHECKING:
    from sqlalchemy.ext.asyncio import AsyncEngine

log = logging.getLogger(__name__)

Transaction = Connection
T = TypeVar("T")
Ts = TypeVarTuple("Ts")

QUEUE_SECONDS = 6.0
"""How long a write waits behind the bot's own."""
BUSY_SECONDS = 1.5
"""How long a statement waits for another program's lock."""
READERS = 2
_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "fullfsync=ON",  # On macOS, only this reaches the disk itself.
    "foreign_keys=ON",
    "secure_delete=FAST",
    "cache_size=-500",  # In kB, for each connection. The system caches the file too.
)


class DatabaseFailure(StorageError):
    """The database itself failed, whatever it was asked."""


class Database:
    """SQLite in WAL mode with full sync and one writer at a time, or PostgreSQL.

    A transaction is a plain function of a connection. On SQLite it runs whole in another thread, since on a
    busy core each trip there waits for a long round of the event loop.
    """

    def __init__(self, url: str) -> None:
        try:
            parsed = make_url(url)
        except (ArgumentError, ValueError):
            raise UserError("DATABASE_URL is not a valid database URL.") from None
        self.path: Path | None = None
        """The SQLite file, or None for PostgreSQL."""
        if parsed.get_backend_name() == "sqlite":
            if parsed.database in (None, "", ":memory:"):
                raise UserError("DATABASE_URL must name a file, or games would not survive a restart.")
            if parsed.host or parsed.username or parsed.port or parsed.query:
                raise UserError(
                    "A SQLite DATABASE_URL is sqlite:///relative/path or sqlite:////absolute/path, "
                    "with no options."
                )
            self.path = expanded(str(parsed.database)).absolute()
        self._server = None if self.path else _server_engine(parsed)
        self.engine = _file_engine(self.path) if self.path else self.server.sync_engine
        self._writer, self._readers = ThreadPoolExecutor(1), ThreadPoolExecutor(READERS)
        self.held = AsyncExitStack()
        """The locks that last until `close`."""
        self.on_failure: list[Callable[[], None]] = []
        self._writing = asyncio.Lock()
        self._failure, self._failed_at = "", 0.0

    def __str__(self) -> str:
        url = self.engine.url
        return str(self.path or f"the PostgreSQL database {url.database} on {url.host or 'this machine'}")

    async def __aenter__(self) -> "Database":
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    @property
    def server(self) -> "AsyncEngine":
        """PostgreSQL's engine, for work that must await within a transaction, as its locks do."""
        assert self._server is not None
        return self._server

    @property
    def recent_failure(self) -> str:
        """Why it last failed, if that was within a minute. A full disk may still take a small write."""
        return self._failure if time.monotonic() - self._failed_at < 60 else ""

    def _failed(self, cause: str) -> None:
        self._failure, self._failed_at = cause, time.monotonic()
        for listener in self.on_failure:
            listener()

    async def read(self, work: Callable[[Connection, *Ts], T], *arguments: *Ts) -> T:
        with _explained(self._failed):
            return await self._transaction(self._readers, lambda connection: work(connection, *arguments))

    async def commit(self, work: Callable[[Connection, *Ts], T], *arguments: *Ts) -> T:
        """Run one transaction. It is on disk when this returns, or a StorageError says why not."""
        with _explained(self._failed):
            if self.path is None:
                return await self.transaction(work, *arguments)
            async with asyncio.timeout(QUEUE_SECONDS):
                await self._writing.acquire()
            try:
                return await self.transaction(work, *arguments)
            finally:
                self._writing.release()

    async def transaction(self, work: Callable[[Connection, *Ts], T], *arguments: *Ts) -> T:
        """Do as `commit` does, for the operator: the database's own errors come through."""
        return await self._transaction(self._writer, lambda connection: work(connection, *arguments))

    async def _transaction(self, threads: ThreadPoolExecutor, work: Callable[[Connection], T]) -> T:
        if self._server:
            async with self._server.begin() as connection:
                return await connection.run_sync(work)

        def whole() -> T:
            with self.engine.begin() as connection:
                return work(connection)

        return await asyncio.get_running_loop().run_in_executor(threads, whole)

    async def rows(self, query: Select[*Ts]) -> Sequence[Row[*Ts]]:
        return await self.read(lambda connection: connection.execute(query).all())

    async def values(self, query: Select[T]) -> list[T]:
        """Read a query of one column."""
        return [row[0] for row in await self.rows(query)]

    async def run(self, statement: Executable) -> int:
        """Write in a transaction of one statement, and count the rows that it changed."""
        return await self.commit(lambda connection: connection.execute(statement).rowcount)

    async def put(self, table: Table, row: Mapping[str, Any]) -> None:
        await self.commit(upsert, table, row)

    async def close(self) -> None:
        if self._server:
            await self._server.dispose()
        else:  # In the writer's thread, it comes after any write that was given up on.
            await asyncio.get_running_loop().run_in_executor(self._writer, self.engine.dispose)
        await self.held.aclose()


def upsert(connection: Connection, table: Table, *rows: Mapping[str, Any]) -> None:
    """Insert rows that have the same columns, or replace those with their primary keys."""
    connection.execute(_upsert(connection.dialect.name, table, tuple(rows[0])), list(rows))


def insert_if_new(connection: Connection, table: Table, row: Mapping[str, Any]) -> None:
    connection.execute(_insert(connection.dialect.name, table).on_conflict_do_nothing(), row)


def _insert(dialect: str, table: Table) -> Any:
    return import_module(f"sqlalchemy.dialects.{dialect}").insert(table)


@cache
def _upsert(dialect: str, table: Table, columns: tuple[str, ...]) -> Any:
    insert = _insert(dialect, table)
    replaced = {name: insert.excluded[name] for name in columns}
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=replaced)


def is_database_error(error: Exception) -> bool:
    """SQLAlchemy does not wrap all that a driver raises, and asyncpg may not be installed to be asked."""
    driver = type(error).__module__.partition(".")[0]
    return isinstance(error, SQLAlchemyError | OSError) or driver in ("asyncpg", "sqlite3")


def is_damage(error: Exception) -> bool:
    """Say whether reading some rows failed because of what they hold, and so will fail again."""
    original = getattr(error, "orig", None) or error
    return (
        not is_database_error(error)
        or getattr(original, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT
        or str(original).startswith("Could not decode")
        or getattr(original, "sqlstate", None) in ("XX001", "XX002", "22021")
    )


def cause_of(error: BaseException) -> str:
    """Describe a database error in one line. PostgreSQL's further lines can quote a row, seed and all."""
    cause = error.orig if isinstance(error, DBAPIError) and error.orig else error
    return str(cause).partition("\n")[0] or type(cause).__name__


def _file_engine(path: Path) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        hide_parameters=True,
        pool_size=1 + READERS,
        max_overflow=0,
        pool_use_lifo=True,  # A write empties the page cache of every other connection.
        connect_args={"timeout": BUSY_SECONDS},
    )
    event.listen(engine, "connect", _set_up_sqlite)
    return engine


def _set_up_sqlite(connection: Any, _: object) -> None:
    for pragma in _PRAGMAS:
        connection.cursor().execute(f"PRAGMA {pragma}")


def _server_engine(url: URL) -> "AsyncEngine":
    # This brings all of SQLAlchemy's ORM with it, which a bot on SQLite has no memory to spare for.
    from sqlalchemy.ext.asyncio import create_async_engine

    try:
        limits = {"timeout": 10, "command_timeout": 30}
        return create_async_engine(
            _for_asyncpg(url), hide_parameters=True, pool_pre_ping=True, connect_args=limits
        )
    except ImportError:
        raise UserError("PostgreSQL needs a driver: pip install asyncpg.") from None


def _for_asyncpg(url: URL) -> URL:
    """Accept a URL as PostgreSQL's own tools take it. SQLAlchemy would pass its options on unchecked."""
    if "@" in f"{url.host}{url.database}":
        raise UserError("DATABASE_URL holds more than one @. In a password, write @ as %40.")
    if url.port is not None and not 0 < url.port < 65536:
        raise UserError("The port in DATABASE_URL must be from 1 to 65535.")
    options = {"ssl" if name == "sslmode" else name: value for name, value in url.query.items()}
    if not options.keys() <= {"ssl", "host", "port", "user", "password"}:
        raise UserError("After its ?, DATABASE_URL takes only sslmode, host, port, user and password.")
    return url.set(query=options)


@contextmanager
def _explained(on_failure: Callable[[str], None]) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not is_database_error(error):
            raise
        cause = cause_of(error)
        log.error("The database failed: %s", cause)
        on_failure(cause)
        if "full" in cause or "No space" in cause:
            trouble = msg("My disk is full, so that didn't go through.")
        elif "locked" in cause or isinstance(error, TimeoutError):
            trouble = msg("My database is locked or busy, so that didn't go through.")
        else:
            trouble = msg("My database isn't answering, so that didn't go through.")
        raise DatabaseFailure(sentences(trouble, msg("The game is safe: try again in a moment."))) from None
