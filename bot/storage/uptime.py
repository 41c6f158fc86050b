"""Remember when a shard was serving, so that downtime is charged to nobody."""

from collections.abc import Callable, Mapping, Sequence
from math import inf

from sqlalchemy import ColumnElement, Connection, Row, bindparam, case, func, select, update

from bot.runtime.settings import Shard
from bot.storage import schema
from bot.storage.database import Database, upsert
from bot.tables.clock import ARRIVAL_SECONDS
from bot.tables.options import TURN_SECONDS
from bot.tables.table import OPEN, Attention, Permit, Presence, Status

_T = schema.tables.c
_SOON_SECONDS = 600
"""A deadline this near is worth redrawing when it moves."""


def served_by(shard: Shard, scope_id: ColumnElement[int]) -> ColumnElement[bool]:
    """Say in SQL what `Shard.serves` does."""
    return case((scope_id < 0, 0), else_=scope_id // (1 << 22) % shard.total) == shard.number


class Uptime:
    def __init__(self, database: Database, shard: Shard) -> None:
        self._shard = shard
        self._database = database
        self._key = f"{shard.number}/{shard.total}"
        self._ours = served_by(shard, _T.scope_id) & ~_T.set_aside
        self.on_downtime: list[Callable[[Connection, float, float], None]] = []
        """Each is given the start and the end of a downtime, within the transaction that forgives it."""

    @property
    def alone(self) -> bool:
        """Whether no other process writes to the database."""
        return self._shard.total == 1

    async def beat(self, now: float, shown: Mapping[str, int]) -> None:
        """Note that the shard is serving, and which version of some tables Discord now shows."""

        def write(connection: Connection) -> None:
            upsert(connection, schema.heartbeats, {"shard": self._key, "at": now})
            if shown:
                where = (_T.id == bindparam("table_id")) & (_T.version == bindparam("shown"))
                rows = [{"table_id": table_id, "shown": version} for table_id, version in shown.items()]
                connection.execute(update(schema.tables).where(where).values(stale=False), rows)

        await self._database.commit(write)

    async def forgive_downtime(self, now: float) -> None:
        """Move the clocks of unfinished tables on by the time since they, or the shard, showed life.

        If the system's clock was set back meanwhile, they move back with it.
        """
        beats = schema.heartbeats.c

        def write(connection: Connection) -> None:
            own = connection.scalar(select(beats.at).where(beats.shard == self._key))
            alive = own or connection.scalar(select(func.min(beats.at))) or 0.0
            last_seen = case((_T.updated_at > alive, _T.updated_at), else_=alive)
            gap = now - last_seen
            unfinished = _T.status.in_([Status.LOBBY, Status.PLAYING, Status.SHELVED]), self._ours
            turn = case(
                {pace: each for pace, each in TURN_SECONDS.items() if each},
                value=_T.options["pace"].as_string(),
            )
            broken = self._ours, _T.status == Status.PLAYING, _T.stopped_at.is_(None), gap > turn
            _call_everyone(connection, broken, last_seen)
            times = ("active_at", "turn_began", "deadline", "wake_at", "stopped_at", "waiting_since")
            moved = (_T.deadline + gap < now + _SOON_SECONDS) | ((_T.status == Status.PLAYING) & (gap > turn))
            shifted = (
                update(schema.tables).where(*unfinished).values({name: _T[name] + gap for name in times})
            )
            connection.execute(shifted.values(stale=case((moved, True), else_=_T.stale)))
            for forgive in self.on_downtime:
                forgive(connection, alive, now)
            upsert(connection, schema.heartbeats, {"shard": self._key, "at": now})

        await self._database.commit(write)

    async def wakes(self) -> Sequence[Row[str, float]]:
        """List the tables that will act by themselves, and when."""
        waking = _T.status.in_([*OPEN, Status.SHELVED]), self._ours, _T.wake_at.is_not(None)
        return await self._database.rows(select(_T.id, _T.wake_at).where(*waking))

    async def open_tables(self) -> Sequence[Row[str, int, int | None]]:
        """List the id, the scope and the channel of each of this shard's open tables."""
        query = select(_T.id, _T.scope_id, _T.channel_id).where(schema.IS_OPEN, self._ours)
        return await self._database.rows(query)

    async def stale(self) -> dict[str, int]:
        """Give the tables' versions that Discord may not show: games in play, then the newest results."""
        query = select(_T.id, _T.version, _T.ended_at).where(schema.IS_STALE, self._ours)
        rows = sorted(await self._database.rows(query), key=lambda row: -(row.ended_at or inf))
        return {row.id: row.version for row in rows}


def _call_everyone(
    connection: Connection, tables: Sequence[ColumnElement[bool]], since: ColumnElement[float]
) -> None:
    """Do as `clock` does after a break. A table that may not pause keeps its clock, with time to arrive."""
    seats = schema.seats.c
    here = seats.table_id.in_(select(_T.id).where(*tables)), seats.presence == Presence.HERE
    connection.execute(update(schema.seats).where(*here).values(attention=Attention.CALLED))
    timed, waits = (
        update(schema.tables).where(*tables, _T.deadline.is_not(None)),
        _T.permits.bitwise_and(Permit.PAUSE.value) != 0,
    )
    connection.execute(timed.where(~waits).values(deadline=_T.deadline + ARRIVAL_SECONDS))
    connection.execute(timed.where(waits).values(deadline=None, waiting_since=since, waited=0, wake_at=since))
