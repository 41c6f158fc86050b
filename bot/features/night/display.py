"""Keep each night's public message current, until it has shown how the night ended."""

import asyncio
from collections.abc import Callable
from functools import partial

from bot.features.night.rules import steps
from bot.features.night.rules.night import ACTIVE, Night
from bot.features.night.screens.public import call_for, night_screen
from bot.features.night.service import Nights
from bot.features.night.store import NightStore
from bot.tables.delivery import Delivery
from bot.ui.avatars import Avatars
from bot.ui.publishing.display import Display
from bot.ui.publishing.publisher import Publisher
from bot.ui.publishing.subject import Notice, Subject


class NightDisplays:
    def __init__(
        self,
        publisher: Publisher,
        nights: Nights,
        store: NightStore,
        avatars: Avatars,
        clock: Callable[[], float],
    ) -> None:
        self.nights, self.store, self.clock, self._publisher = nights, store, clock, publisher
        self.avatars = avatars
        self.by_id: dict[str, tuple[_NightSubject, Display]] = {}
        self._loading = asyncio.Lock()

    async def follow(self, night: Night) -> Display:
        async with self._loading:
            if night.id not in self.by_id:
                subject = _NightSubject(self, night)
                self.by_id[night.id] = subject, await self._publisher.display(subject)
        subject, display = self.by_id[night.id]
        game = night.dealing(self.clock())
        if (night, game) != (subject.night, subject.game) and night.version >= subject.night.version:
            subject.night, subject.game = night, game
            subject.version, subject.call = subject.version + 1, call_for(night)
        display.consider()
        return display


class _NightSubject(Subject):
    def __init__(self, displays: NightDisplays, night: Night) -> None:
        super().__init__(night.id, night.scope_id, night.channel_id, call=call_for(night), slowness=3)
        self._displays, self.night, self.game = displays, night, night.dealing(displays.clock())

    async def notice(self, reader: object) -> Notice:
        face_of = partial(self._displays.avatars.of, self.scope_id)
        return Notice(self.version, night_screen(self.night, self._displays.clock(), face_of))

    async def report(self, channel_id: int, delivery: Delivery) -> None:
        displays = self._displays
        if self.id not in displays.by_id:
            return
        display = displays.by_id[self.id][1]
        if delivery is Delivery.MESSAGE_DELETED:
            display.redraw()
        elif delivery is Delivery.CHANNEL_GONE:
            await displays.nights.change(self.id, steps.cancel)
        ended = self.night.phase not in ACTIVE and (display.blocked or display.public.shown == self.version)
        if ended or delivery is Delivery.CHANNEL_GONE:
            await displays.store.mark_shown(self.id)
            displays.by_id.pop(self.id, None)
