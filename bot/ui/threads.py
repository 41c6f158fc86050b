"""Open the bot's own threads, and archive them once they hold no table."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from itertools import count

import discord

from bot.runtime.background import Background
from bot.tables.errors import Refusal, StorageError
from bot.ui.faults import FAILURES, describe
from engines.text import msg

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 20.0
LINGER_SECONDS = 600.0
"""An archived thread refuses Play again, so it stays open this long after its last table."""
_TOO_MANY_THREADS = 160006


async def create(channel: discord.TextChannel, title: str) -> discord.Thread:
    return await wait_for(ask_for(channel, title))


def ask_for(channel: discord.TextChannel, title: str, first: int = 1) -> asyncio.Task[discord.Thread]:
    """Start to open a thread, with the lowest number that no active one of that title has."""
    taken = {thread.name for thread in channel.threads}
    name = next(name for number in count(first) if (name := f"{title} {number}") not in taken)
    return asyncio.create_task(channel.create_thread(name=name, type=discord.ChannelType.public_thread))


async def wait_for(opening: asyncio.Task[discord.Thread]) -> discord.Thread:
    """If this gives up, the request goes on, and can be waited for again."""
    try:
        return await asyncio.wait_for(asyncio.shield(opening), PATIENCE_SECONDS)
    except TimeoutError:
        raise Refusal(msg("Discord limits how fast I can open threads. Try again in five minutes.")) from None
    except discord.HTTPException as error:
        if error.code != _TOO_MANY_THREADS:
            raise
        raise Refusal(msg("This server has as many active threads as Discord allows.")) from None


class Archiver:
    def __init__(
        self, client: discord.Client, tasks: Background, in_use: Callable[[int], Awaitable[object]]
    ) -> None:
        self._client = client
        self._tasks = tasks
        self._in_use = in_use
        self._timers: dict[int, asyncio.TimerHandle] = {}

    def look_later(self, channel_id: int, seconds: float | None = None) -> None:
        if self._own_thread(channel_id):
            if timer := self._timers.get(channel_id):
                timer.cancel()
            self._timers[channel_id] = asyncio.get_running_loop().call_later(
                seconds or LINGER_SECONDS, lambda: self._tasks.start(self._archive(channel_id))
            )

    def _own_thread(self, channel_id: int) -> discord.Thread | None:
        thread, user = self._client.get_channel(channel_id), self._client.user
        return thread if isinstance(thread, discord.Thread) and user and thread.owner_id == user.id else None

    async def _archive(self, channel_id: int) -> None:
        self._timers.pop(channel_id, None)
        try:
            if (thread := self._own_thread(channel_id)) and not (
                thread.archived or await self._in_use(channel_id)
            ):
                await thread.edit(archived=True)
        except (*FAILURES, StorageError) as error:
            log.info("Thread %s was not archived (%s)", channel_id, describe(error))
