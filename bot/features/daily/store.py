"""Store the daily deals, the attempts at them, and the outages that excuse a day."""

import secrets
from collections import defaultdict
from typing import Any

import sqlalchemy as sa
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    Double,
    Index,
    Integer,
    String,
    delete,
    func,
    select,
    update,
)

from bot.features.daily import days
from bot.features.daily.days import DAY, Day, Outage
from bot.features.daily.rules import DAILY, GRACE_SECONDS, Attempt, Board, Deal, Ranking, margin_of
from bot.features.records.store.schema import hidden_players
from bot.features.records.store.seasons import hidden_in
from bot.runtime.settings import Shard
from bot.storage import schema
from bot.storage.database import Database, insert_if_new
from bot.storage.schema import metadata
from bot.storage.uptime import served_by
from bot.tables.table import Ending, Status, Table, personal_scope

# One deal a day for each scope and game. `day` is the number of a `Day`.
deals = sa.Table(
    "daily_deals",
    metadata,
    Column("scope_id", BigInteger, primary_key=True),
    Column("game", String, primary_key=True),
    Column("day", Integer, primary_key=True),
    Column("seed", String, nullable=False),
    Column("par", Integer, nullable=False),
    Column("closes_at", Double, nullable=False),
    Column("begins_at", Double, nullable=False, server_default="0"),
    Column("secret_until", Double, nullable=False, server_default="0"),
)

# Those that are over, and had a move.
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
    Column("shared", Boolean, nullable=False, server_default=sa.false()),
    Index("attempts_by_day", "scope_id", "game", "day"),
    Index("attempts_by_user", "user_id", "scope_id", "day"),
)

outages = sa.Table(
    "daily_outages",
    metadata,
    Column("shard", Integer, primary_key=True),
    Column("shards", Integer, primary_key=True),
    Column("since", Double, primary_key=True),
    Column("until", Double, nullable=False),
)

_A, _D, _T = attempts.c, deals.c, schema.tables.c
_AT_DEAL = (_A.scope_id == _D.scope_id) & (_A.game == _D.game) & (_A.day == _D.day)


def _deal(row: sa.Row[*tuple[Any, ...]]) -> Deal:
    day = Day(row.day, row.begins_at, row.closes_at)
    return Deal(row.scope_id, row.game, day, row.seed, row.par, row.secret_until)


def _latest(connection: Connection, /, scope_id: int, **values: object) -> Deal | None:
    query = select(deals).filter_by(scope_id=scope_id, **values).order_by(_D.day.desc()).limit(1)
    row = connection.execute(query).first()
    return _deal(row) if row else None


async def latest_deal(database: Database, scope_id: int, **values: object) -> Deal | None:
    """Find a scope's latest deal that has some values, such as a `game`, a `day` or a `seed`."""
    return await database.read(lambda connection: _latest(connection, scope_id, **values))


async def add_deal(database: Database, deal: Deal) -> Deal:
    """Store a deal, unless someone was quicker. Return whichever is stored."""
    row = {**vars(deal), "day": deal.day.number, "begins_at": deal.day.begins_at}
    await database.commit(insert_if_new, deals, row | {"closes_at": deal.day.closes_at})
    return await latest_deal(database, deal.scope_id, game=deal.game, day=deal.day.number) or deal


async def bring_back(database: Database, today: Deal) -> bool:
    """Have the deals that a wrong clock put far ahead end with today's. Say whether there were any."""
    ahead = select(deals).where(_D.scope_id == today.scope_id, _D.secret_until > today.secret_until + 2 * DAY)
    found = [_deal(row) for row in await database.rows(ahead)]
    for deal in found:
        await database.commit(_keep_secret, deal, today.secret_until)
    return bool(found)


def _keep_secret(connection: Connection, deal: Deal, until: float) -> None:
    """A deal and all of its tables move together, so that no seed opens while someone can play it."""
    same = {"scope_id": deal.scope_id, "game": deal.game, "seed": deal.seed}
    connection.execute(update(deals).filter_by(**same).values(secret_until=until))
    tables = update(schema.tables).filter_by(**same, occasion=DAILY).where(_T.status.in_(list(Status)))
    connection.execute(tables.values(secret_until=until))


def forgive_downtime(shard: Shard, connection: Connection, since: float, now: float) -> None:
    """Give those who are under way their time back, and note the outage for the streaks."""
    if not since:  # The bot has never run.
        return
    under_way = select(_T.scope_id, _T.game, _T.seed).distinct()
    under_way = under_way.where(schema.IS_OPEN, _T.occasion == DAILY, _T.secret_until > since)
    for row in (connection.execute(under_way.where(served_by(shard, _T.scope_id)))).all():
        if deal := _latest(connection, row.scope_id, game=row.game, seed=row.seed):
            until = max(deal.secret_until + now - since, deal.day.closes_at + GRACE_SECONDS)
            _keep_secret(connection, deal, until)
    if outage := days.outage(since, now):
        insert_if_new(connection, outages, {"shard": shard.number, "shards": shard.total, **outage._asdict()})


def note_attempt(connection: Connection, table: Table) -> None:
    if table.occasion != DAILY or table.status is not Status.FINISHED or table.ending is Ending.DECLINED:
        return
    seat, deal = table.seats[0], _latest(connection, table.scope_id, game=table.game, seed=table.seed)
    if deal and seat.user_id is not None:  # Unless an erasure ended it.
        where = {"table_id": table.id, "scope_id": table.scope_id, "game": table.game, "day": deal.day.number}
        state = {"user_id": seat.user_id, "name": seat.name, "margin": margin_of(table)}
        insert_if_new(connection, attempts, where | state)


async def rankings(database: Database, scope_id: int, after: float, until: float) -> list[Ranking]:
    """List the deals that someone has played, of those that close within a span, oldest first."""
    hidden = _A.user_id.in_(hidden_in(scope_id))
    query = select(deals, _A.table_id, _A.user_id, _A.name, _A.margin, hidden.label("hidden"))
    query = query.join_from(deals, attempts, _AT_DEAL).order_by(_D.day, _D.game, _A.user_id)
    found: dict[Deal, list[Attempt]] = defaultdict(list)
    for row in await database.rows(
        query.where(_D.scope_id == scope_id, _D.closes_at > after, _D.closes_at <= until)
    ):
        found[_deal(row)].append(Attempt(row.table_id, row.user_id, row.name, row.margin, bool(row.hidden)))
    return [Ranking(*each) for each in found.items()]


async def streak_of(database: Database, scope_id: int, today: Day, user_id: int | None = None) -> int:
    """Count a player's days in a row at any game, or else the whole group's."""
    whose = _A.user_id.not_in(hidden_in(scope_id)) if user_id is None else _A.user_id == user_id
    played = select(_D.day, func.min(_D.begins_at), func.max(_D.closes_at)).group_by(_D.day)
    played = played.where(_D.scope_id == scope_id, select(_A.day).where(_AT_DEAL, whose).exists())
    down = [
        Outage(row.since, row.until)
        for row in await database.rows(select(outages))
        if Shard(row.shard, row.shards).serves(scope_id)
    ]
    return days.streak([Day(*row) for row in await database.rows(played)], today, down)


async def board_at(database: Database, deal: Deal, user_id: int) -> Board:
    near = await rankings(database, deal.scope_id, deal.day.begins_at - DAY / 2, deal.day.closes_at)
    by_day = {each.deal.day.number: each for each in near if each.deal.game == deal.game}
    ranking = by_day.pop(deal.day.number, Ranking(deal, []))
    day_before = by_day[max(by_day)] if by_day else None
    return Board(ranking, day_before, await streak_of(database, deal.scope_id, deal.day, user_id))


async def set_shared(database: Database, table_id: str, shared: bool) -> bool:
    """Say whether that changed anything, which of two presses only one does."""
    statement = update(attempts).filter_by(table_id=table_id, shared=not shared).values(shared=shared)
    return bool(await database.run(statement))


def erase(connection: Connection, user_id: int) -> None:
    """Their scores stay, with no name, so that nobody moves up. A hidden player held no place."""
    hidden = select(hidden_players.c.scope_id).filter_by(user_id=user_id)
    connection.execute(delete(attempts).where(_A.user_id == user_id, _A.scope_id.in_(hidden)))
    for table in (attempts, deals):
        connection.execute(delete(table).filter_by(scope_id=personal_scope(user_id)))
    nobody = -1 - secrets.randbits(62)
    connection.execute(update(attempts).filter_by(user_id=user_id).values(user_id=nobody, name=""))
