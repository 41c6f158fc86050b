"""Find what a look back at a game refers to."""

from bot.blocks.ids import NotUnderstood
from bot.blocks.markdown import when
from bot.tables.errors import Refusal
from bot.tables.table import Status, Table
from bot.ui.request import Request
from bot.ui.sight import can_see
from engines.registry import GAMES
from engines.text import msg


async def finished_table(request: Request) -> Table:
    """Find the clicked game, if its cards may be shown here.

    It is read afresh, so that old games do not push live ones out of the cache.
    """
    table = await request.app.store.load(request.click.table)
    if table is None or not (
        table.scope_id == request.scope_id
        if table.channel_id
        else table.seat_of(request.person.id) is not None or _is_shared_deal(table, request)
    ):
        raise Refusal(msg("I can't find that game in this server. Use `/replay` to see the finished ones."))
    onlooker = table.seat_of(request.person.id) is None
    if onlooker and table.channel_id and not await can_see(request, table.channel_id):
        raise Refusal(msg("That game is only for its players and people who can see its channel."))
    if table.status is not Status.FINISHED:
        raise Refusal(msg("That game isn't over, so its cards are still secret."))
    if table.is_secret(request.now):
        text = msg("Others can still play that deal, so its cards are secret. You can see them {when}.")
        raise Refusal(text.given(when=when(table.secret_until or 0)))
    return table


def _is_shared_deal(table: Table, request: Request) -> bool:
    """A private game at a deal that its whole server was given opens to that server."""
    return table.secret_until is not None and table.scope_id == request.scope_id


def known_game(name: str) -> str:
    if name not in GAMES:
        raise NotUnderstood
    return name
