"""What the rivals add to the bot."""

from functools import partial

from bot.features.rivals import banter, handlers, rules, screens
from bot.ui.app import App
from bot.ui.feature import Feature, Occasion
from bot.ui.handlers.welcome import ALONE
from engines.text import msg


def rivals(app: App) -> Feature:
    return Feature(
        routes=[handlers.routes],
        occasion=Occasion(rules.RIVAL, at_stake=msg("That is a loss toward this rival's badge too.")),
        news=banter.with_banter,
        result=screens.on_result,
        help={ALONE: msg("`/rivals` has named opponents to beat, from gentle to expert.")},
        stats_line=partial(handlers.stats_line, app),
        deal=rules.deal,
    )
