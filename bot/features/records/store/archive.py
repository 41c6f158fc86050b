"""List finished games."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import select

from bot.features.records.store.schema import results
from bot.storage import schema
from bot.storage.database import Database
from bot.tables.table import Presence, Seat

_T, _S, _R = schema.tables.c, schema.seats.c, results.c


class FinishedGame(NamedTuple):
    table_id: str
    game: str
    ended_at: float
    channel_id: int | None
    seats: list[Seat]


async def recent_games(
    database: Database, scope_id: int, user_id: int | None, most: int
) -> list[FinishedGame]:
    """List a server's latest public games, or one person's there, newest first."""
    query = select(_T.id, _T.game, _T.ended_at, _T.channel_id).filter_by(set_aside=False).limit(most)
    if user_id is None:
        query = query.where(schema.IS_FINISHED, _T.scope_id == scope_id, _T.channel_id.is_not(None)).order_by(
            _T.ended_at.desc()
        )
    else:
        own = select(_R.table_id).filter_by(user_id=user_id, scope_id=scope_id)
        query = query.where(_T.id.in_(own.order_by(_R.ended_at.desc()).limit(most)))
    games, seats = await database.rows(query), defaultdict(list)
    seated = select(schema.seats).where(_S.table_id.in_([game.id for game in games])).order_by(_S.seat)
    for seat in await database.rows(seated):
        seats[seat.table_id].append(
            Seat(seat.name, Presence(seat.presence), seat.user_id, seat.character, place=seat.place)
        )
    listed = [
        FinishedGame(game.id, game.game, game.ended_at, game.channel_id, seats[game.id]) for game in games
    ]
    return sorted(listed, key=lambda game: -game.ended_at)
