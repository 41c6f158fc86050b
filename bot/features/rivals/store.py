"""Read a person's records against the rivals. They follow from the stored games, and have no rows."""

from sqlalchemy import Connection, select

from bot.features.rivals.rules import RIVAL, Meeting, RivalScore, record_of
from bot.storage import schema
from bot.storage.database import Database
from bot.tables.table import MoveSource, Status

_T, _M = schema.tables.c, schema.moves.c
_OWN, _RIVAL = schema.seats.alias("own").c, schema.seats.alias("rival").c
_MEETINGS = (
    select(
        _RIVAL.character,
        _T.id,
        _T.status.in_([Status.PLAYING, Status.SHELVED]),
        _OWN.place,
        _RIVAL.place,
        select(_M.number).where(_M.table_id == _T.id, _M.source == MoveSource.HINTED).exists(),
    )
    .where(_T.id == _OWN.table_id, _T.occasion == RIVAL, ~_T.set_aside)
    .where(_RIVAL.table_id == _T.id, _RIVAL.character.is_not(None))
    .order_by(_T.created_at)
)


async def rival_records(database: Database, scope_id: int, user_id: int) -> dict[str, RivalScore]:
    """Give the records by the rivals' keys, with the one played most lately last."""
    meetings = await database.read(meetings_of, scope_id, user_id)
    return {key: record_of(games) for key, games in meetings.items()}


def meetings_of(connection: Connection, scope_id: int, user_id: int) -> dict[str, list[Meeting]]:
    meetings = dict[str, list[Meeting]]()
    for row in connection.execute(_MEETINGS.where(_OWN.user_id == user_id, _T.scope_id == scope_id)):
        meetings[row.character] = meetings.pop(row.character, [])
        meetings[row.character].append(Meeting._make(row[1:]))
    return meetings
