"""What a manager does to a server's leaderboards: start a season, and hide a player."""

from sqlalchemy import BigInteger, Connection, Select, delete, func, insert, literal, select

from bot.features.records.store import schema
from bot.storage.database import Database, upsert

_KEPT = ("user_id", "scope_id", "game", "name", "rating", "games")


def lock_server(connection: Connection, scope_id: int) -> None:
    """Keep two transactions from changing one server's ratings at once. SQLite queues them anyway."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(literal(scope_id, BigInteger))))


def current_season(connection: Connection, scope_id: int) -> int:
    past = schema.past_ratings.c
    return 1 + (connection.scalar(select(func.max(past.season)).where(past.scope_id == scope_id)) or 0)


async def end_season(database: Database, scope_id: int, season: int) -> None:
    """File every game's ratings, so that everyone starts afresh. A season that has ended stays as it is."""

    def write(connection: Connection) -> None:
        lock_server(connection, scope_id)
        if current_season(connection, scope_id) == season:
            ratings = select(*schema.ratings.c[_KEPT], literal(season)).where(
                schema.ratings.c.scope_id == scope_id
            )
            connection.execute(insert(schema.past_ratings).from_select([*_KEPT, "season"], ratings))
            connection.execute(delete(schema.ratings).filter_by(scope_id=scope_id))

    await database.commit(write)


def hidden_in(scope_id: int) -> Select[int]:
    return select(schema.hidden_players.c.user_id).filter_by(scope_id=scope_id)


async def hidden_players(database: Database, scope_id: int) -> dict[int, str]:
    rows = await database.rows(select(schema.hidden_players).filter_by(scope_id=scope_id))
    return {row.user_id: row.name for row in rows}


async def set_hidden(database: Database, scope_id: int, user_id: int, hidden: bool) -> None:
    member = {"scope_id": scope_id, "user_id": user_id}

    def write(connection: Connection) -> None:
        if not hidden:
            connection.execute(delete(schema.hidden_players).filter_by(**member))
        elif row := connection.execute(select(schema.ratings.c.name).filter_by(**member)).first():
            upsert(connection, schema.hidden_players, {**member, "name": row.name})

    await database.commit(write)
