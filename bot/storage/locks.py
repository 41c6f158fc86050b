"""Keep processes that must not share a database apart. Every lock dies with its process."""

import asyncio
import logging
import os
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout
from sqlalchemy import func, select, text

from bot.runtime.errors import Outage, UserError
from bot.runtime.privatefiles import PRIVATE
from bot.runtime.settings import Shard
from bot.storage.failures import explained

if TYPE_CHECKING:
    from sqlalchemy.ext.asyncio import AsyncConnection

log = logging.getLogger(__name__)

LOOK_SECONDS = 2.0
_SETTING_UP = (0x43617264, 1)
_SERVING = (0x43617264, 2)
_SHARDS = 0x43617265
"""PostgreSQL advisory locks. Releases must agree on these numbers."""
_SHARDS_HELD = text(
    f"SELECT objid FROM pg_locks WHERE locktype = 'advisory' AND classid = {_SHARDS} AND objsubid = 2 "
    "AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)
_KEEPALIVES = {"idle": "30", "interval": "10", "count": "3"}
"""With these, PostgreSQL frees the locks of a machine that has died in a minute, not in two hours."""


def lock_file(path: Path, *, serving: bool = False) -> AbstractContextManager[object]:
    """Take a SQLite file for this process, until the returned context ends.

    Bots `serving` in one process share the lock, because a simulated restart leaves the old one open.
    """
    name = f"{os.path.realpath(path)}-lock"
    try:
        return FileLock(name, timeout=0, mode=PRIVATE, thread_local=False, is_singleton=serving).acquire()
    except Timeout:
        raise UserError(f"Card Night is already running on {path}. Stop that process first.") from None
    except OSError as error:
        raise UserError(
            f"Cannot lock {path}: {error.strerror} ({error.filename}). "
            "This user must own the database and its folder."
        ) from None


async def wait_to_set_up(connection: "AsyncConnection") -> None:
    """Wait out any other process's migration or restore, and hold the rest off for this transaction."""
    # Polling, unlike a blocking lock, outlasts the limit on one statement's time.
    while not await connection.scalar(select(func.pg_try_advisory_xact_lock(*_SETTING_UP))):  # noqa: ASYNC110
        await asyncio.sleep(0.1)


async def require_stopped(connection: "AsyncConnection", name: object) -> None:
    """Refuse unless no shard is serving from this PostgreSQL database."""
    if not await connection.scalar(select(func.pg_try_advisory_xact_lock(*_SERVING))):
        raise UserError(f"Card Night is already running on {name}. Stop every shard first.")


async def mark_serving(connection: "AsyncConnection") -> None:
    """Make `require_stopped` refuse, for as long as this connection stays open."""
    await connection.execute(select(func.pg_advisory_lock_shared(*_SERVING)))


async def claim_shard(connection: "AsyncConnection", shard: Shard, name: object) -> None:
    """Refuse to serve any server that another process serves. Call it after `wait_to_set_up`."""
    for key in await connection.scalars(_SHARDS_HELD):
        total, number = divmod(key, 1 << 16)
        if number == shard.number or total != shard.total:
            raise Outage(
                f"Card Night is already running on {name}, as shard {number}/{total}. Stop that process, or "
                "give each its own CARDNIGHT_SHARD with the same total. If its machine died, wait a minute."
            )
    for setting, value in _KEEPALIVES.items():
        await connection.execute(select(func.set_config(f"tcp_keepalives_{setting}", value, False)))
    await connection.execute(select(func.pg_advisory_lock(_SHARDS, shard.total << 16 | shard.number)))


async def keep_serving(connection: "AsyncConnection", shard: Shard | None, name: object) -> None:
    """Take a serving process's locks again whenever its connection is lost, as when PostgreSQL restarts."""
    held = True
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        try:
            with explained(name):
                async with connection.begin():
                    await connection.execute(select(1))
                    if not held:
                        await wait_to_set_up(connection)
                        if shard:
                            await claim_shard(connection, shard, name)
                        await mark_serving(connection)
                        log.info("Took the database's locks again")
            held = True
        except UserError as error:
            if held:
                log.warning("Lost the database's locks, and will take them again. %s", error)
            held = False
            await connection.invalidate()
