"""Reactions: one tap opens them, and one sends."""

from bot.blocks.ids import Ids, NotUnderstood
from bot.blocks.screen import Button, Row, Screen
from bot.tables import turns
from bot.ui.request import Request
from bot.ui.routes import Routes
from engines.reactions import Reaction
from engines.text import Brief

routes = Routes()


@routes.action("react")
async def react(request: Request) -> None:
    turns.require_play(table := await request.table())
    if not request.click.argument:
        buttons = [
            Button(Brief(each.emoji, each.title), Ids(table.id)("react", each.value)) for each in Reaction
        ]
        await request.show(Screen([Row(buttons)]), new=True)
        return
    if (reaction := {each.value: each for each in Reaction}.get(request.click.argument)) is None:
        raise NotUnderstood
    await request.app.publisher.react(table.id, request.person.id, reaction)
    await request.reply.defer()
    if request.reply.clicked_private:
        await request.interaction.delete_original_response()
