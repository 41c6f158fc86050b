"""Read what `/stats` and `/leaderboard` show. No query's cost grows with the number of games."""

from typing import Any, NamedTuple

from sqlalchemy import Select, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.records.rules.ledger import HeadToHead, Rating, Tally
from bot.features.records.rules.ratings import PROVISIONAL_GAMES
from bot.features.records.store import schema
from bot.features.records.store.seasons import current_season, hidden_in
from bot.storage.database import Database
from bot.tables.table import Table

OPPONENTS = 5
LEADERS = 15


class Ranked(NamedTuple):
    rank: int | None
    """None for a player who is hidden."""
    row: Rating


class Profile(NamedTuple):
    tallies: list[Tally]
    ratings: dict[str, Ranked]
    head_to_heads: list[HeadToHead]


class Leaderboard(NamedTuple):
    rows: list[Ranked]
    """The leaders, then the asker if they are further down."""
    players: int
    season: int
    seasons: int
    """The last is the one in progress."""


class Standings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def profile(self, scope_id: int, user_id: int, game: str, asker_id: int) -> Profile:
        """Read a person's rows. The opponents are their commonest at `game`, and the asker."""
        member = {"user_id": user_id, "scope_id": scope_id}
        opponents = select(schema.head_to_heads).filter_by(**member, game=game)
        commonest = opponents.order_by(schema.head_to_heads.c.games.desc(), "other_id").limit(OPPONENTS)
        async with self._database.read() as connection:
            tallies = await connection.execute(select(schema.tallies).filter_by(**member))
            ratings = await connection.execute(select(schema.ratings).filter_by(**member))
            ranked = {
                row["game"]: await _ranked(connection, Rating(**row), _listed(scope_id, row["game"]))
                for row in ratings.mappings()
            }
            head_to_heads = [HeadToHead(**row) for row in (await connection.execute(commonest)).mappings()]
            if asker_id not in (user_id, *(pair.other_id for pair in head_to_heads)):
                asker = await connection.execute(opponents.filter_by(other_id=asker_id))
                head_to_heads += [HeadToHead(**row) for row in asker.mappings()]
            return Profile([Tally(**row) for row in tallies.mappings()], ranked, head_to_heads)

    async def leaderboard(self, scope_id: int, game: str, asker_id: int, season: int = 0) -> Leaderboard:
        """Read a past season, or else this one. Provisional ratings come last; equal ones share a rank."""
        async with self._database.read() as connection:
            seasons = await current_season(connection, scope_id)
            season = season if 0 < season < seasons else seasons
            listed = _listed(scope_id, game, season if season < seasons else None)
            columns = listed.selected_columns
            order = (columns.games >= PROVISIONAL_GAMES).desc(), columns.rating.desc(), columns.games.desc()
            top = await connection.execute(listed.order_by(*order).limit(LEADERS))
            leaders = [Rating(**row) for row in top.mappings()]
            rows = [Ranked(1 + sum(_order(other) > _order(row) for other in leaders), row) for row in leaders]
            if all(row.user_id != asker_id for row in leaders):
                asker = await connection.execute(listed.where(columns.user_id == asker_id))
                rows += [await _ranked(connection, Rating(**row), listed) for row in asker.mappings()]
            players = await connection.scalar(select(func.count()).select_from(listed.subquery()))
            return Leaderboard(rows, players or 0, season, seasons)

    async def changes(self, table: Table) -> dict[int, tuple[int, int]]:
        """Give each player's rating after a finished game, and its change."""
        query = select(schema.results).filter_by(
            scope_id=table.scope_id, ended_at=table.ended_at, table_id=table.id
        )
        players = schema.results.c.user_id.in_([seat.user_id for seat in table.people])
        rows = await self._database.rows(query.where(players))
        return {row.user_id: (row.rating, row.change) for row in rows if row.rating is not None}


def _listed(scope_id: int, game: str, past_season: int | None = None) -> Select[*tuple[Any, ...]]:
    """Select the ratings on a leaderboard."""
    table = schema.past_ratings if past_season else schema.ratings
    listed = select(*table.c["user_id", "scope_id", "game", "name", "rating", "games"])
    listed = listed.where(
        table.c.scope_id == scope_id, table.c.game == game, table.c.user_id.not_in(hidden_in(scope_id))
    )
    return listed.where(table.c.season == past_season) if past_season else listed


def _order(row: Rating) -> tuple[bool, int]:
    return not row.provisional, row.rating


async def _ranked(connection: AsyncConnection, row: Rating, listed: Select[*tuple[Any, ...]]) -> Ranked:
    columns = listed.selected_columns
    if not (await connection.execute(listed.where(columns.user_id == row.user_id))).first():
        return Ranked(None, row)
    established, higher = columns.games >= PROVISIONAL_GAMES, columns.rating > row.rating
    above = listed.where(established | higher if row.provisional else established & higher)
    return Ranked(1 + (await connection.scalar(select(func.count()).select_from(above.subquery())) or 0), row)
