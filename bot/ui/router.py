"""Every command and click comes through here, so each is limited, answered and logged in one way."""

import asyncio
import functools
import logging
from collections.abc import Callable, Coroutine, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, Protocol, cast

import discord
from discord import app_commands

from bot.blocks import ids
from bot.blocks.screen import Screen
from bot.tables.errors import Refusal
from bot.ui.app import App
from bot.ui.command_words import choice
from bot.ui.faults import FAILURES, describe
from bot.ui.reply import Reply
from bot.ui.request import NO_CLICK, Request
from bot.ui.routes import Handler, Routes
from engines.registry import GAMES
from engines.text import Text, msg

log = logging.getLogger(__name__)


class _HasApp(Protocol):
    app: App


def app_of(interaction: discord.Interaction) -> App:
    return cast(_HasApp, interaction.client).app


def slash_commands(all_routes: Iterable[Routes]) -> Iterator[app_commands.Command[Any, ..., None]]:
    """Each `game` option offers the games that are registered now."""
    for name, spec in {name: spec for each in all_routes for name, spec in each.commands.items()}.items():
        command: app_commands.Command[Any, ..., None] = app_commands.Command(
            name=name,
            description=str(spec.description),
            callback=_served(spec.handler),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=spec.in_dms),
        )
        app_commands.describe(**{option: str(text) for option, text in spec.options.items()})(command)
        if "game" in spec.options:
            games = [choice(game.title, name) for name, game in GAMES.items() if spec.offers(name)]
            app_commands.choices(game=games)(command)
        yield command


def _served(handler: Handler) -> Callable[..., Coroutine[Any, Any, None]]:
    @functools.wraps(handler)
    async def callback(interaction: discord.Interaction, /, **options: object) -> None:
        await _serve(interaction, NO_CLICK, functools.partial(handler, **options))

    return callback


async def route(interaction: discord.Interaction, all_routes: Sequence[Routes], otherwise: Handler) -> None:
    """Serve a click, a menu or a form. `otherwise` serves one that is not understood."""
    click = ids.parse(str(cast(dict[str, Any], interaction.data).get("custom_id", ""))) or NO_CLICK
    fitting = [
        each for each in all_routes if click.action in each.actions and click.table.startswith(each.prefix)
    ]

    found = max(fitting, key=lambda each: len(each.prefix)).actions[click.action] if fitting else otherwise

    async def handler(request: Request) -> None:
        try:
            await found(request)
        except ids.NotUnderstood:
            await otherwise(request)

    await _serve(interaction, click, handler)


async def serve_unknown_command(interaction: discord.Interaction, error: Exception) -> None:
    """Answer a command that discord.py could not match: one that another bot left, or an outdated one."""
    if not isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
        log.error("A command failed", exc_info=error)
    if guild_id := cast(dict[str, Any], interaction.data).get("guild_id"):
        app_of(interaction).alerts.tell(
            f"commands-{guild_id}",
            f"Server {guild_id} has slash commands that another bot left on this token. "
            f"`cardnight clear-commands {guild_id}` removes them.",
        )
    if interaction.type is discord.InteractionType.autocomplete:
        with suppress(*FAILURES):
            await interaction.response.autocomplete([])
    else:
        await _serve(interaction, NO_CLICK, _not_ours)


async def _not_ours(request: Request) -> None:
    raise Refusal(msg("That command is left over from another bot or an older version. `/help` lists mine."))


async def _serve(interaction: discord.Interaction, click: ids.Click, handler: Handler) -> None:
    app = app_of(interaction)
    if task := asyncio.current_task():
        app.requests.adopt(task)
    reply = Reply(interaction, app.requests, app.uploads, app.publisher.yield_to_answer())
    try:
        request = Request(app, interaction, reply, click)
        if trouble := await _attempt(request, handler):
            with suppress(*FAILURES):
                await request.show_below(Screen([trouble]), request.plain_reader)
    finally:
        reply.close()
        interaction.message = None  # It is large, and would live as long as a hand keeps the interaction.


async def _attempt(request: Request, handler: Handler) -> Text:
    """Run a handler, and return what the user should be told if it failed."""
    if request.app.closing:
        return msg("I'm restarting. Your game is safe: try again in a moment.")
    if not request.app.throttle.allow(request.person.id):
        return msg("You're clicking too fast. Wait a few seconds, then try again.")
    try:
        await request.load_settings()
        await handler(request)
    except Refusal as refusal:
        return refusal.text
    except FAILURES as error:
        log.warning("An answer in channel %s failed (%s)", request.channel_id, describe(error))
        return msg("Discord didn't accept my reply. Use `/hand` or `/table` to see where things stand.")
    except Exception:
        log.exception("A request in channel %s failed", request.channel_id)
        return msg("Something went wrong on my side. Your game is safe: use `/hand` to keep playing.")
    return ""
