"""The lobby's buttons, and its host's."""

from collections.abc import Callable

from bot.blocks.ids import Ids, number
from bot.blocks.markdown import marked
from bot.blocks.screen import Button, ButtonStyle, Row, Screen
from bot.storage import newcomers
from bot.tables import lobby, series
from bot.tables.errors import Refusal, TableFull
from bot.tables.table import Person, Status, Table
from bot.ui import permissions
from bot.ui.handlers import members
from bot.ui.handlers.house_rules import remember_rules
from bot.ui.handlers.showing import show_hand, show_table
from bot.ui.request import Request
from bot.ui.routes import Routes
from bot.ui.screens.lobby import setup_screen
from bot.ui.table_request import TableRequest
from engines.text import Text, msg

routes = Routes()


@routes.action("join")
async def join(request: Request) -> None:
    table = await request.table()
    if table.status is not Status.PLAYING or table.solo:
        await take_seat(request, table)
    elif table.seat_of(request.person.id) is None:
        await wait_for_seat(request)
    else:
        await show_hand(request, table)


async def take_seat(request: Request, table: Table) -> None:
    """Someone who comes back to a series gets their wins back. A full table offers the next game."""
    database, person = request.app.database, request.person
    score = await newcomers.series_score(database, table.previous_id, person.id) if table.previous_id else {}

    first_game = not await newcomers.has_played(database, person.id, table.game)

    def step(old: Table, now: float) -> Table:
        new = lobby.join(old, person, now)
        new = new.with_seat(new.seat_of(person.id) or 0, first_game=first_game, **score)
        return series.deal_if_all_agree(old, new, now)

    try:
        await show_table(request, await request.app.tables.change(table.id, step), hand_follows=True)
    except TableFull as full:
        wait = Button(msg("Play in the next game"), Ids(table.id)("wait"), ButtonStyle.GOOD)
        await request.show(Screen([full.text, Row([wait, *_second_table(request, table)])]), new=True)


def _second_table(request: Request, table: Table) -> list[Button]:
    wanted = TableRequest(
        table.game, False, table.options.pace, False, table.options.saved_as or table.rules["preset"]
    )
    button = Button(msg("Open a second table"), Ids()("thread", wanted), ButtonStyle.MAIN)
    return [] if permissions.complaint_about_threads(request.interaction) else [button]


@routes.action("wait")
async def wait_for_seat(request: Request) -> None:
    table = await request.table()
    await newcomers.ask_for_seat(request.app.database, table.id, request.person, request.now)
    text = msg("I'll ping you if there's a seat for you in the next game.")
    await request.show(
        Screen(
            [text, Row([Button(msg("Never mind"), Ids(table.id)("unjoin")), *_second_table(request, table)])]
        )
    )


@routes.action("unjoin")
async def unjoin(request: Request) -> None:
    await newcomers.withdraw_request(request.app.database, request.click.table, request.person.id)
    await request.say(msg("You're no longer waiting for a seat."))


@routes.action("leave")
async def leave(request: Request) -> None:
    await show_table(request, await request.change(lobby.leave))


@routes.action("setup", "add", "remove", "shuffle", "remove-player")
async def set_up(request: Request) -> None:
    key, _, token = request.picked.partition("=")
    steps: dict[str, Callable[[Table, Person, float], Table]] = {
        "setup": (lambda t, person, now: lobby.set_option(t, person, key, token, now))
        if token
        else lobby.managed_by,
        "add": lobby.add_computer,
        "remove": lobby.remove_computer,
        "shuffle": lobby.shuffle,
        "remove-player": lambda table, person, now: lobby.remove_players(table, person, [number(key)], now),
    }
    await _show_setup(request, await request.change(steps[request.click.action]))


async def _show_setup(request: Request, table: Table, note: Text = "") -> None:
    await request.show(setup_screen(table, marked("⚠️", note), lobby.has_room(table, request.now)))


@routes.action("start")
async def start(request: Request) -> None:
    """A start that is refused leads to the controls that can put it right."""
    await request.require_permissions()
    lobby.managed_by(table := await request.table(), request.person, request.now)
    if gone := await members.gone_from_server(request, table):
        table = await request.change(lambda t, person, now: lobby.remove_players(t, person, gone, now))
    try:
        table = await request.change(lobby.start)
    except Refusal as refusal:
        lobby.managed_by(table := await request.table(), request.person, request.now)
        await _show_setup(request, table, refusal.text)
        return
    seated = table.seat_of(request.person.id) is not None
    if seated and request.reply.clicked_private:
        await show_hand(request, table, buried_by=1)
    else:
        await show_table(request, table, hand_follows=seated)
    await remember_rules(request, table)
