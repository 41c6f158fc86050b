"""Ask Discord about a table's other players. The bot has no intent that would tell it unasked."""

import asyncio
from collections.abc import Awaitable, Callable

import discord

from bot.tables import names
from bot.tables.errors import Refusal
from bot.tables.table import QUIT, Person, Table
from bot.ui.faults import FAILURES
from bot.ui.request import Request
from engines.text import msg


async def _each(
    request: Request, table: Table, fails: Callable[[discord.Guild, int], Awaitable[bool]]
) -> list[int]:
    guild = request.interaction.guild
    others = [
        s.user_id
        for s in table.seats
        if s.user_id and s.user_id != request.person.id and s.presence not in QUIT
    ]
    found = await asyncio.gather(*(fails(guild, user_id) for user_id in others)) if guild else []
    return [user_id for user_id, failed in zip(others, found, strict=False) if failed]


async def has_left(request: Request, user_id: int) -> bool:
    """Where Discord does not answer, a player is taken to be in the server."""
    try:
        if guild := request.interaction.guild:
            await guild.fetch_member(user_id)
    except FAILURES as error:
        return isinstance(error, discord.NotFound)
    return False


async def gone_from_server(request: Request, table: Table) -> list[int]:
    return await _each(request, table, lambda _, user_id: has_left(request, user_id))


async def shut_out(request: Request, table: Table) -> list[int]:
    """Find the players who could not see the table in this channel."""

    async def cannot_see(guild: discord.Guild, user_id: int) -> bool:
        channel = request.interaction.channel
        try:
            member = await guild.fetch_member(user_id)
        except discord.NotFound:
            return False  # Someone who has left the server can play nowhere.
        allowed = channel.permissions_for(member) if channel else discord.Permissions.all()
        if isinstance(channel, discord.Thread) and channel.is_private() and not allowed.manage_threads:
            try:
                await channel.fetch_member(user_id)
            except discord.NotFound:
                return True
        return not allowed.view_channel

    return await _each(request, table, cannot_see)


def guest(request: Request, member: discord.Member) -> Person:
    """Check the bot's permissions first: a channel that is hidden from it seems hidden from everyone."""
    if member.bot or member.id == request.person.id:
        raise Refusal(msg("Invite a friend, not yourself or a bot."))
    if (channel := request.interaction.channel) and not channel.permissions_for(member).view_channel:
        raise Refusal(msg("They can't see this channel."))
    return Person(member.id, names.clean(member.display_name) or member.name)
