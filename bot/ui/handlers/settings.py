"""`/settings`: a player's own, and a server's for its managers."""

import discord
from discord import app_commands

from bot.blocks.ids import NotUnderstood
from bot.blocks.screen import MENU_CHOICES, Screen
from bot.language.translator import LANGUAGES
from bot.storage.preferences import AUTO
from bot.tables.turns import recognise
from bot.ui import time_zones
from bot.ui.request import Request, language_of_user
from bot.ui.router import app_of
from bot.ui.routes import Routes
from bot.ui.screens import settings as screens
from bot.ui.screens.settings import PLAYER_OPTIONS, SERVER_OPTIONS, token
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
    blocks, features = screens.own_settings(player), request.app.features
    if request.is_manager and not request.in_dm:
        blocks += screens.server_settings(server)
        blocks += [await each.server_settings(request.scope_id) or "" for each in features]
    blocks.append(screens.zone_setting(server.time_zone, request.language, request.is_manager))
    await request.show(Screen([*blocks, *(block for each in features for block in each.settings)]))


async def _redraw_games(request: Request) -> None:
    request.app.publisher.settings_changed(request.channel_id)
    rows = await request.app.store.unfinished_for(request.person.id)
    request.app.publisher.redraw(r.id for r in rows if (r.scope_id, r.channel_id) == (request.scope_id, None))


async def suggest_zones(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    app = app_of(interaction)
    language, now = language_of_user(app, interaction), app.tables.clock()
    return [
        app_commands.Choice(name=time_zones.zone_with_time(zone, language, now), value=zone)
        for zone in time_zones.matching(typed)[:MENU_CHOICES]
    ]


@routes.command(
    "settings",
    msg("Change how Card Night looks, or export or erase your data"),
    time_zone=msg("Set this server's time zone (needs Manage Server)"),
)
@app_commands.autocomplete(time_zone=suggest_zones)
async def settings(request: Request, time_zone: str = "") -> None:
    if not time_zone.strip():
        await show_settings(request)
        return
    request.require_manager()
    await request.show(screens.zone_question(time_zones.zone_named(time_zone), request.language, request.now))


async def set_zone(request: Request) -> None:
    request.require_manager()
    zone = time_zones.zone_named(request.picked or request.click.argument)
    await request.app.preferences.servers.change(request.scope_id, time_zone=zone)


@routes.action("zone")
async def change_zone(request: Request) -> None:
    await set_zone(request)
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
