"""One rule for waiting: a seat's attention and wish take the place of its flags. Seats gain a few facts."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_PRESENT = "SELECT 1 FROM seats WHERE table_id = tables.id AND presence = 'here' AND NOT awaited"
_STATEMENTS = f"""
    UPDATE seats SET attention = CASE WHEN awaited OR expected THEN 'called' WHEN misses > 0 THEN 'missed'
        ELSE 'watching' END, wish = CASE WHEN wants_to_end THEN 'end' END
        WHERE table_id IN (SELECT id FROM tables WHERE ended_at IS NULL);
    UPDATE tables SET waited = 1 WHERE warned AND deadline IS NOT NULL;
    UPDATE tables SET paused = TRUE WHERE status = 'shelved'
        OR (status = 'playing' AND permits != 4 AND NOT EXISTS ({_PRESENT}));
    -- A shared game with no deadline, no pause and no computer about to move was waiting for someone.
    UPDATE tables SET waiting_since = turn_began, wake_at = turn_began
        WHERE status = 'playing' AND wake_at IS NULL AND NOT (solo OR paused OR clock_held)
"""


def upgrade() -> None:
    op.add_column("seats", sa.Column("attention", sa.String, nullable=False, server_default="watching"))
    op.add_column("seats", sa.Column("headlines", sa.Integer, nullable=False, server_default="0"))
    op.add_column("seats", sa.Column("wish", sa.String))
    for name in ("excused", "first_game"):
        op.add_column("seats", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("tables", sa.Column("paused", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("tables", sa.Column("waited", sa.Integer, nullable=False, server_default="0"))
    op.add_column("tables", sa.Column("waiting_since", sa.Double))
    for statement in _STATEMENTS.split(";"):
        op.execute(statement)
    for column in ("awaited", "expected", "misses", "wants_to_end", "wants_to_pause"):
        op.drop_column("seats", column)
    for column in ("warned", "called_at"):
        op.drop_column("tables", column)
