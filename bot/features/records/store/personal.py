"""The records' part of an export and of an erasure."""

import secrets

from sqlalchemy import Connection, bindparam, delete, select, union, update

from bot.features.records.rules.ratings import Skill
from bot.features.records.store.schema import (
    head_to_heads,
    hidden_players,
    past_ratings,
    ratings,
    results,
    tallies,
)

_BELOW_EVERY_USER = 2**48
"""Discord's ids have been larger since its first day."""


def export(connection: Connection, user_id: int) -> dict[str, dict[str, object]]:
    rows = connection.execute(select(results.c.table_id, results.c.rating).filter_by(user_id=user_id))
    return {table_id: {"rating": rating} for table_id, rating in rows}


def erase(connection: Connection, user_id: int) -> None:
    """Head-to-head rows come in pairs, so a person's own rows say where the others' are."""
    own = connection.execute(select(head_to_heads).filter_by(user_id=user_id))
    if pairs := [{"owner": row.other_id, "scope": row.scope_id} for row in own]:
        theirs = {"user_id": bindparam("owner"), "scope_id": bindparam("scope"), "other_id": user_id}
        connection.execute(delete(head_to_heads).filter_by(**theirs), pairs)
    _keep_places(connection, user_id)
    for table in (tallies, head_to_heads, results, hidden_players):
        connection.execute(delete(table).filter_by(user_id=user_id))


def _keep_places(connection: Connection, user_id: int) -> None:
    """Leave their rows on the leaderboards, so that nobody moves up: no name, and a random id."""
    rated_in = union(
        *(select(table.c.scope_id).filter_by(user_id=user_id) for table in (ratings, past_ratings))
    )
    for scope_id in connection.scalars(rated_in).all():
        member = {"user_id": user_id, "scope_id": scope_id}
        nobody = {"user_id": 1 + secrets.randbelow(_BELOW_EVERY_USER), "name": ""}
        blank = {"curve": [], "mu": Skill().mu, "sigma": Skill().sigma}
        connection.execute(update(ratings).filter_by(**member).values(nobody | blank))
        for table in (past_ratings, hidden_players):
            connection.execute(update(table).filter_by(**member).values(nobody))
