"""The core's slash commands, and its buttons' actions."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.tables.errors import Refusal
from bot.ui import permissions, router
from bot.ui.handlers import (
    games,
    house_rules,
    info,
    leaving,
    lobby,
    playing,
    reactions,
    settings,
    shelf,
    starting,
    welcome,
)
from bot.ui.handlers.showing import show_hand
from bot.ui.request import Request

ROUTES = [
    each.routes
    for each in (
        starting,
        games,
        playing,
        reactions,
        leaving,
        lobby,
        house_rules,
        shelf,
        info,
        welcome,
        settings,
    )
]


async def fresh_screen(request: Request) -> None:
    """Answer a click that is not understood with the asker's hand at its table, or else with the help."""
    with suppress(Refusal):
        if (table := await request.table()).seat_of(request.person.id) is not None:
            await show_hand(request, table, playing.OUT_OF_DATE)
            return
    await welcome.show_help(request)


async def serve_failed_command(interaction: discord.Interaction, error: Exception) -> None:
    """discord.py cannot read an option that names a channel of a server that the bot is not in."""
    if isinstance(error, app_commands.TransformerError) and permissions.absence(interaction):
        await router.route(interaction, (), Request.require_permissions)
    else:
        await router.serve_unknown_command(interaction, error)
