"""`/daily`, its ranking, and sharing a result."""

from dataclasses import replace

from cachetools import LRUCache

from bot.blocks.ids import NotUnderstood
from bot.features.daily import rules as daily
from bot.features.daily.screens import ranking_screen, share_screen
from bot.features.daily.store import add_deal, board_at, latest_deal
from bot.games.registry import PARTS
from bot.tables import leaving
from bot.tables.errors import Refusal
from bot.tables.table import Status, Table
from bot.ui.handlers.finished import known_game
from bot.ui.handlers.showing import show_hand
from bot.ui.request import Request
from bot.ui.routes import Routes
from engines.registry import GAMES
from engines.text import msg

routes = Routes()


class Shared(LRUCache[str, bool]):
    """The attempts whose result has been posted."""


@routes.command("daily", msg("Play today's deal, the same for everyone here"), game=msg("Which game to play"))
async def play_daily(request: Request, game: str) -> None:
    if table := await _under_way(request, game):
        await show_hand(request, table)
        return
    deal = await latest_deal(request.app.database, request.scope_id, game)
    if deal is None or deal.closes_at <= request.now:
        zone = (await request.app.preferences.servers.get(request.scope_id)).time_zone
        deal = daily.next_deal(request.scope_id, game, deal.day if deal else 0, zone, request.now)
        par = await daily.par_at(_table_for(request, deal))
        deal = await add_deal(request.app.database, replace(deal, par=par))
    table = await request.app.tables.open_once(_table_for(request, deal))
    if table.seat_of(request.person.id) is None:
        raise Refusal(msg("You have had today's attempt. A new deal comes at midnight."))
    if table.status is Status.PLAYING:
        await show_hand(request, table)
    else:
        await request.show(ranking_screen(table, await _board(request, table), request.person.id))


async def _under_way(request: Request, game: str) -> Table | None:
    """It may be yesterday's, in its hour of grace."""
    for row in await request.app.store.unfinished_for(request.person.id):
        if (row.scope_id, row.game, row.occasion) == (request.scope_id, game, daily.DAILY):
            table = await request.app.tables.change(row.id, leaving.run_out)
            if table.status is Status.PLAYING:
                return table
    return None


def _table_for(request: Request, deal: daily.Deal) -> Table:
    parts = PARTS[deal.game]
    rules = GAMES[deal.game].rulebook.resolve(parts.short_rules, 0)
    return daily.table_for(deal, rules, parts.presenter.solo_seats(rules), request.person, request.now)


async def _board(request: Request, table: Table) -> daily.Board:
    if table.occasion != daily.DAILY or table.status is not Status.FINISHED:
        raise NotUnderstood
    return await board_at(request.app.database, table, request.person.id)


@routes.action("daily")
async def play_another(request: Request) -> None:
    await play_daily(request, known_game(request.click.argument))


@routes.action("ranking")
async def ranking(request: Request) -> None:
    table = await request.table()
    await request.show(ranking_screen(table, await _board(request, table), request.person.id), new=True)


@routes.action("share")
async def share(request: Request) -> None:
    table = await request.table()
    screen = share_screen(table, await _board(request, table))
    if not table.is_secret(request.now):
        raise Refusal(msg("That deal is over. `/daily` has today's."))
    if table.id in request.app.find(Shared):
        raise Refusal(msg("You have shared this result already."))
    request.app.find(Shared)[table.id] = True
    if not await request.reply.public(screen, await request.app.readers.reader(request.scope_id)):
        del request.app.find(Shared)[table.id]
        raise Refusal(msg("Discord was slow, so nothing was posted. Press Share again."))
