"""Store each server's home channel, and read what its post tells."""

from math import inf

import sqlalchemy as sa
from sqlalchemy import BigInteger, Boolean, Column, Connection, Double, String, delete, func, select, update

from bot.features.daily.store import rankings, streak_of
from bot.features.home.rules import Feat, Home, Post, State, Week, best_at_deals, most, named, week_before
from bot.features.night.store import next_night
from bot.features.records.store.schema import results
from bot.features.records.store.seasons import hidden_in
from bot.games.registry import PARTS
from bot.runtime.settings import Shard
from bot.storage import schema
from bot.storage.database import Database
from bot.storage.schema import metadata
from bot.storage.uptime import served_by
from bot.tables.table import Ending

homes = sa.Table(
    "homes",
    metadata,
    Column("scope_id", BigInteger, primary_key=True, autoincrement=False),
    Column("channel_id", BigInteger, nullable=False),
    Column("state", String, nullable=False),
    Column("posted_in", BigInteger, nullable=False, server_default="0"),
    Column("posted_at", Double, nullable=False, server_default="0"),
    Column("day_ended_at", Double, nullable=False, server_default="0"),
    Column("crowns", Boolean, nullable=False, server_default=sa.false()),
    Column("id", String, nullable=False, server_default=""),
)

_H, _T, _S, _R = homes.c, schema.tables.c, schema.seats.c, results.c


async def home_of(database: Database, scope_id: int) -> Home:
    for row in await database.rows(select(homes).filter_by(scope_id=scope_id)):
        return Home(*row)._replace(state=State(row.state))
    return Home(scope_id, 0, State.OFF)


async def scopes_with_homes(database: Database, shard: Shard) -> list[int]:
    return await database.values(
        select(_H.scope_id).where(_H.state == State.ON, served_by(shard, _H.scope_id))
    )


async def set_home(database: Database, scope_id: int, channel_id: int, state: State) -> None:
    await database.put(homes, {"scope_id": scope_id, "channel_id": channel_id, "state": state})


async def lose(database: Database, scope_id: int, channel_id: int) -> None:
    lost = update(homes).filter_by(scope_id=scope_id, channel_id=channel_id, state=State.ON)
    await database.run(lost.values(state=State.LOST))


async def claim(database: Database, old: Home, new: Home) -> bool:
    """Note a post before it is sent. Of two processes that try, one is told yes."""

    def write(connection: Connection) -> bool:
        connection.execute(delete(schema.messages).filter_by(subject_id=old.id))
        statement = update(homes).filter_by(**old._asdict()).values(new._asdict())
        return bool(connection.execute(statement).rowcount)

    return await database.commit(write)


async def read_post(database: Database, home: Home, zone: str) -> Post:
    scope_id, ended_at = home.scope_id, home.day_ended_at
    lately = [each for each in await rankings(database, scope_id, ended_at - 1, inf) if named(each)]
    yesterday = [each for each in lately if each.deal.day.closes_at == ended_at]
    today = [each for each in lately if ended_at <= each.deal.day.begins_at <= home.posted_at]
    latest = [*yesterday, *today][-1:]
    return Post(
        sorted(yesterday, key=lambda each: -len(named(each))),
        today,
        await streak_of(database, scope_id, latest[0].deal.day) if latest else 0,
        await next_night(database, scope_id),
        await _week(database, scope_id, *week_before(home.posted_at, zone)) if home.crowns else Week(),
    )


async def _week(database: Database, scope_id: int, start: float, end: float) -> Week:
    def totals(size: sa.ColumnElement[int]) -> sa.Select[str, int, str, int]:
        query = select(_T.game, _S.user_id, func.max(_S.name), size).join_from(schema.tables, schema.seats)
        query = query.where(schema.IS_FINISHED, _T.scope_id == scope_id, _T.ended_at.between(start, end))
        query = query.where(_S.user_id.is_not(None), _S.user_id.not_in(hidden_in(scope_id)))
        return query.group_by(_T.game, _S.user_id).order_by(_T.game, _S.user_id)

    counted = (_R.user_id == _S.user_id) & (_R.scope_id == _T.scope_id) & (_R.ended_at == _T.ended_at)
    climbs = totals(func.sum(_R.change)).join(results, counted & (_R.table_id == _T.id))
    others = schema.seats.alias()
    at_table = select(func.count()).where(others.c.table_id == _T.id)
    lasts = totals(func.count()).where(
        _T.game.in_([name for name, parts in PARTS.items() if parts.last_of_the_week]),
        _T.ending == Ending.PLAYED,
        _S.place == at_table.scalar_subquery(),
        at_table.where(others.c.character.is_(None)).scalar_subquery() > 1,
    )
    return Week(
        best_at_deals(await rankings(database, scope_id, start, end)),
        most([Feat(*row) for row in await database.rows(climbs.where(_R.change.is_not(None)))]),
        most([Feat(*row) for row in await database.rows(lasts)]),
    )
