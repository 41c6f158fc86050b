"""Whether whoever is asking can see another channel of their server."""

import discord

from bot.ui.faults import FAILURES
from bot.ui.request import Request


async def can_see(request: Request, channel_id: int) -> bool:
    """Nobody can see a channel that is deleted, or that Discord will not tell the bot about."""
    member = request.interaction.user
    if channel_id == request.channel_id or not isinstance(member, discord.Member):
        return channel_id == request.channel_id
    try:
        # Archived threads are in no cache.
        channel = member.guild.get_channel_or_thread(channel_id) or await member.guild.fetch_channel(
            channel_id
        )
        allowed = channel.permissions_for(member)
        if isinstance(channel, discord.Thread) and channel.is_private() and not allowed.manage_threads:
            await channel.fetch_member(member.id)  # It raises for someone who is not in the thread.
    except (*FAILURES, discord.ClientException):
        return False
    return allowed.view_channel
