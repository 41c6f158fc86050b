"""Note which servers the bot is in, and tell its owner of a stranger's."""

import asyncio
import logging
from contextlib import suppress
from datetime import timedelta

import discord

from bot.blocks.ids import Ids
from bot.storage import servers
from bot.tables import names
from bot.tables.errors import StorageError
from bot.ui.app import App
from bot.ui.escaping import escape, isolate
from bot.ui.faults import FAILURES
from bot.ui.owner import owner_ids, tell_owner

log = logging.getLogger(__name__)

STILL_NEWS = timedelta(days=30)
"""At a start, the owner hears only of servers that added the bot this recently."""


class Membership:
    def __init__(self, app: App) -> None:
        self._app = app
        self._settings = app.preferences.servers
        self._noting, self._telling = asyncio.Lock(), asyncio.Lock()
        """An event can arrive while a start is catching up on the same server."""

    async def joined(self, guild: discord.Guild) -> None:
        with suppress(StorageError):  # The next start catches up.
            await self._note_presence(guild.id)
            await self._make_known(guild)

    async def removed(self, guild: discord.Guild) -> None:
        with suppress(StorageError):
            await self._note_presence(guild.id)

    async def catch_up(self) -> None:
        """Discord sends no event for a server that added or removed the bot while it was down."""
        with suppress(StorageError):
            for (server_id,) in await self._app.database.rows(servers.with_data(self._app.shard)):
                await self._note_presence(server_id)
            for guild in list(self._app.client.guilds):
                joined_at = None if guild.unavailable else guild.me.joined_at
                if joined_at and discord.utils.utcnow() - joined_at < STILL_NEWS:
                    await self._make_known(guild)

    async def _note_presence(self, server_id: int) -> None:
        """A server that is only cut off by an outage stays in discord.py's cache."""
        async with self._noting:
            removed_at = (await self._settings.get(server_id)).removed_at
            present = self._app.client.get_guild(server_id) is not None
            if present and removed_at:
                await self._settings.change(server_id, removed_at=0)
            elif not present and not removed_at:
                now = int(discord.utils.utcnow().timestamp())
                await self._settings.change(server_id, removed_at=now, owner_knows=False)

    async def _make_known(self, guild: discord.Guild) -> None:
        async with self._telling:
            if (await self._settings.get(guild.id)).owner_knows:
                return
            if await _has_owner(guild, owner_ids(self._app.client)) or await _report(self._app.client, guild):
                await self._settings.change(guild.id, owner_knows=True)


async def _has_owner(guild: discord.Guild, owners: list[int]) -> bool:
    """Where Discord does not answer, the server is taken to be a stranger's."""
    if guild.owner_id in owners:
        return True
    try:
        await guild.fetch_member(owners[0])
    except FAILURES:
        return False
    return True


async def _report(client: discord.Client, guild: discord.Guild) -> bool:
    log.info("Server %s, which may be a stranger's, added the bot", guild.id)
    name = isolate(escape(names.clean(guild.name)))
    return await tell_owner(
        client,
        f"Someone added the bot to a server named “{name}” (id {guild.id}). I did not find you in it. "
        "To keep strangers from adding it, turn Public Bot off in Discord's developer portal.",
        discord.ui.Button(
            label="Leave that server",
            style=discord.ButtonStyle.danger,
            custom_id=Ids()("leave-server", guild.id),
        ),
    )
