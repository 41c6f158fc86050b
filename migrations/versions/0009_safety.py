"""Games that are set aside keep their status. Erasures are recorded, and a person's games have indexes."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_OPEN = sa.text("status IN ('lobby', 'playing') AND NOT set_aside")
_ASIDE = sa.text("set_aside")
_STATUS_AS_IT_WAS = """
    UPDATE tables SET set_aside = TRUE, status = CASE
        WHEN seed IS NULL AND ended_at IS NULL THEN 'lobby'
        WHEN seed IS NULL THEN 'closed'
        WHEN ended_at IS NULL THEN 'playing'
        ELSE 'finished' END,
        paused = (stopped_at IS NOT NULL AND ended_at IS NULL AND NOT clock_held AND permits != 4)
    WHERE status = 'damaged'
"""
_UNFINISHED = """
    UPDATE seats SET unfinished = TRUE
    WHERE table_id IN (SELECT id FROM tables WHERE status IN ('lobby', 'playing', 'shelved'))
"""


def upgrade() -> None:
    op.drop_index("one_open_table_a_channel", "tables")
    op.drop_index("tables_by_status", "tables")
    op.drop_index("seats_by_user", "seats")
    op.add_column("tables", sa.Column("set_aside", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("seats", sa.Column("unfinished", sa.Boolean, nullable=False, server_default=sa.false()))
    op.execute(_STATUS_AS_IT_WAS)
    op.execute(_UNFINISHED)
    op.create_index(
        "one_open_table_a_channel",
        "tables",
        ["channel_id"],
        unique=True,
        sqlite_where=_OPEN,
        postgresql_where=_OPEN,
    )
    op.create_index("set_aside_tables", "tables", ["id"], sqlite_where=_ASIDE, postgresql_where=_ASIDE)
    op.create_index("tables_by_host", "tables", ["host_id"])
    op.create_index("tables_by_status", "tables", ["status", "scope_id", "channel_id"])
    op.create_index("seats_by_user", "seats", ["user_id", "unfinished"])
    op.create_table("erasures", sa.Column("mark", sa.String, primary_key=True))
