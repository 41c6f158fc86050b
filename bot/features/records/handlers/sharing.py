"""Post a leaderboard, or one's own record, for the channel to see."""

from cachetools import LRUCache

from bot.blocks.ids import number
from bot.blocks.screen import Screen
from bot.features.records.screens.leaderboard import shared_leaderboard
from bot.features.records.screens.stats import shared_stats
from bot.features.records.store.seasons import hidden_players
from bot.features.records.store.standings import Standings
from bot.tables.errors import Refusal
from bot.ui.handlers.finished import known_game
from bot.ui.request import Request
from bot.ui.routes import Routes
from engines.text import msg

routes = Routes()


class Shared(LRUCache[str, bool]):
    """The Share buttons that have been pressed, so that a second tap posts nothing."""


@routes.action("share-leaders")
async def share_leaderboard(request: Request) -> None:
    game, season = known_game(request.click.word(0)), number(request.click.word(1))
    board = await Standings(request.app.database).leaderboard(request.scope_id, game, 0, season)
    await _post(request, shared_leaderboard(game, board, request.person.name))


@routes.action("share-stats")
async def share_stats(request: Request) -> None:
    """Whose record it is comes from the click, so nobody can post another's."""
    app, scope_id, person, game = request.app, request.scope_id, request.person, request.click.word(0)
    if person.id in await hidden_players(app.database, scope_id):
        raise Refusal(msg("A manager has hidden you from this server's rankings, so you can't share this."))
    profile = await Standings(app.database).profile(scope_id, person.id, game and known_game(game), person.id)
    added = [await each.stats_line(scope_id, person.id, game) or "" for each in app.features]
    await _post(request, shared_stats(person.name, game, profile, added))


async def _post(request: Request, screen: Screen) -> None:
    shared, key, posted = request.app.find(Shared), request.one_table_id, None
    if key in shared:
        raise Refusal(msg("You've already shared this."))
    shared[key] = True
    try:
        posted = await request.reply.public(screen, await request.app.readers.reader(request.scope_id))
    finally:
        if not posted:
            shared.pop(key, None)
    if not posted:
        raise Refusal(msg("Discord was slow, so nothing was posted. Press Share again."))
