"""The Discord client: it starts and stops the bot's parts, and passes the gateway's events to them."""

import asyncio
import gc
import logging
from contextlib import suppress
from functools import partial
from time import monotonic

import discord
from discord import app_commands
from PIL import ImageFile

from bot.gateway.clock import Clock
from bot.gateway.housekeeping import Housekeeping
from bot.gateway.wiring import build_app
from bot.host.status import BotStatus
from bot.host.upkeep import Upkeep
from bot.runtime.logs import recent_errors
from bot.runtime.settings import Settings
from bot.runtime.ticker import Ticker
from bot.storage import migrate
from bot.storage.uptime import Uptime
from bot.tables.errors import StorageError
from bot.tables.timekeeper import Timekeeper
from bot.ui import router
from bot.ui.command_words import CommandTranslator
from bot.ui.faults import FAILURES, Fault, classify, describe
from bot.ui.handlers import ROUTES, fresh_screen, serve_failed_command
from bot.ui.hello import say_hello
from bot.ui.membership import Membership
from bot.ui.publishing.budget import RequestBudget
from bot.ui.publishing.dispatcher import Dispatcher, Pacing
from rendering import Look, warm

log = logging.getLogger(__name__)

RESUME_SECONDS = 120.0
"""discord.py tries only the host that it was told to resume on. After this long, the bot connects afresh."""
UPKEEP_SECONDS, FIRST_UPKEEP_SECONDS = 3600.0, 600.0
COLLECT_AFTER = (5000, 3, 8)
"""With Python's usual 700 young objects, every request in flight is left for the slow collections. Those come
sooner than usual, since each interaction that a hand has kept waits for one."""
PILLOW_BLOCK = 16384
"""Pillow borrows this many bytes to copy even one word. Its usual 64 kB leave the heap full of holes."""
_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class CardNight(discord.Client):
    def __init__(self, settings: Settings, pacing: Pacing | None = None) -> None:
        shard, pacing = settings.shard, pacing or Pacing()
        budget = RequestBudget(pacing.requests_a_second / shard.total)  # Shards share the bot's one limit.
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=budget.trace,
            proxy=settings.proxy,
            enable_debug_events=True,  # For `on_socket_raw_receive`.
            shard_id=shard.number if shard.total > 1 else None,
            shard_count=shard.total if shard.total > 1 else None,
        )
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.tree.error(serve_failed_command)
        self._settings, self._clock, self._began = settings, (clock := Clock()), monotonic()
        self.app = app = build_app(self, settings, clock, Dispatcher(clock, pacing, budget), self._status)
        self._uptime = Uptime(app.database, shard)
        self.membership = Membership(app)
        self._routes = [*ROUTES, *(routes for feature in app.features for routes in feature.routes)]
        for command in router.slash_commands(self._routes):
            self.tree.add_command(command)
        alarms = Timekeeper(app.tables, settings.ai_delay_ms, app.publisher.shown_at).alarms
        self._housekeeping = Housekeeping(app, alarms, self._uptime, clock)
        upkeep = Upkeep(settings, app.alerts)
        self._upkeep = Ticker(UPKEEP_SECONDS, lambda: upkeep.do_what_is_due(clock()))
        self._patience: asyncio.Timeout | None = None
        self._closed_down: asyncio.Task[None] | None = None

    async def setup_hook(self) -> None:
        self._settings.make_data_dir()
        await migrate.prepare(self.app.database, self._settings.data_dir)
        await self._housekeeping.start()
        await self.tree.set_translator(CommandTranslator())
        await self._sync_commands()
        self._upkeep.start(FIRST_UPKEEP_SECONDS)

    async def _sync_commands(self, wait: float = 15.0) -> None:
        """Only one shard writes them. The others need their ids."""
        try:
            synced = await (self.tree.fetch_commands if self._settings.shard.number else self.tree.sync)()
            self.app.readers.commands |= {command.name: command.mention for command in synced}
        except FAILURES as error:
            log.error(
                "The slash commands were not synced (%s); trying again in %.0f s", describe(error), wait
            )
            again = partial(self._sync_commands, min(2 * wait, 3600))
            asyncio.get_running_loop().call_later(wait, lambda: self.app.chores.start(again()))

    async def _status(self) -> BotStatus:
        status = BotStatus.at_rest(self._settings.data_dir)
        status.running, status.connected = True, self._housekeeping.online
        status.uptime_seconds, status.recent_errors = (
            int(monotonic() - self._began),
            list(recent_errors.lines),
        )
        with suppress(StorageError):
            status.open_tables = len(await self._uptime.open_tables()) if self.is_ready() else None
        return status

    async def connect(self, *, reconnect: bool = True) -> None:
        self.app.chores.start(self._prepare_pictures())
        while not self.is_closed():
            try:
                async with asyncio.timeout(None) as self._patience:
                    await super().connect(reconnect=reconnect)
            except TimeoutError:
                log.warning("Discord's gateway has not taken the bot back. Connecting afresh")
            finally:
                self._patience = None

    def _lose_patience_in(self, seconds: float | None) -> None:
        if self._patience and not self._patience.expired() and not (seconds and self._patience.when()):
            self._patience.reschedule(seconds and asyncio.get_running_loop().time() + seconds)

    async def _prepare_pictures(self) -> None:
        """Fill the drawing caches between clicks, and fetch the hanafuda. Play waits for neither."""
        ImageFile.MAXBLOCK = PILLOW_BLOCK
        deck = self.app.art.deck
        await self._warm_up()
        gc.freeze()  # All that exists now lives for good, so collections need not walk it.
        gc.set_threshold(*COLLECT_AFTER)
        if self._settings.art_download and self._settings.shard.number == 0:
            await self.app.art.download_in_background()
        if self.app.art.deck != deck:
            await self._warm_up()

    async def _warm_up(self) -> None:
        """A click takes many rounds of the event loop, so a step in each round would slow it by a second."""
        for _ in warm(Look(deck=self.app.art.deck)):
            await asyncio.sleep(0.1 if self.app.requests else 0.001)

    async def close(self) -> None:
        """Finish what is in flight, within ten seconds, then disconnect."""
        self._closed_down = self._closed_down or asyncio.create_task(self._wind_down())
        await asyncio.shield(self._closed_down)
        await super().close()

    async def _wind_down(self) -> None:
        app = self.app
        app.closing = True
        await self.app.chores.finish(0)
        await self._upkeep.close()
        await app.requests.finish(3)
        await self._housekeeping.stop(5)
        await app.chores.finish(0)  # The last updates may have asked for avatars.
        for feature in app.features:
            await feature.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(app.database.close(), 2)

    async def on_connect(self) -> None:
        self._lose_patience_in(None)
        await self._housekeeping.connected()

    on_resumed = on_connect

    async def on_ready(self) -> None:
        await self._housekeeping.connected()
        self.app.readers.faces.of(self.app.art.deck)
        log.info("Ready as %s. Servers: %d", self.user, len(self.guilds))
        self.app.chores.start(self.membership.catch_up())
        for thread in (thread for guild in self.guilds for thread in guild.threads):
            self.app.archiver.look_later(thread.id)
        with suppress(StorageError):
            for table_id, guild_id, channel_id in await self._uptime.open_tables():
                if channel_id and await self._vanished(guild_id, channel_id):
                    await self.app.publisher.channel_gone(channel_id, table_id)
                elif last := getattr(self.get_channel(channel_id or 0), "last_message_id", None):
                    self.app.publisher.message_posted(
                        channel_id or 0, last
                    )  # People may have talked meanwhile.

    async def _vanished(self, guild_id: int, channel_id: int) -> bool:
        """Say whether a channel went while the bot was down. Archived threads are in no cache."""
        if (guild := self.get_guild(guild_id)) is None:
            return True
        try:
            if not (guild.unavailable or guild.get_channel_or_thread(channel_id)):
                await guild.fetch_channel(channel_id)
        except FAILURES as error:
            return classify(error) is Fault.CHANNEL_GONE
        return False

    async def on_disconnect(self) -> None:
        self._lose_patience_in(RESUME_SECONDS)
        await self._housekeeping.disconnected()

    async def on_socket_raw_receive(self, _: str) -> None:
        self._housekeeping.heard()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _CLICKS:
            await router.route(interaction, self._routes, fresh_screen)

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user or message.type is discord.MessageType.thread_created:
            self.app.publisher.message_posted(message.channel.id, message.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.app.publisher.messages_deleted(event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self.app.publisher.messages_deleted(event.channel_id, event.message_ids)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channel_gone(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channel_gone(event.thread_id)

    async def _channel_gone(self, channel_id: int) -> None:
        with suppress(StorageError):  # The table's next update finds out.
            await self.app.publisher.channel_gone(
                channel_id, await self.app.store.open_in_channel(channel_id)
            )

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await say_hello(self.app, guild)
        await self.membership.joined(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Its games are shelved, and are there to resume if the bot is invited back."""
        await self.membership.removed(guild)
        with suppress(StorageError):
            for table in await self.app.store.public_tables(guild.id):
                await self.app.publisher.channel_gone(table.channel_id, table.id)

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        self.app.publisher.access_changed(channel.guild.id)

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        self.app.publisher.access_changed(role.guild.id)

    async def on_member_update(self, _: object, member: discord.Member) -> None:
        if member == member.guild.me:
            self.app.publisher.access_changed(member.guild.id)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        self.app.publisher.access_changed(thread.guild.id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if not event.data["thread_metadata"].get("locked"):
            self.app.publisher.access_changed(event.guild_id)
