"""Remember which messages show what, so that the same ones are edited after a restart."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field

from sqlalchemy import Connection, delete, select

from bot.storage import schema
from bot.storage.database import Database, upsert

TOKEN_SECONDS = 14.5 * 60
"""Discord's tokens last 15 minutes."""


@dataclass(frozen=True, slots=True)
class Posted:
    """A public message."""

    channel_id: int
    message_id: int
    posted_at: float
    step: int = 0
    """For a mention, which call it made."""


@dataclass(frozen=True, slots=True)
class HandToken:
    """The way to a private hand."""

    channel_id: int
    token: str = field(repr=False)
    issued_at: float
    message_id: int | None
    """None until the hand has been sent."""


class MessageStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def public(self, subject_id: str) -> dict[str, Posted]:
        """Give a subject's public messages by kind."""
        rows = await self._database.rows(select(schema.messages).filter_by(subject_id=subject_id))
        return {m.kind: Posted(m.channel_id, m.message_id, m.posted_at, m.step) for m in rows}

    async def hands(self, table_id: str) -> dict[int, HandToken]:
        rows = await self._database.rows(select(schema.hand_tokens).filter_by(table_id=table_id))
        return {h.user_id: HandToken(h.channel_id, h.token, h.issued_at, h.message_id) for h in rows}

    async def save_public(self, subject_id: str, kind: str, posted: Posted | None) -> None:
        key = {"subject_id": subject_id, "kind": kind}
        if posted is None:
            await self._database.run(delete(schema.messages).filter_by(**key))
        else:
            await self._database.put(schema.messages, key | asdict(posted))

    async def save_hands(self, tokens: Mapping[tuple[str, int], HandToken]) -> None:
        """Store tokens, given by table and user. A message belongs to the last table that used it."""
        rows = {
            token.message_id: {"table_id": table_id, "user_id": user_id, **asdict(token)}
            for (table_id, user_id), token in tokens.items()
        }

        def write(connection: Connection) -> None:
            connection.execute(delete(schema.hand_tokens).where(schema.hand_tokens.c.message_id.in_(rows)))
            upsert(connection, schema.hand_tokens, *rows.values())

        await self._database.commit(write)

    async def drop_dead_tokens(self, now: float) -> None:
        await self._database.run(
            delete(schema.hand_tokens).where(schema.hand_tokens.c.issued_at < now - TOKEN_SECONDS)
        )
