"""Who has asked for a seat in a table's next game, and what is known of someone who sits down."""

from sqlalchemy import delete, select

from bot.storage import schema
from bot.storage.database import Database
from bot.tables.table import Person


async def newcomers_at(database: Database, table_id: str) -> list[Person]:
    query = select(schema.newcomers).filter_by(table_id=table_id).order_by("asked_at")
    return [Person(row.user_id, row.name) for row in await database.rows(query)]


async def ask_for_seat(database: Database, table_id: str, person: Person, now: float) -> None:
    row = {"table_id": table_id, "user_id": person.id, "name": person.name, "asked_at": now}
    await database.put(schema.newcomers, row)


async def withdraw_request(database: Database, table_id: str, user_id: int) -> None:
    await database.run(delete(schema.newcomers).filter_by(table_id=table_id, user_id=user_id))


async def series_score(database: Database, table_id: str, user_id: int) -> dict[str, int]:
    """Give a person's wins and points after the last game that they played, back from a table of a series."""
    tables, seats = schema.tables.c, schema.seats.c
    games = select(tables.id, tables.previous_id, tables.series_game)
    series = games.where(tables.id == table_id).cte(recursive=True)
    series = series.union_all(games.where(tables.id == series.c.previous_id))
    own = select(seats.wins, seats.points, seats.headlines).where(
        seats.table_id == series.c.id, seats.user_id == user_id
    )
    rows = await database.rows(own.order_by(series.c.series_game.desc()).limit(1))
    return rows[0]._asdict() if rows else {}


async def has_played(database: Database, user_id: int, game: str) -> bool:
    """Say whether a person has ever been placed in a game of this kind, anywhere."""
    seats = schema.seats.c
    kind = select(schema.tables.c.game).where(schema.tables.c.id == seats.table_id).scalar_subquery()
    return bool(
        await database.rows(
            select(seats.seat)
            .where(seats.user_id == user_id, seats.place.is_not(None), kind == game)
            .limit(1)
        )
    )
