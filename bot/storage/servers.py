"""Which servers have data, and which of them have removed the bot."""

from sqlalchemy import Select, select

from bot.runtime.settings import Shard
from bot.storage import schema
from bot.storage.uptime import served_by

_SETTINGS, _TABLES = schema.server_settings.c, schema.tables.c


def with_data(shard: Shard) -> Select[int]:
    scope_id = select(_TABLES.scope_id).union(select(_SETTINGS.scope_id)).subquery().c.scope_id
    return select(scope_id).where(scope_id > 0, served_by(shard, scope_id))


def gone_since(time: float) -> Select[int]:
    """Leave out a server that has begun a game since: with the commands alone, it can play privately."""
    removed_at = _SETTINGS.choices["removed_at"].as_float()
    playing = select(_TABLES.scope_id).where(_TABLES.created_at >= time)
    return select(_SETTINGS.scope_id).where(
        removed_at > 0, removed_at < time, _SETTINGS.scope_id.not_in(playing)
    )
