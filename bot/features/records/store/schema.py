"""The records' tables."""

from sqlalchemy import JSON, BigInteger, Column, Double, Index, Integer, String, Table

from bot.storage.schema import metadata


def _member() -> list[Column[int]]:
    """The user comes first in the key, so that erasing one needs no other index."""
    return [
        Column("user_id", BigInteger, primary_key=True),
        Column("scope_id", BigInteger, primary_key=True),
    ]


def _counts(*names: str) -> list[Column[int]]:
    return [Column(name, Integer, nullable=False) for name in names]


# What finished games add up to. `rules.ledger` describes the rows.
tallies = Table(
    "tallies",
    metadata,
    *_member(),
    Column("game", String, primary_key=True),
    Column("against", String, primary_key=True),
    Column("name", String, nullable=False),
    *_counts("games", "wins", "losses", "streak", "best_streak"),
    Column("stats", JSON, nullable=False),
)

head_to_heads = Table(
    "head_to_heads",
    metadata,
    *_member(),
    Column("game", String, primary_key=True),
    Column("other_id", BigInteger, primary_key=True),
    Column("other_name", String, nullable=False),
    *_counts("games", "wins", "losses"),
    sqlite_with_rowid=False,
)

# Here and in past seasons, a row with no name keeps the place of someone who erased their data.
ratings = Table(
    "ratings",
    metadata,
    *_member(),
    Column("game", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    *_counts("rating", "games"),
    Column("curve", JSON, nullable=False),
    Index("ratings_in_order", "scope_id", "game", "rating", "games"),
)

# The ratings as each past season left them. Seasons count from 1.
past_ratings = Table(
    "past_ratings",
    metadata,
    *_member(),
    Column("season", Integer, primary_key=True),
    Column("game", String, primary_key=True),
    Column("name", String, nullable=False),
    *_counts("rating", "games"),
    Index("past_ratings_by_season", "scope_id", "season", "game"),
)

# The players whom a manager has taken off a server's leaderboards.
hidden_players = Table("hidden_players", metadata, *_member(), Column("name", String, nullable=False))

results = Table(
    "results",
    metadata,
    *_member(),
    Column("ended_at", Double, primary_key=True),
    Column("table_id", String, primary_key=True),
    Column("rating", Integer),
    Column("change", Integer),
    sqlite_with_rowid=False,
)
