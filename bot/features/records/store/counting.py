"""Count a finished game."""

from sqlalchemy import BindParameter, Connection, bindparam, select

from bot.features.records.rules.ledger import (
    ALL_GAMES,
    PEOPLE,
    HeadToHead,
    Ledger,
    Outcome,
    Rating,
    Tally,
    outcome_of,
)
from bot.features.records.store import schema
from bot.features.records.store.seasons import lock_server
from bot.storage.database import upsert
from bot.storage.schema import metadata
from bot.tables.table import Permit, Status, Table

_USERS: BindParameter[list[int]] = bindparam("users", expanding=True)
_TALLIES, _RATINGS, _HEAD_TO_HEADS = (
    select(table).where(table.c.user_id.in_(_USERS), table.c.scope_id == bindparam("scope"))
    for table in (schema.tallies, schema.ratings, schema.head_to_heads)
)
_TALLIES = _TALLIES.filter_by(game=bindparam("game"), against=bindparam("against"))
_RATINGS = _RATINGS.filter_by(game=bindparam("game"))
_HEAD_TO_HEADS = _HEAD_TO_HEADS.where(
    schema.head_to_heads.c.game.in_([bindparam("game"), ALL_GAMES]),
    schema.head_to_heads.c.other_id.in_(_USERS),
)


def count_result(connection: Connection, table: Table) -> None:
    """Count a game, within the one transaction that finishes its table."""
    if table.status is not Status.FINISHED or Permit.COUNT not in table.permits:
        return
    lock_server(connection, table.scope_id)
    ledger = _rows_so_far(connection, outcome := outcome_of(table))
    ledger.add(outcome)
    for name, rows in ledger.rows().items():
        upsert(connection, metadata.tables[name], *rows)


def _rows_so_far(connection: Connection, outcome: Outcome) -> Ledger:
    ledger = Ledger()
    values = {
        "users": [person.user_id for person in outcome.people if person.user_id is not None],
        "scope": outcome.scope_id,
        "game": outcome.game,
        "against": outcome.against,
    }
    for row in connection.execute(_TALLIES, values).mappings():
        ledger.tallies[row["user_id"], outcome.scope_id, outcome.game, outcome.against] = Tally(**row)
    if outcome.against == PEOPLE:
        for row in connection.execute(_HEAD_TO_HEADS, values).mappings():
            ledger.head_to_heads[row["user_id"], outcome.scope_id, row["game"], row["other_id"]] = HeadToHead(
                **row
            )
    if outcome.rated:
        for row in connection.execute(_RATINGS, values).mappings():
            ledger.ratings[row["user_id"], outcome.scope_id, outcome.game] = Rating(**row)
    return ledger
