"""Hint, and Play it."""

from dataclasses import replace

from bot.tables.errors import Refusal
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
    await prepare_move(request, lambda t, old: replace(old, hinted=True, hint=advice.hint(t.view(t.turn))))
