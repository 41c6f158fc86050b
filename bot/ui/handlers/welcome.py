"""`/help`: a game in one tap, and the other commands for whoever asks."""

from collections.abc import Sequence

from bot.art import CREDIT
from bot.blocks.ids import Ids
from bot.blocks.markdown import bold, heading, lines, small
from bot.blocks.screen import Button, Row, Screen
from bot.ui.handlers.settings import set_language
from bot.ui.request import Request
from bot.ui.routes import Routes
from bot.ui.screens.settings import language_menu
from bot.ui.screens.welcome import games_on_offer
from engines.text import Text, msg

routes = Routes()
ALONE, WITH_FRIENDS, ANY_TIME = msg("On your own"), msg("With friends"), msg("Any time")
_COMMANDS: dict[Text, Sequence[Text]] = {
    ALONE: [msg("`/solo` deals you in right away against the computer.")],
    WITH_FRIENDS: [msg("`/play` opens a table in this channel.")],
    msg("During a game"): (
        msg("`/hand` shows your cards to you only. `/table` brings the table back into view."),
        msg("`/games` lists your games, and `/rules` explains this one."),
        msg("`/leave` gives up your seat. `/end` concedes, or asks the others to end or pause."),
    ),
    ANY_TIME: [msg("`/settings` has languages, a text-only mode, mentions and your data.")],
}


@routes.command("help", msg("What Card Night is, and its commands"))
@routes.action("help")
async def show_help(request: Request) -> None:
    blocks = [heading(msg("Card Night")), *games_on_offer(request.app.features, not request.in_dm)]
    language = (await request.app.preferences.players.get(request.person.id)).language
    more = Row([Button(msg("All commands"), Ids()("commands"))])
    await request.show(
        Screen([*blocks, more, language_menu(Ids()("help-language"), language), small(CREDIT)])
    )


@routes.action("help-language")
async def change_language(request: Request) -> None:
    await set_language(request)
    await show_help(request)


@routes.action("commands")
async def show_commands(request: Request) -> None:
    groups = [
        lines(bold(title), *commands, *(each.help.get(title, "") for each in request.app.features))
        for title, commands in _COMMANDS.items()
    ]
    await request.show(Screen([*groups, Row([Button(msg("Back"), Ids()("help"))])]))
