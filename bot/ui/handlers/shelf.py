"""Resume a paused or shelved game."""

from bot.tables import leaving, lobby
from bot.tables.errors import ChannelTaken, Refusal
from bot.tables.table import Status
from bot.ui.handlers import members
from bot.ui.handlers.showing import make_way, show_hand, show_table
from bot.ui.request import Request
from bot.ui.routes import Routes
from engines.text import all_of, msg

routes = Routes()


@routes.action("resume")
async def resume(request: Request) -> None:
    """A lobby in which the asker sits alone makes way."""
    tables, person = request.app.tables, request.person
    await request.require_permissions()
    table = await tables.get(request.click.table)
    if table.scope_id != request.scope_id:
        raise Refusal(msg("That game is from another server."))
    if table.status is Status.PLAYING and table.channel_id == request.channel_id:
        table = await request.change(
            lambda t, _, now: leaving.resume(t, person, request.channel_id, now) if t.paused else t
        )
        await show_hand(request, table)
        return
    leaving.resume(table, person, request.channel_id, request.now)  # Refuse before anything is closed.
    if table.channel_id != request.channel_id and (shut_out := await members.shut_out(request, table)):
        raise Refusal(
            msg(
                "{names} can't see this channel. Resume the game where everyone can play.",
                names=all_of(table.names[table.seat_of(user_id) or 0] for user_id in shut_out),
            )
        )
    if here := await (tables.in_channel(request.channel_id) if table.solo else make_way(request)):
        if here.status is not Status.LOBBY or [seat.user_id for seat in here.people] != [person.id]:
            raise ChannelTaken
        await tables.change(here.id, lambda t, now: lobby.leave(t, person, now))
    table = await tables.reopen(table, lambda t, now: leaving.resume(t, person, request.channel_id, now))
    await show_table(request, table, hand_follows=True)
