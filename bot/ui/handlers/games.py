"""`/games`: a player's own games, and the server's other tables."""

from contextlib import suppress

import discord

from bot.tables.errors import Unreadable
from bot.tables.table import Status, Table
from bot.ui.request import Request
from bot.ui.routes import Routes
from bot.ui.screens.games import MOST_OWN, Asker, OtherTable, games_screen
from engines.text import msg

routes = Routes()


@routes.command("games", msg("See your games (your turn first), and tables to join or watch"))
async def games(request: Request) -> None:
    await _show(request, await _own_tables(request))


async def _show(request: Request, own: list[Table]) -> None:
    await request.show(
        games_screen(
            _asker(request), own, await _other_tables(request, {t.id for t in own}), request.app.features
        )
    )


async def offer_games(request: Request) -> bool:
    """List the asker's games, and say whether there were any."""
    if own := await _own_tables(request):
        await _show(request, own)
    return bool(own)


async def offer_shelved(request: Request) -> None:
    if own := await _own_tables(request, only_shelved=True):
        await request.show(games_screen(_asker(request), own, [], request.app.features), new=True)


def _asker(request: Request) -> Asker:
    def server_name(scope_id: int) -> str:
        guild = request.interaction.client.get_guild(scope_id)
        return guild.name if guild else ""

    return Asker(request.person.id, request.scope_id, request.app.shard.serves, server_name)


async def _own_tables(request: Request, only_shelved: bool = False) -> list[Table]:
    app, found = request.app, list[Table | None]()
    rows = await app.store.unfinished_for(request.person.id)
    if only_shelved:
        rows = [row for row in rows if (row.status, row.scope_id) == (Status.SHELVED, request.scope_id)]
    for row in rows[: 2 * MOST_OWN]:
        with suppress(Unreadable):  # Another shard's tables must stay out of this one's cache.
            found.append(await (app.tables.get if app.shard.serves(row.scope_id) else app.store.load)(row.id))
    return [table for table in found if table]


async def _other_tables(request: Request, own_ids: set[str]) -> list[OtherTable]:
    rows = await request.app.store.public_tables(request.scope_id)
    return [
        OtherTable(*row[1:]) for row in rows if row.id not in own_ids and _can_see(request, row.channel_id)
    ]


def _can_see(request: Request, channel_id: int) -> bool:
    """The bot does not know who is in a private thread, so it lists one only from inside."""
    member = request.interaction.user
    if channel_id == request.channel_id or not isinstance(member, discord.Member):
        return channel_id == request.channel_id
    channel = member.guild.get_channel_or_thread(channel_id)
    private = isinstance(channel, discord.Thread) and channel.is_private()
    return channel is not None and not private and channel.permissions_for(member).view_channel
