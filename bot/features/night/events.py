"""Show a planned night among its server's events, where the bot may create them."""

import logging
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import discord

from bot.features.night.rules.night import ACTIVE, Night
from bot.features.night.service import Nights
from bot.tables.errors import Refusal
from bot.ui.faults import FAILURES, Fault, classify, describe
from bot.ui.readers import Readers
from engines.text import msg

log = logging.getLogger(__name__)


class NightEvents:
    def __init__(self, client: discord.Client, readers: Readers, nights: Nights) -> None:
        self._client, self._readers, self._nights = client, readers, nights

    async def follow(self, night: Night, now: float) -> None:
        """Create, move or delete a night's event. Raise a Refusal if it is worth another try."""
        guild, starts_at = self._client.get_guild(night.scope_id), night.starts_at or 0
        outdated = starts_at > now and starts_at != night.event_at
        try:
            if guild and night.event_id and night.phase not in ACTIVE:
                await (await guild.fetch_scheduled_event(night.event_id)).delete()
            elif guild and night.event_id and outdated:
                event, (start, end) = await guild.fetch_scheduled_event(night.event_id), _span(night)
                await event.edit(start_time=start, end_time=end)
                await self._note_time(night)
            elif guild and outdated and night.phase in ACTIVE:
                await self._create(guild, night)
        except FAILURES as error:
            if classify(error) is Fault.TRANSIENT:
                raise Refusal(describe(error)) from None
            log.info("Night %s goes on with no event (%s)", night.id, describe(error))
            if night.phase in ACTIVE:
                await self._nights.change(
                    night.id, lambda n, _: replace(n, event_id=None, event_at=starts_at)
                )

    async def _create(self, guild: discord.Guild, night: Night) -> None:
        """The whole server sees an event, so a private channel's night has none."""
        channel = guild.get_channel(night.channel_id)
        if not (channel and guild.me.guild_permissions.create_events):
            return
        if not channel.permissions_for(guild.default_role).view_channel:
            return
        reader, (start, end) = await self._readers.reader(night.scope_id), _span(night)
        await self._note_time(night)  # First, so that no crash or lost answer can make a second one.
        event = await guild.create_scheduled_event(
            name=reader.plain(msg("Game night")),
            description=reader.plain(msg("Press Join in {channel} to sign up.", channel=channel.mention)),
            start_time=start,
            end_time=end,
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
            location=channel.jump_url,
        )
        await self._nights.change(night.id, lambda n, _: replace(n, event_id=event.id))

    async def _note_time(self, night: Night) -> None:
        await self._nights.change(night.id, lambda n, _: replace(n, event_at=night.starts_at))


def _span(night: Night) -> tuple[datetime, datetime]:
    start = datetime.fromtimestamp(night.starts_at or 0, UTC)
    return start, start + timedelta(minutes=night.minutes)
