"""Erase a person from every server."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import Connection, Row, Select, delete, select, union, update

from bot.features.privacy.store import marks
from bot.storage import schema
from bot.storage.database import Database
from bot.storage.tables import DamagedRows, TableStore, read_table, set_aside, unfinished_ids
from bot.tables.errors import Unreadable
from bot.tables.table import Status, personal_scope
from bot.tables.withdrawing import withdraw
from bot.ui.feature import Feature

_T, _S = schema.tables.c, schema.seats.c
_GAMES_AT_ONCE = 20
_OWN_ROWS = (schema.newcomers, schema.hand_tokens, schema.player_settings)
_IN_A_DM = (schema.server_presets, schema.server_settings)


def _theirs(user_id: int) -> Select[str]:
    """Select every table that holds something of a person's, each kind by its own index."""
    kinds = union(
        select(_S.table_id).filter_by(user_id=user_id),
        select(_T.id).filter_by(host_id=user_id),
        select(_T.id).where(_T.status.in_(Status), _T.scope_id == personal_scope(user_id)),
    )
    return select(kinds.subquery().c.table_id)


async def unfinished_tables(database: Database, user_id: int) -> Sequence[Row[str, int, str]]:
    """List the lobbies, games and shelved games in which a person has a seat."""
    table_ids = await database.values(unfinished_ids(user_id))
    return await database.rows(select(_T.id, _T.scope_id, _T.status).where(_T.id.in_(table_ids)))


async def erase(
    database: Database, store: TableStore, features: Sequence[Feature], user_id: int, now: float, mark: str
) -> None:
    """The caller must then drop its cached tables and settings. If it fails part way, ask again.

    A long history goes a little at a time, since every table's moves wait behind a write.
    """
    while not await database.commit(_erase_the_rest, features, user_id, mark):
        table_ids = await database.values(_theirs(user_id))
        seated = await database.values(unfinished_ids(user_id))
        for table_id in seated:
            await database.commit(_withdraw, store, table_id, user_id, now)
        past = [table_id for table_id in table_ids if table_id not in seated]
        for start in range(0, len(past), _GAMES_AT_ONCE):
            await database.commit(_strip, user_id, past[start : start + _GAMES_AT_ONCE])


def _erase_the_rest(connection: Connection, features: Sequence[Feature], user_id: int, mark: str) -> bool:
    """Return False, having done nothing, while any table holds something of theirs."""
    if connection.scalar(_theirs(user_id).limit(1)):
        return False
    for feature in features:
        feature.erase(connection, user_id)
    for table in _OWN_ROWS:
        connection.execute(delete(table).filter_by(user_id=user_id))
    for table in _IN_A_DM:
        connection.execute(delete(table).filter_by(scope_id=personal_scope(user_id)))
    marks.record(connection, mark)
    return True


def _strip(connection: Connection, user_id: int, table_ids: Sequence[str]) -> None:
    connection.execute(
        delete(schema.tables).where(_T.id.in_(table_ids), _T.scope_id == personal_scope(user_id))
    )
    seats = update(schema.seats).where(_S.table_id.in_(table_ids), _S.user_id == user_id)
    connection.execute(seats.values(user_id=None, name=""))
    hosted = update(schema.tables).where(_T.id.in_(table_ids), _T.host_id == user_id)
    connection.execute(hosted.values(host_id=None))


def _withdraw(connection: Connection, store: TableStore, table_id: str, user_id: int, now: float) -> None:
    """Raise the version, so that no process can write its cached copy, name and all, back."""
    try:
        old = read_table(connection, table_id)
    except (DamagedRows, Unreadable):  # Its seat is stripped with the rest, and vacated if it comes back.
        connection.execute(set_aside(table_id))
        old = None
    if old is not None:
        store.write(connection, old, replace(withdraw(old, user_id, now), version=old.version + 1), now)
        if old.status is Status.SHELVED:  # Nothing should be posted in a channel that it left long ago.
            connection.execute(update(schema.tables).filter_by(id=table_id).values(stale=False))
    _strip(connection, user_id, [table_id])
