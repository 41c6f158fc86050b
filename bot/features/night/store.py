"""Store nights and their players, and read their games from the tables."""

import secrets
from collections.abc import Sequence
from dataclasses import asdict, fields
from itertools import groupby, takewhile
from operator import attrgetter
from typing import Any

import sqlalchemy as sa
from cachetools import LRUCache
from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Connection,
    Double,
    ForeignKey,
    Index,
    Integer,
    Row,
    String,
    case,
    delete,
    func,
    insert,
    select,
    update,
)

from bot.features.night.rules.night import (
    ACTIVE,
    NIGHT,
    OVERTIME_SECONDS,
    Attendance,
    CallOff,
    Entrant,
    Night,
    NightGame,
    Phase,
    erased_id,
)
from bot.runtime.settings import Shard
from bot.storage import schema
from bot.storage.database import Database, upsert
from bot.storage.schema import metadata
from bot.storage.uptime import served_by
from bot.tables.table import Presence, Status, Table
from engines.registry import GAMES

nights = sa.Table(
    "nights",
    metadata,
    Column("id", String, primary_key=True),
    Column("scope_id", BigInteger, nullable=False),
    Column("channel_id", BigInteger, nullable=False),
    Column("organiser_id", BigInteger),
    Column("rules", JSON, nullable=False),
    Column("minutes", Integer, nullable=False),
    Column("phase", String, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("starts_at", Double),
    Column("started_at", Double),
    Column("ends_at", Double),
    Column("threads", JSON, nullable=False),
    Column("version", Integer, nullable=False),
    Column("stale", Boolean, nullable=False),  # Discord may not show how it ended.
    Column("thread_refused", Boolean, nullable=False, server_default=sa.false()),
    Column("weekly", Boolean, nullable=False, server_default=sa.false()),
    Column("saved_as", String, nullable=False, server_default=""),
    Column("times_moved", Integer, nullable=False, server_default="0"),
    Column("called_off", String),
    Column("event_id", BigInteger),
    Column("event_at", Double),
    Index("nights_by_phase", "phase", "scope_id"),
)

entrants = sa.Table(
    "entrants",
    metadata,
    Column("night_id", String, ForeignKey("nights.id", ondelete="CASCADE"), primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("name", String, nullable=False),
    Column("attendance", String, nullable=False),
    Column("joined_at", Double, nullable=False),
    Column("place", Integer),
    Column("feats", JSON, nullable=False),
    Column("removed", Boolean, nullable=False, server_default=sa.false()),
    Index("entrants_by_user", "user_id"),
)

# Who sat where, in the order of dealing. A table's own seats forget whoever erases their data.
night_seats = sa.Table(
    "night_seats",
    metadata,
    Column("night_id", String, ForeignKey("nights.id", ondelete="CASCADE"), primary_key=True),
    Column("game", Integer, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("table_id", String, nullable=False),
    Column("user_id", BigInteger),
)

_N, _E, _G, _T, _S = nights.c, entrants.c, night_seats.c, schema.tables.c, schema.seats.c
_COLUMNS = [field.name for field in fields(Night) if field.name in _N]
_SEATS = (
    select(
        _G.game,
        _G.user_id,
        _S.place,
        _S.presence,
        *_T["id", "status", "channel_id", "created_at", "ended_at"],
    )
    .join_from(night_seats, schema.tables, _T.id == _G.table_id)
    .join(schema.seats, (_S.table_id == _G.table_id) & (_S.seat == _G.seat))
    .order_by(_G.game, _G.seat)
)


class NightStore:
    def __init__(self, database: Database, shard: Shard) -> None:
        self._database, self._ours = database, served_by(shard, _N.scope_id)
        self._settled: LRUCache[object, tuple[NightGame, ...]] = LRUCache(32)
        """A night's games up to the first that is not finished. Only an erasure changes those."""

    async def load(self, night_id: str) -> Night | None:
        people = select(entrants).filter_by(night_id=night_id).order_by(_E.joined_at, _E.user_id)
        if not (found := await self._database.rows(select(nights).filter_by(id=night_id))):
            return None
        row, listed = found[0]._mapping, tuple(map(_entrant, await self._database.rows(people)))
        key = night_id, frozenset(each.user_id for each in listed if each.erased)
        settled = self._settled.get(key, ())
        seats = await self._database.rows(_SEATS.where(_G.night_id == night_id, _G.game > len(settled)))
        later = [_game(list(rows)) for _, rows in groupby(seats, attrgetter("game"))]
        self._settled[key] = (*settled, *takewhile(lambda game: game.status is Status.FINISHED, later))
        values = {name: row[name] for name in _COLUMNS}
        values |= {"phase": Phase(row["phase"]), "threads": tuple(row["threads"])}
        # A night from an earlier release lacks the newer rules.
        values["rules"] = {
            game: GAMES[game].rulebook.resolve(rules, 0) for game, rules in row["rules"].items()
        }
        values["called_off"] = row["called_off"] and CallOff(row["called_off"])
        return Night(**values, entrants=listed, games=(*settled, *later))

    async def save(self, old: Night | None, new: Night, now: float) -> None:
        """Write only what changed, since downtime and erasures change the rest without a lock."""
        row = {
            name: getattr(new, name)
            for name in _COLUMNS
            if not old or getattr(old, name) != getattr(new, name)
        }
        row |= {"updated_at": now, "stale": True}
        before = old.entrants if old else ()

        def write(connection: Connection) -> None:
            if old is None:
                connection.execute(insert(nights), row)
            else:
                connection.execute(update(nights).filter_by(id=new.id).values(row))
            if gone := [each.user_id for each in before if not new.entrant(each.user_id)]:
                connection.execute(delete(entrants).where(_E.night_id == new.id, _E.user_id.in_(gone)))
            if rows := [{"night_id": new.id, **asdict(each)} for each in new.entrants if each not in before]:
                upsert(connection, entrants, *rows)

        await self._database.commit(write)

    async def active_in(self, scope_id: int) -> Sequence[tuple[str, int]]:
        query = select(_N.id, _N.channel_id).where(_N.phase.in_(ACTIVE), _N.scope_id == scope_id)
        return [(row.id, row.channel_id) for row in await self._database.rows(query)]

    async def pending(self) -> Sequence[str]:
        return await self._database.values(select(_N.id).where(_N.stale, self._ours))

    async def mark_shown(self, night_id: str) -> None:
        await self._database.run(update(nights).filter_by(id=night_id).values(stale=False))

    def forgive_downtime(self, connection: Connection, since: float, now: float) -> None:
        """Add the time to each night that is on. One whose evening is long past just ends."""
        gap = now - case((_N.updated_at > since, _N.updated_at), else_=since)
        playing = update(nights).where(
            _N.phase == Phase.PLAYING, _N.ends_at + OVERTIME_SECONDS > now, self._ours
        )
        connection.execute(playing.values(started_at=_N.started_at + gap, ends_at=_N.ends_at + gap))

    async def nights_won(self, scope_id: int, user_id: int) -> int:
        won = select(func.count()).select_from(entrants.join(nights))
        won = won.where(_E.user_id == user_id, _E.place == 1, _N.scope_id == scope_id)
        return (await self._database.values(won))[0]


async def next_night(database: Database, scope_id: int) -> tuple[float, int] | None:
    """Give the start and the channel of a server's next planned night."""
    planned = _N.phase.in_([Phase.PLANNED, Phase.GATHERING]), _N.scope_id == scope_id, _N.starts_at > 0
    rows = await database.rows(select(_N.starts_at, _N.channel_id).where(*planned))
    return min(((row.starts_at, row.channel_id) for row in rows), default=None)


def note_seats(connection: Connection, table: Table) -> None:
    if table.occasion == NIGHT and table.version == 1:
        last = connection.scalar(select(func.max(_G.game)).where(_G.night_id == table.group_id))
        game = {"night_id": table.group_id, "game": (last or 0) + 1, "table_id": table.id}
        rows = [game | {"seat": number, "user_id": seat.user_id} for number, seat in enumerate(table.seats)]
        connection.execute(insert(night_seats), rows)


def erase(connection: Connection, user_id: int) -> None:
    """Their results stay, with no name, so that nobody moves up. Only a night that is on knows them again."""
    sat = select(_G.seat).where(_G.night_id == _N.id, _G.user_id == user_id).exists()
    theirs = select(_N.id, _N.phase).join(entrants).where(_E.user_id == user_id, sat | _E.removed)
    for night_id, phase in connection.execute(theirs).all():
        nobody = erased_id(night_id, user_id) if phase in ACTIVE else -1 - secrets.randbits(62)
        own = {"night_id": night_id, "user_id": user_id}
        connection.execute(update(night_seats).filter_by(**own).values(user_id=nobody))
        nameless = {"user_id": nobody, "name": "", "attendance": Attendance.OUT}
        connection.execute(update(entrants).filter_by(**own).values(nameless))
    connection.execute(delete(entrants).filter_by(user_id=user_id))
    connection.execute(update(nights).filter_by(organiser_id=user_id).values(organiser_id=None))


def _entrant(row: Row[*tuple[Any, ...]]) -> Entrant:
    feats = {key: (size, what) for key, (size, what) in row.feats.items()}
    return Entrant(
        row.user_id, row.name, Attendance(row.attendance), row.joined_at, row.place, feats, row.removed
    )


def _game(seats: Sequence[Row[*tuple[Any, ...]]]) -> NightGame:
    table = seats[0]
    return NightGame(
        table.id,
        Status(table.status),
        table.channel_id,
        table.created_at,
        table.ended_at,
        tuple(seat.user_id for seat in seats),
        tuple(seat.place for seat in seats),
        frozenset(seat.user_id for seat in seats if seat.user_id and seat.presence != Presence.HERE),
    )
