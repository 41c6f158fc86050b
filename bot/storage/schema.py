"""The core's tables, as the newest migration leaves them. Features add theirs. Times are Unix seconds."""

import sqlalchemy as sa
from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, ForeignKey, Index, Integer, String, Table

metadata = sa.MetaData()

IS_OPEN = sa.text("status IN ('lobby', 'playing') AND NOT set_aside")
"""SQLite uses a partial index only for a query that repeats its condition word for word."""
IS_SET_ASIDE = sa.text("set_aside")
IS_STALE = sa.text("stale")
IS_FINISHED = sa.text("status = 'finished'")


def _table_id() -> Column[str]:
    return Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


tables = Table(
    "tables",
    metadata,
    Column("id", String, primary_key=True),
    Column("scope_id", BigInteger, nullable=False),
    Column("channel_id", BigInteger),
    Column("game", String, nullable=False),
    Column("rules", JSON, nullable=False),
    Column("options", JSON, nullable=False),
    Column("host_id", BigInteger),
    Column("solo", Boolean, nullable=False),
    Column("status", String, nullable=False),
    Column("ending", String),
    Column("rated", Boolean, nullable=False),
    Column("version", Integer, nullable=False),
    Column("previous_id", String),
    Column("series_game", Integer, nullable=False),
    Column("starter", Integer),
    Column("seed", String),
    Column("created_at", Double, nullable=False),
    Column("active_at", Double, nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("started_at", Double),
    Column("ended_at", Double),
    Column("turn_began", Double),
    Column("deadline", Double),
    Column("wake_at", Double),
    Column("stopped_at", Double),
    Column("paused", Boolean, nullable=False, server_default=sa.false()),
    Column("waited", Integer, nullable=False, server_default="0"),
    Column("occasion", String),
    Column("group_id", String),
    Column("permits", Integer, nullable=False, server_default="31"),
    Column("given_moves", Integer, nullable=False, server_default="0"),
    Column("secret_until", Double),
    Column("waiting_since", Double),
    Column("window_open", Boolean, nullable=False, server_default=sa.false()),
    Column("next_move", String),
    Column("next_move_hinted", Boolean, nullable=False, server_default=sa.false()),
    Column("clock_held", Boolean, nullable=False),
    Column("prompt_base", BigInteger, nullable=False),
    Column("stale", Boolean, nullable=False),  # Discord may not show this version yet.
    Column("set_aside", Boolean, nullable=False, server_default=sa.false()),  # It could not be read.
    # The migrations give PostgreSQL the same conditions. Naming them here would load its whole dialect.
    Index("set_aside_tables", "id", sqlite_where=IS_SET_ASIDE),
    Index("tables_by_host", "host_id"),
    Index("one_open_table_a_channel", "channel_id", unique=True, sqlite_where=IS_OPEN),
    Index("tables_by_status", "status", "scope_id", "channel_id"),
    Index("tables_by_group", "group_id"),
    Index("stale_tables", "id", sqlite_where=IS_STALE),
    Index("finished_tables", "scope_id", "ended_at", sqlite_where=IS_FINISHED),
)

_SEAT_FLAGS = ("auto_forced", "last_game", "rules_changed", "excused", "first_game")
seats = Table(
    "seats",
    metadata,
    _table_id(),
    Column("seat", Integer, primary_key=True),
    Column("name", String, nullable=False),
    Column("presence", String, nullable=False),
    Column("user_id", BigInteger),
    Column("character", String),
    Column("attention", String, nullable=False, server_default="watching"),
    Column("wins", Integer, nullable=False),
    Column("wish", String),
    Column("place", Integer),
    Column("score", Integer),
    *(Column(name, Boolean, nullable=False, server_default=sa.false()) for name in _SEAT_FLAGS),
    *(Column(name, Integer, nullable=False, server_default="0") for name in ("points", "headlines")),
    Column("seen_at", Double, nullable=False, server_default="0"),
    # It repeats what the table's status says, so that one index finds a person's unfinished games.
    Column("unfinished", Boolean, nullable=False, server_default=sa.false()),
    Index("seats_by_user", "user_id", "unfinished"),
    sqlite_with_rowid=False,
)

moves = Table(
    "moves",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("notation", String, nullable=False),
    Column("source", String, nullable=False),
    Column("at", Double, nullable=False),
    sqlite_with_rowid=False,
)

seat_changes = Table(
    "seat_changes",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("presence", String, nullable=False),
    Column("after_moves", Integer, nullable=False),
    Column("at", Double, nullable=False),
    sqlite_with_rowid=False,
)

# The public messages of a table, or of something of a feature's: one "main" and one "mention".
messages = Table(
    "public_messages",
    metadata,
    Column("subject_id", String, primary_key=True),
    Column("kind", String, primary_key=True),
    Column("channel_id", BigInteger, nullable=False),
    Column("message_id", BigInteger, nullable=False),
    Column("posted_at", Double, nullable=False),
    Column("step", Integer, nullable=False),
)

# The token that reaches a player's private hand.
hand_tokens = Table(
    "hand_tokens",
    metadata,
    _table_id(),
    Column("user_id", BigInteger, primary_key=True),
    Column("channel_id", BigInteger, nullable=False),
    Column("token", String, nullable=False),
    Column("issued_at", Double, nullable=False),
    Column("message_id", BigInteger),
)

# What a player has done toward their move. `bot.tables.selection` describes the rows.
selections = Table(
    "selections",
    metadata,
    _table_id(),
    Column("seat", Integer, primary_key=True),
    Column("prompt", BigInteger, nullable=False),
    Column("picks", JSON, nullable=False),
    Column("hinted", Boolean, nullable=False),
    Column("rounds_read", Integer, nullable=False),
)

# Who has asked for a seat in the game after a table's.
newcomers = Table(
    "newcomers",
    metadata,
    _table_id(),
    Column("user_id", BigInteger, primary_key=True),
    Column("name", String, nullable=False),
    Column("asked_at", Double, nullable=False),
)

player_settings = Table(
    "player_settings",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("choices", JSON, nullable=False),
)

server_settings = Table(
    "server_settings",
    metadata,
    Column("scope_id", BigInteger, primary_key=True, autoincrement=False),
    Column("choices", JSON, nullable=False),
)

# The row with an empty name holds the rules that the server last played by.
server_presets = Table(
    "server_presets",
    metadata,
    Column("scope_id", BigInteger, primary_key=True),
    Column("game", String, primary_key=True),
    Column("name", String, primary_key=True),
    Column("rules", JSON, nullable=False),
)

# When each shard was last known to be serving.
heartbeats = Table(
    "heartbeats",
    metadata,
    Column("shard", String, primary_key=True),
    Column("at", Double, nullable=False),
)
