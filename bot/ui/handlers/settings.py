"""`/settings`: a player's own, and a server's for its managers."""

import discord
from discord import app_commands

from bot.blocks.ids import NotUnderstood
from bot.blocks.screen import MENU_CHOICES, Screen
from bot.language.translator import LANGUAGES
from bot.storage.preferences import AUTO
from bot.tables.turns import recognise
from bot.ui import time_zones
from bot.ui.request import Request
from bot.ui.routes import Routes
from bot.ui.screens.settings import PLAYER_OPTIONS, SERVER_OPTIONS, settings_screen, token
from engines.text import msg

routes = Routes()


async def set_language(request: Request, of_server: bool = False) -> None:
    if (language := request.picked) not in (AUTO, *LANGUAGES):
        raise NotUnderstood
    if of_server:
        request.require_manager()
        await request.app.preferences.servers.change(request.scope_id, language=language)
    else:
        await request.app.preferences.players.change(request.person.id, language=language)
    await _redraw_games(request)


async def show_settings(request: Request) -> None:
    player = await request.app.preferences.players.get(request.person.id)
    server = await request.app.preferences.servers.get(request.scope_id)
    own = settings_screen(player, server, request.in_dm, request.is_manager).blocks
    await request.show(
        Screen([*own, *(block for feature in request.app.features for block in feature.settings)])
    )


async def _redraw_games(request: Request) -> None:
    request.app.publisher.settings_changed(request.channel_id)
    rows = await request.app.store.unfinished_for(request.person.id)
    request.app.publisher.redraw(r.id for r in rows if (r.scope_id, r.channel_id) == (request.scope_id, None))


async def _suggest_zones(_: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=zone, value=zone) for zone in time_zones.matching(typed)[:MENU_CHOICES]]


@routes.command(
    "settings",
    msg("Change how Card Night looks, or export or erase your data"),
    time_zone=msg("Set this server's time zone. It needs Manage Server"),
)
@app_commands.autocomplete(time_zone=_suggest_zones)
async def settings(request: Request, time_zone: str = "") -> None:
    if time_zone:
        request.require_manager()
        await request.app.preferences.servers.change(
            request.scope_id, time_zone=time_zones.zone_named(time_zone)
        )
    await show_settings(request)


@routes.action("set")
async def change(request: Request) -> None:
    known = {
        f"{o.key}={token(value)}": (o, value)
        for o in (*PLAYER_OPTIONS, *SERVER_OPTIONS)
        for value in o.choices
    }
    if request.click.argument not in known:
        raise NotUnderstood
    option, value = known[request.click.argument]
    if option in SERVER_OPTIONS:
        request.require_manager()
        await request.app.preferences.servers.change(request.scope_id, **{option.key: value})
    else:
        await request.app.preferences.players.change(request.person.id, **{option.key: value})
    await show_settings(request)
    await request.load_settings()
    if table := await request.app.tables.in_channel(request.channel_id):
        await request.app.tables.change(table.id, lambda t, _: recognise(t, request.person))
    await _redraw_games(request)


@routes.action("language")
async def change_language(request: Request) -> None:
    await set_language(request, request.click.argument == "server")
    await show_settings(request)
