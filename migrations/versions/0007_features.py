"""Plain names, a table's permits, and one place for public messages. It also mends two kinds of old row."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_SCOPED = (
    "tables server_settings server_presets tallies rivalries ratings past_ratings hidden_players results"
)
_COLUMNS = [
    *((table, "guild_id", "scope_id") for table in _SCOPED.split()),
    ("moves", "chooser", "source"),
    ("tallies", "figures", "stats"),
    ("rivalries", "rival_id", "other_id"),
    ("rivalries", "rival_name", "other_name"),
    ("tables", "occasion_id", "group_id"),
]
_SEATS = "FROM seats WHERE table_id = tables.id AND"
_STATEMENTS = f"""
    UPDATE tables SET permits = CASE occasion WHEN 'night' THEN 4 WHEN 'rival' THEN 15 WHEN 'daily' THEN 37
        WHEN 'practice' THEN 35 ELSE 31 END WHERE occasion IS NOT NULL;
    UPDATE tables SET given_moves = CAST(group_id AS INTEGER) WHERE occasion = 'practice';
    UPDATE tables SET group_id = NULL WHERE occasion != 'night';
    UPDATE player_settings SET choices = {{json}};
    INSERT INTO public_messages SELECT table_id, CASE kind WHEN 'board' THEN 'main' ELSE 'mention' END,
        channel_id, message_id, posted_at, step FROM messages;
    INSERT INTO public_messages SELECT id, 'main', channel_id, message_id, posted_at, 0 FROM nights
        WHERE message_id IS NOT NULL;
    -- Release 0002 did not mark the players of a paused or shelved game as awaited.
    UPDATE seats SET presence = 'here', awaited = TRUE, misses = 0 WHERE presence IN ('here', 'away')
        AND table_id IN (SELECT id FROM tables WHERE status = 'shelved' OR (status = 'playing'
        AND permits != 4 AND NOT EXISTS (SELECT 1 {_SEATS} presence = 'here')));
    -- It also kept a game open after the last opponent had left. Such a game now runs out, as a walkover.
    UPDATE tables SET status = 'shelved', stopped_at = 1, wake_at = 1 WHERE status IN ('playing', 'shelved')
        AND (SELECT count(*) {_SEATS} presence IN ('here', 'away')) = 1
        AND EXISTS (SELECT 1 {_SEATS} presence IN ('left', 'conceded'))
"""


def upgrade() -> None:
    op.drop_index("tables_by_occasion", "tables")
    for table, old, new in _COLUMNS:
        op.execute(f"ALTER TABLE {table} RENAME COLUMN {old} TO {new}")
    op.rename_table("panels", "hand_tokens")
    op.rename_table("rivalries", "head_to_heads")
    op.create_index("tables_by_group", "tables", ["group_id"])
    op.add_column("tables", sa.Column("permits", sa.Integer, nullable=False, server_default="31"))
    op.add_column("tables", sa.Column("given_moves", sa.Integer, nullable=False, server_default="0"))
    op.create_table(
        "public_messages",
        *(sa.Column(name, sa.String, primary_key=True) for name in ("subject_id", "kind")),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in ("channel_id", "message_id")),
        sa.Column("posted_at", sa.Double, nullable=False),
        sa.Column("step", sa.Integer, nullable=False),
    )
    renamed = "replace(CAST(choices AS TEXT), 'quiet_rivals', 'mute_banter')"
    json = renamed if op.get_context().dialect.name == "sqlite" else f"CAST({renamed} AS JSON)"
    for statement in _STATEMENTS.format(json=json).split(";"):
        op.execute(statement)
    op.drop_table("messages")
    for column in ("message_id", "posted_at", "reminded"):
        op.drop_column("nights", column)
