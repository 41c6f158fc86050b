"""Store tables: a seed, the resolved rules, and one row a move."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, fields
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Select, Update, bindparam, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from bot.storage import schema
from bot.storage.batches import Batches
from bot.storage.database import Database, is_damage
from bot.tables.errors import ChannelTaken, StorageError, Unreadable
from bot.tables.options import TURN_SECONDS, TableOptions
from bot.tables.replaying import replayed
from bot.tables.table import (
    OPEN,
    QUIT,
    Attention,
    Ending,
    MoveSource,
    Permit,
    Presence,
    Seat,
    SeatChange,
    Status,
    StoredMove,
    Table,
    Waited,
    Wish,
)
from engines import Match
from engines.registry import game_named
from engines.text import msg

log = logging.getLogger(__name__)

_T = schema.tables
_PLAIN_COLUMNS = [field.name for field in fields(Table) if field.name in _T.c and field.name != "options"]
_UPDATE = update(_T).where(_T.c.id == bindparam("table_id"), _T.c.version == bindparam("old_version"))
_DELETE_SEATS = delete(schema.seats).where(schema.seats.c.table_id == bindparam("table"))
_INSERTS = {child: insert(child) for child in (schema.seats, schema.moves, schema.seat_changes)}
UNFINISHED = (*OPEN, Status.SHELVED)


class DamagedRows(Exception):
    """It names only the kind of error, whose own message could quote a hidden card or the seed."""


class _Change(NamedTuple):
    old: Table | None
    new: Table
    now: float

    @property
    def keeps_status(self) -> bool:
        return self.old is not None and self.old.status is self.new.status

    @property
    def changes_seats(self) -> bool:
        old, new = self.old, self.new
        return (
            old is None or old.seats != new.seats or (old.status in UNFINISHED) != (new.status in UNFINISHED)
        )


class TableStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._batches = Batches(database, self._write_all)
        self.on_damaged: list[Callable[[str], None]] = []
        self.on_new_status: list[Callable[[Connection, Table], None]] = []
        """Each runs within the transaction that opens a table, or changes its status."""

    async def load(self, table_id: str) -> Table | None:
        """Replay a table. One that cannot be read is set aside, rows and all, which frees its channel."""
        try:
            table = await self._database.read(_as_dealt, table_id)
            if table and table.match:
                with _damage_noticed():
                    async for _ in replayed(table.match, table.moves):
                        pass
            return table
        except DamagedRows as cause:
            log.error("Table %s is unreadable (%s), and is set aside", table_id, cause)
        await self._database.run(set_aside(table_id))
        for listener in self.on_damaged:
            listener(table_id)
        raise Unreadable

    async def save(self, old: Table | None, new: Table, now: float) -> None:
        await self._batches.commit(_Change(old, new, now))

    def write(self, connection: Connection, old: Table | None, new: Table, now: float) -> None:
        """Write what differs between two versions of a table, within the caller's transaction."""
        self._write_all(connection, [_Change(old, new, now)])

    def _write_all(self, connection: Connection, changes: Sequence[_Change]) -> None:
        """Moves share statements."""
        _write_rows(connection, [change for change in changes if change.keeps_status])
        for change in (change for change in changes if not change.keeps_status):
            _write_rows(connection, [change])
            for work in self.on_new_status:
                work(connection, change.new)

    async def exists(self, table_id: str) -> bool:
        return bool(await self._database.values(select(_T.c.id).filter_by(id=table_id)))

    async def open_in_channel(self, channel_id: int) -> str | None:
        query = select(_T.c.id).where(_T.c.channel_id == channel_id, schema.IS_OPEN)
        return next(iter(await self._database.values(query)), None)

    async def open_in_server(self, scope_id: int) -> list[str]:
        query = select(_T.c.id).where(_T.c.scope_id == scope_id, schema.IS_OPEN, _T.c.channel_id.is_not(None))
        return await self._database.values(query.order_by(_T.c.active_at))

    async def latest_in_series(self, table: Table, user_id: int) -> Table:
        """Follow a finished game's rematches in its channel, for as long as a person played in them.

        A game that has lost a player to an erasure is read afresh, so that they are not seated again.
        """
        seats = schema.seats.c
        seated = select(seats.seat).where(seats.table_id == _T.c.id, seats.user_id == user_id)
        people = select(func.count(seats.user_id)).where(seats.table_id == _T.c.id).scalar_subquery()
        since = select(_T.c.previous_id, _T.c.id, people.label("people")).where(
            schema.IS_FINISHED,
            _T.c.scope_id == table.scope_id,
            _T.c.ended_at >= (table.ended_at or table.active_at),
            _T.c.channel_id == table.channel_id,
            seated.exists(),
        )
        games = await self._database.rows(since.order_by(_T.c.ended_at))
        sequels = {game.previous_id: game.id for game in games}
        latest = table.id
        while latest in sequels:
            latest = sequels.pop(latest)
        known = (table.previous_id, table.id, sum(seat.user_id is not None for seat in table.seats))
        if latest == table.id and known in games:
            return table  # This spares four queries and a replay.
        return await self.load(latest) or table

    async def unfinished_for(self, user_id: int) -> Sequence[Row[*tuple[Any, ...]]]:
        """List the tables where a person has a seat, newest first."""
        playing = unfinished_ids(user_id).where(schema.seats.c.presence.not_in(QUIT))
        if not (seated := await self._database.values(playing)):
            return []
        query = select(*_T.c["id", "scope_id", "channel_id", "status", "game", "occasion", "permits"])
        query = query.where(_T.c.id.in_(seated), ~_T.c.set_aside)
        return await self._database.rows(query.order_by(_T.c.updated_at.desc()))

    async def private_games(self, user_id: int) -> int:
        rows = await self.unfinished_for(user_id)
        return sum(row.channel_id is None and not row.permits & Permit.PAST_LIMIT for row in rows)

    async def public_tables(self, scope_id: int) -> Sequence[Row[str, int, str, str]]:
        """List the id, channel, game and status of a server's open tables: lobbies, then the busiest."""
        query = select(_T.c.id, _T.c.channel_id, _T.c.game, _T.c.status).where(
            _T.c.scope_id == scope_id, schema.IS_OPEN, _T.c.channel_id.is_not(None)
        )
        return await self._database.rows(query.order_by(_T.c.status, _T.c.active_at.desc()))


def unfinished_ids(user_id: int) -> Select[str]:
    """Select a person's unfinished tables. Run it alone: in a join, a planner may walk through everyone's."""
    return select(schema.seats.c.table_id).filter_by(user_id=user_id, unfinished=True)


def set_aside(table_id: str) -> Update:
    """Keep a table out of play until the next start, when `bot.storage.recovery` tries it again."""
    return update(_T).filter_by(id=table_id).values(set_aside=True, stale=False, wake_at=None)


def _write_rows(connection: Connection, changes: Sequence[_Change]) -> None:
    _write_tables(connection, changes)
    reseated = [change.new for change in changes if change.changes_seats]
    if reseated:
        connection.execute(_DELETE_SEATS, [{"table": table.id} for table in reseated])
    seats = [
        {"table_id": table.id, "unfinished": table.status in UNFINISHED, "seat": number, **asdict(seat)}
        for table in reseated
        for number, seat in enumerate(table.seats)
    ]
    moves, seat_changes = [], []
    for old, new, _ in changes:
        if old and len(new.moves) < len(old.moves):  # Some were taken back.
            undone = delete(schema.moves).where(schema.moves.c.number > len(new.moves))
            connection.execute(undone.filter_by(table_id=new.id))
        moves += _added(new.id, old.moves if old else (), new.moves)
        seat_changes += _added(new.id, old.seat_changes if old else (), new.seat_changes)
    for child, rows in ((schema.seats, seats), (schema.moves, moves), (schema.seat_changes, seat_changes)):
        if rows:
            connection.execute(_INSERTS[child], rows)


def _write_tables(connection: Connection, changes: Sequence[_Change]) -> None:
    updates = []
    try:
        for old, new, now in changes:
            row = {name: getattr(new, name) for name in _PLAIN_COLUMNS}
            row |= {"options": vars(new.options), "wake_at": new.wake_at, "updated_at": now, "stale": True}
            if old is None:
                connection.execute(insert(_T), row)
            else:
                del row["id"]
                updates.append(row | {"table_id": old.id, "old_version": old.version})
        if updates and connection.execute(_UPDATE, updates).rowcount != len(updates):
            raise StorageError(msg("The table changed just then, so that didn't go through."))
    except IntegrityError:
        raise ChannelTaken from None


def _added(
    table_id: str, old: Sequence[object], new: Sequence[StoredMove | SeatChange]
) -> list[dict[str, Any]]:
    numbered = enumerate(new[len(old) :], len(old) + 1)
    return [{"table_id": table_id, "number": number, **item._asdict()} for number, item in numbered]


def read_table(connection: Connection, table_id: str) -> Table | None:
    """Read and replay a table within the caller's transaction, or raise DamagedRows."""
    table = _as_dealt(connection, table_id)
    if table and table.match:
        with _damage_noticed():
            for move in table.moves:
                table.match.play(move.notation)
    return table


@contextmanager
def _damage_noticed() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if isinstance(error, Unreadable) or not is_damage(error):
            raise
        raise DamagedRows(type(error).__name__) from None


@_damage_noticed()
def _as_dealt(connection: Connection, table_id: str) -> Table | None:
    """Read a table whose match still has its moves to be made."""
    row = connection.execute(select(_T).where(_T.c.id == table_id)).mappings().first()
    if row is None:
        return None
    if row["set_aside"]:
        raise Unreadable

    def rows_of(child: Any) -> Sequence[Row[Any]]:
        query = select(child).where(child.c.table_id == table_id).order_by(*child.primary_key)
        return connection.execute(query).all()

    seats = tuple(_seat(seat) for seat in rows_of(schema.seats))
    moves = tuple(StoredMove(m.seat, m.notation, MoveSource(m.source), m.at) for m in rows_of(schema.moves))
    changes = rows_of(schema.seat_changes)
    values: dict[str, Any] = {name: row[name] for name in _PLAIN_COLUMNS} | {
        "status": Status(row["status"]),
        "ending": row["ending"] and Ending(row["ending"]),
        "waited": Waited(row["waited"]),
        "permits": Permit(row["permits"]),
        "options": TableOptions(**row["options"]),
        "seat_changes": tuple(SeatChange(c.seat, Presence(c.presence), c.after_moves, c.at) for c in changes),
    }
    # A row from an earlier release lacks the newer rules. Their defaults play as that release did.
    values["rules"] = game_named(row["game"]).rulebook.resolve(dict(row["rules"]), len(seats))
    if values["options"].pace not in TURN_SECONDS:
        raise ValueError("unknown pace")
    match = None
    if values["status"] not in (Status.LOBBY, Status.CLOSED):
        match = Match(row["game"], len(seats), values["rules"], str(row["seed"]))
    return Table(**values, seats=seats, moves=moves, match=match)


def _seat(row: Row[Any]) -> Seat:
    values = {field.name: getattr(row, field.name) for field in fields(Seat)}
    values |= {
        "presence": Presence(row.presence),
        "attention": Attention(row.attention),
        "wish": row.wish and Wish(row.wish),
    }
    return Seat(**values)
