"""`/rules`, and what is for the bot's owner: `/status`, and the button that leaves a server."""

from contextlib import suppress

import discord

from bot.blocks.ids import Ids, number
from bot.blocks.screen import Block, Button, Row, Screen
from bot.tables.errors import Refusal
from bot.ui.handlers.finished import known_game
from bot.ui.handlers.house_rules import preset_named
from bot.ui.owner import owner_ids
from bot.ui.request import Request
from bot.ui.routes import Routes
from bot.ui.screens.rules import rules_screen
from engines.registry import GAMES
from engines.text import msg

routes = Routes()


def _games() -> list[Block]:
    return [Row([Button(game.title, Ids()("explain", name)) for name, game in GAMES.items()])]


@routes.command(
    "rules",
    msg("Explain the rules of this channel's table, or of any game"),
    game=msg("Which game to explain (default: the one in this channel)"),
)
async def rules(request: Request, game: str = "") -> None:
    await _explain(request, game)


@routes.action("explain")
async def explain(request: Request) -> None:
    """Back leads to where the button was: a lobby's editor, or the help, which names the preset."""
    back = Ids()("help") if request.click.table == Ids().table else Ids(request.click.table)("rules")
    game, _, preset = request.click.argument.partition(" ")
    if preset:
        rules = (await preset_named(request, known_game(game), preset))[1]
        await request.show(rules_screen(GAMES[game], rules, back))
    else:
        await _explain(request, known_game(game), back)


async def _explain(request: Request, game: str, back: str = "") -> None:
    table = None
    with suppress(Refusal):
        table = await request.table_here()
    if table and game in ("", table.game):
        game, values = table.game, table.rules
    elif game:
        values = await request.app.presets.last_played(request.scope_id, game)
    else:
        await request.show(Screen([msg("There's no table in this channel. Which game?"), *_games()]))
        return
    await request.show(rules_screen(GAMES[game], values, back))


@routes.command("status", msg("See how the bot is doing (only for whoever hosts it)"))
async def status(request: Request) -> None:
    if request.person.id not in owner_ids(request.interaction.client):
        raise Refusal(msg("Only whoever hosts this bot can see its status."))
    report = "\n".join((await request.app.status()).lines()).replace("`", "'")
    await request.say(f"```\n{report}\n```")


@routes.action("leave-server")
async def leave_server(request: Request) -> None:
    """A click in a DM reaches shard 0, which may not hold the server, so it is fetched."""
    if request.person.id not in owner_ids(request.app.client):
        raise Refusal(msg("Only whoever hosts this bot can make it leave a server."))
    server_id = number(request.click.argument)
    with suppress(discord.NotFound):  # It has left already.
        await (await request.app.client.fetch_guild(server_id, with_counts=False)).leave()
    await request.say(msg("I'm no longer in server {id}.", id=str(server_id)))
