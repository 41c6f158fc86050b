"""Reactions: one tap opens them, and one sends."""

from bot.blocks.ids import Ids, NotUnderstood
from bot.blocks.screen import Button, Row, Screen
from bot.tables import clock, turns
from bot.tables.errors import Refusal
from bot.tables.table import Table
from bot.ui.request import Request
from bot.ui.routes import Routes
from engines.reactions import Reaction
from engines.text import Brief, Text

routes = Routes()


def _picker(table: Table, note: Text = "") -> Screen:
    buttons = [Button(Brief(each.emoji, each.title), Ids(table.id)("react", each.value)) for each in Reaction]
    return Screen([note, Row(buttons)])


@routes.action("react")
async def react(request: Request) -> None:
    turns.require_play(table := await request.change(clock.come_back))
    if not request.click.argument:
        await request.show(_picker(table), new=True)
        return
    if (reaction := {each.value: each for each in Reaction}.get(request.click.argument)) is None:
        raise NotUnderstood
    try:
        await request.app.publisher.react(table.id, request.person.id, reaction)
    except Refusal as too_soon:
        await request.show(_picker(table, too_soon.text))
        return
    await request.reply.defer()
    if (picker := request.interaction.message) and request.reply.clicked_private:
        await request.interaction.delete_original_response()
        request.app.publisher.chat.deleted(request.channel_id, [picker.id], request.person.id)
