"""What a night does by itself: it calls its players, starts, seats them, and ends."""

import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Protocol

from bot.features.night.rules import plans, seating
from bot.features.night.rules.night import (
    ACTIVE,
    CHECK_IN_SECONDS,
    NIGHT,
    OVERTIME_SECONDS,
    UNSTARTED_SECONDS,
    Night,
    Phase,
)
from bot.features.night.rules.scoring import has_winner, standings
from bot.features.night.rules.tables import deal, move_to
from bot.features.night.service import Nights
from bot.games.registry import PARTS
from bot.runtime.alarms import Alarms
from bot.storage.preferences import Preferences
from bot.tables import wishes
from bot.tables.errors import Refusal, StorageError, Unreadable
from bot.tables.service import Tables
from bot.tables.table import Person, Status, Table
from engines.drama import Feat, Highlight
from engines.registry import GAMES

log = logging.getLogger(__name__)

RETRY_SECONDS = 20.0


class Threads(Protocol):
    async def open(self, night: Night) -> int:
        """Open one in the night's channel, or raise a Refusal."""

    async def is_usable(self, thread_id: int) -> bool: ...

    def archive(self, thread_id: int) -> None: ...


class Director:
    def __init__(
        self,
        nights: Nights,
        tables: Tables,
        threads: Threads,
        read_table: Callable[[str], Awaitable[Table | None]],
        preferences: Preferences,
        show: Callable[[Night], Awaitable[object]],
        announce: Callable[[Night, float], Awaitable[None]],
    ) -> None:
        self.alarms = Alarms(tables.clock, self._look)
        self._nights, self._tables, self._threads = nights, tables, threads
        self._read_table, self._preferences = read_table, preferences
        self._show, self._announce = show, announce
        nights.listeners.append(lambda night_id: self.alarms.set(night_id, tables.clock()))
        tables.listeners.append(self._table_changed)

    def _table_changed(self, table: Table) -> None:
        if table.occasion == NIGHT and (table.version == 1 or table.status is not Status.PLAYING):
            self._nights.tell(table.group_id or "")

    async def _look(self, night_id: str) -> float | None:
        """Do what is due, and say when to look again. Any change brings another look at once."""
        try:
            night = await self._nights.get(night_id)
            if night.weekly and night.phase not in ACTIVE:
                night = await self._repeat(night)
            await self._show(night)
            now, at = self._tables.clock(), wake_at(night)
            if at is None or at > now + Alarms.EARLY_SECONDS:
                await self._announce(night, now)
                stage_at = night.next_stage_at(now)
                return min(at, stage_at + Alarms.EARLY_SECONDS) if at and stage_at else at
            await self._act(night, max(at, now))
        except Refusal as refusal:
            log.warning("Night %s will try again: %s", night_id, refusal)
        except Exception:
            log.exception("Night %s could not act, and will try again", night_id)
        return self._tables.clock() + RETRY_SECONDS

    async def _repeat(self, night: Night) -> Night:
        """Hand the repetition on to next week's night. After a crash, that night is found in the channel."""
        if plans.repeats(night):
            zone = (await self._preferences.servers.get(night.scope_id)).time_zone
            try:
                await self._nights.open(plans.next_week(night, zone, self._tables.clock()))
            except StorageError:
                raise
            except Refusal as refusal:
                log.warning("Night %s does not repeat: %s", night.id, refusal)
        return await self._nights.change(night.id, lambda n, _: replace(n, weekly=False))

    async def _act(self, night: Night, now: float) -> None:
        if night.phase is not Phase.PLAYING:
            await self._nights.change(
                night.id, lambda n, now: plans.move_on(n, now) if n.phase is night.phase else n
            )
        elif now >= night.closes_at and (not night.running or now >= _overtime_ends(night)):
            await self._close(night)
        elif shelved := [game for game in night.running if game.status is Status.SHELVED]:
            thread_id = await self._free_thread(night)
            await self._tables.change(shelved[0].table_id, lambda t, now: move_to(t, thread_id, now))
            self._nights.tell(night.id)
        elif now < night.closes_at:
            await self._seat(night, now)

    async def _seat(self, night: Night, now: float) -> None:
        ready = [each for each in seating.pool(night) if each.ready_at <= now]
        most = seating.largest_table(GAMES[night.game_at(now)].seats)
        for user_ids in seating.seat(ready, most, seating.meetings(night)) or [[ready[0].user_id]]:
            thread_id = await self._free_thread(night)
            async with self._nights.lock(night.id):  # Someone may have left while the thread was opened.
                night = await self._nights.get(night.id)
                people = [
                    Person(e.user_id, e.name)
                    for e in night.entrants
                    if e.user_id in user_ids and night.is_in(e)
                ]
                if len(people) >= min(2, len(user_ids)) and now < night.closes_at:
                    await self._tables.open(deal(night, people, thread_id, self._tables.clock()))
            night = await self._nights.get(night.id)

    async def _free_thread(self, night: Night) -> int:
        """Reuse the lowest thread that holds no table, and no result that someone is still reading."""
        lately = self._tables.clock() - seating.REST_SECONDS + 1
        busy = {game.thread_id for game in night.games if game.running or (game.ended_at or 0) > lately}
        for thread_id in (each for each in night.threads if each not in busy):
            if await self._threads.is_usable(thread_id) and not await self._tables.in_channel(thread_id):
                await self._note_refusal(night, False)
                return thread_id
        try:
            opened = await self._threads.open(night)
        except Refusal:
            await self._note_refusal(night, True)
            raise
        await self._nights.change(
            night.id, lambda n, _: replace(n, threads=(*n.threads, opened), thread_refused=False)
        )
        return opened

    async def _note_refusal(self, night: Night, refused: bool) -> None:
        if night.thread_refused != refused:
            await self._nights.change(night.id, lambda n, _: replace(n, thread_refused=refused))

    async def _close(self, night: Night) -> None:
        for game in night.running:
            with suppress(Unreadable):
                await self._tables.change(game.table_id, wishes.lapse)
        found: dict[tuple[int | None, Highlight], list[Feat]] = defaultdict(list)
        for game in night.games:
            with suppress(Unreadable):
                if table := await self._read_table(game.table_id):
                    view = table.view(None)
                    for highlight in PARTS[table.game].highlights:
                        for number, user_id in enumerate(game.user_ids):
                            found[user_id, highlight] += highlight.feats(view, number)
        if (await self._nights.change(night.id, partial(_closed, found))).phase is Phase.OVER:
            for thread_id in night.threads:
                self._threads.archive(thread_id)


def wake_at(night: Night) -> float | None:
    if night.phase is Phase.PLANNED:
        return (night.starts_at or 0) - CHECK_IN_SECONDS
    if night.phase is Phase.GATHERING:
        return night.started_at or night.starts_at or night.created_at + UNSTARTED_SECONDS
    if night.phase is not Phase.PLAYING:
        return None
    if any(game.status is Status.SHELVED for game in night.running):
        return night.started_at
    seats_at = seating.due_at(seating.pool(night), bool(night.running))
    if seats_at is not None and seats_at < night.closes_at:
        return seats_at
    return _overtime_ends(night) if night.running else night.closes_at


def _overtime_ends(night: Night) -> float:
    return (night.ends_at or 0) + OVERTIME_SECONDS


def _closed(found: Mapping[tuple[int | None, Highlight], list[Feat]], night: Night, now: float) -> Night:
    if night.running or now + Alarms.EARLY_SECONDS < night.closes_at:  # It was extended meanwhile.
        return night
    rows = standings(night)
    for row in rows:
        entrant = night.entrant(row.user_id)
        assert entrant is not None
        feats = {h.key: h.combined(own) for (user, h), own in found.items() if user == row.user_id and own}
        night = night.with_entrant(
            replace(entrant, place=row.place if has_winner(rows) else None, feats=feats)
        )
    return replace(night, phase=Phase.OVER, ends_at=now)
