"""Bring back the games that were set aside. The fault may have been in a release, and not in their rows."""

import logging
from dataclasses import replace

from sqlalchemy import Connection, select, update

from bot.runtime.settings import Shard
from bot.storage import schema
from bot.storage.database import Database
from bot.storage.tables import UNFINISHED, TableStore, read_table
from bot.storage.uptime import served_by
from bot.tables import clock, leaving
from bot.tables.table import OPEN, Status
from bot.tables.withdrawing import withdraw_erased

log = logging.getLogger(__name__)

_T = schema.tables.c
_PAST = ("active_at", "turn_began", "stopped_at", "waiting_since")
"""The times that a table's clocks count from."""


async def retry_set_aside(database: Database, store: TableStore, shard: Shard, now: float) -> None:
    """Try each of a shard's. One that fails again is left exactly as it was."""
    for table_id in await database.values(
        select(_T.id).where(schema.IS_SET_ASIDE, served_by(shard, _T.scope_id))
    ):
        try:
            await database.commit(_bring_back, store, table_id, now)
        except Exception as error:  # No one game may keep the bot from starting.
            log.warning("Table %s is still unreadable (%s), and stays aside", table_id, type(error).__name__)
        else:
            log.info("Table %s is readable again", table_id)


def _bring_back(connection: Connection, store: TableStore, table_id: str, now: float) -> None:
    """Its time aside is a break, charged to nobody. If its channel is taken by now, it goes on the shelf."""
    this = update(schema.tables).filter_by(id=table_id)
    row = connection.execute(select(*_T["status", "channel_id", *_PAST]).filter_by(id=table_id)).one()
    if row.status not in UNFINISHED:
        connection.execute(this.values(set_aside=False))
        read_table(connection, table_id)
        return
    holder = select(_T.id).where(_T.channel_id == (row.channel_id or 0), schema.IS_OPEN)
    displaced = row.status in OPEN and connection.scalar(holder) is not None
    gap = now - max(getattr(row, name) or 0 for name in _PAST)
    moved_on = {name: _T[name] + gap for name in _PAST}
    # It holds no channel until it is known where it belongs.
    connection.execute(this.values(**moved_on, set_aside=False, channel_id=None))
    old = read_table(connection, table_id)
    assert old is not None
    new = withdraw_erased(replace(old, channel_id=row.channel_id, version=old.version + 1), now)
    if displaced:
        new = leaving.shelve(new, now)
    elif new.status is Status.PLAYING:
        new = clock.set_clock(clock.call_everyone(new), now)
    store.write(connection, old, new, now)
    if row.status == Status.SHELVED:  # Nothing should be posted in a channel that it left long ago.
        connection.execute(this.values(stale=False))
