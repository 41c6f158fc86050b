"""The lobby's buttons."""

from bot.blocks.ids import Ids
from bot.blocks.screen import Button, Row, Screen
from bot.storage.newcomers import ask_for_seat, series_score, withdraw_request
from bot.tables import lobby
from bot.tables.table import Status, Table
from bot.ui.handlers import members
from bot.ui.handlers.house_rules import remember_rules
from bot.ui.handlers.showing import show_table
from bot.ui.request import Request
from bot.ui.routes import Routes
from engines.text import msg

routes = Routes()


@routes.action("join")
async def join(request: Request) -> None:
    """At a game that is under way, ask for a seat in the next."""
    table = await request.table()
    if table.status is Status.PLAYING and not table.solo and table.seat_of(request.person.id) is None:
        await ask_for_seat(request.app.database, table.id, request.person, request.now)
        text = msg("You will be mentioned if there is a seat for you in the next game.")
        await request.show(Screen([text, Row([Button(msg("Never mind"), Ids(table.id)("unjoin"))])]))
    else:
        await show_table(request, await take_seat(request, table), hand_follows=True)


async def take_seat(request: Request, table: Table) -> Table:
    """Someone who comes back to a series gets their wins and points back."""
    app, person = request.app, request.person
    wins, points = (
        await series_score(app.database, table.previous_id, person.id) if table.previous_id else (0, 0)
    )

    def step(table: Table, now: float) -> Table:
        table = lobby.join(table, person, now)
        return table.with_seat(table.seat_of(person.id) or 0, wins=wins, points=points)

    return await app.tables.change(table.id, step)


@routes.action("unjoin")
async def unjoin(request: Request) -> None:
    await withdraw_request(request.app.database, request.click.table, request.person.id)
    await request.say(msg("You are no longer waiting for a seat."))


@routes.action("leave")
async def leave(request: Request) -> None:
    await show_table(request, await request.change(lobby.leave))


@routes.action("add")
async def add_computer(request: Request) -> None:
    await show_table(request, await request.change(lobby.add_computer))


@routes.action("remove")
async def remove_computer(request: Request) -> None:
    await show_table(request, await request.change(lobby.remove_computer))


@routes.action("start")
async def start(request: Request) -> None:
    await request.require_permissions()
    lobby.managed_by(table := await request.table(), request.person, request.now)
    if gone := await members.gone_from_server(request, table):
        await request.change(lambda t, person, now: lobby.remove_players(t, person, gone, now))
    table = await request.change(lobby.start)
    await show_table(request, table, hand_follows=table.seat_of(request.person.id) is not None)
    await remember_rules(request, table)
