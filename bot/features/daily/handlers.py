"""`/daily`, its ranking, and sharing a result."""

from dataclasses import replace

from bot.blocks.ids import NotUnderstood, number
from bot.features.daily import rules as daily
from bot.features.daily import store
from bot.features.daily.days import day_at
from bot.features.daily.screens import ranking_screen, share_screen
from bot.games.registry import PARTS
from bot.tables import dealing, leaving
from bot.tables.errors import Refusal
from bot.tables.table import Ending, Status, Table
from bot.ui.handlers.finished import known_game
from bot.ui.handlers.showing import show_hand
from bot.ui.request import Request
from bot.ui.routes import Routes
from engines.registry import GAMES
from engines.text import msg

routes = Routes()


@routes.command(
    "daily",
    msg("Play today's deal, the same for everyone here"),
    lambda game: PARTS[game].daily,
    game=msg("Which game to play"),
)
async def play_daily(request: Request, game: str) -> None:
    if not PARTS[game].daily:
        raise NotUnderstood
    if table := await _under_way(request, game):
        await show_hand(request, table)
        return
    deal = await _todays(request, game)
    table = await request.app.tables.open_once(fresh := _table_for(request, deal))
    while table.ending is Ending.DECLINED:  # One that was dropped with no move was no attempt.
        table = await request.app.tables.open_once(replace(fresh, id=dealing.id_from(deal.seed + table.id)))
    if table.seat_of(request.person.id) is None:
        raise Refusal(msg("You've had your try today. There's a new deal at midnight."))
    if table.status is Status.PLAYING:
        await show_hand(request, table)
    else:
        await _show_ranking(request, deal)


async def _under_way(request: Request, game: str) -> Table | None:
    """It may be yesterday's, in its hour of grace."""
    for row in await request.app.store.unfinished_for(request.person.id):
        if (row.scope_id, row.game, row.occasion) == (request.scope_id, game, daily.DAILY):
            table = await request.app.tables.change(row.id, leaving.run_out)
            if table.status is Status.PLAYING:
                return table
    return None


async def _todays(request: Request, game: str) -> daily.Deal:
    database, scope_id = request.app.database, request.scope_id
    zone = (await request.app.preferences.servers.get(scope_id)).time_zone
    latest = await store.latest_deal(database, scope_id)
    day = day_at(request.now, zone, latest.day if latest else None)
    if deal := await store.latest_deal(database, scope_id, game=game, day=day.number):
        return deal
    deal = daily.new_deal(scope_id, game, day)
    deal = await store.add_deal(database, replace(deal, par=await daily.par_at(_table_for(request, deal))))
    if await store.bring_back(database, deal):
        request.app.tables.forget_all()
    return deal


def _table_for(request: Request, deal: daily.Deal) -> Table:
    parts = PARTS[deal.game]
    rules = GAMES[deal.game].rulebook.resolve(parts.short_rules, 0)
    return daily.table_for(deal, rules, parts.presenter.solo_seats(rules), request.person, request.now)


async def _show_ranking(request: Request, deal: daily.Deal, new: bool = False) -> None:
    board = await store.board_at(request.app.database, deal, request.person.id)
    if request.now < deal.day.closes_at and not board.ranking.attempt_of(request.person.id):
        raise Refusal(msg("Finish today's deal first. The scores would spoil it."))
    in_points = _table_for(request, deal).view(None).has_points
    await request.show(ranking_screen(board, request.person.id, in_points, request.now), new=new)


async def _deal_of(request: Request, scope_id: int, **values: object) -> daily.Deal:
    if deal := await store.latest_deal(request.app.database, scope_id, **values):
        return deal
    raise NotUnderstood


async def _clicked(request: Request) -> daily.Deal:
    table = await request.table()
    if table.occasion != daily.DAILY or table.status is not Status.FINISHED:
        raise NotUnderstood
    return await _deal_of(request, table.scope_id, game=table.game, seed=table.seed)


@routes.action("daily")
async def play_another(request: Request) -> None:
    await play_daily(request, known_game(request.click.argument))


@routes.action("ranking")
async def ranking(request: Request) -> None:
    await _show_ranking(request, await _clicked(request), new=True)


@routes.action("past-ranking")
async def past_ranking(request: Request) -> None:
    game, day = known_game(request.click.word(0)), min(number(request.click.word(1)), 2**31 - 1)
    await _show_ranking(request, await _deal_of(request, request.scope_id, game=game, day=day))


@routes.action("share")
async def share(request: Request) -> None:
    """It is marked as shared first, so that no crash can post it twice."""
    deal, database = await _clicked(request), request.app.database
    if deal.scope_id != request.scope_id:
        raise Refusal(msg("That game is from another server."))
    if request.now >= deal.secret_until:
        raise Refusal(msg("That deal is over. `/daily` has today's."))
    board = await store.board_at(database, deal, request.person.id)
    if (own := board.ranking.attempt_of(request.person.id)) is None or own.hidden:
        raise NotUnderstood
    reader, posted = await request.app.readers.reader(deal.scope_id), None
    if not await store.set_shared(database, own.table_id, True):
        raise Refusal(msg("You've already shared this result."))
    try:
        posted = await request.reply.public(share_screen(board, own), reader)
    finally:
        if not posted:
            await store.set_shared(database, own.table_id, False)
    if not posted:
        raise Refusal(msg("Discord was slow, so nothing was posted. Press Share again."))
