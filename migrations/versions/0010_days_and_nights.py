"""A daily deal's span of time, who sat where at a night, a night's plan, and a server's home channel."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_STATEMENTS = """
    UPDATE daily_deals SET begins_at = closes_at - 86400, secret_until = closes_at + 3600;
    -- An attempt is now stored when it ends, and may be dropped before its first move.
    DELETE FROM daily_attempts WHERE NOT "over";
    UPDATE tables SET permits = permits | 16 WHERE occasion = 'daily' AND status = 'playing';
    UPDATE entrants SET attendance = 'out', removed = TRUE WHERE attendance = 'removed';
    INSERT INTO night_seats SELECT group_id,
        dense_rank() OVER (PARTITION BY group_id ORDER BY created_at, id), seat, id, user_id
        FROM tables JOIN seats ON table_id = id WHERE group_id IN (SELECT id FROM nights)
"""


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())


def upgrade() -> None:
    for name in ("begins_at", "secret_until"):
        op.add_column("daily_deals", sa.Column(name, sa.Double, nullable=False, server_default="0"))
    op.add_column("daily_attempts", _flag("shared"))
    op.create_table(
        "daily_outages",
        *(sa.Column(name, sa.Integer, primary_key=True) for name in ("shard", "shards")),
        sa.Column("since", sa.Double, primary_key=True),
        sa.Column("until", sa.Double, nullable=False),
    )
    for column in (
        _flag("thread_refused"),
        _flag("weekly"),
        sa.Column("saved_as", sa.String, nullable=False, server_default=""),
        sa.Column("times_moved", sa.Integer, nullable=False, server_default="0"),
        sa.Column("called_off", sa.String),
        sa.Column("event_id", sa.BigInteger),
        sa.Column("event_at", sa.Double),
    ):
        op.add_column("nights", column)
    op.add_column("entrants", _flag("removed"))
    op.create_table(
        "night_seats",
        sa.Column("night_id", sa.String, sa.ForeignKey("nights.id", ondelete="CASCADE"), primary_key=True),
        *(sa.Column(name, sa.Integer, primary_key=True) for name in ("game", "seat")),
        sa.Column("table_id", sa.String, nullable=False),
        sa.Column("user_id", sa.BigInteger),
    )
    op.create_table(
        "homes",
        sa.Column("scope_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("state", sa.String, nullable=False),
        sa.Column("posted_in", sa.BigInteger, nullable=False, server_default="0"),
        *(
            sa.Column(name, sa.Double, nullable=False, server_default="0")
            for name in ("posted_at", "day_ended_at")
        ),
        _flag("crowns"),
        sa.Column("id", sa.String, nullable=False, server_default=""),
    )
    for statement in _STATEMENTS.split(";"):
        op.execute(statement)
    op.drop_column("daily_attempts", "over")
