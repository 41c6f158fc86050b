"""The records' part of an export and of an erasure."""

from sqlalchemy import bindparam, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.records.store.schema import (
    head_to_heads,
    hidden_players,
    past_ratings,
    ratings,
    results,
    tallies,
)


async def export(connection: AsyncConnection, user_id: int) -> dict[str, dict[str, object]]:
    rows = await connection.execute(select(results.c.table_id, results.c.rating).filter_by(user_id=user_id))
    return {table_id: {"rating": rating} for table_id, rating in rows}


async def erase(connection: AsyncConnection, user_id: int) -> None:
    """Head-to-head rows come in pairs, so a person's own rows say where the others' are."""
    own = await connection.execute(select(head_to_heads).filter_by(user_id=user_id))
    if pairs := [{"owner": row.other_id, "scope": row.scope_id} for row in own]:
        theirs = {"user_id": bindparam("owner"), "scope_id": bindparam("scope"), "other_id": user_id}
        await connection.execute(delete(head_to_heads).filter_by(**theirs), pairs)
    for table in (tallies, head_to_heads, ratings, results, past_ratings, hidden_players):
        await connection.execute(delete(table).filter_by(user_id=user_id))
