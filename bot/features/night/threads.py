"""The numbered threads that a night's tables are in."""

import asyncio

import discord

from bot.features.night.rules.night import Night
from bot.tables.errors import Refusal
from bot.ui import threads
from bot.ui.faults import FAILURES, Fault, classify, describe
from bot.ui.readers import Readers
from engines.text import term

ARCHIVE_SECONDS = 60.0
"""The last results can be read and reviewed for this long."""


class NightThreads:
    def __init__(self, client: discord.Client, readers: Readers, archiver: threads.Archiver) -> None:
        self._client, self._readers, self._archiver = client, readers, archiver
        self._opening: dict[int, asyncio.Task[discord.Thread]] = {}
        """By channel. A request that Discord holds back still opens its thread, so it is not made twice."""

    async def open(self, night: Night) -> int:
        channel = self._client.get_channel(night.channel_id)
        if not isinstance(channel, discord.TextChannel):
            raise Refusal("its channel is not there")
        title = (await self._readers.reader(night.scope_id)).plain(
            term("a thread, before its number", "Table")
        )
        if channel.id not in self._opening:
            self._opening[channel.id] = threads.ask_for(channel, title, len(night.threads) + 1)
        try:
            return (await threads.wait_for(self._opening[channel.id])).id
        except FAILURES as error:
            raise Refusal(describe(error)) from None
        finally:
            if self._opening[channel.id].done():
                del self._opening[channel.id]

    async def is_usable(self, thread_id: int) -> bool:
        """An archived thread is in no cache. A new message reopens it."""
        try:
            thread = self._client.get_channel(thread_id) or await self._client.fetch_channel(thread_id)
        except FAILURES as error:
            if classify(error) is Fault.TRANSIENT:
                raise Refusal(describe(error)) from None
            return False
        return isinstance(thread, discord.Thread) and not thread.locked

    def archive(self, thread_id: int) -> None:
        self._archiver.look_later(thread_id, ARCHIVE_SECONDS)
