"""Pack a person's finished games into zip files."""

from collections.abc import Sequence
from datetime import UTC, datetime
from io import BytesIO
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from sqlalchemy import Connection, Row, func, select

from bot.features.records.rules.replay import record_file, record_name
from bot.storage import schema
from bot.storage.database import Database, is_damage
from bot.tables.table import Permit
from bot.ui.feature import Feature

GAMES_A_PART = 1000
_INDEX_BYTES = 400
"""More than one game adds to the index and to the zip's directory."""

_T, _S, _M = schema.tables.c, schema.seats.c, schema.moves.c
_FINISHED = (_T.seed.is_not(None), _T.ended_at.is_not(None), _T.permits.bitwise_and(Permit.COUNT.value) != 0)


class Part(NamedTuple):
    """Games `start` up to `end`, of `total`."""

    data: bytes
    start: int
    end: int
    total: int


async def export_part(
    database: Database, features: Sequence[Feature], user_id: int, start: int, most_bytes: int, now: float
) -> Part:
    """Pack games from everywhere, oldest first. It names nobody else, and holds no secret game."""
    seats = schema.seats.alias()
    seat_count = select(func.count()).where(seats.c.table_id == _T.id).scalar_subquery().label("seats")
    own = select(
        *_T["id", "scope_id", "game", "rules", "seed", "ending", "ended_at"],
        _S.seat,
        _S.name,
        _S.place,
        _S.score,
    ).join(schema.seats)
    own = own.where(_S.user_id == user_id, *_FINISHED, func.coalesce(_T.secret_until, 0) <= now)
    page = own.add_columns(seat_count).order_by(_T.ended_at, _T.id).offset(start).limit(GAMES_A_PART)
    (total,) = await database.values(select(func.count()).select_from(own.subquery()))
    games = await database.rows(page)
    added = await database.read(lambda connection: [each.export(connection, user_id) for each in features])
    file, index = BytesIO(), list[dict[str, Any]]()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for number, game in enumerate(games):
            moves = await database.read(_moves, game.id)
            record = record_file(game.game, game.seats, game.rules, game.seed, moves)
            if index and file.tell() + len(record) + _INDEX_BYTES * (number + 2) > most_bytes:
                break
            index.append(
                _entry(game) | {key: value for each in added for key, value in each.get(game.id, {}).items()}
            )
            archive.writestr(index[-1]["record"], record)
        archive.writestr("games.json", msgspec.json.format(msgspec.json.encode(index), indent=1))
    return Part(file.getvalue(), start, start + len(index), total)


async def held_back(database: Database, user_id: int, now: float) -> list[float]:
    """Say until when each of a person's finished games is still secret."""
    own = select(_T.secret_until).join(schema.seats).where(_S.user_id == user_id, *_FINISHED)
    return await database.values(own.where(_T.secret_until > now))


def _moves(connection: Connection, table_id: str) -> Sequence[str]:
    """A game whose moves are damaged is exported as dealt, so that the others still can be."""
    try:
        return connection.scalars(select(_M.notation).filter_by(table_id=table_id).order_by(_M.number)).all()
    except Exception as error:
        if not is_damage(error):
            raise
        return []


def _entry(game: Row[Any]) -> dict[str, Any]:
    return {
        "record": record_name(game.game, game.id),
        "server": str(game.scope_id) if game.scope_id > 0 else None,
        "ended": datetime.fromtimestamp(game.ended_at, UTC).isoformat(timespec="seconds"),
        **{key: getattr(game, key) for key in ("ending", "seat", "name", "place", "score")},
    }
