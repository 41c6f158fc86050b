"""Post each home channel's morning message once, and keep it current through its day."""

import logging

from bot.features.daily.days import DAY, HOUR
from bot.features.daily.rules import DAILY
from bot.features.daily.store import rankings
from bot.features.home import rules, store
from bot.features.home.rules import Home, Post, State
from bot.features.home.screens import morning_screen, on_podium
from bot.runtime.alarms import Alarms
from bot.tables.delivery import Delivery
from bot.tables.table import Status, Table
from bot.ui.app import App
from bot.ui.publishing.display import Display
from bot.ui.publishing.subject import Notice, Subject
from rendering import Face

log = logging.getLogger(__name__)

RETRY_SECONDS = 60.0
NONCE_SECONDS = 120.0
"""For this long Discord knows a post that is sent again, so a restart may finish one that was cut short."""


class _Morning(Subject):
    """It is posted once, and after that only edited: chat never brings it back, nor does its deletion."""

    def __init__(self, app: App, home: Home, post: Post, unsent: bool) -> None:
        super().__init__(home.id, home.scope_id, home.posted_in, slowness=10)
        self._app, self._posted_at, self.post, self.unsent = app, home.posted_at, post, unsent
        self.faces: dict[int, Face | None] = {}

    async def notice(self, reader: object) -> Notice:
        in_time = self._app.tables.clock() - self._posted_at < rules.POSTING_SECONDS
        return Notice(self.version, morning_screen(self.post, self.faces), self.unsent and in_time)

    async def report(self, channel_id: int, delivery: Delivery) -> None:
        self.unsent = False
        if delivery not in (Delivery.DELIVERED, Delivery.MESSAGE_DELETED):
            await store.lose(self._app.database, self.scope_id, channel_id)


class Mornings:
    def __init__(self, app: App) -> None:
        self._app = app
        self._shown: dict[int, tuple[_Morning, Display]] = {}
        self.alarms = Alarms(app.tables.clock, self._look)
        app.tables.listeners.append(self._table_changed)
        app.avatars.on_arrival.append(self._face_arrived)

    def look_at(self, scope_id: int) -> None:
        self.alarms.set(str(scope_id), self._app.tables.clock())

    async def reload(self) -> None:
        for scope_id in await store.scopes_with_homes(self._app.database, self._app.shard):
            self.look_at(scope_id)

    def _table_changed(self, table: Table) -> None:
        if table.occasion == DAILY and table.status is Status.FINISHED and table.scope_id in self._shown:
            self.look_at(table.scope_id)

    def _face_arrived(self, scope_id: int, user_id: int) -> None:
        if scope_id in self._shown and user_id in self._shown[scope_id][0].faces:
            self.look_at(scope_id)

    async def _look(self, key: str) -> float | None:
        try:
            return await self._follow(int(key), self._app.tables.clock() + Alarms.EARLY_SECONDS)
        except Exception:
            log.exception("The morning post of server %s will be tried again", key)
            return self._app.tables.clock() + RETRY_SECONDS

    async def _follow(self, scope_id: int, now: float) -> float | None:
        """Look again within the hour, for a new zone, a new night or a player who was hidden."""
        home = await store.home_of(self._app.database, scope_id)
        zone = (await self._app.preferences.servers.get(scope_id)).time_zone
        if rules.may_post(home, zone, now):
            home = await self._claim(home, zone, now)
        if home.state is State.ON and home.posted_at <= now < rules.morning_of(home.posted_at, zone, 1):
            await self._show(home, zone, now)
        else:
            self._shown.pop(scope_id, None)
        mornings = (rules.morning_of(now, zone, days_on) for days_on in (0, 1))
        return min([now + HOUR, *(at for at in mornings if at > now)]) if home.state is State.ON else None

    async def _claim(self, home: Home, zone: str, now: float) -> Home:
        morning = rules.morning_of(now, zone)
        played = await rankings(self._app.database, home.scope_id, morning - DAY, morning)
        ended_at = max((each.deal.day.closes_at for each in played if rules.named(each)), default=None)
        if ended_at is None or ended_at == home.day_ended_at:
            return home
        crowns = rules.week_before(now, zone) != rules.week_before(home.posted_at, zone)
        new = home._replace(posted_in=home.channel_id, posted_at=now, day_ended_at=ended_at, crowns=crowns)
        new = new._replace(id=f"home-{home.scope_id}-{ended_at:.0f}")
        return new if await store.claim(self._app.database, home, new) else home

    async def _show(self, home: Home, zone: str, now: float) -> None:
        post, shown = await store.read_post(self._app.database, home, zone), self._shown.get(home.scope_id)
        if shown is None or shown[0].id != home.id:
            subject = _Morning(self._app, home, post, unsent=now - home.posted_at < NONCE_SECONDS)
            shown = self._shown[home.scope_id] = subject, await self._app.publisher.display(subject)
        subject, display = shown
        subject.unsent = subject.unsent and display.public.posted is None
        faces = {user_id: self._app.avatars.of(home.scope_id, user_id) for user_id in on_podium(post)}
        if (post, faces) != (subject.post, subject.faces):
            subject.post, subject.faces, subject.version = post, faces, subject.version + 1
        display.consider()
