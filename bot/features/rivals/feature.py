"""What the rivals add to the bot."""

from functools import partial

from bot.features.rivals import banter, handlers, rules, screens
from bot.features.rivals.badges import NewBadges
from bot.ui.app import App
from bot.ui.feature import Feature, Occasion
from bot.ui.handlers.welcome import ALONE
from engines.text import msg


def rivals(app: App) -> Feature:
    badges = NewBadges()
    return Feature(
        routes=[handlers.routes],
        occasion=Occasion(rules.RIVAL, at_stake=msg("Then this game won't count toward the badge.")),
        news=banter.with_banter,
        result=partial(screens.on_result, badges.earned_at),
        on_new_status=badges.notice,
        help={ALONE: msg("`/rivals` has named opponents to beat, from gentle to expert.")},
        stats_line=partial(handlers.stats_line, app),
        deal=rules.deal,
    )
