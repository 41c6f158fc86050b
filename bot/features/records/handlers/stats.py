"""`/stats`."""

import discord

from bot.blocks.ids import number
from bot.features.records.screens.stats import stats_screen
from bot.features.records.store.standings import Standings
from bot.tables import names
from bot.ui.handlers.finished import known_game
from bot.ui.request import Request
from bot.ui.routes import Routes
from engines.text import msg

routes = Routes()


@routes.command(
    "stats",
    msg("Show a player's record in this server"),
    player=msg("Whose record to show (default: yours)"),
    game=msg("One game in detail (default: all games)"),
)
async def stats(request: Request, player: discord.User | None = None, game: str = "") -> None:
    who = player or request.interaction.user
    await _show_stats(request, who.id, game, names.clean(who.display_name))


@routes.action("stats")
async def more_stats(request: Request) -> None:
    game = request.click.word(1)
    await _show_stats(request, number(request.click.word(0)), game and known_game(game))


async def _show_stats(request: Request, user_id: int, game: str, name: str = "") -> None:
    profile = await Standings(request.app.database).profile(
        request.scope_id, user_id, game, request.person.id
    )
    if user_id == request.person.id:
        name = request.person.name
    name = name or next((tally.name for tally in profile.tallies if game in ("", tally.game)), "")
    added = [await each.stats_line(request.scope_id, user_id, game) or "" for each in request.app.features]
    shareable = user_id == request.person.id and not request.in_dm
    await request.show(stats_screen(user_id, name, game, profile, added, shareable))
