"""Store the daily deals, and the attempts at them."""

from dataclasses import asdict

import sqlalchemy as sa
from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, String, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.daily.rules import DAILY, Attempt, Board, Deal, margin_of
from bot.features.records.store.seasons import hidden_in
from bot.storage.database import Database, insert_if_new, upsert
from bot.storage.schema import metadata
from bot.tables.table import Status, Table, personal_scope

# One deal a day for each scope and game. `day` is the date's ordinal.
deals = sa.Table(
    "daily_deals",
    metadata,
    Column("scope_id", BigInteger, primary_key=True),
    Column("game", String, primary_key=True),
    Column("day", Integer, primary_key=True),
    Column("seed", String, nullable=False),
    Column("par", Integer, nullable=False),
    Column("closes_at", Double, nullable=False),
)

attempts = sa.Table(
    "daily_attempts",
    metadata,
    Column("table_id", String, primary_key=True),
    Column("scope_id", BigInteger, nullable=False),
    Column("game", String, nullable=False),
    Column("day", Integer, nullable=False),
    Column("user_id", BigInteger, nullable=False),
    Column("name", String, nullable=False),
    Column("margin", Integer),
    Column("over", Boolean, nullable=False),
    Index("attempts_by_day", "scope_id", "game", "day"),
    Index("attempts_by_user", "user_id", "scope_id", "day"),
)

_A = attempts.c


async def latest_deal(database: Database, scope_id: int, game: str) -> Deal | None:
    async with database.read() as connection:
        return await _latest(connection, scope_id=scope_id, game=game)


async def _latest(connection: AsyncConnection, **values: object) -> Deal | None:
    query = select(deals).filter_by(**values).order_by(deals.c.day.desc()).limit(1)
    row = (await connection.execute(query)).mappings().first()
    return Deal(**row) if row else None


async def _deal_at(connection: AsyncConnection, table: Table) -> Deal:
    deal = await _latest(connection, scope_id=table.scope_id, game=table.game, seed=table.seed)
    assert deal is not None
    return deal


async def add_deal(database: Database, deal: Deal) -> Deal:
    """Store a deal, unless someone was quicker. Return whichever is stored."""
    async with database.write() as connection:
        await insert_if_new(connection, deals, asdict(deal))
        return await _latest(connection, scope_id=deal.scope_id, game=deal.game, day=deal.day) or deal


async def note_attempt(connection: AsyncConnection, table: Table) -> None:
    if (
        table.occasion == DAILY and (seat := table.seats[0]).user_id is not None
    ):  # Unless an erasure ended it.
        day, over = (await _deal_at(connection, table)).day, table.status is Status.FINISHED
        where = {"table_id": table.id, "scope_id": table.scope_id, "game": table.game, "day": day}
        state = {"user_id": seat.user_id, "name": seat.name, "margin": margin_of(table), "over": over}
        await upsert(connection, attempts, where | state)


async def board_at(database: Database, table: Table, user_id: int) -> Board:
    listed = select(_A.user_id, _A.name, _A.margin, _A.over).filter_by(
        scope_id=table.scope_id, game=table.game
    )
    listed = listed.where(_A.user_id.not_in(hidden_in(table.scope_id)) | (_A.user_id == user_id))
    played = select(_A.day).filter_by(user_id=user_id, scope_id=table.scope_id).distinct()
    async with database.read() as connection:
        deal = await _deal_at(connection, table)
        today, before = [
            [Attempt(*row) for row in await connection.execute(listed.filter_by(day=day))]
            for day in (deal.day, deal.day - 1)
        ]
        return Board(deal, today, before, list(await connection.scalars(played)))


async def erase(connection: AsyncConnection, user_id: int) -> None:
    await connection.execute(delete(attempts).filter_by(user_id=user_id))
    await connection.execute(delete(deals).filter_by(scope_id=personal_scope(user_id)))
