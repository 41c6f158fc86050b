"""Answer a request with the public table or a player's hand, and make room for a table."""

from math import inf

from bot.blocks.ids import Ids
from bot.blocks.screen import Button, Row, Screen
from bot.tables import leaving
from bot.tables.errors import Refusal
from bot.tables.table import Permit, Status, Table
from bot.ui.request import Request
from engines.text import Text, msg


async def show_table(request: Request, table: Table, hand_follows: bool = False) -> None:
    if table.channel_id is None:
        await show_hand(request, table)
    else:
        await request.app.publisher.show_table(request.reply, table, hand_follows)


async def show_hand(
    request: Request, table: Table, note: Text = "", new: bool = False, buried_by: float = inf
) -> None:
    seat = table.seat_of(request.person.id)
    if table.status is Status.CLOSED:
        raise Refusal(msg("That lobby has closed. Use `/play` to open another."))
    if table.status is Status.LOBBY:
        raise Refusal(
            msg(
                "The game hasn't started yet. Press Join in the lobby, and you'll get your hand when it does."
            )
        )
    if seat is None:
        waiting = table.status is Status.PLAYING and Permit.REMATCH in table.permits and not table.solo
        ask = [Button(msg("Play in the next game"), Ids(table.id)("join"))] if waiting else []
        await request.show(Screen([msg("You're not playing at this table."), Row(ask)]), new)
        return
    await request.app.publisher.show_hand(request.reply, table, note, 0 if new else buried_by)


async def make_way(request: Request) -> Table | None:
    """Have a solo game in this channel go on in private. Return any table that is still here."""
    if here := await request.app.tables.in_channel(request.channel_id):
        here = await request.app.tables.change(here.id, leaving.give_way)
    return here if here and here.channel_id else None
