"""Who has asked for a seat in a table's next game."""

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
