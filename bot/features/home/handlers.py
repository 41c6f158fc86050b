"""`/settings home:`, and the screen where a manager sets a server up."""

import discord
from discord import app_commands

from bot.blocks.screen import Block
from bot.features.home import screens, store
from bot.features.home.display import Mornings
from bot.features.home.rules import Home, State
from bot.tables.errors import Refusal
from bot.ui import permissions
from bot.ui.app import App
from bot.ui.handlers import settings
from bot.ui.request import Request
from bot.ui.routes import Routes
from engines.text import Text, all_of, msg

routes = Routes()
_SETTINGS = settings.routes.commands["settings"]


@routes.command(
    "settings",
    _SETTINGS.description,
    **_SETTINGS.options,
    home=msg("Where to post each morning (needs Manage Server)"),
)
@app_commands.autocomplete(time_zone=settings.suggest_zones)
async def settings_command(
    request: Request, time_zone: str = "", home: discord.TextChannel | None = None
) -> None:
    if home:
        await _move_in(request, home.id)
    await settings.settings(request, time_zone)


def _complaint(guild: discord.Guild, channel_id: int) -> Text:
    channel = guild.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel):
        return msg("Pick a text channel I can see as the home channel.")
    lacking = permissions.missing(channel.permissions_for(guild.me), in_thread=False)
    text = msg("I need the {names} permission in {channel}.", names=all_of(lacking), channel=channel.mention)
    return text if lacking else ""


async def _move_in(request: Request, channel_id: int) -> None:
    request.require_manager()
    guild = request.app.client.get_guild(request.scope_id)
    if complaint := _complaint(guild, channel_id) if guild else msg("Only servers can have a home channel."):
        raise Refusal(complaint)
    await store.set_home(request.app.database, request.scope_id, channel_id, State.ON)
    request.app.find(Mornings).look_at(request.scope_id)


async def _checked(app: App, scope_id: int) -> Home:
    """A channel may have gone or closed since the last post."""
    home, guild = await store.home_of(app.database, scope_id), app.client.get_guild(scope_id)
    if home.state is State.ON and guild and not guild.unavailable and _complaint(guild, home.channel_id):
        await store.lose(app.database, scope_id, home.channel_id)
        return home._replace(state=State.LOST)
    return home


async def setting(app: App, scope_id: int) -> Block:
    return screens.setting(await _checked(app, scope_id))


async def _show_setup(request: Request) -> None:
    server = await request.app.preferences.servers.get(request.scope_id)
    home = await _checked(request.app, request.scope_id)
    await request.show(screens.setup_screen(home, request.channel_id, server, request.language, request.now))


@routes.action("home")
async def set_up(request: Request) -> None:
    request.require_manager()
    if request.click.argument == "here":
        await _move_in(request, request.channel_id)
    elif request.click.argument == "off":
        await store.set_home(request.app.database, request.scope_id, 0, State.OFF)
    await _show_setup(request)


@routes.action("home-zone")
async def choose_zone(request: Request) -> None:
    await settings.set_zone(request)
    request.app.find(Mornings).look_at(request.scope_id)
    await _show_setup(request)


@routes.action("home-language")
async def choose_language(request: Request) -> None:
    await settings.set_language(request, of_server=True)
    await _show_setup(request)
