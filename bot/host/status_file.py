"""Pass the bot's status to other processes through a file, so that it needs no port."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from bot.host.status import BotStatus
from bot.runtime.background import Background
from bot.runtime.errors import UserError
from bot.runtime.settings import Settings

log = logging.getLogger(__name__)

EVERY_SECONDS = 10.0
EAGER_SECONDS = 0.5
"""While the bot is not connected, the file is written this often."""
STALE_SECONDS = 60.0
_FOLDER_TAKEN = (
    "Another bot uses %s, so `status` shows that one, only one of the two is backed up each day, and each "
    "repeats the other's erasures. Give each its own CARDNIGHT_DATA_DIR."
)


def _files(settings: Settings) -> tuple[Path, FileLock]:
    """Give the status file and its lock. The lock is held for exactly as long as the bot runs."""
    path = settings.data_dir / f"status-{settings.shard.number}.json"
    return path, FileLock(path.with_suffix(".lock"), thread_local=False)


@asynccontextmanager
async def kept_current(
    settings: Settings, gather: Callable[[], Awaitable[BotStatus]], failure: Callable[[], str]
) -> AsyncIterator[None]:
    """`failure` says why the database has just failed, if it has."""
    (path, lock), writer = _files(settings), Background()

    def write(status: BotStatus) -> None:
        with suppress(OSError):  # On a full disk the file goes stale, which is reported.
            (scratch := path.with_suffix(".new")).write_bytes(msgspec.json.encode(status))
            scratch.replace(path)

    async def keep_writing() -> None:
        while True:
            status = await gather()
            if cause := failure():
                status.trouble = f"The database is refusing moves: {cause}."
            write(status)
            await asyncio.sleep(EVERY_SECONDS if status.connected else EAGER_SECONDS)

    with suppress(Timeout):
        lock.acquire(timeout=1)  # `cardnight status` may be holding it for a moment.
    if not lock.is_locked:
        log.warning(_FOLDER_TAKEN, settings.data_dir)
        yield
        return
    path.unlink(missing_ok=True)
    writer.start(keep_writing())
    try:
        yield
    except UserError as error:
        write(msgspec.structs.replace(BotStatus.at_rest(settings.data_dir), recent_errors=[str(error)]))
        raise
    finally:
        await writer.finish(0)
        lock.release()


def read(settings: Settings) -> BotStatus:
    (path, lock), status = _files(settings), BotStatus.at_rest(settings.data_dir)
    try:
        last, age = msgspec.json.decode(path.read_bytes(), type=BotStatus), time.time() - path.stat().st_mtime
    except (OSError, msgspec.DecodeError):
        return status
    try:
        with lock.acquire(blocking=False):
            return msgspec.structs.replace(status, recent_errors=last.recent_errors)
    except Timeout:
        last.trouble = status.trouble or last.trouble  # On a full disk, the bot cannot write that it is.
        if age > STALE_SECONDS:
            last.connected = False
            last.recent_errors.append(f"It has not reported for {age:.0f} s. It hangs, or its disk is full.")
        return last
