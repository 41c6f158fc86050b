"""Hint, and Play it."""

from dataclasses import replace

from bot.features.coach.screens.hint import hint_question
from bot.features.coach.screens.practice import CONFIRMED
from bot.tables.errors import Refusal
from bot.tables.table import MoveSource, Table
from bot.ui.feature import occasion_of
from bot.ui.handlers.playing import move, prepare_move
from bot.ui.request import Request
from bot.ui.routes import Routes
from engines import advice
from engines.text import msg

routes = Routes()
routes.action("follow")(move)  # The hinted move has its own button too, and two cannot share an id.


@routes.action("hint")
async def hint(request: Request) -> None:
    table = await request.table()
    if not table.gives_hints(table.seat_of(request.person.id)):
        raise Refusal(msg("Hints are off at this table."))
    at_stake = occasion_of(table, request.app.features).at_stake
    if at_stake and request.click.argument != CONFIRMED and await _is_first(request, table):
        await request.show(hint_question(table, request.click.prompt, at_stake))
        return
    await prepare_move(request, lambda t, old: replace(old, hinted=True, hint=advice.hint(t.view(t.turn))))


async def _is_first(request: Request, table: Table) -> bool:
    """Say whether a click would bring the first hint of its game."""
    seat, prompt = table.seat_of(request.person.id), request.click.prompt
    if seat is None or seat != table.turn or prompt != table.prompt(seat):
        return False
    selection = await request.app.selections.get(table.id, seat, prompt)
    return not selection.hinted and all(each.source is not MoveSource.HINTED for each in table.moves)
