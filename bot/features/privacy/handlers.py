"""Export a person's games, or erase their data. Both act only for whoever clicks."""

from contextlib import suppress

from bot.blocks.ids import number
from bot.blocks.screen import Screen
from bot.features.privacy import screens
from bot.features.privacy.eraser import Eraser
from bot.features.privacy.store.erasing import unfinished_tables
from bot.features.privacy.store.exporting import export_part, held_back
from bot.tables.errors import Refusal, Unreadable
from bot.tables.table import OPEN, personal_scope
from bot.tables.withdrawing import withdraw
from bot.ui.request import Request
from bot.ui.routes import Routes
from engines.text import msg

routes = Routes()
LARGEST_UPLOAD = 8 * 2**20
"""Under Discord's default limit. A server's own limit applies where it is lower."""


class Exporting(set[int]):
    """The users whose export is being built."""


@routes.action("export")
async def export(request: Request) -> None:
    """The id's argument is the number of games that earlier parts held."""
    user_id, most_bytes = request.person.id, min(LARGEST_UPLOAD, request.interaction.filesize_limit)
    if user_id in request.app.find(Exporting):
        raise Refusal(msg("Your export is already on its way."))
    request.app.find(Exporting).add(user_id)
    try:
        start = min(number(request.click.argument), 2**31 - 1)
        part = await export_part(
            request.app.database, request.app.features, user_id, start, most_bytes, request.now
        )
    finally:
        request.app.find(Exporting).discard(user_id)
    held = screens.held_note(await held_back(request.app.database, user_id, request.now))
    if part.end == part.start:
        raise Refusal(held or msg("You have no finished games to export."))
    await request.show(screens.export_screen(part, held), new=True)


@routes.action("erase")
async def ask(request: Request) -> None:
    seated = len(await request.app.store.unfinished_for(request.person.id))
    await request.show(screens.erase_question(seated))


@routes.action("erase-now")
async def confirm(request: Request) -> None:
    app, user_id = request.app, request.person.id
    for table in await unfinished_tables(app.database, user_id):
        # This process's own tables change in the usual way, so that their clocks and messages follow.
        if table.status in OPEN and app.shard.serves(table.scope_id):
            with suppress(Unreadable):
                await app.tables.change(table.id, lambda t, now: withdraw(t, user_id, now))
    try:
        await app.find(Eraser).erase(user_id, request.now)
    finally:  # A commit that reports failure may have landed all the same.
        app.tables.forget_all()
        app.avatars.forget(user_id)
        app.preferences.players.forget(user_id)
        app.preferences.servers.forget(personal_scope(user_id))
    for feature in app.features:
        await feature.reload()
    done = Screen([msg("Your data is erased. If you play again, you'll start fresh.")])
    await (request.reply.update if request.reply.clicked_private else request.reply.private)(
        done, request.plain_reader
    )
