"""Players' avatars, fetched in the background and kept only in memory. Nothing waits for one."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import discord
from cachetools import LRUCache

from bot.runtime.background import Background
from bot.ui.faults import FAILURES, describe
from rendering import Face, face_from

log = logging.getLogger(__name__)

FACES, ADDRESSES = 300, 3000
SIDE = 128
FETCH_SECONDS = 10.0


class Avatars:
    def __init__(self, tasks: Background) -> None:
        self.on_arrival: list[Callable[[int, int], None]] = []
        """Each is told the scope and the user."""
        self._tasks = tasks
        self._assets: LRUCache[tuple[int, int], discord.Asset] = LRUCache(ADDRESSES)
        self._faces: LRUCache[str, Face | None] = LRUCache(FACES)
        """By address. One that is on its way, or that failed, has None."""
        self._few_at_once = asyncio.Semaphore(4)
        self._decoder = ThreadPoolExecutor(1)  # Each thread that decodes keeps megabytes for good.

    def note(self, scope_id: int, user: discord.User | discord.Member) -> None:
        """Learn a user's avatar from their click. A member may have one for that server alone."""
        if asset := getattr(user, "guild_avatar", None) or user.avatar:
            self._assets[scope_id, user.id] = asset
        else:
            self._assets.pop((scope_id, user.id), None)

    def forget(self, user_id: int) -> None:
        for key in [key for key in self._assets if key[1] == user_id]:
            self._faces.pop(self._assets.pop(key).url, None)

    def of(self, scope_id: int, user_id: int | None) -> Face | None:
        """Give a face if it is here. Asking for one sets it on its way."""
        if (asset := self._assets.get((scope_id, user_id or 0))) is None:
            return None
        if asset.url not in self._faces:
            self._faces[asset.url] = None
            self._tasks.start(self._fetch(asset, scope_id, user_id or 0))
        return self._faces[asset.url]

    async def _fetch(self, asset: discord.Asset, scope_id: int, user_id: int) -> None:
        try:
            async with self._few_at_once, asyncio.timeout(FETCH_SECONDS):
                file = await asset.replace(size=SIDE, format="png").read()
                face = await asyncio.get_running_loop().run_in_executor(self._decoder, face_from, file)
        except FAILURES as error:
            log.info("An avatar did not come (%s), so an initial serves", describe(error))
            return
        if face and asset.url in self._faces:
            self._faces[asset.url] = face
            for listener in self.on_arrival:
                listener(scope_id, user_id)
