"""The way in: each game with its buttons, in `/help` and in the bot's hello to a server."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.blocks.ids import Ids
from bot.blocks.markdown import heading, lines, small
from bot.blocks.screen import Block, Button, ButtonStyle, Image, Row, Screen
from bot.games.registry import PARTS
from bot.tables.options import LIVE
from bot.ui.feature import Feature
from bot.ui.table_request import TableRequest
from engines.characters import CHARACTERS
from engines.registry import GAMES
from engines.text import msg
from rendering import Person, draw_lobby, portrait_of


def games_on_offer(features: Sequence[Feature], in_server: bool, in_full: bool = True) -> Iterator[Block]:
    for name, game in GAMES.items():
        preset = game.rulebook.presets[0].name
        friends = Button(
            msg("Play with friends"),
            Ids()("friends", TableRequest(name, False, LIVE, False, "")),
            ButtonStyle.GOOD,
        )
        solo = Ids()("private", TableRequest(name, True, "casual", False, preset))
        yield msg("**{game}.** {pitch}", game=game.title, pitch=PARTS[name].presenter.pitch)
        yield Row(
            [
                *[friends] * in_server,
                Button(msg("Play solo"), solo, ButtonStyle.PLAIN if in_server else ButtonStyle.GOOD),
            ]
        )
        if in_full:
            added = [button for feature in features for button in feature.game_buttons(name)]
            yield Row([*added, Button(msg("Rules"), Ids()("explain", name, preset))])


def hello_screen(features: Sequence[Feature]) -> Screen:
    regulars = [Person(each.name, portrait_of(key)) for key, each in list(CHARACTERS.items())[:3]]
    return Screen(
        [
            lines(
                heading(msg("Hello! Who's up for cards?")),
                small(msg("`/help` has lessons and everything else.")),
            ),
            Image(
                partial(draw_lobby, msg("Card Night"), regulars, 4),
                msg("Three computers at a card table, and a seat for you."),
            ),
            *games_on_offer(features, True, in_full=False),
            Row([button for feature in features for button in feature.hello]),
        ]
    )
