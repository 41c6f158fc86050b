"""Read what `/stats` and `/leaderboard` show. No query's cost grows with the number of games."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, func, select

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

        def read(connection: Connection) -> Profile:
            tallies = connection.execute(select(schema.tallies).filter_by(**member))
            ratings = connection.execute(select(schema.ratings).filter_by(**member))
            ranked = {
                row["game"]: _ranked(connection, Rating(**row), _listed(scope_id, row["game"]))
                for row in ratings.mappings()
            }
            head_to_heads = [HeadToHead(**row) for row in connection.execute(commonest).mappings()]
            if asker_id not in (user_id, *(pair.other_id for pair in head_to_heads)):
                asker = connection.execute(opponents.filter_by(other_id=asker_id))
                head_to_heads += [HeadToHead(**row) for row in asker.mappings()]
            return Profile([Tally(**row) for row in tallies.mappings()], ranked, head_to_heads)

        return await self._database.read(read)

    async def leaderboard(self, scope_id: int, game: str, asker_id: int, season: int = 0) -> Leaderboard:
        """Read a past season, or else this one. Provisional ratings come last; equal ones share a rank."""

        def read(connection: Connection) -> Leaderboard:
            seasons = current_season(connection, scope_id)
            shown = season if 0 < season < seasons else seasons
            listed = _listed(scope_id, game, shown if shown < seasons else None)
            columns = listed.selected_columns
            order = (columns.games >= PROVISIONAL_GAMES).desc(), columns.rating.desc(), columns.games.desc()
            top = connection.execute(listed.order_by(*order).limit(LEADERS))
            leaders = [Rating(**row) for row in top.mappings()]
            rows = [Ranked(1 + sum(_order(other) > _order(row) for other in leaders), row) for row in leaders]
            if all(row.user_id != asker_id for row in leaders):
                asker = connection.execute(listed.where(columns.user_id == asker_id))
                rows += [_ranked(connection, Rating(**row), listed) for row in asker.mappings()]
            players = connection.scalar(select(func.count()).select_from(listed.subquery()))
            return Leaderboard(rows, players or 0, shown, seasons)

        return await self._database.read(read)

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


def _ranked(connection: Connection, row: Rating, listed: Select[*tuple[Any, ...]]) -> Ranked:
    columns = listed.selected_columns
    if not connection.execute(listed.where(columns.user_id == row.user_id)).first():
        return Ranked(None, row)
    established, higher = columns.games >= PROVISIONAL_GAMES, columns.rating > row.rating
    above = listed.where(established | higher if row.provisional else established & higher)
    return Ranked(1 + (connection.scalar(select(func.count()).select_from(above.subquery())) or 0), row)
